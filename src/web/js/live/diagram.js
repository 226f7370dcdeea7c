// Updates the labels and edges of a network diagram that nnprimer.plot.network laid out.
import { formatNumber } from "../format.js";

/** By the weight's sign, as in nnprimer/plot/diagram.py. A test compares the two. */
const EDGE_STYLES = new Map([
  [1, { color: 1, dash: "-" }],
  [-1, { color: 0, dash: "--" }],
  [0, { color: "ink", dash: ":" }],
]);

/**
 * Returns a copy of `diagram` that shows the weights and biases of `layers`.
 * @param {import("../picture/types.js").Picture} diagram
 * @param {import("./step-network.js").Layer[]} layers
 */
export function applyParameters(diagram, layers) {
  const marks = diagram.marks.map((mark) => {
    if (!("name" in mark && mark.name)) return mark;
    const [layerIndex, input, unit] = mark.name;
    const { weights, bias } = layers[layerIndex];
    if (input < 0) return { ...mark, text: `b = ${formatNumber(bias[unit])}` };
    const weight = weights[input][unit];
    if (mark.kind === "label") return { ...mark, text: formatNumber(weight) };
    return { ...mark, ...EDGE_STYLES.get(Math.sign(weight)), width: 0.8 + 0.6 * Math.abs(weight) };
  });
  return { ...diagram, marks };
}
