// Collects labelled drawings: draw, and then press a class. Lists them for review and deletion.
import { createButton, createElement, createSvgElement } from "../dom.js";
import { onFilesChanged } from "../files/store.js";
import { formatTemplate } from "../format.js";
import { setStatus } from "../run/output.js";
import { strings } from "../strings.js";
import { DrawingsError, LIMITS } from "./drawings-format.js";
import * as store from "./drawings-store.js";
import { StrokeCanvas } from "./stroke-canvas.js";

/** @import {Drawing} from "./drawings-format.js" */

const MAX_NAME_LENGTH = 30;
const labels = strings.drawings;

/** @param {string} value */
const createNameInput = (value) =>
  createElement("input", {
    value,
    "aria-label": labels.name,
    placeholder: labels.name,
    maxlength: MAX_NAME_LENGTH,
    autocapitalize: "off",
    autocomplete: "off",
  });

/** @param {HTMLInputElement} input */
const readName = (input) => input.value.trim().normalize();

/** @param {Drawing} drawing */
function createThumbnail({ strokes }) {
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = strokes
      .flat()
      .map((point) => point[axis])
      .sort((a, b) => a - b);
    return [values[0], values[values.length - 1] - values[0] || 1];
  });
  const path = strokes.map((stroke) => `M${stroke[0]}L${stroke.join(" ")}`).join("");
  const viewBox = `${left} ${top} ${width} ${height}`;
  return createSvgElement(
    "svg",
    { viewBox, "aria-hidden": "true" },
    createSvgElement("path", { d: path }),
  );
}

export class DrawingCollector {
  status = createElement("p", { class: "status", role: "status" });
  classButtons = createElement("div", { class: "pad-classes" });
  summary = createElement("summary");
  classList = createElement("div", { class: "pad-class-list" });
  review = createElement(
    "details",
    { hidden: "", toggle: () => this.render() },
    this.summary,
    this.classList,
  );
  undoButton = createButton(strings.undo, () => this.undoAction?.());
  /** @type {(() => unknown) | undefined} */
  undoAction;
  /** Shown in `status` when no action has a result to report. */
  instruction = "";

  constructor() {
    const input = createNameInput("");
    const addClass = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const name = readName(input);
      input.focus();
      if (!name) return;
      input.value = "";
      if (!(await this.reportUpdate(store.setClassName(name)))) input.value ||= name;
    };
    const form = createElement(
      "form",
      { submit: addClass },
      input,
      createElement("button", { class: "tool" }, labels.add),
    );
    const frame = createElement("div", { class: "pad-frame" });
    this.strokeCanvas = new StrokeCanvas(frame, {
      label: strings.pad.canvas,
      placeholder: strings.pad.placeholder,
      onStrokeStart: () => input.blur(), // closes a phone's keyboard
    });
    const clearButton = createButton(strings.pad.clear, () => this.strokeCanvas.clear());
    frame.append(createElement("div", { class: "pad-footer" }, this.undoButton, clearButton));
    this.undoButton.disabled = true;
    this.element = createElement(
      "div",
      { class: "pad-collector" },
      form,
      frame,
      this.classButtons,
      this.status,
      this.review,
    );
    onFilesChanged(() => this.render());
    this.render();
  }

  /**
   * Shows the result of an update, and returns whether it succeeded.
   * @param {Promise<unknown>} update @param {string} [message] @param {() => unknown} [undoAction]
   */
  async reportUpdate(update, message, undoAction) {
    try {
      await update;
    } catch (error) {
      setStatus(this.status, describeError(error), "wrong");
      return false;
    }
    setStatus(this.status, message ?? this.instruction);
    this.undoAction = undoAction;
    this.undoButton.disabled = !undoAction;
    return true;
  }

  /** @param {string} label */
  async storeDrawing(label) {
    const { strokeCanvas } = this;
    if (!strokeCanvas.strokes.length) return setStatus(this.status, labels.instruction);
    /** @type {Drawing["strokes"]} */
    const strokes = strokeCanvas.strokes.map((stroke) =>
      stroke.map(([x, y]) => [Math.round(x), Math.round(y)]),
    );
    const drawing = { label, strokes };
    strokeCanvas.clear(); // before the write, so that the next drawing can start at once
    const undo = async () => {
      const isDeleted = await this.reportUpdate(store.deleteDrawing(drawing));
      if (isDeleted && !strokeCanvas.strokes.length) strokeCanvas.setStrokes(strokes); // to relabel
    };
    const message = formatTemplate(labels.stored, { name: label });
    if (!(await this.reportUpdate(store.addDrawing(drawing), message, undo)))
      strokeCanvas.setStrokes(strokes);
  }

  async render() {
    let instruction;
    let [classes, drawings] = [/** @type {string[]} */ ([]), /** @type {Drawing[]} */ ([])];
    try {
      ({ classes, drawings } = await store.readDrawings());
      instruction = classes.length < 2 ? labels.too_few : labels.instruction;
      if (instruction !== this.instruction) setStatus(this.status, instruction);
    } catch (error) {
      instruction = describeError(error);
      setStatus(this.status, instruction, "wrong");
    }
    this.instruction = instruction;
    const groups = classes.map((name) => drawings.filter(({ label }) => label === name));
    // Buttons are reused, so that an update between a press and its release does not cancel it.
    const buttons = [...this.classButtons.children];
    for (const button of buttons.slice(classes.length)) button.remove();
    classes.forEach((name, index) => {
      /** @type {any} */
      const button =
        buttons[index] ??
        this.classButtons.appendChild(createButton("", () => this.storeDrawing(button.value)));
      button.value = name;
      button.dataset.count = groups[index].length;
      if (button.textContent !== name) button.replaceChildren(createElement("b", {}, name));
    });
    this.summary.textContent = formatTemplate(labels.review, { count: drawings.length });
    this.review.hidden = !classes.length;
    if (!this.review.open) return;
    const rows = classes.map((name, index) => this.createClassRow(name, groups[index]));
    this.classList.replaceChildren(createElement("p", {}, labels.review_help), ...rows);
  }

  /** @param {string} name @param {Drawing[]} drawings */
  createClassRow(name, drawings) {
    const input = createNameInput(name);
    input.onchange = async () => {
      const newName = readName(input);
      const isRenamed =
        newName && newName !== name && (await this.reportUpdate(store.setClassName(newName, name)));
      if (!isRenamed) input.value = name;
    };
    const question = formatTemplate(labels.confirm, { name, count: drawings.length });
    const deleteButton = createButton(labels.delete_class, () => {
      if (!drawings.length || confirm(question)) this.reportUpdate(store.deleteClass(name));
    });
    const thumbnails = drawings.map((drawing, index) => {
      const undo = () => this.reportUpdate(store.addDrawing(drawing));
      const button = createButton(createThumbnail(drawing), () =>
        this.reportUpdate(store.deleteDrawing(drawing), labels.deleted, undo),
      );
      button.setAttribute(
        "aria-label",
        formatTemplate(labels.delete_drawing, { name, number: index + 1 }),
      );
      return button;
    });
    return createElement(
      "div",
      { role: "group", "aria-label": name },
      createElement("div", { class: "pad-class-name" }, input, deleteButton),
      createElement("div", { class: "pad-thumbnails" }, thumbnails),
    );
  }
}

/** The file store's messages are already localized. @param {any} error */
function describeError(error) {
  if (!(error instanceof DrawingsError)) return String(error.message);
  return formatTemplate(labels[error.message], { file: store.FILE_NAME, ...LIMITS });
}
