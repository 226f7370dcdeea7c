// Remembers, across reloads, the edited examples whose last execution never ended, so that a later
// example does not enter an endless loop unannounced. `unfinished:NAME` holds the example's code.
import { localStore } from "../local-storage.js";

/** Covers this page if localStorage is disabled. @type {Map<string, string | null>} */
const unsavedValues = new Map();

/** @param {string} name @param {string | null} code null when the example has ended */
export function setUnfinishedCode(name, code) {
  if (localStore.set(`unfinished:${name}`, code)) unsavedValues.delete(name);
  else unsavedValues.set(name, code);
}

/** @param {string} name */
export const getUnfinishedCode = (name) =>
  unsavedValues.get(name) ?? localStore.get(`unfinished:${name}`);
