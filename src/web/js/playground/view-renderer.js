// Renders a view: the metrics, the four plots and their legend.
import { createElement, findElements } from "../dom.js";
import { formatMinusSigns, formatNumber, formatTemplate } from "../format.js";
import { CanvasRenderer } from "../picture/canvas-renderer.js";
import { createMarker } from "../picture/markers.js";
import { strings } from "../strings.js";
import { fields, findPart, form, messages } from "./form.js";
import { renderNetworkValues } from "./weight-tables.js";

/** @import {View} from "playground-types" */

const VALUES_INTERVAL_MS = 300; // while training, so that the weights remain legible
const REDUCED_MOTION_INTERVAL_MS = 1500;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const renderers = {
  inputs: new CanvasRenderer(strings.input_plot),
  hidden: new CanvasRenderer(strings.hidden_plot),
  curves: new CanvasRenderer(messages.curves),
  network: new CanvasRenderer(messages.units_picture),
};
for (const [name, renderer] of Object.entries(renderers)) findPart(name).append(renderer.element);

let [frameRequestId, nextValuesTime, nextPlotTime] = [0, 0, 0];
let layoutCacheKey = "";

export const shouldUpdateValues = () => performance.now() > nextValuesTime;

/** Returns the diagram's size in points, where the canvas's font size is 10 points. */
export function measureDiagram() {
  const { canvas } = renderers.network;
  const scale = Number.parseFloat(getComputedStyle(canvas).fontSize) / 10;
  return [canvas.clientWidth, canvas.clientHeight].map((pixels) => Math.max(pixels / scale, 200));
}

/** @param {View} view */
export function renderView(view) {
  renderMetrics(view);
  renderLayout(view);
  if (view.network_values || !view.diagram) {
    const interval = reducedMotion.matches ? REDUCED_MOTION_INTERVAL_MS : VALUES_INTERVAL_MS;
    nextValuesTime = performance.now() + interval;
    renderNetworkValues(view.network_values, view.paused);
  }
  if (reducedMotion.matches && !view.paused && performance.now() < nextPlotTime) return;
  nextPlotTime = performance.now() + REDUCED_MOTION_INTERVAL_MS;
  cancelAnimationFrame(frameRequestId);
  frameRequestId = requestAnimationFrame(() => drawPlots(view));
}

/** @param {View} view */
function renderMetrics({ epoch, scores, losses, labels }) {
  /** @param {number} loss */
  const formatLoss = (loss) => (Math.abs(loss) < 1e4 ? formatNumber(loss) : loss.toExponential(1));
  /** @param {number} score */
  const formatScore = (score) => {
    if (labels) return `${(100 * score).toFixed(1)}%`;
    return formatMinusSigns(score > -100 ? score.toFixed(3) : score.toExponential(1));
  };
  fields.epoch.value = epoch;
  ["train", "test"].forEach((split, i) => {
    fields[`${split}-accuracy`].value = scores[i] === null ? "—" : formatScore(scores[i]);
    fields[`${split}-loss`].value = losses[i] === null ? "—" : formatLoss(losses[i]);
  });
}

/** Updates the legend and the visibility of [data-needs] elements. @param {View} view */
function renderLayout({ labels, color_scale, has_holdout, hidden_space, diagram, epoch }) {
  /** @type {Record<string, boolean>} */
  const conditions = {
    classes: Boolean(labels),
    quantity: !labels,
    held: has_holdout,
    hidden: Boolean(hidden_space),
    network: Boolean(diagram),
    "no-hidden": Boolean(diagram) && !hidden_space,
    "no-network": !diagram,
    "no-loss": Boolean(diagram) && epoch === 0,
  };
  const cacheKey = JSON.stringify([labels, color_scale, conditions]);
  if (cacheKey === layoutCacheKey) return;
  layoutCacheKey = cacheKey;
  for (const element of findElements("[data-needs]", form)) {
    element.hidden = !conditions[element.dataset.needs];
  }
  for (const name of ["hidden", "network"]) {
    findPart(name).classList.toggle("empty", !conditions[name]);
  }
  findPart("legend").replaceChildren(
    ...(labels ?? []).map((label, index) => createElement("span", {}, createMarker(index), label)),
  );
  findPart("scale").replaceChildren(...color_scale.map((text) => createElement("span", {}, text)));
}

/** @param {View} view */
function drawPlots({ input_space, hidden_space, loss_curves, diagram }) {
  renderers.inputs.draw(input_space);
  renderers.curves.draw(loss_curves);
  if (diagram) renderers.network.draw(diagram);
  if (!hidden_space) return;
  const { picture, components } = hidden_space;
  const [xlabel, ylabel] = [picture.xlabel, picture.ylabel].map((label, i) =>
    components[i] ? formatTemplate(messages.direction, { number: components[i] }) : label,
  );
  renderers.hidden.draw({ ...picture, xlabel, ylabel });
}

/** Returns input-space coordinates, rounded to about one pixel. @param {MouseEvent} event */
export function getClickedPoint(event) {
  const { inputs } = renderers;
  const [point, box] = [inputs.toDataPoint(event), inputs.picture?.box];
  if (!box || !inputs.contains(point)) return;
  return point.map((value, axis) => {
    const decimals = Math.ceil(2.5 - Math.log10(box[2 * axis + 1] - box[2 * axis]));
    return Number(value.toFixed(Math.min(Math.max(decimals, 0), 100)));
  });
}
