// The durable copy of Python's working directory, in IndexedDB, shared by all pages and tabs.
// Every function rejects with an Error whose message is localized.
import { formatTemplate } from "../format.js";
import { strings } from "../strings.js";
import { applyChanges } from "./changes.js";
import { deserializeFileRecord, isValidFileName, serializeFileRecord } from "./record-format.js";

/** @import {FileChange, StoredFile} from "./changes.js" */

export const MAX_TOTAL_MEGABYTES = 50;
const DATABASE_NAME = "primer-files";
const DATABASE_VERSION = 1;
const STORE_NAME = "files";

export class FileStoreError extends Error {}

/** @param {string} key of `strings.files` @param {string} name the affected files */
export const createFileError = (key, name) =>
  new FileStoreError(formatTemplate(strings.files[key], { name, megabytes: MAX_TOTAL_MEGABYTES }));

/** @type {(() => void)[]} */
const listeners = [];
const notifyListeners = () => {
  for (const listener of listeners) queueMicrotask(listener);
};
const channel = new BroadcastChannel(DATABASE_NAME);
channel.onmessage = notifyListeners;
addEventListener("pageshow", ({ persisted }) => persisted && notifyListeners());

/** `listener` is also called for changes in other tabs. @param {() => void} listener */
export function onFilesChanged(listener) {
  listeners.push(listener);
}

/** @param {IDBRequest} request */
const awaitRequest = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Calls `operation` with all files in one transaction, and resolves after the commit.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: StoredFile[], store: IDBObjectStore) => T} operation
 */
async function runTransaction(mode, operation) {
  // A connection for each transaction, because Safari drops those of background tabs.
  const request = indexedDB.open(DATABASE_NAME, DATABASE_VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE_NAME, { keyPath: "name" });
  /** @type {IDBDatabase} */
  const database = await awaitRequest(request);
  const transaction = database.transaction(STORE_NAME, mode);
  database.close(); // takes effect when the transaction ends
  const store = transaction.objectStore(STORE_NAME);
  const records = store.getAll();
  return /** @type {Promise<T>} */ (
    new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      records.onsuccess = () => {
        try {
          const result = operation(records.result.map(deserializeFileRecord), store);
          transaction.oncomplete = () => resolve(result);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
    })
  );
}

/** Sorted by name. */
export const listFiles = () =>
  runTransaction("readonly", (files) =>
    files.map((file) => ({ ...file, size: file.bytes.length })),
  ).catch(() => Promise.reject(createFileError("unavailable", "")));

/** @param {string} name */
export const readFile = async (name) =>
  (await listFiles()).find((file) => file.name === name)?.bytes;

/** @param {Iterable<StoredFile>} files */
const countBytes = (files) => [...files].reduce((sum, { bytes }) => sum + bytes.length, 0);

/**
 * Applies all of `changes` or none, and returns the copies made to avoid overwriting a file.
 * @param {FileChange[]} changes
 */
export async function updateFiles(changes) {
  if (!changes.length) return [];
  const names = changes.map(({ name }) => name);
  try {
    const invalidName = names.find((name) => !isValidFileName(name));
    if (invalidName !== undefined) throw createFileError("invalid_name", invalidName);
    const copies = await runTransaction("readwrite", (oldFiles, store) => {
      const { files, copies } = applyChanges(oldFiles, changes);
      if (countBytes(files.values()) > MAX_TOTAL_MEGABYTES * 1e6) {
        throw createFileError("too_large", names.join(", "));
      }
      for (const { name } of oldFiles) if (!files.has(name)) store.delete(name);
      for (const file of files.values()) {
        if (!oldFiles.includes(file)) store.put(serializeFileRecord(file));
      }
      return copies;
    });
    channel.postMessage(null);
    notifyListeners();
    return copies;
  } catch (error) {
    if (error instanceof FileStoreError) throw error;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw createFileError(isFull ? "full" : "refused", names.join(", "));
  }
}

/** Replaces any file called `name`. @param {string} name @param {Uint8Array} bytes */
export async function writeFile(name, bytes) {
  await updateFiles([{ name, bytes }]);
}

/** @param {string} name */
export async function deleteFile(name) {
  await updateFiles([{ name, bytes: null }]);
}
