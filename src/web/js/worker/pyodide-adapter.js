// All code that depends on the internals of Pyodide or Emscripten. Review it on each upgrade.

/**
 * @import {DataFile} from "./file-system.js"
 * @typedef {object} StartOptions
 * @property {Record<string, Blob>} files by name in the manifest
 * @property {DataFile[]} dataFiles
 * @property {string} stdlibPath
 * @property {number} maxTouchPoints
 * @property {boolean} usesCheckpoints
 */

const EIO = 29; // Emscripten's errno, which Python raises as OSError
const EMPTY_ZIP = "PK\x05\x06".padEnd(22, "\0");

/**
 * Loads Pyodide from the blobs in `options.files`, with no network request.
 * @param {StartOptions} options
 * @param {(name: string) => Promise<any>} importModule
 * @param {(fileSystem: any) => Promise<void>} installFiles called before Python initializes
 * @param {(error: unknown) => void} onFailure
 */
export async function loadPyodide(options, importModule, installFiles, onFailure) {
  const { files, stdlibPath, maxTouchPoints } = options;
  // Pyodide's iPad crash workaround detects the device by this property, which workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  // Safari can finalize a proxy during a synchronous read, which crashes Python. Only strings
  // cross the boundary, so disabling finalizers leaks little.
  Object.assign(FinalizationRegistry.prototype, { register() {}, unregister() {} });
  // Compile while the scripts load, and report a failure to instantiate (such as out of memory),
  // after which Pyodide would hang.
  const compilation = WebAssembly.compileStreaming(new Response(files["pyodide.asm.wasm"]));
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiation = compilation.then(async (module) => {
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    });
    instantiation.catch(onFailure);
    return instantiation;
  };
  // Pyodide fetches its files by name. Its stdlib zip is empty, because a pack supplies the stdlib.
  self.fetch = async (url) => new Response(files[String(url).replace(/.*\//, "")] ?? EMPTY_ZIP);

  const [loader, core] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(importModule));
  return loader.loadPyodide({
    indexURL: `${location.origin}/`,
    createPyodideModule: core.default,
    env: { PYTHONPATH: stdlibPath, PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
    fsInit: installFiles,
  });
}

/**
 * Creates a file whose contents come from `readFile` when it is first opened.
 * @param {any} fileSystem @param {DataFile} file @param {(file: DataFile) => ArrayBuffer} readFile
 */
export function createLazyFile(fileSystem, file, readFile) {
  const node = fileSystem.create(file.path);
  node.usedBytes = file.size;
  const defaultOperations = node.stream_ops;
  node.stream_ops = {
    ...defaultOperations,
    open(/** @type {{fd: number}} */ stream) {
      try {
        node.contents = new Uint8Array(readFile(file));
        node.stream_ops = defaultOperations;
      } catch {
        fileSystem.closeStream(stream.fd);
        throw new fileSystem.ErrnoError(EIO);
      }
    },
  };
}

/** Calls primer_live.dispatcher, and exposes the state that a snapshot must cover. */
export class Interpreter {
  #module;
  #dispatch;
  #initialStreamCount;

  /** @param {any} pyodide @param {(event: object) => void} onEvent receives a run's output */
  constructor(pyodide, onEvent) {
    // Objects created by these imports are never freed, so exclude them from garbage collection.
    const gc = pyodide.pyimport("gc");
    gc.disable();
    const dispatcher = pyodide.pyimport("primer_live.dispatcher");
    gc.freeze();
    gc.enable();
    dispatcher.initialize_runner((/** @type {string} */ json) => onEvent(JSON.parse(json)));
    // Restoring a snapshot invalidates the proxies that are newer than it, so create these now.
    this.#dispatch = dispatcher.handle_request;
    this.preloadModules = dispatcher.preload_modules;
    this.flushOpenFiles = dispatcher.flush_open_files;
    this.#module = pyodide._module;
    this.#initialStreamCount = this.#module.FS.streams.filter(Boolean).length;
  }

  /** @param {string} handler a key of `HANDLERS` in dispatcher.py @param {string} request JSON */
  handleRequest(handler, request) {
    return JSON.parse(this.#dispatch(handler, request));
  }

  /** Replaced when the memory grows, so do not keep a reference. @returns {Int32Array} */
  get heap() {
    return this.#module.HEAP32;
  }

  get usedByteCount() {
    return this.#module._sbrk(0) >>> 0;
  }

  /** Zeroes free chunks of 1 MiB or more, so that freed arrays take no space in a snapshot. */
  zeroFreeMemory() {
    const [module, size, end] = [this.#module, 1 << 20, this.usedByteCount];
    const addresses = [];
    for (let address = module._malloc(size) >>> 0; address; address = module._malloc(size) >>> 0) {
      module.HEAPU8.fill(0, address, address + size);
      addresses.push(address);
      if (address + 2 * size > end) break; // another allocation could grow the memory
    }
    for (const address of addresses) module._free(address);
  }

  /**
   * Saves the state outside the heap, and returns a function that restores it: the working
   * directory, and the dynamic linker's tables, which point into the heap. Files are not included.
   */
  saveHostState() {
    const { FS, LDSO, GOT } = this.#module;
    const directory = FS.cwd();
    const tables = [LDSO.loadedLibsByName, LDSO.loadedLibsByHandle, GOT];
    const copies = tables.map((table) => ({ ...table }));
    return () => {
      FS.currentPath = directory;
      for (const [index, table] of tables.entries()) {
        for (const key in table) if (!(key in copies[index])) delete table[key];
        Object.assign(table, copies[index]);
      }
    };
  }

  /** The streams that user code has left open. @returns {object[]} */
  get openFiles() {
    return this.#module.FS.streams.filter(Boolean).slice(this.#initialStreamCount);
  }

  closeOpenFiles() {
    for (const stream of this.openFiles) this.#module.FS.close(stream);
  }
}
