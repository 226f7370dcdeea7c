// Renders an nnprimer.plot.Picture on a canvas, in the theme's colours.
import { createElement, findElements } from "../dom.js";
import { strings } from "../strings.js";
import { layOutAxes } from "./axes.js";
import { getContext, MARK_RENDERERS, REGION_OPACITY } from "./mark-renderers.js";
import { createMarker, getColorVariable } from "./markers.js";

/** @import {Color, Mark, Picture, Point, Surface} from "./types.js" */

const MAX_UNSCROLLED_WIDTH_PT = 380;

/** @type {WeakMap<Element, CanvasRenderer>} */
const renderers = new WeakMap();

new MutationObserver(() => {
  for (const canvas of findElements(".picture canvas")) renderers.get(canvas)?.render();
}).observe(document.body, { attributeFilter: ["data-scheme"] });

const resizeObserver = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const renderer = renderers.get(target);
    if (renderer?.renderedSizeKey !== getSizeKey(target)) renderer?.render();
  }
});

/** @param {Element} canvas */
const getSizeKey = (canvas) => `${canvas.clientWidth} ${canvas.clientHeight}`;

export class CanvasRenderer {
  /** @param {string} [description] the aria-label; by default, generated from the picture */
  constructor(description) {
    this.description = description;
    /** @type {Picture | undefined} */
    this.picture = undefined;
    /** @type {HTMLCanvasElement} */
    this.canvas = createElement("canvas", { role: "img" });
    this.title = createElement("div", { class: "picture-title" });
    this.legend = createElement("div", { class: "picture-legend" });
    /** @type {HTMLElement} */
    this.element = createElement("div", { class: "picture" }, this.title, this.canvas, this.legend);
    /** The plot area on the canvas, in CSS pixels. */
    this.area = { left: 0, top: 0, width: 1, height: 1 };
    this.renderedSizeKey = "";
    this.layoutKey = "";
    renderers.set(this.canvas, this);
    resizeObserver.observe(this.canvas);
  }

  /** @param {Picture} picture @param {string} [description] */
  draw(picture, description = this.description) {
    this.picture = picture;
    const { kind, size, title = "", legend = [] } = picture;
    const layoutKey = JSON.stringify([kind, size, title, legend]);
    if (layoutKey !== this.layoutKey) {
      this.layoutKey = layoutKey;
      this.element.dataset.kind = kind;
      this.element.style.setProperty("--width-pt", `${size[0]}`);
      this.element.style.setProperty("--height-pt", `${size[1]}`);
      // A wide diagram scrolls on a phone, so it must be focusable.
      if (kind === "diagram" && size[0] > MAX_UNSCROLLED_WIDTH_PT) this.element.tabIndex = 0;
      else this.element.removeAttribute("tabindex");
      this.title.textContent = title;
      this.legend.replaceChildren(
        ...legend.map(({ text, color, dash }) =>
          createElement("span", {}, createMarker(color, dash), text),
        ),
      );
    }
    this.canvas.setAttribute("aria-label", description ?? describePicture(picture));
    this.render();
    return this;
  }

  /** Converts a pointer position to data coordinates. @param {{clientX: number, clientY: number}} event */
  toDataPoint({ clientX, clientY }) {
    const { area, picture } = this;
    const bounds = this.canvas.getBoundingClientRect();
    const [left, right, bottom, top] = picture?.box ?? [0, 1, 0, 1];
    const xRatio = (clientX - bounds.left - area.left) / area.width;
    const yRatio = 1 - (clientY - bounds.top - area.top) / area.height;
    const y = picture?.log ? bottom * (top / bottom) ** yRatio : bottom + yRatio * (top - bottom);
    return [left + xRatio * (right - left), y];
  }

  /** @param {Point} point */
  contains([x, y]) {
    const [left, right, bottom, top] = this.picture?.box ?? [];
    return left <= x && x <= right && bottom <= y && y <= top;
  }

  render() {
    const { canvas, picture } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    if (!picture || !width || !height) return; // resizeObserver renders it once it has a size
    this.renderedSizeKey = getSizeKey(canvas);
    const context = resetCanvas(canvas, width, height);

    // A diagram scales uniformly. With axes, text is clamped between legible and the CSS font size.
    const style = getComputedStyle(canvas);
    const { fontFamily } = style;
    const fitScale = Math.min(width / picture.size[0], height / picture.size[1]);
    const textScale = Math.max(1.05, Math.min(fitScale, Number.parseFloat(style.fontSize) / 10));
    const hasAxes = picture.kind !== "diagram";
    const scale = hasAxes ? textScale : fitScale;
    const axes = hasAxes ? layOutAxes(picture, context, width, height, scale, fontFamily) : null;
    const [fitWidth, fitHeight] = picture.size.map((length) => length * fitScale);
    const [left, top] = [(width - fitWidth) / 2, (height - fitHeight) / 2];
    const area = axes?.area ?? { left, top, width: fitWidth, height: fitHeight };
    this.area = area;
    if (area.width <= 0 || area.height <= 0) return; // the axes fill the canvas
    const toScreen = createProjection(picture, area);
    /** @type {Surface} */
    const surface = { context, scale, fontFamily, toScreen, ...createPalette(style) };

    /** @param {() => void} draw */
    const withSavedState = (draw) => {
      context.save();
      context.beginPath();
      draw();
      context.restore();
    };
    /** @param {Mark} mark */
    const drawMark = (mark) => withSavedState(() => MARK_RENDERERS[mark.kind](surface, mark));
    const { marks } = picture;
    if (!axes) return marks.forEach(drawMark);
    withSavedState(() => {
      // Clipping to whole pixels is much faster.
      const [x, y, w, h] = [area.left, area.top, area.width, area.height].map(Math.round);
      context.rect(x, y, w, h);
      context.clip();
      marks.filter((mark) => mark.kind !== "label").forEach(drawMark);
    });
    withSavedState(() => axes.draw(surface));
    marks.filter((mark) => mark.kind === "label" && this.contains(mark.at[0])).forEach(drawMark);
  }
}

/**
 * Resizes and clears `canvas`, and returns its context, scaled to CSS pixels.
 * @param {HTMLCanvasElement} canvas @param {number} width @param {number} height
 */
function resetCanvas(canvas, width, height) {
  const deviceSize = [width, height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== deviceSize[0] || canvas.height !== deviceSize[1]) {
    [canvas.width, canvas.height] = deviceSize;
  }
  const context = getContext(canvas);
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  return Object.assign(context, { textBaseline: "middle", lineJoin: "round" });
}

/** @param {Picture} picture @param {import("./axes.js").Rectangle} area @returns {Surface["toScreen"]} */
function createProjection({ box: [left, right, bottom, top], log }, area) {
  /** @type {(y: number) => number} */
  const transformY = log ? Math.log : (y) => y;
  const maxY = transformY(top);
  const [xScale, yScale] = [area.width / (right - left), area.height / (maxY - transformY(bottom))];
  return (point) => [
    area.left + ((point[0] ?? Number.NaN) - left) * xScale,
    area.top + (maxY - transformY(point[1] ?? Number.NaN)) * yScale,
  ];
}

/** @param {CSSStyleDeclaration} style @returns {Pick<Surface, "getColor" | "getRegionFill">} */
function createPalette(style) {
  /** @type {Record<string, string>} */
  const cache = {};
  /** @param {string} name */
  const readVariable = (name) => {
    cache[name] ??= style.getPropertyValue(name).trim();
    return cache[name];
  };
  /** @param {Color} color */
  const getColor = (color) => readVariable(getColorVariable(color));
  /** @param {Color} color */
  const getRegionFill = (color) => {
    const opacity = Number(readVariable(`--region-${color}-opacity`) || REGION_OPACITY);
    const layerCount = Math.log(1 - opacity) / Math.log(1 - REGION_OPACITY);
    return { fill: readVariable(`--region-${color}`) || getColor(color), layerCount };
  };
  return { getColor, getRegionFill };
}

/** Returns alternative text: the kind, title, axis ranges and labels. @param {Picture} picture */
function describePicture({ kind, title, xlabel, ylabel, box, marks }) {
  /** @type {(label: string | undefined, limits: number[]) => string} */
  const formatAxis = (label, limits) =>
    `${label ?? ""} ${limits.map((limit) => Number(limit.toPrecision(3))).join(" … ")}`.trim();
  const [xAxis, yAxis] = [formatAxis(xlabel, box.slice(0, 2)), formatAxis(ylabel, box.slice(2))];
  const axes = kind === "diagram" ? [] : [xAxis, yAxis];
  const labels = marks.flatMap((mark) => (mark.kind === "label" ? [mark.text] : []));
  return [strings.picture[kind], title, ...axes, ...labels].filter(Boolean).join("; ");
}
