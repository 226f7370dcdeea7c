// Plays a figure's frames, which are computed at build time and fetched on first interaction.
import { createButton, createElement, findElement } from "../dom.js";
import { CanvasRenderer } from "../picture/canvas-renderer.js";
import { preserveScrollPosition } from "../scroll-position.js";
import { strings } from "../strings.js";

/** @import {Mark, Picture} from "../picture/types.js" */
/** @typedef {{pictures: (Omit<Picture, "marks"> & {marks: number[]})[], text: string}} Frame */
/** @typedef {{frames: Frame[], marks: Mark[]}} Animation frames refer to `marks` by index */

const [DURATION_MS, MIN_FRAME_MS, MAX_FRAME_MS] = [12_000, 80, 1600];
const messages = strings.player;

export class FramePlayer {
  /** @param {{url: string, count: number, start: number}} config @param {HTMLElement} figure */
  constructor({ url, count, start }, figure) {
    this.url = url;
    this.lastIndex = count - 1;
    this.startIndex = start;
    this.figure = figure;
    this.staticFigure = findElement(".panels", figure);
    /** @type {Promise<Animation> | undefined} */
    this.animationPromise = undefined;
    /** @type {CanvasRenderer[]} empty while the static figure is shown */
    this.renderers = [];
    this.timerId = 0;

    /** @type {HTMLInputElement} */
    this.slider = createElement("input", { type: "range", max: this.lastIndex });
    this.slider.setAttribute("aria-label", messages.slider);
    this.slider.value = `${start}`;
    this.slider.addEventListener("input", () => this.stepBy(0));
    const togglePlayback = () => (this.timerId ? this.pause() : this.play());
    this.playButton = createButton(messages.play, togglePlayback, "tool primary");
    const buttons = [
      createButton(strings.reset, () => this.reset()),
      createButton(strings.back, () => this.stepBy(-1)),
      createButton(messages.next, () => this.stepBy(1)),
      this.playButton,
    ];
    this.plots = createElement("div", { class: "live-plots" });
    this.status = createElement("p", { class: "status", role: "status" }, messages.hint);
    const tools = createElement("div", { class: "tools" }, this.slider, buttons);
    const controls = createElement("div", { class: "live-controls" }, tools, this.status);
    this.element = createElement("div", { class: "live player" }, this.plots, controls);
  }

  mount() {
    this.staticFigure.after(this.element);
    // The dialog does not contain the static figure, so it needs a frame at once.
    this.figure.addEventListener("click", () => {
      if (findElement("dialog", this.figure) && !this.renderers.length) this.showFrame(this.index);
    });
  }

  get index() {
    return this.slider.valueAsNumber;
  }

  /** @param {number} offset */
  stepBy(offset) {
    this.pause();
    this.showFrame(this.index + offset);
  }

  /** Restores the static figure, which the caption describes. */
  reset() {
    this.pause();
    if (this.element.closest("dialog")) {
      this.showFrame(this.startIndex);
      return;
    }
    this.slider.value = `${this.startIndex}`;
    this.slider.removeAttribute("aria-valuetext");
    this.renderers = [];
    preserveScrollPosition(this.slider, () => {
      this.plots.replaceChildren();
      this.figure.classList.remove("is-live");
      this.status.textContent = messages.hint;
    });
  }

  /** @param {number} index */
  async showFrame(index) {
    this.slider.value = `${index}`;
    this.animationPromise ??= fetch(this.url).then((response) => response.json());
    const animation = await this.animationPromise.catch(() => undefined);
    if (!animation) {
      this.animationPromise = undefined;
      this.pause();
      this.status.textContent = messages.failed;
      return;
    }
    // The slider must stay under the pointer when the canvases replace the static figure.
    preserveScrollPosition(this.slider, () => this.drawCurrentFrame(animation));
  }

  /** @param {Animation} animation */
  drawCurrentFrame({ frames, marks }) {
    const { pictures, text } = frames[this.index];
    if (!this.renderers.length) {
      const description = this.staticFigure.getAttribute("aria-label");
      this.renderers = pictures.map((_, i) => new CanvasRenderer(i ? undefined : description));
      this.plots.append(...this.renderers.map((renderer) => renderer.element));
      this.figure.classList.add("is-live");
    }
    for (const [i, picture] of pictures.entries()) {
      this.renderers[i].draw({ ...picture, marks: picture.marks.map((index) => marks[index]) });
    }
    this.status.textContent = text;
    this.slider.setAttribute("aria-valuetext", text);
  }

  async play() {
    const frameMs = Math.min(Math.max(DURATION_MS / this.lastIndex, MIN_FRAME_MS), MAX_FRAME_MS);
    this.playButton.textContent = messages.pause;
    this.status.setAttribute("aria-live", "off"); // updates are too frequent for a screen reader
    this.timerId = setInterval(() => {
      if (!this.renderers.length) return;
      this.showFrame(this.index + 1);
      if (this.index === this.lastIndex) this.pause();
    }, frameMs);
    await this.showFrame(this.index === this.lastIndex ? 0 : this.index);
  }

  pause() {
    clearInterval(this.timerId);
    this.timerId = 0;
    this.playButton.textContent = messages.play;
    this.status.removeAttribute("aria-live");
  }
}
