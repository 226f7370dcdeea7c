import { createButton, createElement, findElement } from "./dom.js";
import { strings } from "./strings.js";

const CONFIRMATION_MS = 1500;

/** @param {HTMLElement} block */
export function addCopyButton(block) {
  const button = createButton(strings.copy, async () => {
    await navigator.clipboard.writeText(block.dataset.copy ?? extractCode(block));
    button.textContent = strings.copied;
    setTimeout(() => {
      button.textContent = strings.copy;
    }, CONFIRMATION_MS);
  });
  button.hidden = !navigator.clipboard; // undefined outside a secure context
  button.setAttribute("aria-live", "polite");
  block.append(createElement("div", { class: "tools" }, button));
  findElement("code", block).tabIndex = 0;
}

/** Returns the block's code, without prompts and output if it is a doctest. @param {Element} block */
function extractCode(block) {
  /** @type {string} */
  const text = findElement("code", block).textContent;
  const inputLines = text.match(/^(>>>|\.\.\.) .*/gm);
  return inputLines ? `${inputLines.map((line) => line.slice(4)).join("\n")}\n\n` : text;
}
