// A plot of a step network's decision regions, samples and optionally draggable boundaries.
import { CanvasRenderer } from "../picture/canvas-renderer.js";
import { computeRegions, interpolatePoint, splitPolygon } from "./step-network.js";

/** @import {Mark, Picture, Point} from "../picture/types.js" */
/** @import {Layer} from "./step-network.js" */

const HIT_RADIUS_PX = 14;

/** Returns the two rotation handles of a boundary segment. @type {(endpoints: Point[]) => Point[]} */
const getHandles = ([p, q]) => (p ? [0.12, 0.88].map((t) => interpolatePoint(p, q, t)) : []);

export class PlanePlot {
  /** @param {Picture} emptyPicture @param {string} description */
  constructor(emptyPicture, description) {
    this.emptyPicture = emptyPicture;
    this.renderer = new CanvasRenderer(description);
    /** @type {((unit: number, parameters: number[]) => void) | undefined} */
    this.onDrag = undefined;
    /** @type {Layer} */
    this.layer = { weights: [], bias: [] };
    /** @type {Point[][]} the endpoints of each unit's boundary; empty if it is out of view */
    this.boundaries = [];
  }

  /** @param {Layer[]} layers @param {import("./truth-table.js").Sample[]} samples */
  draw(layers, samples) {
    const [left, right, bottom, top] = this.emptyPicture.box;
    const corners = [
      [left, bottom],
      [right, bottom],
      [right, top],
      [left, top],
    ];
    const [layer] = layers;
    this.layer = layer;
    this.boundaries = layer.bias.map((_, unit) => splitPolygon(corners, layer, unit).endpoints);
    const regions = computeRegions(layers, corners);
    /** @param {Point} x */
    const hasPositiveAt = (x) => samples.some((other) => other.target && `${other.x}` === `${x}`);
    /** @type {Mark[]} */
    const marks = [];
    for (const color of [0, 1]) {
      const loops = regions.filter(({ label }) => label === color).map(({ polygon }) => polygon);
      marks.push({ kind: "area", loops, color });
    }
    for (const at of this.boundaries) marks.push({ kind: "line", at, color: "ink", width: 1 });
    marks.push(
      {
        kind: "points",
        at: samples.map(({ x }) => x),
        color: samples.map(({ target }) => target),
        growth: samples.map(({ x, target }) => (!target && hasPositiveAt(x) ? 1.5 : 1)),
        size: 10,
      },
      { kind: "rings", at: samples.filter((sample) => sample.isMisclassified).map(({ x }) => x) },
    );
    for (const handle of this.onDrag ? this.boundaries.flatMap(getHandles) : []) {
      marks.push({ kind: "node", at: [handle], color: "ink", radius: 0.045 });
    }
    this.renderer.draw({ ...this.emptyPicture, marks });
  }

  /** @param {(unit: number, parameters: number[]) => void} onDrag receives the new [w₁, w₂, b] */
  enableDragging(onDrag) {
    this.onDrag = onDrag;
    const { canvas } = this.renderer;
    /** @type {((point: Point) => void) | undefined} */
    let dragTo;
    canvas.addEventListener("pointerdown", (event) => {
      dragTo = this.createDragHandler(event);
      if (dragTo) canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("lostpointercapture", () => {
      dragTo = undefined;
    });
    // A touch scrolls the page unless it starts a drag.
    canvas.addEventListener("touchstart", (event) => dragTo && event.preventDefault(), {
      passive: false,
    });
    canvas.addEventListener("pointermove", (event) => {
      canvas.style.cursor = dragTo || this.createDragHandler(event) ? "grab" : "";
      const [min, max] = this.emptyPicture.box;
      const point = this.renderer.toDataPoint(event);
      dragTo?.(point.map((value) => Math.min(Math.max(value, min + 0.05), max - 0.05)));
    });
  }

  /**
   * Returns undefined if the pointer is not on a boundary. Dragging a handle rotates the boundary
   * about the other handle; dragging elsewhere translates it.
   * @param {PointerEvent} event @returns {((point: Point) => void) | undefined}
   */
  createDragHandler(event) {
    const [x, y] = this.renderer.toDataPoint(event);
    const [left, right] = this.emptyPicture.box;
    const hitRadius = (HIT_RADIUS_PX * (right - left)) / this.renderer.area.width;
    const { weights, bias } = this.layer;
    const [nearest] = this.boundaries
      .map((endpoints, unit) => {
        const w = weights.map((row) => row[unit]);
        const distance = Math.abs(w[0] * x + w[1] * y + bias[unit]) / Math.hypot(...w);
        return { handles: getHandles(endpoints), unit, w, distance };
      })
      .filter(({ handles, distance }) => handles.length && distance < hitRadius)
      .sort((a, b) => a.distance - b.distance);
    if (!nearest || !this.renderer.contains([x, y])) return;

    const { handles, unit, w } = nearest;
    /** @type {(normal: number[], point: Point) => void} */
    const setBoundary = ([w1, w2], [x, y]) => this.onDrag?.(unit, [w1, w2, -w1 * x - w2 * y]);
    const index = handles.findIndex(([hx, hy]) => Math.hypot(hx - x, hy - y) < 1.3 * hitRadius);
    if (index < 0) return (point) => setBoundary(w, point);
    const pivot = handles[1 - index];
    /** @param {Point} point */
    const getNormal = ([x, y]) => [pivot[1] - y, x - pivot[0]];
    const [nx, ny] = getNormal(handles[index]);
    const signedNorm = Math.sign(w[0] * nx + w[1] * ny) * Math.max(1, Math.hypot(...w));
    return (point) => {
      const normal = getNormal(point);
      const scale = signedNorm / (Math.hypot(...normal) || 1);
      setBoundary([scale * normal[0], scale * normal[1]], pivot);
    };
  }
}
