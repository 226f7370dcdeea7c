// Ranks the entries of the search index that primer_site/search.py writes.
import { buildTokenPattern, getStem, normalizeText, tokenize } from "./tokenizer.js";

/**
 * @typedef {{url: string, page: string, title: string, kind: "section" | "term" | "api",
 *   text: string, code: string, names: string[]}} Entry
 * @typedef {ReturnType<typeof prepareIndex>} Index
 * @typedef {Index["entries"][number]} IndexedEntry
 * @typedef {ReturnType<typeof compileQuery>} Query
 */

// The section that teaches a term ranks above its glossary entry. An API name ranks between them
// if the query looks like an identifier, and below both otherwise.
const EXACT_NAME_SCORES = { section: 1000, term: 800, api: 130 };
const IDENTIFIER_SCORE = 900;
const PARTIAL_NAME_SCORES = { section: 300, term: 280, api: 40 };
const TEXT_WEIGHTS = { section: 1, term: 0.5, api: 0.5 };

/** Pads Latin stems with spaces, so that only CJK tokens match mid-word. @param {string[]} tokens */
const buildKey = (tokens) =>
  tokens.map((token) => (/^\w/.test(token) ? ` ${getStem(token)} ` : token)).join("");

/** @param {{entries: Entry[], asking: string[], letters: Record<string, string>}} json */
export function prepareIndex({ entries, asking: stopWords, letters: greekLetters }) {
  const stopWordPatterns = [...stopWords]
    .sort((a, b) => b.length - a.length)
    .map((word) => (/^\w/.test(word) ? `\\b${word}\\b` : word));
  return {
    entries: entries.map((entry) => ({
      entry,
      title: normalizeText(entry.title),
      body: normalizeText(entry.text),
      fullText: normalizeText([entry.title, entry.text, entry.code, ...entry.names].join(" ")),
      names: entry.names
        .map(tokenize)
        .map((tokens) => ({ joined: tokens.join(""), key: buildKey(tokens) })),
    })),
    stopWords: new RegExp(stopWordPatterns.join("|"), "gi"),
    greekLetters: new Map(Object.entries(greekLetters)),
  };
}

/** @param {string[]} tokens */
function compileQuery(tokens) {
  const phrase = tokens.map(buildTokenPattern).join("(?:e?s)?[\\p{P}\\p{S}\\s]*");
  return {
    joined: tokens.join(""),
    key: buildKey(tokens),
    stems: tokens.map((token) => new RegExp(buildTokenPattern(getStem(token)), "g")),
    phrase: new RegExp(phrase, "u"),
    wholePhrase: new RegExp(`(?<![a-z])${phrase}(?:e?s)?(?![a-z])`, "u"),
  };
}

/** Returns the entries that match `text`, best first. @param {Index} index @param {string} text */
export function searchIndex(index, text) {
  const keywords = tokenize(text.normalize("NFKC").replace(index.stopWords, " "));
  const symbols = keywords.map((token) => index.greekLetters.get(token) ?? token);
  const variants = new Map([tokenize(text), keywords, symbols].map((list) => [`${list}`, list]));
  const queries = [...variants.values()].filter((tokens) => tokens.length).map(compileQuery);
  const hits = rankEntries(index, queries, text.trim());
  return hits.length ? hits : rankEntries(index, findTermQueries(index, buildKey(keywords)), "");
}

/** Returns a query for each maximal glossary term in `key`. @param {Index} index @param {string} key */
function findTermQueries(index, key) {
  const terms = index.entries
    .flatMap(({ entry }) => (entry.kind === "term" ? entry.names.map(tokenize) : []))
    .filter((tokens) => tokens.join("").length > 1 && key.includes(buildKey(tokens)));
  const isInLongerTerm = (/** @type {string} */ termKey) =>
    terms.map(buildKey).some((otherKey) => otherKey !== termKey && otherKey.includes(termKey));
  return terms.filter((tokens) => !isInLongerTerm(buildKey(tokens))).map(compileQuery);
}

/** @param {Index} index @param {Query[]} queries @param {string} text */
function rankEntries(index, queries, text) {
  const patterns = queries.flatMap(({ wholePhrase, phrase }) => [wholePhrase, phrase]);
  patterns.push(...queries.flatMap(({ stems }) => stems));
  const isIdentifier = /[A-Z_.]/.test(text);
  return index.entries
    .map((indexed) => {
      const { entry } = indexed;
      const isApiMatch = isIdentifier && entry.kind === "api" && entry.names.includes(text);
      const scores = queries.map((query) => scoreNames(indexed, query) + scoreText(indexed, query));
      return { entry, score: isApiMatch ? IDENTIFIER_SCORE : Math.max(...scores) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => ({ ...entry, getSnippet: () => extractSnippet(entry, patterns) }));
}

/** @param {IndexedEntry} indexed @param {Query} query */
function scoreNames({ entry: { kind }, names }, { joined, key }) {
  const scores = names.map((name) => {
    if (name.joined === joined) return EXACT_NAME_SCORES[kind];
    const coverage = name.key.includes(key) ? key.length / name.key.length : 0;
    return PARTIAL_NAME_SCORES[kind] * coverage;
  });
  return Math.max(0, ...scores);
}

/** Returns 0 unless the entry contains every stem. @param {IndexedEntry} indexed @param {Query} query */
function scoreText({ entry, title, body, fullText }, { stems, phrase, wholePhrase }) {
  const matchCount = Math.min(9, ...stems.map((stem) => fullText.match(stem)?.length ?? 0));
  if (!matchCount) return 0;
  const scorePhrase = (/** @type {string} */ text) => +phrase.test(text) + +wholePhrase.test(text);
  const phraseScore = 5 * scorePhrase(fullText) + 8 * scorePhrase(body) + 20 * scorePhrase(title);
  return (matchCount + phraseScore) * TEXT_WEIGHTS[entry.kind];
}

/** Returns [before, match, after] for the first matching pattern. @param {Entry} entry @param {RegExp[]} patterns */
function extractSnippet({ text, code }, patterns) {
  const characters = [...`${text} ${code}`.trim()];
  const normalized = characters.map(normalizeText);
  const sourceIndices = normalized.flatMap((piece, i) => Array(piece.length).fill(i));
  const normalizedText = normalized.join("");
  const match = patterns
    .map(({ source }) => new RegExp(`${source}[a-z]*`, "u").exec(normalizedText))
    .find(Boolean);
  const start = match ? sourceIndices[match.index] : 0;
  const end = match ? sourceIndices[match.index + match[0].length - 1] + 1 : 0;
  const [from, to] = [Math.max(start - 30, 0), Math.max(end + 60, 90)];
  const before = characters.slice(from, start).join("");
  const after = characters.slice(end, to).join("");
  return [
    from > 0 ? `…${before.replace(/^\w+ /, "")}` : before,
    characters.slice(start, end).join(""),
    to < characters.length ? `${after.replace(/ \w+$/, "")}…` : after,
  ];
}
