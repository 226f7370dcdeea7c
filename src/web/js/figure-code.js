// Fetches a figure's source listing when its <details> is opened, to keep the page small.
import { addCopyButton } from "./clipboard.js";
import { findElement } from "./dom.js";

/** @param {HTMLDetailsElement} details */
export function loadListingOnOpen(details) {
  async function loadListing() {
    if (!details.open || findElement(".highlight", details)) return;
    // On failure the download link remains, and the next toggle retries.
    const response = await fetch(String(details.dataset.listing)).catch(() => undefined);
    const html = response?.ok && (await response.text());
    if (!html || findElement(".highlight", details)) return;
    findElement("summary", details).insertAdjacentHTML("afterend", html);
    addCopyButton(findElement(".highlight", details));
  }
  details.addEventListener("toggle", loadListing);
  loadListing();
}
