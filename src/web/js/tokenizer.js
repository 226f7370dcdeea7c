// Text normalisation for search. Matching is by substring, since CJK text has no word boundaries.

const TOKEN = /[\p{Script=Latin}\d_]+|[^\p{Script=Latin}\d_\p{P}\p{S}\s]+/gu;
const IRREGULAR_SINGULARS = new Map([
  ["matrices", "matrix"],
  ["indices", "index"],
  ["axes", "axis"],
  ["vertices", "vertex"],
]);
const IRREGULAR_PLURALS = new Map(
  [...IRREGULAR_SINGULARS].map(([plural, singular]) => [singular, plural]),
);

/** @type {[RegExp, string][]} */
const BRITISH_SPELLINGS = [
  [/(?<=[a-z]{3}[iy])z(?=e|ing|a)/g, "s"],
  [/(?<=col|neighb|behavi|fav)or/g, "our"],
  [/^center(?=.)/, "centr"],
  [/^center/, "centre"],
];

/** Applies NFKC, lower-cases, and converts hiragana to katakana. @param {string} text */
export const normalizeText = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));

/** @param {string} word */
function toSingular(word) {
  if (word.length < 4 || /(ss|is|bias)$/.test(word)) return word;
  const regular = word.replace(/(..)ies$/, "$1y").replace(/(ss|x|ch|sh|bias)es$|s$/, "$1");
  return IRREGULAR_SINGULARS.get(word) ?? regular;
}

/** @param {string} word */
const toBritishSpelling = (word) =>
  BRITISH_SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), word);

/** Drops punctuation and symbols, so tokens are safe in a RegExp. @param {string} text */
export const tokenize = (text) =>
  (normalizeText(text).match(TOKEN) ?? []).map(toSingular).map(toBritishSpelling);

/** Strips a suffix: "standardise" and "standardisation" give "standardis". @param {string} token */
export const getStem = (token) =>
  token.replace(/^([a-z]{4,}?)(?:(?<=([gnpt]))\2)?(?:ation|ing|ed|e)$/, "$1");

/** Returns RegExp source for `token`, singular or plural, British or American. @param {string} token */
export function buildTokenPattern(token) {
  if (IRREGULAR_PLURALS.has(token)) return `(?:${token}|${IRREGULAR_PLURALS.get(token)})`;
  const pattern = token.replace(/y$/, "(?:y|ie)").replace(/(?<=[iy])s/g, "[sz]");
  return pattern.replace(/our/, "ou?r").replace(/centre?/, "cent(?:re?|er)");
}
