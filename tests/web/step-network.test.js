import assert from "node:assert/strict";
import test from "node:test";
import { computeRegions, splitPolygon, traceNetwork } from "../../src/web/js/live/step-network.js";

const SQUARE = JSON.parse("[[0, 0], [1, 0], [1, 1], [0, 1]]");
const createLayer = (w1, w2, b) => ({ weights: [[w1], [w2]], bias: [b] });

test("traceNetwork snaps rounding error to zero", () => {
  assert.deepEqual(traceNetwork([createLayer(0.1, 0.2, -0.3)], [1, 1]), [{ a: [0], z: [0] }]);
});

test("splitPolygon cuts through vertices", () => {
  const [a, b, c, d] = SQUARE;
  const { parts, endpoints } = splitPolygon(SQUARE, createLayer(1, -1, 0), 0);
  assert.deepEqual(parts[0], [a, b, c]);
  assert.deepEqual(parts[1], [a, c, d]);
  assert.deepEqual(endpoints, [a, c]);
});

test("splitPolygon does not cut along an edge or with zero weights", () => {
  for (const layer of [createLayer(1, 0, 0), createLayer(0, 0, 0)]) {
    assert.deepEqual(splitPolygon(SQUARE, layer, 0), { parts: [SQUARE], endpoints: [] });
  }
});

test("computeRegions labels each side of a boundary", () => {
  const regions = computeRegions([createLayer(1, 1, -1.5)], SQUARE);
  const vertexCounts = Object.fromEntries(regions.map((r) => [r.label, r.polygon.length]));
  assert.deepEqual(vertexCounts, { 0: 5, 1: 3 });
});
