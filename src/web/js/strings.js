// The interface strings in the language of the page.
import { findElement } from "./dom.js";

export const strings = JSON.parse(findElement("#strings").textContent);
