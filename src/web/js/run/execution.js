// Queues, executes and cancels the runs of a page's listings.
import { createButton, createElement } from "../dom.js";
import { saveRunFiles } from "../files/run-files.js";
import { listFiles } from "../files/store.js";
import { formatTemplate } from "../format.js";
import { describeError, chapterPython as python } from "../python-client.js";
import { strings } from "../strings.js";
import { loadRenderer } from "./output.js";
import { updateProgress } from "./progress-store.js";
import { getUnfinishedCode, setUnfinishedCode } from "./unfinished-examples.js";

/**
 * @import {Listing} from "./listing.js"
 * @typedef {{sources: string[], origins: string[], isEdited: boolean, completion?: Promise<void>}} Run
 */

/** The runs that are executing or queued. @type {Map<Listing, Run>} */
export const activeRuns = new Map();

/** The listing whose code the worker is executing. @type {Listing | undefined} */
let executingListing;

/** @typedef {"done" | "failed" | "stopped"} Outcome */

/** Called when an example's run ends. @type {((listing: Listing, outcome: Outcome) => void)[]} */
export const exampleListeners = [];

/** @param {Element} [statusElement] */
function startRuntime(statusElement) {
  loadRenderer().catch(() => {}); // preloaded, since the network may be unavailable later
  return python.start(statusElement);
}

/** Ignores errors, because the next run retries and reports them. */
export const preloadRuntime = () => startRuntime().catch(() => {});

/** @param {Listing} listing @param {Run | null} run */
function setActiveRun(listing, run) {
  if (run) activeRuns.set(listing, run);
  else activeRuns.delete(listing);
  listing.runButton.textContent = run ? strings.stop : strings.run;
}

/** @param {Listing} listing @param {Outcome} outcome */
function endRun(listing, outcome) {
  setActiveRun(listing, null);
  if (!listing.exercise) for (const listener of exampleListeners) listener(listing, outcome);
}

/**
 * Shows a message that names `example`, and links to it.
 * @param {Listing} listing @param {Listing} example @param {string} template
 * @param {"" | "wrong"} [className] @param {Element[]} buttons
 */
function showExampleStatus(listing, example, template, className, ...buttons) {
  const text = formatTemplate(template, { number: example.chain.length });
  const link = createElement("a", { href: `#${example.element.id}` }, strings.show);
  listing.showStatus(text, className, createElement("span", {}, link, " ", buttons));
}

/** Tells each active run what the worker is executing. @param {Iterable<Listing>} listings */
function showProgress(listings = activeRuns.keys()) {
  for (const listing of listings) {
    if (listing === executingListing) listing.showStatus(strings.running);
    else if (executingListing) showExampleStatus(listing, executingListing, strings.catching_up);
    else listing.showStatus(strings.waiting);
  }
}

export function cancelRuns() {
  for (const listing of activeRuns.keys()) {
    if (!executingListing || listing === executingListing) listing.showStatus(strings.stopped);
    else showExampleStatus(listing, executingListing, strings.stopped_earlier);
    endRun(listing, "stopped");
  }
  executingListing = undefined;
  if (!python.isReady) return; // no code is executing yet, so let the startup finish
  python.stop();
  preloadRuntime();
}

/** Identifies the writer of a file; see worker/working-directory.js. @param {Listing} listing */
const getOrigin = (listing) => listing.name + (listing.hasEditsInChain ? "*" : "");

/**
 * Queues a run behind the active ones if they are all prefixes of it, and otherwise cancels them.
 * @param {Listing} listing
 */
export function queueRun(listing) {
  const sources = listing.chain.map(({ code }) => code);
  const isPrefix = (/** @type {Run} */ run) =>
    run.sources.every((code, index) => code === sources[index]);
  const currentRun = activeRuns.get(listing);
  if (currentRun && isPrefix(currentRun)) return;
  if (![...activeRuns.values()].every(isPrefix)) cancelRuns();
  const precedingRuns = [...activeRuns.values()];
  /** @type {Run} */
  const run = { sources, origins: listing.chain.map(getOrigin), isEdited: listing.isEdited };
  setActiveRun(listing, run);
  run.completion = processRun(listing, run, precedingRuns);
}

/** @param {Listing} listing @param {Run} run @param {Run[]} precedingRuns */
async function processRun(listing, run, precedingRuns) {
  const isActive = () => activeRuns.get(listing) === run;
  try {
    if (precedingRuns.length) showProgress([listing]);
    else listing.showStatus("");
    await Promise.all(precedingRuns.map(({ completion }) => completion));
    if (!isActive() || refuseUnfinishedExample(listing)) return;
    await startRuntime(listing.status);
    const files = await listFiles().catch(() => []); // the file panel reports the error
    if (!isActive()) return;
    const reply = await executeSources(listing, run, files);
    const failure = await saveRunFiles(listing, reply);
    if (!isActive()) return;
    showResult(listing, reply);
    endRun(listing, reply.error ? "failed" : "done");
    listing.markStaleOutput();
    if (failure) listing.showStatus(failure.message, "wrong", failure.links);
  } catch (error) {
    if (!isActive()) return;
    executingListing = undefined;
    listing.showStatus(describeError(error), "wrong");
    endRun(listing, "failed");
  }
}

/** Ends the run if it would execute an example that last did not finish. @param {Listing} listing */
function refuseUnfinishedExample(listing) {
  const example = listing.chain
    .slice(0, -1)
    .find(({ name, code, hasEditsInChain }) => hasEditsInChain && getUnfinishedCode(name) === code);
  if (!example) return false;
  const runButton = createButton(strings.run_anyway, () => {
    setUnfinishedCode(example.name, null);
    queueRun(listing);
  });
  showExampleStatus(listing, example, strings.earlier_unfinished, "wrong", runButton);
  endRun(listing, "stopped");
  return true;
}

/** Records that the previous listing has ended. @param {Listing} [listing] @param {string} [code] */
function setExecutingListing(listing, code = "") {
  if (executingListing) setUnfinishedCode(executingListing.name, null);
  if (listing?.hasEditsInChain && !listing.exercise) setUnfinishedCode(listing.name, code);
  executingListing = listing;
}

/** @param {Listing} listing @param {Run} run @param {object[]} files */
async function executeSources(listing, { sources, origins, isEdited }, files) {
  const { chain, output } = listing;
  const { check, feedback } = listing.element.dataset;
  listing.executedSources = sources;
  output.clear();
  listing.markStaleOutput();
  listing.showStatus(strings.running);
  const run = {
    sources,
    origins,
    isEdited,
    files,
    check,
    feedback: feedback && JSON.parse(feedback),
  };
  const reply = await python.postMessage({ run }, ({ text, picture, note, status, index }) => {
    if (text) output.appendText(text);
    if (picture) output.appendPicture(picture);
    if (note) output.appendNote(strings[note]);
    if (index !== undefined) setExecutingListing(chain[index], sources[index]);
    if (status === "running") showProgress();
    else if (status) listing.showStatus(strings[status]);
  });
  setExecutingListing(undefined);
  return reply;
}

/**
 * @param {Listing} listing
 * @param {{index: number, error?: string, hint?: any, passed?: boolean, message?: string}} reply
 */
function showResult(listing, { index, error, hint, passed, message }) {
  const { chain, output } = listing;
  // The book's own code may end with a bare expression, or print nan, on purpose.
  const isUnexpectedLoss =
    hint?.key.startsWith("loss") &&
    (listing.hasEditsInChain || !/\b(inf|nan)\b/.test(listing.bookOutput?.textContent ?? ""));
  if (hint && (error || listing.isEdited || isUnexpectedLoss)) output.appendHint(hint);
  if (error) output.appendTraceback(error);
  if (passed) updateProgress(listing.name, { isSolved: true });
  listing.renderProgress();

  if (message) listing.showStatus(message, passed ? "right" : "wrong");
  else if (chain[index] !== listing) {
    showExampleStatus(listing, chain[index], strings.earlier_failed, "wrong");
  } else if (!error && chain.some((other) => other !== listing && other.isEdited)) {
    listing.showStatus(strings.built_on_edits);
  } else listing.showStatus(error ? strings.raised : strings.done);
}
