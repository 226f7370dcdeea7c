// Keeps the networks of the user's runs in IndexedDB. They contain code that the pad executes, so
// they are not in the working directory, where a file can come from someone else.

/**
 * @typedef {object} RunRecord
 * @property {string} training the name of the last training example in the run
 * @property {number} time in milliseconds since the epoch
 * @property {Record<string, string | null>} edits each executed example's code, or null if unedited
 * @property {string} source Python that defines the network; see primer_live/pad/namespace.py
 * @property {string[]} missing the names that the run did not define
 * @property {string} error why `source` is empty, or ""
 */

const DATABASE_NAME = "primer-pad";
const STORE_NAME = "runs";
const RECORD_VERSION = 1;

/**
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} operation
 * @returns {Promise<any>} the result of `operation`, after the commit
 */
async function runTransaction(mode, operation) {
  const request = indexedDB.open(DATABASE_NAME, 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(STORE_NAME, { keyPath: "training" });
  await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
  const transaction = request.result.transaction(STORE_NAME, mode);
  request.result.close(); // takes effect when the transaction ends
  const operationRequest = operation(transaction.objectStore(STORE_NAME));
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  return operationRequest.result;
}

/** Returns no records if storage is unavailable. @returns {Promise<RunRecord[]>} */
export async function readRuns() {
  const records = await runTransaction("readonly", (store) => store.getAll()).catch(() => []);
  return records.filter((/** @type {any} */ { version }) => version === RECORD_VERSION);
}

/** Replaces the record with the same `training`. @param {RunRecord} record */
export function writeRun({ training, time, edits, source, missing, error }) {
  const record = { version: RECORD_VERSION, training, time, edits, source, missing, error };
  return runTransaction("readwrite", (store) => store.put(record));
}
