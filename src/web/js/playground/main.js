// The playground's entry point: binds each control to its command.
import { findElement, findElements } from "../dom.js";
import { downloadBlob } from "../download.js";
import {
  handleHashChange,
  handleResize,
  pauseTraining,
  sendCommand,
  sendQuery,
  startPlayground,
  toggleTraining,
} from "./commands.js";
import { fields, findPart, form, showNotices } from "./form.js";
import { readSetting } from "./settings.js";
import { showMoreRows, useTable } from "./table.js";
import { getClickedPoint, renderers } from "./view-renderer.js";

const RESIZE_DEBOUNCE_MS = 150;

/** @param {number[]} point @param {boolean} isClick a click snaps to a sample; typed input does not */
function applyTool(point, isClick) {
  const [tool, label] = fields.tool.value.split(/:(.*)/s);
  const errorStatus = isClick ? "main" : "point";
  if (tool === "place") sendCommand("add_point", [point, label], errorStatus);
  else if (tool === "erase") sendCommand("remove_point", [point], errorStatus);
  else sendCommand("select_point", [point, isClick], errorStatus);
}

async function copyLink() {
  await pauseTraining();
  const { link } = await sendCommand("refresh", []);
  fields.link.value = `${location.href.split("#")[0]}#${link}`;
  fields.link.hidden = false;
  fields.link.select(); // for manual copying, if clipboard access is denied
  const showConfirmation = () => showNotices("share", [{ key: "link_copied", values: {} }]);
  navigator.clipboard?.writeText(fields.link.value).then(showConfirmation, () => {});
}

async function showExport() {
  await pauseTraining();
  fields.source.value = (await sendQuery("export_files")).found?.py;
  findPart("exported").hidden = false;
}

/** @param {"py" | "json"} extension */
async function downloadNetwork(extension) {
  const { found: files } = await sendQuery("export_files");
  if (files) downloadBlob(`network.${extension}`, new Blob([files[extension]]));
}

/** @type {Record<string, () => unknown>} */
const buttonHandlers = {
  train: toggleTraining,
  step: () => pauseTraining().then(() => sendCommand("train_epoch", [])),
  restart: () => sendCommand("reset", []),
  clear: () => sendCommand("clear_points", []),
  apply: () => applyTool([fields.x1.valueAsNumber, fields.x2.valueAsNumber], false),
  use: useTable,
  more: showMoreRows,
  share: copyLink,
  export: showExport,
  python: () => downloadNetwork("py"),
  json: () => downloadNetwork("json"),
};

/** @param {string} type @param {(field: HTMLInputElement) => unknown} listener */
const addFieldListener = (type, listener) =>
  form.addEventListener(type, ({ target }) => listener(/** @type {HTMLInputElement} */ (target)));

form.addEventListener("submit", (event) => event.preventDefault());
addFieldListener("click", (field) => field.type === "button" && buttonHandlers[field.name]());
// Rendering skips a field with data-typing, so that it does not overwrite unfinished input.
addFieldListener("input", (field) => {
  if (field.type === "number") field.dataset.typing = "yes";
});
addFieldListener("focusout", (field) => field.removeAttribute("data-typing"));
addFieldListener("focusin", (field) => field.dataset.weight && pauseTraining());
addFieldListener("change", (field) => {
  field.removeAttribute("data-typing");
  const [setting, weightIndex] = [readSetting(field), field.dataset.weight];
  if (setting) sendCommand("change_setting", setting);
  if (field.name === "layer") sendCommand("select_layer", [Number(field.value)]);
  if (weightIndex) sendCommand("set_weight", [Number(weightIndex), field.valueAsNumber]);
});

renderers.inputs.canvas.addEventListener("click", (event) => {
  const point = getClickedPoint(event);
  if (point) applyTool(point, true);
});
renderers.network.canvas.addEventListener("click", async (event) => {
  const { found: index } = await sendQuery("find_weight", renderers.network.toDataPoint(event));
  const input = findElement(`[data-weight="${index}"]`, form);
  if (!input) return;
  input.closest("details").open = true;
  input.focus();
  input.select();
});
for (const link of findElements('article a[href*="#data="]')) {
  link.addEventListener("click", () => scrollTo(0, 0));
}
let resizeTimer = 0;
addEventListener("resize", () => {
  clearTimeout(resizeTimer);
  resizeTimer = setTimeout(handleResize, RESIZE_DEBOUNCE_MS);
});
findElement(".playground > .retry").addEventListener("click", startPlayground);
addEventListener("hashchange", handleHashChange);
startPlayground();
