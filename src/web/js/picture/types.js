// The output of nnprimer.plot.Picture.to_data(). Positions are in data coordinates, and other
// lengths in points. A non-finite coordinate is null.

/**
 * @typedef {number[]} Point
 * @typedef {number[]} Box x_min, x_max, y_min, y_max
 * @typedef {number | string} Color a class's index, or "ink", "muted", "faint" or "paper"
 *
 * @typedef {object} Field a raster; `strength` and `classes` are base64 bytes, bottom row first
 * @property {"field"} kind
 * @property {Box} box
 * @property {number[]} shape
 * @property {string} strength
 * @property {string} [classes]
 * @property {Color} [color]
 * @property {boolean} [smooth]
 * @property {boolean} [regions]
 *
 * @typedef {{kind: "area", loops: Point[][], color?: Color, opacity?: number, edge?: Color,
 *   width?: number}} Area
 * @typedef {{kind: "line", at: Point[], color: Color, width: number, dash?: string,
 *   opacity?: number, name?: number[]}} Line
 * @typedef {{kind: "arrow", at: Point[], color: Color, width: number, gap: number}} Arrow
 * @typedef {{kind: "node", at: Point[], color: Color, radius: number, lit?: boolean}} Node
 * @typedef {{kind: "points", at: Point[], color: Color | number[], size: number,
 *   growth?: number[], strength?: number[], outlined?: number[]}} Points
 * @typedef {{kind: "rings", at: Point[]}} Rings
 * @typedef {{kind: "label", at: Point[], text: string, color?: Color, size?: number,
 *   align?: CanvasTextAlign, backed?: boolean, bold?: boolean, offset?: Point,
 *   name?: number[]}} Label
 * @typedef {Field | Area | Line | Arrow | Node | Points | Rings | Label} Mark
 *
 * @typedef {object} Picture
 * @property {string} kind "plane", "chart" or "diagram"
 * @property {Box} box
 * @property {number[]} size
 * @property {Mark[]} marks from back to front
 * @property {string} [title]
 * @property {string} [xlabel]
 * @property {string} [ylabel]
 * @property {boolean} [log]
 * @property {boolean} [counts] whether the x ticks are integers
 * @property {{text: string, color: Color, dash?: string}[]} [legend]
 *
 * @typedef {object} Surface the target of a mark renderer, in CSS pixels
 * @property {CanvasRenderingContext2D} context
 * @property {(point: Point) => [number, number]} toScreen
 * @property {number} scale pixels per point
 * @property {(color: Color) => string} getColor
 * @property {(color: Color) => {fill: string, layerCount: number}} getRegionFill the theme's fill,
 *   whose opacity is that of `layerCount` stacked layers
 * @property {string} fontFamily
 */

export {};
