import { createElement } from "./dom.js";

/** @param {string} fileName @param {Blob} blob */
export function downloadBlob(fileName, blob) {
  const link = createElement("a", { download: fileName, href: URL.createObjectURL(blob) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
