// Downloads and opens the work file, which holds the user's edits, solved exercises and files.
import { downloadBlob } from "../download.js";
import { describeCopies } from "../files/panel.js";
import { FileStoreError, listFiles, updateFiles } from "../files/store.js";
import { formatTemplate, joinSentences } from "../format.js";
import { strings } from "../strings.js";
import { setStatus } from "./output.js";
import * as store from "./progress-store.js";
import { deserializeWorkFile, serializeWorkFile, WorkFormatError } from "./work-format.js";

const MAX_FILE_MEGABYTES = 80; // the file store's limit in base64, and all that localStorage holds

/** @param {Element} status */
export async function downloadWorkFile(status) {
  setStatus(status, "");
  const files = await listFiles().catch(() => {
    setStatus(status, strings.work.without_files, "wrong");
    return [];
  });
  const text = serializeWorkFile({
    entries: store.listNames().map((name) => [name, store.readProgress(name)]),
    files,
  });
  downloadBlob("perceptron-primer-work.json", new Blob([text], { type: "application/json" }));
}

/** @param {ReturnType<typeof store.mergeProgress>[]} results */
function describeConflicts(results) {
  const templates = { replaced: strings.work.replaced_edits, kept: strings.work.kept_answers };
  return Object.entries(templates).flatMap(([kind, template]) => {
    const names = results.filter(({ conflict }) => conflict === kind).map(({ name }) => name);
    return names.length ? [formatTemplate(template, { names: names.join(", ") })] : [];
  });
}

/** Imports all of `file` or none of it, and runs none of its code. @param {File} file @param {Element} status */
export async function importWorkFile(file, status) {
  try {
    if (file.size > MAX_FILE_MEGABYTES * 1e6) throw new WorkFormatError("too_large");
    const { entries, files } = deserializeWorkFile(await file.text());
    const copies = await updateFiles(files.map((userFile) => ({ ...userFile, replaces: null })));
    const results = entries.map(([name, progress]) => store.mergeProgress(name, progress));
    const isSaved = results.every((result) => result.isSaved);
    const sentences = [
      formatTemplate(strings.work.opened, { count: entries.length }),
      files.length ? formatTemplate(strings.work.opened_files, { count: files.length }) : "",
      ...describeConflicts(results),
      ...describeCopies(copies),
      isSaved ? "" : strings.work.unsaved,
    ];
    setStatus(status, joinSentences(...sentences.filter(Boolean)), isSaved ? "right" : "wrong");
  } catch (error) {
    if (error instanceof FileStoreError) return setStatus(status, error.message, "wrong");
    const message = strings.work[error instanceof WorkFormatError ? error.message : "not_work"];
    setStatus(status, formatTemplate(message, { megabytes: MAX_FILE_MEGABYTES }), "wrong");
  }
}
