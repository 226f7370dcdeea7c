// The list of the user's files, with the picker. A page has one, which follows the listing in use.
import { createButton, createElement } from "../dom.js";
import { formatTemplate, joinSentences } from "../format.js";
import { setStatus } from "../run/output.js";
import { strings } from "../strings.js";
import * as store from "./store.js";

/** @import {FileChange, FileCopy} from "./changes.js" */

const FILE_ACCESS_PATTERN = /\b(read_table|load_drawings|loadtxt|genfromtxt|open|load|save)\(/;

const list = createElement("ul");
const status = createElement("p", { class: "status", role: "status" });
const input = createElement("input", { type: "file", name: "data-file", multiple: "", hidden: "" });
const addButton = createButton(strings.files.add, () => input.click());
const panel = createElement(
  "div",
  { class: "file-panel", role: "group", "aria-label": strings.files.title },
  createElement("div", { class: "tools" }, createElement("b", {}, strings.files.title), addButton),
  createElement(
    "p",
    {},
    formatTemplate(strings.files.about, { megabytes: store.MAX_TOTAL_MEGABYTES }),
  ),
  input,
  list,
  status,
);

/** @param {string} code */
export const usesFiles = (code) => FILE_ACCESS_PATTERN.test(code);

/** @param {FileCopy[]} copies */
export const describeCopies = (copies) =>
  copies.map((copy) => formatTemplate(strings.files.copied, copy));

/** A sentence about `names`, or "" if there are none. @param {string} key @param {string[]} names */
export const describeFiles = (key, names) =>
  names.length ? formatTemplate(strings.files[key], { name: names.join(", ") }) : "";

/** @param {string} name @param {Uint8Array} bytes */
export function createDownloadLink(name, bytes) {
  // This type stops a browser from rendering the file, or from changing its extension.
  const blob = new Blob([/** @type {BlobPart} */ (bytes)], { type: "application/octet-stream" });
  return createElement("a", { download: name, href: URL.createObjectURL(blob) }, name);
}

/** @param {number} byteCount */
const formatSize = (byteCount) =>
  byteCount < 1e6 ? `${Math.ceil(byteCount / 1e3)} kB` : `${(byteCount / 1e6).toFixed(1)} MB`;

/** @param {any} error from the store */
const showError = (error) => setStatus(status, error.message, "wrong");

/** @param {string} name @param {string} revision */
async function confirmDelete(name, revision) {
  if (!confirm(describeFiles("confirm_delete", [name]))) return;
  setStatus(status, "");
  await store.updateFiles([{ name, bytes: null, replaces: revision }]).catch(showError);
  addButton.focus({ preventScroll: true });
}

async function renderFiles() {
  const rows = (await store.listFiles()).map(({ name, bytes, revision }) => {
    const size = createElement("span", {}, formatSize(bytes.length));
    const deleteButton = createButton(strings.work.delete, () => confirmDelete(name, revision));
    return createElement("li", {}, createDownloadLink(name, bytes), size, deleteButton);
  });
  for (const link of list.querySelectorAll("a")) URL.revokeObjectURL(link.href);
  list.replaceChildren(...rows);
}

/** Stores all of `files` or none. @param {File[]} files */
async function addFiles(files) {
  if (!files.length) return;
  try {
    /** @type {FileChange[]} */
    const changes = [];
    for (const file of files) {
      if (file.size > store.MAX_TOTAL_MEGABYTES * 1e6)
        throw store.createFileError("too_large", file.name);
      const buffer = await file.arrayBuffer().catch(() => {
        throw store.createFileError("unreadable", file.name);
      });
      // macOS decomposes characters such as ガ, which then differ from those typed in code.
      changes.push({ name: file.name.normalize(), bytes: new Uint8Array(buffer), replaces: null });
    }
    const copies = await store.updateFiles(changes);
    const names = changes.map(({ name }) => name);
    setStatus(status, joinSentences(describeFiles("saved", names), ...describeCopies(copies)));
  } catch (error) {
    showError(error);
  }
}

/** Moves the panel beneath `element`, without scrolling. @param {Element} element */
export function moveFilePanel(element, message = "") {
  const { top } = element.getBoundingClientRect();
  if (element.nextElementSibling !== panel) element.after(panel);
  scrollBy(0, element.getBoundingClientRect().top - top);
  setStatus(status, message);
}

/** @param {DragEvent} event */
function handleDrag(event) {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  event.stopPropagation(); // the editor would insert the file's text
  if (event.type !== "drop") return;
  const listing = /** @type {Element} */ (event.target).closest(".listing");
  if (listing) moveFilePanel(listing);
  panel.scrollIntoView({ block: "nearest" });
  addFiles([...event.dataTransfer.files]);
}

/** @param {Element} element the panel starts beneath it */
export function addFilePanel(element) {
  element.after(panel);
  input.addEventListener("change", async () => {
    await addFiles([...input.files]);
    input.value = "";
  });
  addEventListener("dragover", handleDrag, { capture: true });
  addEventListener("drop", handleDrag, { capture: true });
  store.onFilesChanged(() => renderFiles().catch(showError));
  renderFiles().catch(showError);
}
