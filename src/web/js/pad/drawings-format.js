// The drawings file, which nnprimer/datasets/drawings.py also reads and describes.

/**
 * @typedef {{label: string, strokes: [number, number][][]}} Drawing
 * @typedef {{classes: string[], drawings: Drawing[]}} DrawingSet
 */

export const LIMITS = { classes: 20, drawings: 2000, megabytes: 20 };
const FORMAT = "nnprimer.drawings";
const VERSION = 1;

/** Its `message` is a key of `strings.drawings`. */
export class DrawingsError extends Error {}

/** @type {(value: any, isValid: (item: any) => boolean) => boolean} */
const isNonEmptyList = (value, isValid) =>
  Array.isArray(value) && value.length > 0 && value.every(isValid);

/** @param {unknown} stroke */
const isStroke = (stroke) =>
  isNonEmptyList(stroke, (point) => isNonEmptyList(point, Number.isFinite) && point.length === 2);

/** @param {Uint8Array | undefined} bytes undefined if there is no file @returns {DrawingSet} */
export function deserializeDrawings(bytes) {
  if (!bytes) return { classes: [], drawings: [] };
  let content;
  try {
    content = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new DrawingsError("damaged");
  }
  if (content?.format !== FORMAT) throw new DrawingsError("damaged");
  const { version, classes, drawings } = content;
  if (version > VERSION) throw new DrawingsError("newer");
  const isValid =
    version === VERSION &&
    Array.isArray(classes) &&
    classes.every((name) => typeof name === "string") &&
    Array.isArray(drawings) &&
    drawings.every(
      (drawing) => classes.includes(drawing?.label) && isNonEmptyList(drawing.strokes, isStroke),
    );
  if (!isValid) throw new DrawingsError("damaged");
  return { classes, drawings };
}

/** @param {DrawingSet} drawingSet */
export function serializeDrawings({ classes, drawings }) {
  const records = drawings.map(({ label, strokes }) => ({ label, strokes }));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, classes, drawings: records });
  const bytes = new TextEncoder().encode(`${text}\n`);
  const isTooLarge =
    classes.length > LIMITS.classes ||
    drawings.length > LIMITS.drawings ||
    bytes.length > LIMITS.megabytes * 1e6;
  if (isTooLarge) throw new DrawingsError("limit");
  return bytes;
}
