import assert from "node:assert/strict";
import test from "node:test";
import { computeTicks } from "../../src/web/js/picture/axes.js";

for (const [behavior, picture, expected] of [
  ["are round numbers", { kind: "plane", box: [-1.4, 2.4, 0, 0.3] }, ["−1 0 1 2", "0 0.1 0.2 0.3"]],
  ["are integers for counts", { box: [0, 2, 0, 2], counts: true }, ["0 1 2", "0 0.5 1 1.5 2"]],
  [
    "are powers of ten on a log axis",
    { box: [0, 3, 1e-5, 1e-3], log: true },
    ["0 1 2 3", "1e−5 0.0001 0.001"],
  ],
]) {
  test(`ticks ${behavior}`, () => {
    const labels = computeTicks(picture).map((ticks) => ticks.map(({ text }) => text).join(" "));
    assert.deepEqual(labels, expected);
  });
}
