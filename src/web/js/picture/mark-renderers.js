// Draws each kind of mark on a canvas. The counterpart of nnprimer/plot/matplotlib_backend.py.
import { CIRCLE_PATH, DASH_PATTERNS, getMarkerPath } from "./markers.js";

/** @import {Area, Arrow, Color, Field, Label, Line, Node, Point, Points, Rings, Surface} from "./types.js" */

export const REGION_OPACITY = 0.2;
const MAX_COORDINATE_PX = 1e5; // a much longer dashed line takes seconds to draw

/**
 * Requests software rendering, which draws thousands of small shapes faster than a weak GPU.
 * @param {HTMLCanvasElement} canvas
 */
export const getContext = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** Adds to the current path, with a gap at each non-finite point. @param {Surface} surface @param {Point[]} points */
function addPolyline({ context, toScreen }, points) {
  let isConnected = false;
  for (const point of points) {
    const [x, y] = toScreen(point);
    const isDrawable = Number.isFinite(x + y);
    const factor = Math.min(1, MAX_COORDINATE_PX / Math.max(Math.abs(x), Math.abs(y)));
    if (isDrawable) context[isConnected ? "lineTo" : "moveTo"](x * factor, y * factor);
    isConnected = isDrawable;
  }
}

const bufferCanvas = document.createElement("canvas");

/** @param {Surface} surface @param {Field} mark */
function drawField({ context, toScreen, getColor, getRegionFill }, mark) {
  const { box, classes, smooth } = mark;
  const [rowCount, columnCount] = mark.shape;
  const [strengths, classIndices] = [atob(mark.strength), atob(classes ?? "")];
  /** @param {Color} color */
  const createColorMap = (color) => {
    const plainFill = { fill: getColor(color), layerCount: 1 };
    const { fill, layerCount } = mark.regions ? getRegionFill(color) : plainFill;
    const rgb = [1, 3, 5].map((i) => Number.parseInt(fill.slice(i, i + 2), 16));
    const alphas = Array.from({ length: 256 }, (_, i) => 255 - 255 * (1 - i / 255) ** layerCount);
    return { rgb, alphas };
  };
  /** @type {ReturnType<typeof createColorMap>[]} */
  const colorMaps = [];
  const image = new ImageData(columnCount, rowCount);
  const { data } = image;
  for (let i = 0; i < rowCount * columnCount; i++) {
    const classIndex = classes ? classIndices.charCodeAt(i) : 0;
    colorMaps[classIndex] ??= createColorMap(mark.color ?? classIndex);
    const { rgb, alphas } = colorMaps[classIndex];
    const row = rowCount - 1 - Math.floor(i / columnCount);
    const offset = 4 * (row * columnCount + (i % columnCount));
    for (let channel = 0; channel < 3; channel++) data[offset + channel] = rgb[channel];
    data[offset + 3] = alphas[strengths.charCodeAt(i)];
  }
  if (bufferCanvas.width !== columnCount || bufferCanvas.height !== rowCount) {
    [bufferCanvas.width, bufferCanvas.height] = [columnCount, rowCount];
  }
  getContext(bufferCanvas).putImageData(image, 0, 0);
  const [left, top] = toScreen([box[0], box[3]]);
  const [right, bottom] = toScreen([box[1], box[2]]);
  // The outer samples of a smooth field lie on the box's edge, so half a pixel is cropped.
  const crop = smooth ? 0.5 : 0;
  const [width, height] = [columnCount - 2 * crop, rowCount - 2 * crop];
  context.imageSmoothingEnabled = Boolean(smooth);
  context.drawImage(bufferCanvas, crop, crop, width, height, left, top, right - left, bottom - top);
}

/** @param {Surface} surface @param {Area} mark */
function drawArea(surface, { loops, color, opacity = REGION_OPACITY, edge, width = 0.9 }) {
  const { context, scale, getColor, getRegionFill } = surface;
  for (const loop of loops) addPolyline(surface, [...loop, ...loop.slice(0, 1)]);
  if (color !== undefined) {
    const { fill, layerCount } = getRegionFill(color);
    fillPath(context, fill, 1 - (1 - opacity) ** layerCount);
  }
  if (edge !== undefined) strokePath(context, getColor(edge), width * scale);
}

/** @param {Surface} surface @param {Line} mark */
function drawLine(surface, { at, color, width, dash = "-", opacity = 1 }) {
  const { context, scale, getColor } = surface;
  const lineWidth = width * scale;
  addPolyline(surface, at);
  context.setLineDash((DASH_PATTERNS[dash] ?? []).map((length) => length * Math.max(lineWidth, 1)));
  strokePath(context, getColor(color), lineWidth, opacity);
}

/** @param {Surface} surface @param {Arrow} mark */
function drawArrow({ context, toScreen, scale, getColor }, { at, color, width, gap }) {
  const [[x1, y1], [x2, y2]] = at.map(toScreen);
  const length = Math.min(Math.hypot(x2 - x1, y2 - y1), MAX_COORDINATE_PX) / scale;
  if (!(length > 2 * gap)) return;
  const tipX = length - gap;
  const headSize = Math.min(4 + 1.5 * width, tipX - gap);
  context.translate(x1, y1);
  context.rotate(Math.atan2(y2 - y1, x2 - x1));
  context.scale(scale, scale);
  context.fillStyle = getColor(color);
  context.fillRect(gap, -width / 2, tipX - gap - 0.9 * headSize, width);
  context.fill(new Path2D(`M${tipX} 0l${-headSize} ${headSize / 2}v${-headSize}z`));
}

/** @param {Surface} surface @param {Node} mark */
function drawNode({ context, toScreen, scale, getColor }, { at: [[x, y]], radius, lit, color }) {
  const center = toScreen([x, y]);
  context.arc(...center, toScreen([x + radius, y])[0] - center[0], 0, 2 * Math.PI);
  fillPath(context, getColor("paper"));
  strokePath(context, getColor(color), scale * (lit ? 2.2 : 1));
  if (lit) fillPath(context, getColor(color), 0.14);
}

/** @param {Surface} surface @param {Points} mark */
function drawPoints({ context, toScreen, scale, getColor }, mark) {
  const { at, size, growth, strength, outlined } = mark;
  const pixelRatio = devicePixelRatio;
  /** @type {Map<number, HTMLCanvasElement>} */
  const sprites = new Map();
  const drawOrder = [...at.keys()];
  if (growth) drawOrder.sort((i, j) => growth[j] - growth[i]);
  if (outlined) drawOrder.sort((i, j) => outlined[i] - outlined[j]);
  context.resetTransform(); // whole device pixels, so that sprites are not resampled
  for (const i of drawOrder) {
    const color = Array.isArray(mark.color) ? mark.color[i] : mark.color;
    const opacityLevel = Math.round(8 * (strength?.[i] ?? 1));
    const [sizeFactor, outline] = [growth?.[i] ?? 1, outlined?.[i] ?? 0];
    const key = (Number(color) || 0) + 256 * (opacityLevel + 16 * (outline + 4 * sizeFactor));
    let sprite = sprites.get(key);
    if (!sprite) {
      sprite = createSprite(strength ? CIRCLE_PATH : getMarkerPath(color), {
        radius: (size * sizeFactor * scale * pixelRatio) / 2,
        fill: getColor(color),
        opacity: opacityLevel / 8,
        background: getColor("paper"),
        edge: getColor(outline || strength ? "ink" : "paper"),
        edgeWidth: (outline ? 2.4 : 1) * pixelRatio,
      });
      sprites.set(key, sprite);
    }
    const [x, y] = toScreen(at[i]);
    const half = sprite.width / 2;
    context.drawImage(sprite, Math.round(x * pixelRatio - half), Math.round(y * pixelRatio - half));
  }
}

/**
 * Pre-renders a marker. Filling a thousand paths per frame would halve the frame rate.
 * @param {string} pathData
 * @param {{radius: number, fill: string, opacity: number, background: string, edge: string, edgeWidth: number}} style
 */
function createSprite(pathData, { radius, fill, opacity, background, edge, edgeWidth }) {
  const canvas = document.createElement("canvas");
  const half = Math.ceil(1.5 * radius + edgeWidth);
  canvas.width = canvas.height = 2 * half;
  const [context, path] = [getContext(canvas), new Path2D(pathData)];
  context.setTransform(radius, 0, 0, radius, half, half);
  Object.assign(context, { lineWidth: edgeWidth / radius, lineJoin: "round", strokeStyle: edge });
  context.stroke(path);
  Object.assign(context, { fillStyle: background }).fill(path);
  Object.assign(context, { fillStyle: fill, globalAlpha: opacity }).fill(path);
  return canvas;
}

/** @param {Surface} surface @param {Rings} mark */
function drawRings({ context, toScreen, scale, getColor }, { at }) {
  const radius = scale * (at.length <= 8 ? 10 : 5.5);
  for (const [x, y] of at.map(toScreen)) {
    context.moveTo(x + radius, y);
    context.arc(x, y, radius, 0, 2 * Math.PI);
  }
  strokePath(context, getColor("ink"), 1.2 * scale);
}

/** @param {Surface} surface @param {Label} mark */
function drawLabel({ context, toScreen, scale, getColor, fontFamily }, mark) {
  const { size = 10, align = "center", offset = [0, 0] } = mark;
  const [x, y] = toScreen(mark.at[0]);
  const [lines, em] = [mark.text.split("\n"), size * scale];
  context.translate(x + offset[0] * scale, y - offset[1] * scale - 0.6 * em * (lines.length - 1));
  context.font = `${mark.bold ? 700 : 400} ${em}px ${fontFamily}`;
  context.textAlign = align;
  for (const text of lines) {
    if (mark.backed) {
      const { width } = context.measureText(text);
      const left = align === "center" ? -width / 2 : align === "right" ? -width : 0;
      context.fillStyle = getColor("paper");
      context.fillRect(left - 0.2 * em, -0.6 * em, width + 0.4 * em, 1.2 * em);
    }
    context.fillStyle = getColor(mark.color ?? "ink");
    context.fillText(text, 0, 0);
    context.translate(0, 1.2 * em);
  }
}

/** @type {(context: CanvasRenderingContext2D, color: string, opacity?: number) => void} */
const fillPath = (context, fillStyle, globalAlpha = 1) =>
  Object.assign(context, { fillStyle, globalAlpha }).fill();

/** @type {(context: CanvasRenderingContext2D, color: string, width: number, opacity?: number) => void} */
const strokePath = (context, strokeStyle, lineWidth, globalAlpha = 1) =>
  Object.assign(context, { strokeStyle, lineWidth, globalAlpha }).stroke();

/** @type {Record<string, (surface: Surface, mark: any) => void>} */
export const MARK_RENDERERS = {
  field: drawField,
  area: drawArea,
  line: drawLine,
  arrow: drawArrow,
  node: drawNode,
  points: drawPoints,
  rings: drawRings,
  label: drawLabel,
};
