// The "Save for offline" controls on the install page.
import { createButton, createElement, findElement } from "../dom.js";
import { strings } from "../strings.js";
import { deleteCopy, hasCopy, isCopyComplete, isOfflineSupported, saveCopy } from "./cache.js";

const messages = strings.offline;
const saveButton = createButton(messages.save, handleSave, "tool primary");
const removeButton = createButton(messages.remove, handleRemove);
const output = createElement("output", { name: "offline" });
const progressBar = createElement("progress", { "aria-label": messages.saving, hidden: "" });

/** @param {string} [errorMessage] */
async function showStatus(errorMessage) {
  const [isComplete, exists] = await Promise.all([isCopyComplete(), hasCopy()]);
  if (!progressBar.hidden) return;
  output.value = errorMessage ?? (isComplete ? messages.saved : exists ? messages.partly : "");
  output.className = errorMessage ? "status wrong" : isComplete ? "status right" : "status";
  removeButton.hidden = !exists;
}

function showUnsupported() {
  [output.value, output.className, saveButton.disabled] = [messages.impossible, "status", true];
}

async function handleSave() {
  if (!progressBar.hidden) return;
  [output.value, output.className] = [messages.saving, "status"];
  [progressBar.value, progressBar.hidden, removeButton.hidden] = [0, false, true];
  navigator.storage?.persist?.();
  const showProgress = (/** @type {number} */ value) => progressBar.setAttribute("value", value);
  const errorMessage = await saveCopy(showProgress).catch((error) =>
    error.name === "QuotaExceededError" ? messages.no_room : messages.failed,
  );
  progressBar.hidden = true;
  await showStatus(errorMessage).catch(showUnsupported);
}

async function handleRemove() {
  await deleteCopy();
  saveButton.focus();
  await showStatus();
}

removeButton.hidden = true;
findElement("#offline + p").after(
  createElement("div", { class: "offline tools" }, saveButton, output, removeButton, progressBar),
);
if (isOfflineSupported()) showStatus().catch(showUnsupported);
else showUnsupported();
