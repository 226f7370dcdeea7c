// Runs on every page that the service worker controls: updates the offline copy, and reports
// links that are unavailable offline.
import { createElement, findElement, findElements } from "../dom.js";
import { downloadBlob } from "../download.js";
import { strings } from "../strings.js";
import { isPageCached, refreshCopy } from "./cache.js";

refreshCopy();

/** Resolves to undefined on a network or HTTP error. @param {string} url @param {string} method */
async function tryFetch(url, method) {
  const response = await fetch(url, { method, cache: "no-cache" }).catch(() => undefined);
  return response?.ok ? response : undefined;
}

/**
 * Handles clicks on `link` with `followLink`, and shows an alert if its result is falsy.
 * @param {HTMLAnchorElement} link @param {() => Promise<unknown>} followLink
 */
function interceptLink(link, followLink) {
  link.addEventListener("click", async (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    findElement(".unreachable")?.remove();
    if (await followLink()) return;
    link.closest(".languages")?.setAttribute("open", "");
    link.after(
      createElement("span", { class: "unreachable", role: "alert" }, strings.offline.not_saved),
    );
  });
}

// In Chromium, download links bypass the service worker.
for (const link of findElements("a[download]")) {
  interceptLink(link, async () => {
    const response = await tryFetch(link.href, "GET");
    if (response) downloadBlob(link.getAttribute("href"), await response.blob());
    return response;
  });
}

for (const link of findElements('.languages a, a[href*="/editions/"]')) {
  interceptLink(link, async () => {
    const isAvailable = (await isPageCached(link.href)) || (await tryFetch(link.href, "HEAD"));
    if (isAvailable) location.assign(link.href);
    return isAvailable;
  });
}
