// Site navigation and appearance: colour scheme, drawer, language menu and table of contents.
import { findElement, findElements } from "./dom.js";
import { localStore } from "./local-storage.js";
import {
  findCurrentSection,
  getCurrentHash,
  restoreScrollPosition,
  saveScrollPosition,
} from "./scroll-position.js";

export function setUpLayout() {
  setUpColorScheme(findElement("button.scheme"));
  setUpDrawer(findElement("label.menu"), findElement("#__drawer"));
  const languageMenu = findElement("details.languages");
  if (languageMenu) setUpLanguageMenu(languageMenu);
  scrollToCurrentPage(findElement(".md-sidebar--primary .md-sidebar__scrollwrap"));
  highlightCurrentSection(findElements(".md-nav--secondary a"));
  preventObscuredFocus(findElement("header"));
  expandDerivationsOnPrint();
}

/** @param {HTMLButtonElement} button */
function setUpColorScheme(button) {
  const { dataset } = document.body;
  const applyScheme = (/** @type {string | null | undefined} */ scheme) => {
    button.ariaPressed = String(scheme === "dark");
    if (scheme && scheme !== dataset.scheme) dataset.scheme = scheme;
  };
  const applyStoredScheme = () => applyScheme(localStore.get("scheme") ?? dataset.scheme);
  applyStoredScheme();
  // The scheme can change while this page is in the back/forward cache or in another tab.
  addEventListener("pageshow", applyStoredScheme);
  addEventListener("storage", applyStoredScheme);
  button.addEventListener("click", () => {
    const scheme = dataset.scheme === "dark" ? "light" : "dark";
    localStore.set("scheme", scheme);
    applyScheme(scheme);
  });
}

/**
 * Replaces `label`, which works without JavaScript, with a keyboard-accessible button.
 * @param {HTMLLabelElement} label @param {HTMLInputElement} checkbox
 */
function setUpDrawer(label, checkbox) {
  const button = findElement("button.menu");
  const setOpen = (/** @type {boolean} */ isOpen) => {
    checkbox.checked = button.ariaExpanded = isOpen;
  };
  const toggleDrawer = () => {
    setOpen(!checkbox.checked);
    (checkbox.checked ? findElement(".contents a") : button).focus();
  };
  label.remove();
  button.hidden = false;
  button.addEventListener("click", toggleDrawer);
  checkbox.addEventListener("change", () => setOpen(checkbox.checked));
  findElement(".contents").addEventListener("click", () => setOpen(false));
  addEventListener("pagehide", () => setOpen(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && checkbox.checked && toggleDrawer());
}

/** @param {HTMLDetailsElement} menu */
function setUpLanguageMenu(menu) {
  const closeMenu = () => menu.removeAttribute("open");
  const updateLinks = () => {
    const hash = getCurrentHash();
    for (const link of findElements("a", menu)) link.hash = hash;
  };
  restoreScrollPosition();
  updateLinks();
  addEventListener("hashchange", updateLinks);
  menu.addEventListener("click", updateLinks);
  findElement("ul", menu).addEventListener("click", saveScrollPosition);
  addEventListener("pagehide", closeMenu);
  addEventListener("click", ({ target }) => {
    if (!findElement("summary", menu).contains(target)) closeMenu();
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    closeMenu();
    findElement("summary", menu).focus();
  });
}

/** @param {HTMLElement} sidebar */
function scrollToCurrentPage(sidebar) {
  const currentLink = findElement("[aria-current]", sidebar);
  if (currentLink) sidebar.scrollTop = currentLink.offsetTop - sidebar.clientHeight / 2;
}

/** @param {HTMLAnchorElement[]} links */
function highlightCurrentSection(links) {
  const headings = links.map((link) => document.getElementById(link.hash.slice(1)));
  const updateHighlight = () => {
    const currentHeading = findCurrentSection(headings.filter((heading) => heading !== null));
    for (const [i, link] of links.entries()) {
      link.classList.toggle("md-nav__link--active", headings[i] === currentHeading);
    }
  };
  addEventListener("scroll", updateHighlight, { passive: true });
}

/**
 * Scrolls an element focused by Tab out from under the sticky `topBar`. CSS scroll-padding would
 * do so too, but would also scroll the page on each keystroke in the bar's search box.
 * @param {HTMLElement} topBar
 */
function preventObscuredFocus(topBar) {
  const revealFocus = () => {
    const focused = document.activeElement;
    if (!focused?.closest(".md-content") || focused.closest("dialog")) return;
    const clearance = focused.getBoundingClientRect().top - 1.5 * topBar.offsetHeight;
    if (clearance < 0) scrollBy(0, clearance);
  };
  addEventListener("keydown", ({ key }) => {
    if (key !== "Tab") return;
    addEventListener("focusin", revealFocus);
    setTimeout(() => removeEventListener("focusin", revealFocus));
  });
}

function expandDerivationsOnPrint() {
  addEventListener("beforeprint", () => {
    for (const details of findElements("details.derivation:not([open])")) {
      details.open = true;
      addEventListener("afterprint", () => details.removeAttribute("open"), { once: true });
    }
  });
}
