// try.md: opens a saved model, and shows a pad or a form for it.
import { createButton, findElement, findElements } from "../dom.js";
import { deleteFile, onFilesChanged } from "../files/store.js";
import { formatTemplate } from "../format.js";
import { localStore } from "../local-storage.js";
import { describeError, chapterPython as python } from "../python-client.js";
import { setStatus } from "../run/output.js";
import { mountModelForm } from "./form.js";
import { readModelText, readStoredModels, storeModel } from "./model-files.js";
import { setSharedModel } from "./share.js";
import { formatError, labels } from "./strings.js";

const OPENED_NAME_KEY = "try-model";

const status = findElement(".try-live > .status");
const openButton = findElement(".try-picker button");
const picker = findElement("[name=model-file]");
const storedList = findElement(".try-stored");
const panel = findElement(".try-opened");
const deleteButton = findElement("[name=delete]", panel);

/** The opened model, if it is one of the reader's files. @type {{name: string, text: string} | undefined} */
let storedModel;
let latestRequestId = 0; // a later file supersedes one that is still being opened

function closeModel() {
  storedModel = undefined;
  panel.hidden = true;
  findElement(".try-inputs", panel).replaceChildren();
}

/** @param {File} file @param {boolean} isStored whether `file` is one of the reader's files */
async function openModel(file, isStored) {
  const requestId = ++latestRequestId;
  const isSuperseded = () => requestId !== latestRequestId;
  const showLoading = () => setStatus(status, formatTemplate(labels.loading, { name: file.name }));
  showLoading();
  try {
    const source = await readModelText(file);
    if (isSuperseded()) return;
    if (source.error) return setStatus(status, formatError(source.error, file.name), "wrong");
    const { text } = source;
    await python.start(status);
    if (isSuperseded()) return;
    showLoading();
    const { error, pad, fields } = await python.sendRequest("saved_model", { model: text });
    const padModule = pad && (await import("../pad/model-pad.js"));
    if (isSuperseded()) return;
    if (error) return setStatus(status, formatError(error, file.name), "wrong");

    let warning = "";
    const name = isStored
      ? file.name
      : await storeModel(file.name, text).catch(({ message }) => {
          warning = formatTemplate(labels.not_stored, { reason: message });
          return file.name;
        });
    if (isSuperseded()) return;
    storedModel = warning ? undefined : { name, text };
    localStore.set(OPENED_NAME_KEY, warning ? null : name);
    setStatus(status, warning, "wrong");
    findElement("#try-name").textContent = name;
    deleteButton.hidden = !storedModel;
    setSharedModel(name, text);
    panel.hidden = false;
    const container = findElement(".try-inputs", panel);
    if (padModule) padModule.mountModelPad(container, text);
    else mountModelForm(container, text, fields);
    if (!isStored) status.scrollIntoView({ block: "center" });
  } catch (error) {
    if (isSuperseded()) return;
    const retryButton = createButton(labels.retry, () => openModel(file, isStored));
    setStatus(status, describeError(error), "wrong", retryButton);
  }
}

/** Lists the stored models, and follows the opened one if another tab replaces or deletes it.
 * @param {string | null | undefined} nameToOpen */
async function refreshStoredModels(nameToOpen = undefined) {
  const previousModel = storedModel;
  const models = await readStoredModels();
  /** @param {string} name */
  const openStoredModel = (name) => {
    const text = models.get(name);
    if (text) openModel(new File([text], name), true);
  };
  for (const button of findElements("button", storedList)) button.remove();
  for (const name of models.keys())
    storedList.append(createButton(name, () => openStoredModel(name)));
  storedList.hidden = !models.size;
  if (nameToOpen && !latestRequestId) openStoredModel(nameToOpen);
  if (
    storedModel &&
    storedModel === previousModel &&
    models.get(storedModel.name) !== storedModel.text
  ) {
    closeModel();
    openStoredModel(previousModel.name);
  }
}

openButton.onclick = () => picker.click();
openButton.disabled = false;
picker.onchange = () => {
  const [file] = picker.files;
  picker.value = ""; // so that the same file can be picked again
  if (file) openModel(file, false);
};
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openModel(file, false);
});
deleteButton.onclick = async () => {
  if (!storedModel || !confirm(formatTemplate(labels.confirm_delete, storedModel))) return;
  await deleteFile(storedModel.name).catch(({ message }) => setStatus(status, message, "wrong"));
};

onFilesChanged(refreshStoredModels);
refreshStoredModels(localStore.get(OPENED_NAME_KEY));
