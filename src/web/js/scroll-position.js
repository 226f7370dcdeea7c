// The scroll position relative to anchors, whose ids are the same in every language.
import { findElement, findElements, pageLoaded } from "./dom.js";
import { readSessionValue, writeSessionValue } from "./session-storage.js";

const ANCHORS = "article :is(h1, h2, h3, h4, .term, .figure, .listing, .exercise, .pencil)[id]";
const STORAGE_KEY = "place";

const getTop = (/** @type {Element} */ element) => element.getBoundingClientRect().top;
const findVisibleAnchors = () => findElements(ANCHORS).filter((anchor) => anchor.offsetParent);

/** Returns the last anchor in or above the top third of the viewport. @param {Element[]} anchors */
export const findCurrentSection = (anchors) =>
  anchors.filter((anchor) => getTop(anchor) < innerHeight / 3).at(-1);

/** Returns `location.hash` if it is playground state or is in view, or else the nearest anchor. */
export function getCurrentHash() {
  const target = document.getElementById(location.hash.slice(1));
  const isTargetInView = target && getTop(target) > 0 && getTop(target) < innerHeight;
  if (location.hash.includes("=") || isTargetInView) return location.hash;
  const anchors = findVisibleAnchors();
  const nearest =
    anchors.find((anchor) => getTop(anchor) >= 0 && getTop(anchor) < innerHeight / 3) ??
    findCurrentSection(anchors);
  return nearest && scrollY > 0 ? `#${nearest.id}` : "";
}

/** Measures from anchor `id` (default: the last above the viewport) to the next. @param {string} [id] */
function measureSection(id) {
  const anchors = findVisibleAnchors();
  const start = anchors.filter((anchor) => (id ? anchor.id === id : getTop(anchor) <= 0)).at(-1);
  const end = anchors[anchors.indexOf(start) + 1] ?? findElement("footer");
  return start && { id: start.id, top: getTop(start), height: getTop(end) - getTop(start) };
}

/** Stores the offset within the current section, which a hash cannot express, for the next page. */
export function saveScrollPosition() {
  const section = measureSection();
  if (!section) return;
  writeSessionValue(STORAGE_KEY, {
    hash: getCurrentHash(),
    id: section.id,
    fraction: -section.top / section.height,
    isAtBottom: scrollY + innerHeight > document.documentElement.scrollHeight - 2,
  });
}

export async function restoreScrollPosition() {
  const position = readSessionValue(STORAGE_KEY);
  writeSessionValue(STORAGE_KEY, null);
  if (position?.hash !== location.hash) return;
  await pageLoaded;
  const section = measureSection(position.id);
  if (position.isAtBottom) scrollTo(0, document.documentElement.scrollHeight);
  else if (section) scrollBy(0, section.top + position.fraction * section.height);
}

/**
 * Calls `updateDom`, then scrolls so that `element` keeps its position in the viewport.
 * @param {Element} element @param {() => void} updateDom
 */
export function preserveScrollPosition(element, updateDom) {
  const previousTop = getTop(element);
  updateDom();
  const shift = getTop(element) - previousTop;
  if (shift) scrollBy({ top: shift, behavior: "instant" });
}
