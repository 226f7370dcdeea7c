// A compressed copy of the WebAssembly heap, which holds all of Python's state: variables, NumPy's
// views and print options, generators and patched modules.

const BLOCK_LENGTH = 1 << 14; // in 32-bit words
const BITMAP_LENGTH = BLOCK_LENGTH / 32; // one bit for each word of a block

export class Snapshot {
  /** @type {Int32Array[]} */
  blocks = [];

  /**
   * @param {import("./pyodide-adapter.js").Interpreter} interpreter
   * @param {Snapshot} [base] a snapshot whose unchanged blocks are shared instead of copied
   */
  constructor(interpreter, base) {
    this.interpreter = interpreter;
    interpreter.zeroFreeMemory();
    const { heap, usedByteCount } = interpreter;
    for (let offset = 0; offset < usedByteCount / 4; offset += BLOCK_LENGTH) {
      const block = compressBlock(heap.subarray(offset, offset + BLOCK_LENGTH));
      const baseBlock = base?.blocks[offset / BLOCK_LENGTH];
      this.blocks.push(baseBlock && isSameBlock(baseBlock, block) ? baseBlock : block.slice());
    }
    this.restoreHostState = interpreter.saveHostState();
  }

  restore() {
    const { heap } = this.interpreter;
    for (const [index, block] of this.blocks.entries()) {
      decompressBlock(block, heap, index * BLOCK_LENGTH);
    }
    this.restoreHostState();
  }
}

const buffer = new Int32Array(BITMAP_LENGTH + BLOCK_LENGTH);

/**
 * Encodes `block` as a bitmap of its nonzero words, followed by those words. Returns `block` itself
 * unless that halves its length. The next call overwrites the result.
 * @param {Int32Array} block
 */
function compressBlock(block) {
  let length = BITMAP_LENGTH;
  for (let group = 0; group < BITMAP_LENGTH; group++) {
    let mask = 0;
    for (let bit = 0; bit < 32; bit++) {
      const word = block[32 * group + bit];
      const isNonzero = (word | -word) >>> 31; // branchless
      buffer[length] = word;
      length += isNonzero;
      mask |= isNonzero << bit;
    }
    buffer[group] = mask;
  }
  return length < BLOCK_LENGTH / 2 ? buffer.subarray(0, length) : block;
}

/** @param {Int32Array} block @param {Int32Array} heap @param {number} offset */
function decompressBlock(block, heap, offset) {
  if (block.length === BLOCK_LENGTH) return heap.set(block, offset);
  heap.fill(0, offset, offset + BLOCK_LENGTH);
  for (let group = 0, readIndex = BITMAP_LENGTH; group < BITMAP_LENGTH; group++) {
    for (let mask = block[group]; mask; mask &= mask - 1) {
      heap[offset + 32 * group + 31 - Math.clz32(mask & -mask)] = block[readIndex++];
    }
  }
}

/** @param {Int32Array} a @param {Int32Array} b */
function isSameBlock(a, b) {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
