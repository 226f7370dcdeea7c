// A pad for a saved model. The model's text is parsed as data, and is never executed.
import { createElement } from "../dom.js";
import { PredictionPad } from "./prediction-pad.js";

const INPUT_COUNT = 784;

/**
 * Returns undefined if the model has another input count. Python reports a damaged model's fault.
 * @param {string} modelText @returns {import("./prediction-pad.js").Network | undefined}
 */
export function parseModel(modelText) {
  const load = async () => ({ model: modelText });
  try {
    const { layers, classes } = JSON.parse(modelText);
    if (layers[0].weights.length !== INPUT_COUNT) return undefined;
    return { classes: (classes ?? []).map(String), load };
  } catch {
    return { classes: [], load };
  }
}

/** Replaces the children of `container`. @param {Element} container @param {string} modelText */
export function mountModelPad(container, modelText) {
  const frame = createElement("div", { class: "pad-frame" });
  const panels = createElement("div", { class: "pad-panels" }, frame);
  container.replaceChildren(createElement("div", { class: "pad-block" }, panels));
  const network = parseModel(modelText) ?? {
    classes: [],
    load: async () => ({ model: modelText }),
  };
  new PredictionPad(panels, network);
}
