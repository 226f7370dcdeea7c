// Serializers for the user's work, as a localStorage record and as a downloadable file.
//
// The stored keys are frozen, and appear only here: `edit`, `earlier`, `solved`, `code` and `basis`
// since version 1, and a work file's `files` (`name`, `base64`, `modified`, `origin`) since version 2.
// To change a format, raise its version, keep reading the old ones, and add a sample beside
// tests/browser/*-version-1.json.
import { isValidFileName } from "../files/record-format.js";

/**
 * @typedef {{code: string, originalHash: string}} Edit `originalHash` is of the code it replaced
 * @typedef {{currentEdit: Edit | null, previousEdits: Edit[], isSolved: boolean}} Progress
 * @typedef {Omit<import("../files/changes.js").StoredFile, "revision">} UserFile
 * @typedef {{entries: [name: string, progress: Progress][], files: UserFile[]}} Work
 */

const FORMAT = "perceptron-primer-work";
const RECORD_VERSION = 1;
const FILE_VERSION = 2;
const BASE64_CHUNK_LENGTH = 3 << 12; // a multiple of 3, so that only the last chunk is padded

/** Its `message` is a key of `strings.work`. */
export class WorkFormatError extends Error {}

/** Stored as `basis`. Ignores whitespace, and comments, which are translated. @param {string} code */
export function hashCode(code) {
  let hash = 0;
  for (const character of code.replace(/#.*|\s/g, "")) {
    hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  }
  return hash.toString(36);
}

/** @param {Edit} edit */
const serializeEdit = ({ code, originalHash }) => ({ code, basis: originalHash });

/** @param {any} data @returns {Edit} */
function deserializeEdit(data) {
  if (typeof data?.code !== "string" || typeof data.basis !== "string") {
    throw new WorkFormatError("not_work");
  }
  return { code: data.code, originalHash: data.basis };
}

/** @param {Progress} progress */
const serializeProgress = ({ currentEdit, previousEdits, isSolved }) => ({
  edit: currentEdit && serializeEdit(currentEdit),
  earlier: previousEdits.map(serializeEdit),
  solved: isSolved,
});

/** @param {any} data @returns {Progress} */
function deserializeProgress(data) {
  if (!Array.isArray(data?.earlier)) throw new WorkFormatError("not_work");
  return {
    currentEdit: data.edit === null ? null : deserializeEdit(data.edit),
    previousEdits: data.earlier.map(deserializeEdit),
    isSolved: data.solved === true,
  };
}

/** @param {Progress} progress */
export const serializeRecord = (progress) =>
  JSON.stringify({ version: RECORD_VERSION, ...serializeProgress(progress) });

/** @param {string} text */
export const deserializeRecord = (text) => deserializeProgress(JSON.parse(text));

/** @param {UserFile} file */
function serializeUserFile({ name, bytes, modified, origin }) {
  let base64 = "";
  for (let offset = 0; offset < bytes.length; offset += BASE64_CHUNK_LENGTH) {
    base64 += btoa(String.fromCharCode(...bytes.subarray(offset, offset + BASE64_CHUNK_LENGTH)));
  }
  return { name, modified, origin, base64 };
}

/** @param {any} data @returns {UserFile} */
function deserializeUserFile({ name, modified, origin, base64 }) {
  const hasStrings = typeof origin === "string" && typeof base64 === "string";
  if (!hasStrings || !isValidFileName(name) || !Number.isFinite(modified)) {
    throw new WorkFormatError("not_work");
  }
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return { name, bytes, modified, origin };
}

/** @param {Work} work */
export function serializeWorkFile({ entries, files }) {
  const listings = Object.fromEntries(
    entries.map(([name, progress]) => [name, serializeProgress(progress)]),
  );
  const data = {
    format: FORMAT,
    version: FILE_VERSION,
    listings,
    files: files.map(serializeUserFile),
  };
  return `${JSON.stringify(data, null, 2)}\n`;
}

/** Throws if any part is invalid. @param {string} text @returns {Work} */
export function deserializeWorkFile(text) {
  const { format, version, listings, files } = JSON.parse(text) ?? {};
  if (format !== FORMAT) throw new WorkFormatError("not_work");
  if (version > FILE_VERSION) throw new WorkFormatError("newer");
  if (!listings || typeof listings !== "object") throw new WorkFormatError("not_work");
  return {
    entries: Object.entries(listings).map(([name, data]) => [name, deserializeProgress(data)]),
    files: version >= 2 ? files.map(deserializeUserFile) : [],
  };
}
