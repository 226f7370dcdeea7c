// The networks that the handwriting chapter's pad can use, each with a description of its origin.
import { findElement, findElements } from "../dom.js";
import { formatTemplate } from "../format.js";
import { readProgress } from "../run/progress-store.js";
import { RuntimeLoadError } from "../runtime.js";
import { strings } from "../strings.js";
import { parseModel } from "./model-pad.js";

/**
 * @import {Network} from "./prediction-pad.js"
 * @typedef {Network & {id: string, label: string, describe(): string[], isEdited?(): boolean}} Choice
 */

export const DIGITS = [..."0123456789"];
const PREPARE_EXAMPLE = "handwriting.prepare";
const MODEL_FORMAT = /"nnprimer\.(model|network)"/;
const MODEL_HEADER_BYTES = 200;
const labels = strings.pad_networks;

/** @type {Promise<{recipe: string, tests: number[][][]}> | undefined} */
let bookData;

/** Fetches the book's network as Python source (`recipe`), and test images by digit. */
export function loadBookData() {
  bookData ??= fetch(findElement(".pad-block").dataset.file)
    .then((response) => response.json())
    .catch((cause) => {
      bookData = undefined;
      throw new RuntimeLoadError("failed", { cause });
    });
  return bookData;
}

/** The title of the section that has an example. @param {string} exampleName */
export function getSectionTitle(exampleName) {
  const elements = findElements(".md-typeset :is(h2, .listing)");
  const index = elements.findIndex(({ dataset }) => dataset.name === exampleName);
  const heading = elements
    .slice(0, index)
    .filter((element) => element.matches("h2"))
    .at(-1);
  const nodes = [...heading.childNodes].filter((node) => !node.matches?.(".headerlink"));
  return nodes.map((node) => node.textContent).join("");
}

/** @type {Choice} */
export const bookChoice = {
  id: "book",
  label: labels.book,
  classes: DIGITS,
  load: async () => ({ source: (await loadBookData()).recipe }),
  describe: () => [labels.using_book],
};

/** @param {import("./run-store.js").RunRecord} record @returns {Choice} */
export function createRunChoice({ training, time, edits, source, missing, error }) {
  const title = getSectionTitle(training);
  // The book's `prepare` is a substitute only for a run that ended before its definition.
  const usesBookPrepare = missing.includes("prepare") && !(PREPARE_EXAMPLE in edits);
  const names = missing.filter((name) => name !== "prepare" || !usesBookPrepare).join(", ");
  const findChangedExample = () =>
    Object.keys(edits).find(
      (name) => edits[name] !== (readProgress(name).currentEdit?.code ?? null),
    );
  return {
    id: `run:${training}`,
    label: formatTemplate(labels.run, { title }),
    classes: DIGITS,
    problem: names
      ? formatTemplate(labels.missing, { names })
      : error && formatTemplate(strings.pad.code_error, { error }),
    load: async () => ({ source }),
    isEdited: () => Boolean(findChangedExample()),
    describe() {
      const changedExample = findChangedExample();
      const timeText = new Date(time).toLocaleString(document.documentElement.lang, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      return [
        formatTemplate(labels.using_run, { title, time: timeText }),
        usesBookPrepare && labels.book_prepare,
        changedExample && formatTemplate(labels.edited, { title: getSectionTitle(changedExample) }),
      ];
    },
  };
}

/**
 * Returns undefined unless the file is a saved model that the pad can use.
 * @param {{name: string, bytes: Uint8Array}} file @returns {Choice | undefined}
 */
export function createFileChoice({ name, bytes }) {
  const decoder = new TextDecoder();
  if (!MODEL_FORMAT.test(decoder.decode(bytes.subarray(0, MODEL_HEADER_BYTES)))) return;
  const network = parseModel(decoder.decode(bytes));
  const describe = () => [formatTemplate(labels.using_file, { name })];
  return network && { ...network, id: `file:${name}`, label: name, describe };
}
