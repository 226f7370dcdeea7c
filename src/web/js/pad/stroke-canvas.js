// Records and draws pointer strokes. Python converts them to the network's input.
import { createElement } from "../dom.js";

/** @typedef {[number, number][]} Stroke */

const CANVAS_SIZE = 600;
const LINE_WIDTH = 14; // in canvas pixels
const IMAGE_SIZE = 28;

export class StrokeCanvas {
  /** @type {Stroke[]} */
  strokes = [];
  /** The pointer that is drawing. Others are ignored. @type {number | undefined} */
  pointerId;

  /**
   * @param {Element} frame receives the canvas and its placeholder
   * @param {{label: string, placeholder: string, onStrokeStart(): void, onStrokeEnd?(): void}} options
   */
  constructor(frame, { label, placeholder, onStrokeStart, onStrokeEnd }) {
    const attributes = { width: CANVAS_SIZE, height: CANVAS_SIZE, "aria-label": label };
    /** @type {HTMLCanvasElement} */
    const canvas = createElement("canvas", { class: "pad-canvas", role: "img", ...attributes });
    this.canvas = canvas;
    this.placeholder = createElement(
      "span",
      { class: "pad-placeholder", "aria-hidden": "true" },
      placeholder,
    );
    frame.append(canvas, this.placeholder);
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    Object.assign(this.context, { lineWidth: LINE_WIDTH, lineCap: "round" });
    canvas.onpointerdown = (event) => {
      if (event.button || this.pointerId !== undefined) return;
      this.pointerId = event.pointerId;
      canvas.setPointerCapture(this.pointerId);
      if (!this.strokes.length) this.clear(); // removes any test image
      this.strokes.push([]);
      this.addPoint(event);
      onStrokeStart();
    };
    canvas.onpointermove = (event) => {
      if (event.pointerId === this.pointerId) this.addPoint(event);
    };
    // Otherwise a fast stroke starts a fling gesture, which consumes the next tap.
    canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      if (event.pointerId !== this.pointerId) return;
      this.pointerId = undefined;
      onStrokeEnd?.();
    };
  }

  /** @param {PointerEvent} event */
  addPoint({ clientX, clientY }) {
    const stroke = this.strokes.at(-1);
    if (!stroke) return; // the canvas was cleared during this stroke
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / width;
    const [x, y] = [(clientX - left) * scale, (clientY - top) * scale];
    this.appendPoint(stroke, x, y);
  }

  /** @param {Stroke} stroke @param {number} x @param {number} y */
  appendPoint(stroke, x, y) {
    this.placeholder.hidden = true;
    this.context.beginPath();
    this.context.moveTo(...(stroke.at(-1) ?? [x, y + 0.01])); // a zero-length line is not drawn
    this.context.lineTo(x, y);
    this.context.stroke();
    stroke.push([x, y]);
  }

  /** Replaces the drawing. @param {Stroke[]} strokes */
  setStrokes(strokes) {
    this.clear();
    for (const points of strokes) {
      /** @type {Stroke} */
      const stroke = [];
      this.strokes.push(stroke);
      for (const [x, y] of points) this.appendPoint(stroke, x, y);
    }
  }

  clear() {
    this.strokes = [];
    this.placeholder.hidden = false;
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }
}

/**
 * Draws a 28 × 28 image on a square canvas. An empty array clears it.
 * @param {HTMLCanvasElement} canvas
 * @param {number[]} intensities from 0 to 1, in row-major order
 */
export function drawPixels(canvas, intensities) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const toCanvas = (/** @type {number} */ index) => Math.round((index * canvas.width) / IMAGE_SIZE);
  context.clearRect(0, 0, canvas.width, canvas.height);
  intensities.forEach((intensity, index) => {
    const [x, y] = [index % IMAGE_SIZE, Math.floor(index / IMAGE_SIZE)];
    context.fillStyle = `rgb(0 0 0 / ${intensity})`;
    const [left, top] = [toCanvas(x), toCanvas(y)];
    context.fillRect(left, top, toCanvas(x + 1) - left, toCanvas(y + 1) - top);
  });
}
