// Applies writes and deletions to a list of files, keeping both versions where they conflict.

/**
 * @typedef {object} StoredFile
 * @property {string} name a path relative to the working directory
 * @property {Uint8Array} bytes
 * @property {number} modified in milliseconds since the epoch
 * @property {string} revision unique to each write
 * @property {string} origin the listing that wrote it, or ""; see worker/working-directory.js
 *
 * @typedef {object} FileChange
 * @property {string} name
 * @property {Uint8Array | null} bytes null deletes the file
 * @property {number} [modified] if given, the newer version of a conflict keeps the name
 * @property {string} [revision]
 * @property {string} [origin]
 * @property {string | null} [replaces] if given, any other revision is a conflict
 *
 * @typedef {{name: string, copyName: string}} FileCopy
 */

/** @param {Uint8Array} a @param {Uint8Array} b */
const isSameContent = (a, b) => a.length === b.length && a.every((byte, i) => byte === b[i]);

/**
 * Returns "data (2).csv" or the next such name that is unused or already has these bytes.
 * @param {Map<string, StoredFile>} files @param {StoredFile} file
 */
function findCopyName(files, { name, bytes }) {
  for (let number = 2; ; number++) {
    const copyName = name.replace(/(\.[^./]*)?$/, ` (${number})$&`);
    const existing = files.get(copyName);
    if (!existing || isSameContent(existing.bytes, bytes)) return copyName;
  }
}

/** @param {StoredFile[]} oldFiles @param {FileChange[]} changes */
export function applyChanges(oldFiles, changes) {
  const files = new Map(oldFiles.map((file) => [file.name, file]));
  /** @type {StoredFile[]} */
  const displacedFiles = [];
  for (const change of changes) {
    const { name, bytes, replaces } = change;
    const { modified = Date.now(), revision = String(Math.random()), origin = "" } = change;
    const existing = files.get(name);
    const isConflict = existing && replaces !== undefined && replaces !== existing.revision;
    if (!bytes) {
      if (!isConflict) files.delete(name);
      continue;
    }
    const file = { name, bytes, modified, revision, origin };
    if (!isConflict) files.set(name, file);
    else if (isSameContent(existing.bytes, bytes)) {
      files.set(name, { ...file, origin: origin === existing.origin ? origin : "" });
    } else {
      const isOlder = change.modified !== undefined && modified < existing.modified;
      files.set(name, isOlder ? existing : file);
      displacedFiles.push(isOlder ? file : existing);
    }
  }
  const copies = displacedFiles.map((file) => {
    const copyName = findCopyName(files, file);
    files.set(copyName, { ...file, name: copyName, origin: "" });
    return { name: file.name, copyName };
  });
  return { files, copies };
}
