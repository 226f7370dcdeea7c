// The panels for saved work: a listing's previous edits, and the work file at the end of the page.
import { addCopyButton } from "../clipboard.js";
import { createButton, createElement, findElement } from "../dom.js";
import { formatTemplate } from "../format.js";
import { strings } from "../strings.js";
import * as store from "./progress-store.js";
import { downloadWorkFile, importWorkFile } from "./work-file.js";

/** @import {Edit} from "./work-format.js" */

/** @type {WeakMap<Element, string>} */
const renderedStates = new WeakMap();

/** Unhighlighted code, in lines that wrap with a hanging indent. @param {string} code */
export function createCodeElement(code) {
  const lines = code.split(/^/m).map((line) => {
    return createElement("span", { class: "line", style: `--in:${line.search(/[^ ]|$/)}` }, line);
  });
  return createElement("code", { tabindex: 0 }, lines);
}

/** @param {string} code @param {() => void} onDelete @param {Element[]} extraButtons */
function createEditBlock(code, onDelete, ...extraButtons) {
  const pre = createElement("pre", {}, createCodeElement(code));
  const block = createElement("div", { class: "highlight", "data-copy": code }, pre);
  addCopyButton(block);
  const confirmDelete = () => confirm(strings.work.delete_for_good) && onDelete();
  const toolbar = findElement(".tools", block);
  toolbar.prepend(createButton(strings.work.delete, confirmDelete, "tool destructive"));
  toolbar.append(...extraButtons);
  return block;
}

/** @param {HTMLElement} details @param {string} summary @param {Element[]} blocks */
function fillDetails(details, summary, blocks) {
  details.replaceChildren(createElement("summary", {}, summary), ...blocks);
  details.hidden = !blocks.length;
}

/**
 * @param {HTMLElement} details @param {string} name the listing's
 * @param {(edit: Edit) => void} onRestore @param {() => void} onDelete
 */
export function renderPreviousEdits(details, name, onRestore, onDelete) {
  const { previousEdits } = store.readProgress(name);
  const state = JSON.stringify(previousEdits);
  if (renderedStates.get(details) === state) return; // preserves the focus and scroll position
  renderedStates.set(details, state);
  const blocks = previousEdits.map((edit) => {
    const deleteEdit = () => {
      store.deletePreviousEdit(name, edit.code);
      onDelete();
    };
    const restoreButton = createButton(strings.work.restore, () => onRestore(edit));
    return createEditBlock(edit.code, deleteEdit, restoreButton);
  });
  fillDetails(details, formatTemplate(strings.work.versions, { count: blocks.length }), blocks);
}

/**
 * Lists the edits of listings that were removed from this page's chapter.
 * @param {HTMLElement} details @param {string[]} listingNames those on the page
 */
function renderOrphanedEdits(details, listingNames) {
  const getChapter = (/** @type {string} */ name) => name.split(".").slice(-2)[0];
  const chapters = listingNames.map(getChapter);
  const orphanedNames = store
    .listNames()
    .filter((name) => chapters.includes(getChapter(name)) && !listingNames.includes(name));
  const blocks = orphanedNames.flatMap((name) =>
    store.listEdits(store.readProgress(name)).map(({ code }) =>
      createEditBlock(code, () => {
        if (store.readProgress(name).currentEdit?.code === code) store.replaceEdit(name, null);
        store.deletePreviousEdit(name, code);
        renderOrphanedEdits(details, listingNames);
      }),
    ),
  );
  fillDetails(details, strings.work.homeless, blocks);
}

/** @param {string[]} listingNames those on the page @param {() => void} onImport */
export function addWorkPanel(listingNames, onImport) {
  const orphanedEdits = createElement("details", { class: "versions" });
  const status = createElement("p", { class: "status", role: "status" });
  const input = createElement("input", { type: "file", accept: ".json,application/json" });
  input.hidden = true;
  input.addEventListener("change", async () => {
    if (!input.files.length) return;
    await importWorkFile(input.files[0], status);
    input.value = "";
    onImport();
    renderOrphanedEdits(orphanedEdits, listingNames);
  });
  const saveButton = createButton(strings.work.save, () => downloadWorkFile(status));
  const openButton = createButton(strings.work.open, () => input.click());
  const toolbar = createElement("div", { class: "tools" }, saveButton, openButton, input);
  const description = createElement("p", {}, strings.work.about);
  findElement(".page-links").before(
    createElement("div", { class: "work-panel" }, description, toolbar, status, orphanedEdits),
  );
  renderOrphanedEdits(orphanedEdits, listingNames);
}
