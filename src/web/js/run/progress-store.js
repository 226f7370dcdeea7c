// Keeps each listing's edits and solved state in localStorage, under `work:NAME`.
import { localStore } from "../local-storage.js";
import { manifest } from "../runtime.js";
import { deserializeRecord, serializeRecord } from "./work-format.js";

/** @import {Edit, Progress} from "./work-format.js" */

/** Progress that localStorage rejected. It lasts until unload. @type {Map<string, Progress>} */
export const unsavedProgress = new Map();

export const listNames = () =>
  [...new Set([...localStore.listKeys("work:"), ...unsavedProgress.keys()])].sort();

/** @param {string} name @returns {Progress} */
export function readProgress(name) {
  try {
    return unsavedProgress.get(name) ?? deserializeRecord(localStore.get(`work:${name}`) ?? "");
  } catch {
    return { currentEdit: null, previousEdits: [], isSolved: false };
  }
}

/** The current edit, if any, then the previous ones. @param {Progress} progress */
export const listEdits = ({ currentEdit, previousEdits }) =>
  currentEdit ? [currentEdit, ...previousEdits] : previousEdits;

/** Returns whether it was saved. @param {string} name @param {Partial<Progress>} changes */
export function updateProgress(name, changes) {
  const progress = { ...readProgress(name), ...changes };
  progress.previousEdits = progress.previousEdits.filter(
    ({ code }, index, edits) => edits.findIndex((edit) => edit.code === code) === index,
  );
  const isEmpty = !listEdits(progress).length && !progress.isSolved;
  const isSaved = localStore.set(`work:${name}`, isEmpty ? null : serializeRecord(progress));
  if (isSaved) unsavedProgress.delete(name);
  else unsavedProgress.set(name, progress);
  return isSaved;
}

/**
 * Makes `edit` current, and moves the edit that it replaces to `previousEdits`.
 * @param {string} name @param {Edit | null} edit null selects the original code
 */
export function replaceEdit(name, edit) {
  const previousEdits = listEdits(readProgress(name)).filter(({ code }) => code !== edit?.code);
  return updateProgress(name, { currentEdit: edit, previousEdits });
}

/** @param {string} name @param {string} code */
export function deletePreviousEdit(name, code) {
  const previousEdits = readProgress(name).previousEdits.filter((edit) => edit.code !== code);
  updateProgress(name, { previousEdits });
}

/**
 * Adds `progress` without discarding any edit. Its edit becomes current, unless that would replace
 * the answer to a solved exercise. If the two differ, `conflict` says which was chosen.
 * @param {string} oldName @param {Progress} progress
 */
export function mergeProgress(oldName, progress) {
  const redirects = new Map(Object.entries(manifest.moved));
  let name = oldName;
  for (const _ of redirects) name = redirects.get(name) ?? name; // redirects can be chained
  const existing = readProgress(name);
  updateProgress(name, {
    previousEdits: [...existing.previousEdits, ...listEdits(progress)],
    isSolved: existing.isSolved || progress.isSolved,
  });
  const [existingEdit, newEdit] = [existing.currentEdit, progress.currentEdit];
  const isSaved = replaceEdit(
    name,
    (existing.isSolved && existingEdit) || (newEdit ?? existingEdit),
  );
  const hasConflict = existingEdit && newEdit && existingEdit.code !== newEdit.code;
  return { name, isSaved, conflict: hasConflict && (existing.isSolved ? "kept" : "replaced") };
}

/** Migrates the unversioned `edit:` and `solved:` keys, and the records of renamed listings. */
export function migrateStorage() {
  const legacyNames = new Set([...localStore.listKeys("edit:"), ...localStore.listKeys("solved:")]);
  for (const name of legacyNames) {
    const code = localStore.get(`edit:${name}`);
    const currentEdit = code === null ? null : { code, originalHash: "" };
    const isSolved = localStore.get(`solved:${name}`) !== null;
    if (mergeProgress(name, { currentEdit, previousEdits: [], isSolved }).isSaved) {
      localStore.set(`edit:${name}`, null);
      localStore.set(`solved:${name}`, null);
    }
  }
  for (const name of localStore.listKeys("work:")) {
    const isRenamed = Object.hasOwn(manifest.moved, name);
    if (isRenamed && mergeProgress(name, readProgress(name)).isSaved) {
      localStore.set(`work:${name}`, null);
    }
  }
}
