// The axes of a plane or a chart: frame, ticks, tick labels and axis labels.
import { formatMinusSigns } from "../format.js";

/** @typedef {import("./types.js").Picture} Picture */
/** @typedef {{left: number, top: number, width: number, height: number}} Rectangle */
/** @typedef {{value: number, text: string}} Tick */

const FONT_SIZE_PT = 10;

/** @param {number} value */
function formatTick(value) {
  const rounded = Number(value.toPrecision(12));
  const isExtreme = rounded !== 0 && (Math.abs(rounded) < 1e-4 || Math.abs(rounded) >= 1e9);
  return formatMinusSigns(isExtreme ? rounded.toExponential().replace("+", "") : `${rounded}`);
}

/**
 * Returns the multiples of a step of 1, 2 or 5 × 10ⁿ in [min, max]: at least two, if possible.
 * @param {number} min @param {number} max @param {number} maxSteps @param {number} [minStep]
 * @returns {number[]}
 */
function computeTickValues(min, max, maxSteps, minStep = 0) {
  const rawStep = Math.max((max - min) / maxSteps, minStep);
  const power = 10 ** Math.floor(Math.log10(rawStep));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rawStep) ?? 10);
  const first = Math.ceil(min / step - 1e-9);
  const length = Math.floor(max / step + 1e-9) - first + 1;
  if (length < 2 && maxSteps < 8) return computeTickValues(min, max, maxSteps + 1, minStep);
  return Array.from({ length }, (_, i) => (first + i) * step);
}

/** @param {Picture} picture @returns {Tick[][]} [xTicks, yTicks] */
export function computeTicks({ kind, box: [left, right, bottom, top], log, counts }) {
  const maxSteps = kind === "plane" ? 3.9 : 5.9;
  const powers = log ? computeTickValues(Math.log10(bottom), Math.log10(top), maxSteps, 1) : [];
  const xValues = computeTickValues(left, right, maxSteps, counts ? 1 : 0);
  const yValues =
    powers.length > 1 ? powers.map((n) => 10 ** n) : computeTickValues(bottom, top, maxSteps);
  return [xValues, yValues].map((values) =>
    values.map((value) => ({ value, text: formatTick(value) })),
  );
}

/** @param {string} label */
const isSingleSymbol = (label) => /^[A-Za-z][₀-₉]?$/.test(label);

/**
 * Returns the plot area inside the axes, and a function that draws them.
 * @param {Picture} picture @param {CanvasRenderingContext2D} context
 * @param {number} width @param {number} height @param {number} scale @param {string} fontFamily
 */
export function layOutAxes(picture, context, width, height, scale, fontFamily) {
  const { kind, xlabel = "", ylabel = "" } = picture;
  const em = FONT_SIZE_PT * scale;
  const font = `${em}px ${fontFamily}`;
  context.font = font;
  const [xTicks, allYTicks] = computeTicks(picture);
  const isOneDimensional = kind === "plane" && xlabel && !ylabel;
  const yTicks = isOneDimensional ? [] : allYTicks;
  const labelWidths = yTicks.map(({ text }) => context.measureText(text).width);
  const left = Math.max(1.4 * em, ...labelWidths) + (ylabel ? 2 : 0.7) * em;
  const [top, bottomMargin] = [0.6 * em, (xlabel ? 3 : 1.8) * em];
  const area = { left, top, width: width - left - 0.4 * em, height: height - top - bottomMargin };
  if (kind === "plane") area.width = area.height = Math.min(area.width, area.height);
  const bottom = top + area.height;

  /** @param {import("./types.js").Surface} surface */
  const draw = ({ toScreen, getColor }) => {
    Object.assign(context, { strokeStyle: getColor("muted"), lineWidth: 0.8 * scale });
    Object.assign(context, { fillStyle: getColor("ink"), font, textAlign: "center" });
    context.rect(left, top, area.width, area.height);
    let minLabelX = 0; // a label that would overlap the previous one is skipped
    for (const { value, text } of xTicks) {
      const [x] = toScreen([value, picture.box[2]]);
      context.moveTo(x, bottom);
      context.lineTo(x, bottom + 0.3 * em);
      const halfWidth = context.measureText(text).width / 2;
      const centerX = Math.min(x, width - halfWidth);
      if (centerX - halfWidth < minLabelX) continue;
      context.fillText(text, centerX, bottom + 1.1 * em);
      minLabelX = centerX + halfWidth + em / 2;
    }
    context.fillText(xlabel, left + area.width / 2, bottom + 2.3 * em, area.width);
    context.textAlign = "right";
    for (const { value, text } of yTicks) {
      const [, y] = toScreen([picture.box[0], value]);
      context.moveTo(left, y);
      context.lineTo(left - 0.3 * em, y);
      context.fillText(text, left - 0.55 * em, y);
    }
    context.stroke();
    context.translate(0.7 * em, top + area.height / 2);
    if (!isSingleSymbol(ylabel)) context.rotate(-Math.PI / 2);
    context.textAlign = "center";
    context.fillText(ylabel, 0, 0, area.height);
  };
  return { area, draw };
}
