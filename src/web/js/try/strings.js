// The strings of try.md, and the formatting of its errors.
import { findElement } from "../dom.js";
import { formatTemplate } from "../format.js";

export const labels = JSON.parse(findElement("#try-strings").textContent);

/** @typedef {{key: string, values?: object}} InputError `key` is a key of `labels.errors` */

/** @type {(error: InputError, name?: string) => string} */
export const formatError = ({ key, values }, name) =>
  formatTemplate(labels.errors[key], { name, ...values });
