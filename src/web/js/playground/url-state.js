// Stores the state in the URL fragment, so that a reload preserves it and Back undoes a reset.
import { readSessionValue, writeSessionValue } from "../session-storage.js";
import { form } from "./form.js";

/** @import {View} from "playground-types" */

const UPDATE_INTERVAL_MS = 1000; // while training, because Safari rate-limits the History API

let currentLink = ""; // of the displayed view
let savedLink = ""; // the full link equivalent to `savedHash`, which may be a short link
let savedHash = location.hash;
let nextUpdateTime = 0;

/** Returns the link in the URL fragment, or undefined if the fragment is an element's id. */
export function readLink() {
  const link = location.hash.slice(1);
  return document.getElementById(link) ? undefined : link;
}

/** After a reload during training, session storage has a newer link than the URL. */
export function getInitialLink() {
  const [hash, link] = readSessionValue("playground-unwritten") ?? [];
  writeSessionValue("playground-unwritten", null);
  if (hash === location.hash) writeLink("replaceState", link);
  return readLink() ?? "";
}

/** @param {View} view */
export function markAsOpened({ link }) {
  currentLink = savedLink = link;
  savedHash = location.hash;
}

/** @param {View} view */
export function recordView({ link, discarded_link, paused }) {
  currentLink = link;
  if (discarded_link && discarded_link !== link) {
    if (discarded_link !== savedLink) writeLink("replaceState", discarded_link);
    writeLink("pushState", link);
  } else if (paused || performance.now() > nextUpdateTime) flushLink();
}

/** Restores the link after navigation to a heading has replaced it. */
export function restoreHash() {
  if (savedHash) history.replaceState(null, "", savedHash);
}

function flushLink() {
  if (currentLink !== savedLink) writeLink("replaceState", currentLink);
}

/** @param {"pushState" | "replaceState"} method @param {string} link */
function writeLink(method, link) {
  nextUpdateTime = performance.now() + UPDATE_INTERVAL_MS;
  try {
    history[method](null, "", `#${link}`);
    [savedLink, savedHash] = [link, location.hash];
  } catch {} // rate-limited: the next update retries
}

// Flush before a hyperlink is followed, for example to another language.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, ({ target }) => {
    if (target instanceof Element && target.closest("a")) flushLink();
  });
}
addEventListener("pagehide", () => {
  // A reload collapses the <details> elements, which invalidates a scroll offset within the form.
  history.scrollRestoration = form.getBoundingClientRect().bottom > 0 ? "manual" : "auto";
  if (currentLink === savedLink) return;
  writeSessionValue("playground-unwritten", [savedHash, currentLink]);
});
