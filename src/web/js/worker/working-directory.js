// Python's working directory. Each run starts from the page's stored files, and its writes reach
// the page only if it succeeds.
//
// A file's origin is the name of the listing that wrote it, followed by "*" if that listing or one
// above it was edited. An earlier example that is executed to catch up can replace only its own
// files: its writes to any other are undone as soon as it ends.

/**
 * @import {FileChange, StoredFile} from "../files/changes.js"
 * @typedef {Map<string, Uint8Array | null>} Writes by file name; null is a deletion
 */

/** Edited code also owns what the original wrote. @param {string} origin @param {StoredFile} file */
const isOwner = (origin, file) => origin === file.origin || origin === `${file.origin}*`;

/** @param {Uint8Array | null} a @param {Uint8Array | null} b */
const isSameContent = (a, b) =>
  a && b ? a.length === b.length && a.every((byte, index) => byte === b[index]) : a === b;

export class WorkingDirectory {
  /** @type {Map<string, StoredFile>} */
  storedFiles = new Map();
  /** What the current run has changed. @type {Map<string, FileChange>} */
  changes = new Map();
  /** Files whose changes the current run has undone. @type {Set<string>} */
  protectedNames = new Set();
  /** Files opened since the last `collectAccesses`. @type {Set<string>} */
  openedNames = new Set();
  /** Each file's metadata before the current listing. @type {Map<string, string>} */
  signatures = new Map();

  /** @param {any} fileSystem Emscripten's FS */
  constructor(fileSystem) {
    this.fileSystem = fileSystem;
    this.root = `${fileSystem.cwd()}/`;
    const { open } = fileSystem;
    fileSystem.open = (/** @type {unknown[]} */ ...args) => {
      const stream = open.apply(fileSystem, args);
      if (stream.path.startsWith(this.root))
        this.openedNames.add(stream.path.slice(this.root.length));
      return stream;
    };
  }

  /**
   * Installs `files`, and returns a predicate for the steps that are stale because of changes that
   * no run made. Any step may depend on which files exist.
   * @param {StoredFile[]} files
   * @returns {(step: {writes: Writes, readNames: string[]}) => boolean}
   */
  reset(files) {
    const changedNames = files
      .filter(({ name, revision }) => this.storedFiles.get(name)?.revision !== revision)
      .map(({ name }) => name);
    const hasSameNames =
      files.length === this.storedFiles.size &&
      changedNames.every((name) => this.storedFiles.has(name));
    this.storedFiles = new Map(files.map((file) => [file.name, file]));
    this.changes.clear();
    this.protectedNames.clear();
    for (const name of this.readSignatures().keys()) this.installFile(name, null);
    for (const { name, bytes } of files) this.installFile(name, bytes);
    return ({ writes, readNames }) =>
      !hasSameNames || changedNames.some((name) => writes.has(name) || readNames.includes(name));
  }

  /** @param {string} name @param {Uint8Array | null} bytes */
  installFile(name, bytes) {
    const [fileSystem, path] = [this.fileSystem, this.root + name];
    try {
      // Unlinked first, so that a stream left open cannot write to the new contents.
      if (fileSystem.analyzePath(path).exists) fileSystem.unlink(path);
      if (!bytes) return;
      fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fileSystem.writeFile(path, bytes);
    } catch (error) {
      // A directory has the same name. Python reports that if the file is opened.
      if (!(error instanceof fileSystem.ErrnoError)) throw error;
    }
  }

  /**
   * Maps each file's name to a string that changes when it is written.
   * @param {boolean} backdates moves each mtime into the past, so that any later write changes it
   */
  readSignatures(backdates = false, prefix = "", signatures = new Map()) {
    const { fileSystem, root } = this;
    for (const entry of fileSystem.readdir(root + prefix)) {
      if (entry === "." || entry === "..") continue;
      const name = prefix + entry;
      const { mode } = fileSystem.lstat(root + name);
      if (fileSystem.isDir(mode)) this.readSignatures(backdates, `${name}/`, signatures);
      if (!fileSystem.isFile(mode)) continue;
      if (backdates) fileSystem.utime(root + name, Date.now(), Date.now() - 1000);
      const { ino, size, mtime } = fileSystem.lstat(root + name);
      signatures.set(name, `${ino} ${size} ${Number(mtime)}`);
    }
    return signatures;
  }

  /** Call before each listing. */
  trackAccesses() {
    this.signatures = this.readSignatures(true);
    this.openedNames.clear();
  }

  /** Returns what the listing wrote, and the names of the other files that it opened. */
  collectAccesses() {
    const signatures = this.readSignatures();
    /** @type {Writes} */
    const writes = new Map();
    for (const name of this.signatures.keys()) if (!signatures.has(name)) writes.set(name, null);
    for (const [name, signature] of signatures) {
      if (signature === this.signatures.get(name)) continue;
      writes.set(name, this.fileSystem.readFile(this.root + name));
    }
    const readNames = [...this.openedNames].filter(
      (name) => signatures.has(name) && !writes.has(name),
    );
    return { writes, readNames };
  }

  /**
   * Accepts or undoes the writes of an earlier example.
   * @param {Writes} writes @param {string} origin
   * @param {boolean} isSkipped whether a checkpoint replaced its execution
   */
  applyEarlierWrites(writes, origin, isSkipped) {
    for (const [name, bytes] of writes) {
      const stored = this.storedFiles.get(name);
      const isChanged = !isSameContent(stored?.bytes ?? null, bytes);
      if (isChanged && stored && !isOwner(origin, stored)) {
        this.protectedNames.add(name);
        this.installFile(name, this.changes.get(name)?.bytes ?? stored.bytes);
        continue;
      }
      if (isSkipped) this.installFile(name, bytes);
      if (isChanged)
        this.changes.set(name, { name, bytes, origin, replaces: stored?.revision ?? null });
      else this.changes.delete(name);
    }
  }

  /**
   * Adds the writes of the listing that the user ran, and returns all changes for the page to store.
   * @param {Writes} writes @param {string} origin @param {boolean} isEdited
   */
  commit(writes, origin, isEdited) {
    for (const [name, bytes] of writes) {
      const stored = this.storedFiles.get(name);
      // The page keeps a copy of a file that no code made, or that the book's code would overwrite.
      const keepsCopy = bytes && stored && !isOwner(origin, stored) && !(isEdited && stored.origin);
      const replaces = keepsCopy ? null : (stored?.revision ?? null);
      this.changes.set(name, { name, bytes, origin, replaces });
    }
    const revision = String(Math.random());
    for (const { name, bytes } of this.changes.values()) {
      if (bytes) this.storedFiles.set(name, { name, bytes, revision, origin, modified: 0 });
      else this.storedFiles.delete(name);
    }
    return [...this.changes.values()].map((change) => ({ ...change, revision }));
  }
}
