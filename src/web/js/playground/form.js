// The playground's form elements, localized messages and status lines.
import { createElement, findElement, findElements } from "../dom.js";
import { formatTemplate, joinSentences } from "../format.js";

/** @import {Notice} from "playground-types" */
/** @typedef {"main" | "point" | "table" | "share"} StatusName */

/** @type {HTMLFormElement} */
export const form = findElement("form.playground-form");
/** The controls, by name. @type {Record<string, any>} */
export const fields = form.elements;
export const messages = JSON.parse(findElement("#playground-strings").textContent);

/** @type {(name: string) => HTMLElement} */
export const findPart = (name) => findElement(`[data-part=${name}]`, form);

/** @param {number} index */
export const formatLayerName = (index) => formatTemplate(messages.layer, { number: index + 1 });

/** @param {Notice} notice */
export function formatNotice({ key, values }) {
  const texts = Object.entries(values).map(([name, value]) => [name, formatArgument(name, value)]);
  return formatTemplate(messages.notices[key], Object.fromEntries(texts));
}

/** Localizes setting names and abbreviates large numbers. @param {string} name @param {any} value */
function formatArgument(name, value) {
  if (name === "setting") return messages.settings[value];
  if (name === "settings") {
    /** @param {string} text */
    const formatValue = (text) => messages.choices[text] ?? text.replaceAll(",", ", ");
    return Object.entries(value)
      .map(([key, text]) => `${messages.settings[key]} = ${formatValue(text)}`)
      .join(messages.between);
  }
  if (typeof value !== "number" || value < 1e4) return value;
  return value < 1e9 ? value.toLocaleString("en") : value.toExponential().replace("+", "");
}

/** @param {StatusName} name @param {string} text */
export function setStatus(name, text, isError = false) {
  const status = findElement(`[data-status=${name}-status]`, form);
  status.classList.toggle("wrong", isError);
  if (status.textContent !== text) status.textContent = text;
}

/**
 * Shows `notices` in one status line, and clears the others except the table preview's.
 * @param {StatusName} statusName @param {Notice[]} notices
 */
export function showNotices(statusName, notices, isError = false) {
  for (const status of findElements("[data-status]:not([data-status=table-status])", form)) {
    status.textContent = "";
  }
  setStatus(statusName, joinSentences(...notices.map(formatNotice)), isError);
}

/** Preserves the selection. @param {HTMLSelectElement} select @param {string[][]} options */
export function setOptions(select, options) {
  if (select.dataset.options === JSON.stringify(options)) return;
  const selectedValue = select.value;
  select.dataset.options = JSON.stringify(options);
  select.replaceChildren(
    ...options.map(([value, text]) => createElement("option", { value }, text)),
  );
  if (options.some(([value]) => value === selectedValue)) select.value = selectedValue;
}
