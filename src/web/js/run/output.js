// Displays a run's status line and its output: text and pictures in order, then any error.
import { createElement } from "../dom.js";
import { formatTemplate } from "../format.js";
import { strings } from "../strings.js";

const AUTOSCROLL_DELAY_MS = 500; // the output of a shorter run stays scrolled to the top

export const loadRenderer = () => import("../picture/canvas-renderer.js");

/**
 * @param {Element} element @param {string} message
 * @param {"" | "right" | "wrong"} className @param {Element} [action] a link or button to append
 */
export function setStatus(element, message, className = "", action = undefined) {
  element.className = `status ${className}`;
  element.textContent = message;
  if (action) element.append(" ", action);
}

/**
 * Translates the library's default axis and legend labels, and leaves the user's unchanged.
 * @param {import("../picture/types.js").Picture} picture
 */
function localizePicture(picture) {
  const translations = new Map(Object.entries(strings.picture.words));
  const translateLabel = (label = "") => translations.get(label) ?? label;
  const legend = picture.legend?.map((entry) => {
    if (entry.text === "loss is inf or nan") return { ...entry, text: strings.non_finite_legend };
    const text = entry.text.replace(/(^|: )(training|validation)$/, (_, prefix, label) => {
      return prefix + translateLabel(label);
    });
    return picture.xlabel === "epoch" ? { ...entry, text } : entry;
  });
  const [xlabel, ylabel] = [picture.xlabel, picture.ylabel].map(translateLabel);
  return { ...picture, xlabel, ylabel, legend };
}

export class OutputView {
  element = createElement("div", { class: "output ran", hidden: "" });
  startTime = 0;
  scrollFrameId = 0;

  clear() {
    this.startTime = performance.now();
    this.element.replaceChildren();
    this.element.hidden = true;
    this.element.classList.remove("failed");
  }

  /** @param {boolean} isStale whether the code has changed since the run */
  setStale(isStale) {
    this.element.dataset.label = isStale ? strings.stale_output : strings.output;
    this.element.classList.toggle("stale", isStale);
  }

  /** @param {string} tag @param {object} attributes @param {any[]} children */
  appendElement(tag, attributes, ...children) {
    this.element.hidden = false;
    return this.element.appendChild(createElement(tag, attributes, ...children));
  }

  /** @param {string} text */
  appendText(text) {
    const lastChild = this.element.lastElementChild;
    const samp = lastChild?.matches("samp")
      ? lastChild
      : this.appendElement("samp", { tabindex: 0 });
    samp.append(text);
    if (performance.now() - this.startTime < AUTOSCROLL_DELAY_MS) return;
    cancelAnimationFrame(this.scrollFrameId);
    this.scrollFrameId = requestAnimationFrame(() => samp.scrollTo(0, samp.scrollHeight));
  }

  /** @param {string} text */
  appendNote(text) {
    this.appendElement("p", { class: "note" }, text);
  }

  /** @param {import("../picture/types.js").Picture} picture */
  async appendPicture(picture) {
    const container = this.appendElement("div", { class: "output-picture" });
    try {
      const renderer = new (await loadRenderer()).CanvasRenderer();
      container.append(renderer.element);
      renderer.draw(localizePicture(picture));
    } catch {
      container.replaceWith(createElement("p", { class: "note" }, strings.no_picture));
    }
  }

  /** Backticks in the hint's message delimit code. @param {{key: string}} hint */
  appendHint(hint) {
    /** @type {string[]} */
    const templates = strings.hints[hint.key].split("`");
    const texts = templates.map((template) => formatTemplate(template, hint));
    const nodes = texts.map((text, index) => (index % 2 ? createElement("code", {}, text) : text));
    this.appendElement("p", { class: "hint", role: "alert" }, nodes);
  }

  /** @param {string} text */
  appendTraceback(text) {
    const samp = this.appendElement("samp", { class: "traceback", tabindex: 0 }, text);
    samp.scrollTop = samp.scrollHeight; // the exception is on the last line
    this.element.classList.add("failed");
  }
}
