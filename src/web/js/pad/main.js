// The handwriting chapter's pad: selects among the book's network, the user's runs and their files.
import { createButton, createElement, findElement } from "../dom.js";
import { listFiles, onFilesChanged } from "../files/store.js";
import { formatTemplate, joinSentences } from "../format.js";
import { localStore } from "../local-storage.js";
import { chapterPython as python } from "../python-client.js";
import { exampleListeners } from "../run/execution.js";
import { strings } from "../strings.js";
import { DrawingCollector } from "./collector.js";
import {
  bookChoice,
  createFileChoice,
  createRunChoice,
  DIGITS,
  getSectionTitle,
  loadBookData,
} from "./networks.js";
import { PredictionPad } from "./prediction-pad.js";
import { readRuns, writeRun } from "./run-store.js";

/** @import {Choice} from "./networks.js" */

// Each keeps its own network, so that running the first never replaces that of the second.
const TRAINING_EXAMPLES = ["handwriting.train", "handwriting.copies"];
const SYMBOLS_EXAMPLE = "handwriting.symbols"; // its result is a file
const SELECTION_KEY = "pad-network";
const labels = strings.pad_networks;

/** In the order of `TRAINING_EXAMPLES`. @type {(Choice | undefined)[]} */
const runChoices = [];
/** By file revision. @type {Map<string, Choice | undefined>} */
let fileChoices = new Map();
let selectedId = localStore.get(SELECTION_KEY) ?? bookChoice.id;
/** About the last run, if the selected network does not reflect it. */
let runNotice = "";
let testImageCount = 0;

const panels = findElement(".pad-live .pad-panels");
const pad = new PredictionPad(panels, bookChoice);
const menu = createElement("select", {
  name: "pad-network",
  change: () => selectNetwork(menu.value),
});
const description = createElement("span", { class: "pad-whose", "aria-live": "polite" });
const testButtons = createElement(
  "div",
  { class: "pad-choice pad-tests", role: "group", "aria-labelledby": "pad-tests" },
  createElement("span", { id: "pad-tests" }, labels.tests),
  createElement(
    "div",
    {},
    DIGITS.map((digit) => createButton(digit, () => showTestImage(Number(digit)))),
  ),
);
const menuLabel = createElement("label", {}, labels.network, menu);
panels.after(
  createElement("div", { class: "pad-choice pad-networks" }, menuLabel, description),
  testButtons,
);

/** @param {number} digit */
function showTestImage(digit) {
  const index = testImageCount++;
  const load = async () => {
    const images = (await loadBookData()).tests[digit];
    return images[index % images.length];
  };
  pad.setTestImage({ caption: formatTemplate(labels.test, { digit }), load });
}

/** @param {string} id */
function selectNetwork(id) {
  selectedId = id;
  runNotice = "";
  localStore.set(SELECTION_KEY, id);
  renderSelection();
}

function renderSelection() {
  const choices = [bookChoice, ...runChoices, ...fileChoices.values()].filter((choice) => !!choice);
  const selected = choices.find(({ id }) => id === selectedId) ?? bookChoice;
  menu.replaceChildren(...choices.map(({ id, label }) => new Option(label, id)));
  menu.value = selected.id;
  const sentences = [
    selected.id !== selectedId && labels.unavailable,
    ...selected.describe(),
    choices.length === 1 && labels.untrained,
    runNotice,
  ];
  const text = joinSentences(...sentences.filter(Boolean));
  if (description.textContent !== text) description.textContent = text;
  testButtons.hidden = !selected.classes.some((name) => DIGITS.includes(name));
  if (pad.network !== selected) pad.setNetwork(selected);
}

/** Returns a model that is new or has changed since the last call, if there is one. */
async function refreshFiles() {
  const files = await listFiles().catch(() => []);
  const previous = fileChoices;
  fileChoices = new Map(
    files.map((file) => [
      file.revision,
      previous.has(file.revision) ? previous.get(file.revision) : createFileChoice(file),
    ]),
  );
  return [...fileChoices].find(([revision, choice]) => choice && !previous.has(revision))?.[1];
}

/** @param {import("../run/listing.js").Listing} listing @param {string} outcome */
async function recordRun({ name, chain, executedSources = [] }, outcome) {
  /** @param {string} template */
  const showNotice = (template) => {
    runNotice = formatTemplate(template, { title: getSectionTitle(name) });
    renderSelection();
  };
  if (outcome !== "done") return showNotice(labels.unfinished);
  if (name === SYMBOLS_EXAMPLE) return showNotice("");
  const request = python.sendRequest("pad", { serialize: true }, { isolated: false });
  const reply = await request.catch(() => undefined); // the next run may stop the worker first
  if (!reply) return showNotice(labels.unfinished);

  const edits = Object.fromEntries(
    chain.map((listing, index) => {
      const code = executedSources[index];
      return [listing.name, code === listing.originalCode ? null : code];
    }),
  );
  const lastIndex = TRAINING_EXAMPLES.filter((example) => example in edits).length - 1;
  if (lastIndex < 0 && reply.missing.includes("layers")) return showNotice("");
  const index = Math.max(lastIndex, 0);
  const record = {
    training: TRAINING_EXAMPLES[index],
    time: Date.now(),
    edits,
    source: "",
    error: "",
    ...reply,
  };
  const isStored = await writeRun(record).then(
    () => true,
    () => false,
  );
  const choice = createRunChoice(record);
  runChoices[index] = choice;
  const laterChoice = runChoices.slice(index + 1).find((other) => other?.id === selectedId);
  if (laterChoice && !laterChoice.isEdited?.()) return showNotice(labels.other_run);
  selectNetwork(choice.id);
  if (!isStored) showNotice(labels.unsaved);
}

exampleListeners.push(recordRun);
findElement(`[data-name="${SYMBOLS_EXAMPLE}"]`).before(new DrawingCollector().element);

for (const record of (await Promise.all([readRuns(), refreshFiles()]))[0]) {
  runChoices[TRAINING_EXAMPLES.indexOf(record.training)] ??= createRunChoice(record);
}
renderSelection();
onFilesChanged(async () => {
  const newChoice = await refreshFiles();
  if (newChoice) selectNetwork(newChoice.id);
  else renderSelection();
});
// An example may have been edited since the description was rendered.
new IntersectionObserver(renderSelection).observe(description);
pad.strokeCanvas.canvas.addEventListener("pointerdown", renderSelection);
