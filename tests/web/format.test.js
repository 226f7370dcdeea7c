import assert from "node:assert/strict";
import test from "node:test";
import * as format from "../../src/web/js/format.js";

test("formatTemplate does not interpret values as templates or patterns", () => {
  assert.equal(format.formatTemplate("{a} of {b}", { a: "{b}$&", b: 0 }), "{b}$& of 0");
});

test("joinSentences adds no space after a full-width full stop", () => {
  assert.equal(format.joinSentences("One.", "Two.", ""), "One. Two.");
  assert.equal(format.joinSentences("一。", "二。"), "一。二。");
});

test("formatNumber rounds to significant digits and uses minus signs", () => {
  const actual = [0.1 + 0.2, -1234, -0, -1e-7].map((value) => format.formatNumber(value));
  assert.deepEqual(actual, ["0.3", "−1230", "0", "−1e−7"]);
  assert.equal(format.formatNumber(Math.PI, 5), "3.1416");
});

test("formatVector parenthesises only multiple values", () => {
  assert.equal(format.formatVector([-1]), "−1");
  assert.equal(format.formatVector([0.25, -1.25]), "(0.25,\u00a0−1.25)");
});

test("formatSubscript converts every digit", () => {
  assert.equal(format.formatSubscript(1234567890), "₁₂₃₄₅₆₇₈₉₀");
});
