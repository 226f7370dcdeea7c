import assert from "node:assert/strict";
import test from "node:test";
import { buildTokenPattern, getStem, tokenize } from "../../src/web/js/tokenizer.js";

test("tokenize splits at script changes and drops RegExp syntax", () => {
  assert.deepEqual(tokenize("ReLU网络 (.*[\\ max_epoch"), ["relu", "网络", "max_epoch"]);
});

test("tokenize ignores width, case and kana type", () => {
  assert.deepEqual(tokenize("ＸＯＲ　かくれ ﾊﾟｰ"), ["xor", "カクレ", "パー"]);
});

for (const [token, variant] of [
  ["matrix", "matrices"],
  ["bias", "biases"],
  ["loss", "losses"],
  ["boundary", "boundaries"],
  ["generalise", "generalize"],
  ["colour", "color"],
  ["centre", "center"],
]) {
  test(`${variant} is equivalent to ${token}`, () => {
    assert.deepEqual(tokenize(`${token} ${variant}`), [token, token]);
    for (const text of [token, variant]) assert.match(text, new RegExp(buildTokenPattern(token)));
  });
}

test("getStem strips suffixes but keeps short words", () => {
  const tokens = ["standardise", "standardisation", "overfitted", "overfitting", "rate"];
  assert.deepEqual(tokens.map(getStem), ["standardis", "standardis", "overfit", "overfit", "rate"]);
});
