// The view of an example or exercise: its code, editor, buttons and output.
import { createButton, createElement, findElement, findElements } from "../dom.js";
import { addFilePanel, usesFiles } from "../files/panel.js";
import { describeError, hasStartedBefore } from "../python-client.js";
import { loadFile } from "../runtime.js";
import { strings } from "../strings.js";
import { activeRuns, cancelRuns, preloadRuntime, queueRun } from "./execution.js";
import { OutputView, setStatus } from "./output.js";
import * as store from "./progress-store.js";
import { addWorkPanel, createCodeElement, renderPreviousEdits } from "./saved-edits-panel.js";
import { hashCode } from "./work-format.js";

const DOUBLE_TAP_MS = 400;

/** @type {Listing[]} */
let listings = [];

export function setUpListings() {
  const elements = findElements(".listing:is([data-kind=example], [data-kind=exercise])");
  if (!elements.length) return;
  if (hasStartedBefore()) preloadRuntime();
  store.migrateStorage();
  listings = elements.map((element) => new Listing(element));
  const names = listings.map(({ name }) => name);
  addWorkPanel(names, refreshListings);
  refreshListings();
  const fileListing = listings.find(({ code }) => usesFiles(code));
  addFilePanel(fileListing?.element ?? findElement(".work-panel").previousElementSibling);
  // Another tab, in any language, can change the same records.
  addEventListener("storage", refreshListings);
  addEventListener("pageshow", refreshListings);
}

function refreshListings() {
  for (const listing of listings) listing.renderProgress();
  for (const listing of listings) listing.markStaleOutput();
}

export class Listing {
  output = new OutputView();
  status = createElement("p", { class: "status", role: "status" });
  notice = createElement("p", { class: "notice" });
  versions = createElement("details", { class: "versions", hidden: "" });
  runButton = createButton(strings.run, (event) => this.toggleRun(event), "tool primary");
  editButton = createButton(strings.edit, () => this.openEditor());
  resetButton = createButton(strings.reset, () => this.resetCode(), "tool destructive");
  unsolveButton = createButton(strings.clear_solved, () => this.clearSolved(), "tool unsolve");
  lastClickTime = -Infinity;
  /** @type {ReturnType<typeof import("../../editor.js").createEditor> | undefined} */
  editor;
  /** The code of `chain` that produced the displayed output. @type {string[] | undefined} */
  executedSources;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.name = element.dataset.name ?? "";
    this.exercise = element.closest(".exercise");
    this.codeBlock = findElement(".highlight", element);
    this.staticCode = findElement("pre", this.codeBlock);
    this.originalCode = this.code;
    this.originalHash = hashCode(this.originalCode);
    this.originalCodeElement = findElement("code", this.staticCode);
    this.bookOutput = findElement(".output", element);
    this.bookOutputLabel = this.bookOutput?.dataset.label;
    const toolbar = findElement(".tools", this.codeBlock);
    toolbar.prepend(this.resetButton, this.editButton);
    toolbar.append(this.runButton);
    this.codeBlock.after(this.notice);
    const results = [this.output.element, this.status];
    // An exercise's status comes first, because a picture would push it off a phone's screen.
    element.append(...(this.exercise ? results.reverse() : results), this.versions);
    if (this.exercise) this.versions.before(this.unsolveButton);
  }

  /** The displayed code, in the attribute that the Copy button reads. @returns {string} */
  get code() {
    return this.codeBlock.dataset.copy;
  }

  get isEdited() {
    return this.code !== this.originalCode;
  }

  /** @returns {boolean} */
  get hasEditsInChain() {
    return this.chain.some(({ isEdited }) => isEdited);
  }

  get isRunning() {
    return activeRuns.has(this);
  }

  /** The listings that a run executes, ending with this one. @returns {Listing[]} */
  get chain() {
    if (this.exercise) return [this];
    const base = listings.find(({ name }) => name === this.element.dataset.after);
    if (base) return [...base.chain, this];
    return listings.slice(0, listings.indexOf(this) + 1).filter(({ exercise }) => !exercise);
  }

  /** Updates the code, notice, previous edits and solved mark from the store. */
  renderProgress() {
    const { currentEdit, isSolved } = store.readProgress(this.name);
    const code = currentEdit?.code ?? this.originalCode;
    if (code !== this.code) {
      this.codeBlock.dataset.copy = code;
      const codeElement = this.isEdited ? createCodeElement(code) : this.originalCodeElement;
      this.staticCode.replaceChildren(codeElement);
      this.editor?.resetCode(code); // Ctrl+Z must not undo another tab's edit
    }
    this.resetButton.hidden = !this.isEdited;
    const isOutdated = this.isEdited && currentEdit?.originalHash !== this.originalHash;
    const isUnsaved = store.unsavedProgress.has(this.name);
    this.notice.textContent = isUnsaved ? strings.work.unsaved : strings.work.older_basis;
    this.notice.hidden = !isUnsaved && !isOutdated;
    renderPreviousEdits(
      this.versions,
      this.name,
      (edit) => this.replaceEdit(edit),
      refreshListings,
    );
    if (this.exercise) {
      this.exercise.classList.toggle("solved", isSolved);
      this.unsolveButton.hidden = !isSolved;
      findElement(".exercise-title", this.exercise).dataset.solved = strings.solved;
    }
  }

  /** Output is stale if any code in `chain` has changed since it was produced. */
  markStaleOutput() {
    const { chain, executedSources } = this;
    const isStale = Boolean(executedSources?.some((code, index) => code !== chain[index].code));
    this.output.setStale(isStale);
    if (isStale && !this.isRunning && !findElement("button", this.status)) this.showStatus("");
    if (!this.bookOutput) return;
    this.bookOutput.hidden = this.isEdited || Boolean(executedSources);
    this.bookOutput.dataset.label = this.hasEditsInChain
      ? strings.book_output
      : this.bookOutputLabel;
  }

  clearSolved() {
    store.updateProgress(this.name, { isSolved: false });
    if (!this.isRunning) this.showStatus("");
    this.renderProgress();
    this.editButton.focus();
  }

  /** Ignores the second click of a double click. @param {MouseEvent} event */
  toggleRun({ detail, timeStamp }) {
    // iOS does not count taps in `detail`.
    const isDoubleTap =
      matchMedia("(pointer: coarse)").matches && timeStamp - this.lastClickTime < DOUBLE_TAP_MS;
    if (detail > 1 || (isDoubleTap && this.isRunning)) return;
    this.lastClickTime = timeStamp;
    if (this.isRunning) cancelRuns();
    else queueRun(this);
  }

  async openEditor() {
    if (!this.editor) {
      if (!this.isRunning) this.showStatus(strings.loading_editor);
      try {
        const { createEditor } = await import(URL.createObjectURL(await loadFile("editor.js")));
        this.editor ??= createEditor({
          code: this.code,
          label: strings.editor,
          onChange: (/** @type {string} */ code) => this.saveEdit(code),
          onRun: () => queueRun(this),
        });
      } catch (error) {
        return this.showStatus(describeError(error), "wrong");
      }
      if (!this.isRunning) this.showStatus("");
      this.staticCode.after(this.editor?.element);
      this.staticCode.hidden = true;
    }
    this.editor?.focus();
  }

  /** @param {string} code */
  saveEdit(code) {
    if (code === this.code) return;
    const edit = { code, originalHash: this.originalHash };
    const storedCode = store.readProgress(this.name).currentEdit?.code ?? this.code;
    // Another tab's edit may be stored before its event arrives.
    if (storedCode !== this.code) store.replaceEdit(this.name, null);
    store.updateProgress(this.name, { currentEdit: code === this.originalCode ? null : edit });
    if (!this.isRunning) this.showStatus("");
    refreshListings();
  }

  resetCode() {
    const { currentEdit } = store.readProgress(this.name);
    this.replaceEdit(null);
    const undoButton = createButton(strings.undo, () => this.replaceEdit(currentEdit));
    this.showStatus(strings.was_reset, "", undoButton);
  }

  /** @param {import("./work-format.js").Edit | null} edit */
  replaceEdit(edit) {
    if (this.isRunning) cancelRuns();
    store.replaceEdit(this.name, edit);
    this.editor?.setCode(edit?.code ?? this.originalCode);
    this.executedSources = undefined;
    this.output.clear();
    this.showStatus("");
    refreshListings();
    this.editButton.focus();
  }

  /** @param {string} message @param {"" | "right" | "wrong"} [className] @param {Element} [action] */
  showStatus(message, className, action) {
    setStatus(this.status, message, className, action);
  }
}
