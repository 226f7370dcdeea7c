// Serializers for a file's IndexedDB record. The keys of version 1 are frozen: see
// tests/browser/file-record-version-1.json.

/** @import {StoredFile} from "./changes.js" */

const VERSION = 1;

/** Whether `name` is a path inside the working directory. @param {unknown} name */
export const isValidFileName = (name) =>
  typeof name === "string" &&
  name.split("/").every((part) => !["", ".", ".."].includes(part) && !part.includes("\0"));

/** Stores bytes, because Safari's private windows reject a Blob. @param {StoredFile} file */
export const serializeFileRecord = (file) => ({
  version: VERSION,
  name: file.name,
  bytes: file.bytes,
  modified: file.modified,
  revision: file.revision,
  origin: file.origin,
});

/** @param {any} record @returns {StoredFile} */
export const deserializeFileRecord = (record) => ({
  name: record.name,
  bytes: record.bytes,
  modified: record.modified,
  revision: record.revision,
  origin: record.origin,
});
