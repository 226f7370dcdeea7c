// Reads model files, and keeps them among the reader's files.
import { listFiles, updateFiles } from "../files/store.js";

const MAX_MEGABYTES = 30;
const LATEST_VERSIONS = { model: 2, network: 1 };
const FORMAT_FIELD = /"format"\s*:\s*"nnprimer\.(model|network)"/;
const EXTENSIONS = /(\.json|\.txt)+$/i;

/** @param {string} fileName */
export const getStem = (fileName) => fileName.replace(EXTENSIONS, "");

/**
 * Rejects most invalid files before Python is downloaded. The library validates the rest.
 * @param {Blob} file
 * @returns {Promise<{text: string, error?: undefined} | {error: import("./strings.js").InputError}>}
 */
export async function readModelText(file) {
  if (file.size > MAX_MEGABYTES * 1e6) {
    return { error: { key: "too_large", values: { megabytes: MAX_MEGABYTES } } };
  }
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return { error: { key: "unreadable" } };
  const kind = /** @type {"model" | "network" | undefined} */ (text.match(FORMAT_FIELD)?.[1]);
  if (!kind) return { error: { key: "not_model" } };
  try {
    return JSON.parse(text).version > LATEST_VERSIONS[kind]
      ? { error: { key: "newer" } }
      : { text };
  } catch {
    return { error: { key: "damaged" } };
  }
}

/** @param {Uint8Array} bytes */
const decodeText = (bytes) => new TextDecoder().decode(bytes);

/** Maps the name of each stored model to its text. Unavailable storage counts as empty. */
export async function readStoredModels() {
  const files = await listFiles().catch(() => []);
  const entries = files
    .filter(({ bytes }) => decodeText(bytes.subarray(0, 16)).includes("{"))
    .map(({ name, bytes }) => /** @type {const} */ ([name, decodeText(bytes)]));
  return new Map(entries.filter(([, text]) => FORMAT_FIELD.test(text)));
}

/**
 * Stores `text` without replacing or renaming another file, and returns the name that it gets.
 * @param {string} fileName @param {string} text
 */
export async function storeModel(fileName, text) {
  const name = `${getStem(fileName)}.json`;
  const existing = (await listFiles()).find((file) => file.name === name);
  const modified = existing && existing.modified - 1; // in a conflict, the older file is renamed
  const bytes = new TextEncoder().encode(text);
  const [copy] = await updateFiles([{ name, bytes, modified, replaces: null }]);
  return existing && copy ? copy.copyName : name;
}
