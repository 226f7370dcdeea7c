// Renders each layer's editable weight table, and the forward pass of the selected point.
import { createElement, findElements } from "../dom.js";
import { formatTemplate } from "../format.js";
import { findPart, formatLayerName, messages } from "./form.js";

/** @import {ForwardPass, NetworkValues, WeightTable} from "playground-types" */

/** @param {NetworkValues | null} values @param {boolean} paused */
export function renderNetworkValues(values, paused) {
  renderWeights(values?.weight_tables ?? [], paused);
  renderForwardPass(values?.forward_pass);
}

/** @param {WeightTable[]} tables @param {boolean} paused */
function renderWeights(tables, paused) {
  const container = findPart("weights");
  const names = JSON.stringify(tables.map((table) => [table.input_names, table.unit_names]));
  if (container.dataset.names !== names) {
    container.dataset.names = names;
    container.replaceChildren(...tables.map((_, layer) => createWeightTable(tables, layer)));
  }
  tables.forEach(({ weights }, layer) => {
    const table = /** @type {HTMLElement} */ (container.children[layer]);
    const { top, bottom } = table.getBoundingClientRect();
    if (!paused && (top > innerHeight || bottom < 0)) return; // off screen: updated on pause
    findElements("input", table).forEach((input, i) => {
      const value = weights[i % weights.length][Math.floor(i / weights.length)];
      if (!input.dataset.typing) input.value = value;
    });
    const maxLength = Math.max(...weights.flat().map((value) => String(value).length));
    table.style.setProperty("--characters", String(Math.max(maxLength, paused ? 5 : 8)));
  });
}

/**
 * Each input's data-weight is its index in the flat weight vector.
 * @param {WeightTable[]} tables @param {number} layer
 */
function createWeightTable(tables, layer) {
  const { input_names, unit_names } = tables[layer];
  const offset = tables.slice(0, layer).flatMap(({ weights }) => weights.flat()).length;
  const rows = input_names.map((inputName, row) => {
    const inputs = unit_names.map((unitName, unit) =>
      createElement("input", {
        type: "number",
        step: "any",
        "data-weight": offset + unit * input_names.length + row,
        "aria-label": `${formatLayerName(layer)}: ${inputName} → ${unitName}`,
      }),
    );
    const cells = inputs.map((input) => createElement("td", {}, input));
    return createElement("tr", {}, createElement("th", { scope: "row" }, inputName), cells);
  });
  const headings = unit_names.map((name) => createElement("th", { scope: "col" }, name));
  const header = [
    createElement("caption", {}, formatLayerName(layer)),
    createElement("tr", {}, createElement("td"), headings),
  ];
  return createElement("div", {}, createElement("table", { class: "weights" }, header, rows));
}

/** @param {ForwardPass | null | undefined} forwardPass */
function renderForwardPass(forwardPass) {
  const createSummary = () => {
    if (!forwardPass) return [];
    const prediction = formatTemplate(messages.answer, { answer: forwardPass.prediction });
    return [`${forwardPass.inputs} → `, createElement("b", {}, prediction)];
  };
  findPart("verdict").replaceChildren(...createSummary());
  const equations = forwardPass?.layers.flatMap((units, layer) => [
    createElement("dt", {}, formatLayerName(layer)),
    ...units.map(([sum, output]) =>
      createElement("dd", {}, `${sum} → `, createElement("b", {}, output)),
    ),
  ]);
  findPart("arithmetic").replaceChildren(
    createElement("p", {}, forwardPass ? createSummary() : messages.probe_help),
    createElement("dl", {}, equations ?? []),
  );
}
