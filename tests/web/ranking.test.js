import assert from "node:assert/strict";
import test from "node:test";
import { prepareIndex, searchIndex } from "../../src/web/js/ranking.js";

const FILLER = "lorem ipsum ".repeat(20);
const entries = [
  { url: "mention", text: `${FILLER}the ﬁrst Layers differ ${FILLER}` },
  { url: "api", kind: "api", names: ["Layer"] },
  { url: "definition", kind: "term", names: ["layer"] },
  { url: "section", names: ["layer"] },
  { url: "rate", kind: "term", names: ["rate"] },
  { url: "learning-rate", kind: "term", names: ["learning rate", "η"] },
].map((entry) => ({ kind: "section", title: "", text: "", code: "", names: [], ...entry }));
const index = prepareIndex({ entries, asking: ["what", "is", "a"], letters: { eta: "η" } });

for (const [behavior, query, expected] of [
  ["ranks section, definition, API, mention", "layer", ["section", "definition", "api", "mention"]],
  ["promotes an identifier", "Layer", ["section", "api", "definition", "mention"]],
  ["ignores stop words", "What is a learning rate?", ["learning-rate"]],
  ["maps the name of a Greek letter", "eta", ["learning-rate"]],
  ["falls back to the longest term", "my learning rate exploded", ["learning-rate"]],
  ["requires every token", "lorem dolor", []],
  ["finds nothing for punctuation", "(.*[\\", []],
  ["ignores Object's properties", "constructor __proto__", []],
]) {
  test(`searchIndex ${behavior}`, () => {
    const urls = searchIndex(index, query).map(({ url }) => url);
    assert.deepEqual(urls, expected);
  });
}

test("a snippet has the original text and is cut between words", () => {
  const [before, match, after] = searchIndex(index, "first layer")[0].getSnippet();
  assert.match(before, /^…(lorem|ipsum) .* the $/);
  assert.equal(match, "ﬁrst Layers");
  assert.match(after, /^ differ .* (lorem|ipsum) ?…$/);
});
