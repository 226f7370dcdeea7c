// The marker, colour and dash pattern of each class and line style.
import { createSvgElement } from "../dom.js";

/** @import {Color} from "./types.js" */

/** SVG path data for the Matplotlib markers in nnprimer.plot.MARKERS, in the same order. */
const MARKER_PATHS = [
  "M-.9-.9H.9V.9H-.9Z",
  "M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0Z",
  "M0-1.2 1.2 1H-1.2Z",
  "M0-1.3 1.3 0 0 1.3-1.3 0Z",
  "M0 1.2 1.2-1H-1.2Z",
  "M-.4-1.2H.4V-.4H1.2V.4H.4V1.2H-.4V.4H-1.2V-.4H-.4Z",
  "M0-.6.6-1.2 1.2-.6.6 0 1.2.6.6 1.2 0 .6-.6 1.2-1.2.6-.6 0-1.2-.6-.6-1.2Z",
  "M-1.2 0 1-1.2V1.2Z",
  "M0-1.4.4-.4H1.4L.6.2.9 1.2 0 .6-.9 1.2-.6.2-1.4-.4H-.4Z",
  "M1.2 0-1-1.2V1.2Z",
];
const STYLE_COUNT = MARKER_PATHS.length;
export const CIRCLE_PATH = MARKER_PATHS[1];

/** @type {Record<string, number[]>} in multiples of the line width */
export const DASH_PATTERNS = { "--": [3.7, 1.6], ":": [1, 1.65], "-.": [6.4, 1.6, 1, 1.6] };

/** Markers shift by one each time the colours repeat. @param {Color} color */
export function getMarkerPath(color) {
  if (typeof color === "string") return CIRCLE_PATH;
  return MARKER_PATHS[(color + Math.floor(color / STYLE_COUNT)) % STYLE_COUNT];
}

/** Returns the name of a CSS custom property. @param {Color} color */
export const getColorVariable = (color) =>
  typeof color === "string" ? `--${color}` : `--class-${color % STYLE_COUNT}`;

/** Creates a legend symbol: a marker, or a line if `dash` is set. @param {Color} color @param {string} [dash] */
export function createMarker(color, dash) {
  const paint = `var(${getColorVariable(color)})`;
  const dashes = (DASH_PATTERNS[dash ?? ""] ?? []).map((length) => 0.4 * length).join(" ");
  const attributes = dash
    ? { d: "M-3 0H3", style: `stroke:${paint}`, "stroke-width": 0.4, "stroke-dasharray": dashes }
    : { d: getMarkerPath(color), style: `fill:${paint}` };
  const viewBox = dash ? "-3 -1.5 6 3" : "-1.5 -1.5 3 3";
  const path = createSvgElement("path", attributes);
  return createSvgElement("svg", { class: "marker", viewBox, "aria-hidden": "true" }, path);
}
