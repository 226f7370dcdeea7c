// The search box. The index is fetched on first focus.
import { createElement, findElement, findElements } from "./dom.js";
import { formatTemplate } from "./format.js";
import { prepareIndex, searchIndex } from "./ranking.js";
import { strings } from "./strings.js";

const MAX_SNIPPETS = 30;
const baseUrl = findElement("header").dataset.base;
/** @type {Promise<import("./ranking.js").Index | undefined> | undefined} */
let indexPromise;

/** Resolves to undefined on failure, and the next call retries. */
function loadIndex() {
  indexPromise ??= fetch(`${baseUrl}search.json`)
    .then((response) => response.json())
    .then(prepareIndex)
    .catch(() => {
      indexPromise = undefined;
      return undefined;
    });
  return indexPromise;
}

/** @param {HTMLFormElement} form */
export function setUpSearch(form) {
  const [input, panel] = [findElement("input", form), findElement(".search-results", form)];

  async function showResults() {
    const index = await loadIndex();
    const hits = index ? searchIndex(index, input.value) : [];
    const count = hits.length;
    const summary = count ? formatTemplate(strings.found, { count }) : strings.none_found;
    panel.hidden = !input.value.trim() || !form.classList.contains("open");
    findElement("p", panel).textContent = index ? summary : strings.search_failed;
    findElement("ol", panel).replaceChildren(...hits.map(createResultItem));
  }

  function closePanel() {
    form.classList.remove("open");
    panel.hidden = true;
  }

  input.addEventListener("focus", () => {
    form.classList.add("open");
    if (panel.hidden) showResults();
  });
  // Also during composition, which phone keyboards use even for English words.
  input.addEventListener("input", () => {
    form.classList.add("open");
    showResults();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await showResults();
    findElement("a", panel)?.click();
  });
  form.addEventListener("keydown", (event) => {
    // During IME composition, keys select a candidate. Safari reports that only by keyCode.
    if (event.isComposing || event.keyCode === 229) return event.stopPropagation();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      const focusables = [input, ...findElements("a", panel)];
      focusables[focusables.indexOf(event.target) + step]?.focus();
      event.preventDefault();
    }
    if (event.key === "Escape") {
      input.focus();
      closePanel();
    }
  });
  panel.addEventListener("click", closePanel);
  for (const type of ["focusin", "pointerdown"]) {
    addEventListener(type, ({ target }) => {
      if (!form.contains(/** @type {Node} */ (target))) closePanel();
    });
  }
  addEventListener("pagehide", closePanel);
}

/** @param {ReturnType<typeof searchIndex>[number]} hit @param {number} rank */
function createResultItem({ url, page, title, getSnippet }, rank) {
  const link = createElement("a", { href: baseUrl + url }, createElement("b", {}, title));
  if (page !== title) link.prepend(createElement("small", {}, page));
  const [before, match, after] = rank < MAX_SNIPPETS ? getSnippet() : [];
  if (match || after) {
    link.append(createElement("span", {}, before, createElement("mark", {}, match), after));
  }
  return createElement("li", {}, link);
}
