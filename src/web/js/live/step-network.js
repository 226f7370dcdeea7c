// The forward pass and decision regions of a step network: the only maths ported from nnprimer.

/** @typedef {{weights: number[][], bias: number[]}} Layer indexed as weights[input][unit] */

/** @type {(p: number[], q: number[], fraction: number) => number[]} */
export const interpolatePoint = (p, q, fraction) =>
  p.map((value, axis) => value + fraction * (q[axis] - value));

/**
 * Returns each unit's weighted sum. A sum within rounding error of 0 is snapped to 0.
 * @param {Layer} layer @param {number[]} x
 */
function computeSums({ weights, bias }, x) {
  return bias.map((b, unit) => {
    const terms = [...x.map((value, i) => value * weights[i][unit]), b];
    const sum = terms.reduce((total, term) => total + term);
    const magnitude = terms.reduce((total, term) => total + Math.abs(term), 0);
    return Math.abs(sum) <= 4 * Number.EPSILON * magnitude ? 0 : sum;
  });
}

/** Returns each layer's sums `a` and outputs `z`. @param {Layer[]} layers @param {number[]} x */
export function traceNetwork(layers, x) {
  let z = x;
  return layers.map((layer) => {
    const a = computeSums(layer, z);
    z = a.map((sum) => (sum > 0 ? 1 : 0));
    return { a, z };
  });
}

/**
 * Splits a convex polygon along a unit's boundary. Returns the parts and the cut's endpoints.
 * @param {number[][]} polygon @param {Layer} layer @param {number} unit
 */
export function splitPolygon(polygon, layer, unit) {
  const sums = polygon.map((vertex) => computeSums(layer, vertex)[unit]);
  /** @type {number[][][]} */
  const [positive, negative, endpoints] = [[], [], []];
  for (const [i, vertex] of polygon.entries()) {
    const previous = (i || polygon.length) - 1;
    if (sums[previous] * sums[i] < 0) {
      const fraction = sums[previous] / (sums[previous] - sums[i]);
      const intersection = interpolatePoint(polygon[previous], vertex, fraction);
      for (const points of [positive, negative, endpoints]) points.push(intersection);
    }
    if (sums[i] >= 0) positive.push(vertex);
    if (sums[i] <= 0) negative.push(vertex);
    if (sums[i] === 0) endpoints.push(vertex);
  }
  const isSplit = Math.min(...sums) < 0 && Math.max(...sums) > 0;
  return isSplit ? { parts: [positive, negative], endpoints } : { parts: [polygon], endpoints: [] };
}

/**
 * Splits `polygon` along the first layer's boundaries, and labels each cell with the prediction.
 * @param {Layer[]} layers @param {number[][]} polygon
 */
export function computeRegions(layers, polygon) {
  let cells = [polygon];
  for (const unit of layers[0].bias.keys()) {
    cells = cells.flatMap((cell) => splitPolygon(cell, layers[0], unit).parts);
  }
  return cells.map((cell) => {
    const centroid = [0, 1].map((axis) => cell.reduce((sum, p) => sum + p[axis], 0) / cell.length);
    return { polygon: cell, label: traceNetwork(layers, centroid)[layers.length - 1].z[0] };
  });
}
