// Converts between the settings' form controls and their values as text.
import { findElements } from "../dom.js";
import { formatTemplate } from "../format.js";
import { fields, form, formatLayerName, messages, setOptions } from "./form.js";

/** @type {(name: string) => HTMLInputElement[]} */
const findFields = (name) => findElements(`[name=${name}]`, form);

/** @param {import("playground-types").View} view */
export function renderSettings(view) {
  const { settings, labels, hidden_space } = view;
  for (const field of findElements("[data-setting]", form)) {
    field.disabled = view.disabled_settings.includes(field.name);
    if (!field.dataset.typing) field.value = settings[field.name];
  }
  if (!labels) fields.loss.value = "squared";
  for (const checkbox of findFields("features")) {
    checkbox.checked = settings.features.split(",").includes(checkbox.value);
  }
  const sizes = settings.hidden === "0" ? [] : settings.hidden.split(",");
  fields.depth.value = sizes.length;
  findFields("units").forEach((select, i) => {
    select.hidden = i >= sizes.length;
    select.value = sizes[i] ?? "4";
  });
  fields.sizes.hidden = !sizes.length;
  fields.export.disabled = !view.diagram;

  /** @param {string} label */
  const createOption = (label) => [`place:${label}`, formatTemplate(messages.place, { label })];
  setOptions(fields.tool, [
    ["probe", messages.probe],
    ...view.addable_labels.map(createOption),
    ...(labels ? [["erase", messages.erase]] : []),
  ]);
  if (labels?.length === 0 && !fields.tool.value.startsWith("place")) fields.tool.selectedIndex = 1;
  const layerOptions = sizes.map((_, i) => [String(i), formatLayerName(i)]);
  setOptions(fields.layer, layerOptions);
  fields.layer.value = hidden_space?.layer;
  fields.layer.hidden = !hidden_space || sizes.length < 2;
}

/**
 * Returns the name and value of the setting that `field` controls, if any.
 * @param {HTMLInputElement} field @returns {[string, string] | undefined}
 */
export function readSetting(field) {
  /** @param {HTMLInputElement[]} inputs */
  const joinValues = (inputs) => inputs.map((input) => input.value).join(",");
  if (field.matches("[data-setting]")) return [field.name, field.value];
  if (field.name === "features") {
    return ["features", joinValues(findFields("features").filter(({ checked }) => checked))];
  }
  if (field.name === "depth" || field.name === "units") {
    return ["hidden", joinValues(findFields("units").slice(0, fields.depth.value))];
  }
}
