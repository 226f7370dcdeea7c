// Formatting of strings and numbers.

/** @type {(template: string, values: Record<string, any>) => string} */
export const formatTemplate = (template, values) =>
  template.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** Joins with spaces, except after a full-width full stop. @param {string[]} sentences */
export const joinSentences = (...sentences) => sentences.join(" ").replaceAll("。 ", "。").trim();

/** Replaces each hyphen in a formatted number with U+2212. @param {string} text */
export const formatMinusSigns = (text) => text.replaceAll("-", "−");

/** @type {(value: number, significantDigits?: number) => string} */
export const formatNumber = (value, significantDigits = 3) =>
  formatMinusSigns(String(Number(value.toPrecision(significantDigits))));

/** Formats "(1, 2)" with a no-break space, or a single value alone. @param {number[]} values */
export function formatVector(values) {
  const text = values.map((value) => formatNumber(value)).join(",\u00a0");
  return values.length > 1 ? `(${text})` : text;
}

/** @type {(index: number | string) => string} */
export const formatSubscript = (index) =>
  String(index).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
