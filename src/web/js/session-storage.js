// JSON values in sessionStorage. If storage is disabled or full, they read as null.

/** @typedef {"place" | "playground-unwritten" | "playground-own" | "playground-table"} Key */

const PREFIX = "primer:";

/** @param {Key} key */
export function readSessionValue(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Key} key @param {unknown} value */
export function writeSessionValue(key, value) {
  try {
    sessionStorage.removeItem(PREFIX + key); // so that a failed write leaves no stale value
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {}
}
