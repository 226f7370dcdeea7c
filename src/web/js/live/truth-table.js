// A table of each sample's inputs, weighted sums, outputs and target.
import { createElement } from "../dom.js";
import { formatNumber, formatVector } from "../format.js";

/** @typedef {{x: number[], trace: {a: number[], z: number[]}[], target: number, isMisclassified: boolean}} Sample */

/** @param {Sample[]} samples */
export function createTruthTable(samples) {
  const hiddenColumns = samples[0].trace.length > 1 ? ["a₁", "a₂", "z"] : [];
  const headers = ["x", ...hiddenColumns, "a", "y", "t"].map((id) => createElement("th", {}, id));
  return createElement("table", {}, createElement("tr", {}, headers), samples.map(createRow));
}

/** @param {Sample} sample */
function createRow({ x, trace, target, isMisclassified }) {
  const values = trace.flatMap(({ a, z }) => [...a.map((n) => formatNumber(n)), formatVector(z)]);
  const texts = [formatVector(x), ...values, `${target} ${isMisclassified ? "✗" : "✓"}`];
  const cells = texts.map((text) => createElement("td", {}, text));
  return createElement("tr", { class: isMisclassified && "wrong" }, cells);
}
