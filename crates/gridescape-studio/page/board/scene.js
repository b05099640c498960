// What a view asks a board to draw, and where that goes on the canvas.

/** @import { Times } from "../analysis.js" */
/** @import { Cell } from "../level.js" */
/** @import { Moment, Path } from "../path.js" */
/** @import { Floor, Level } from "../shapes.js" */

/**
 * @typedef {object} Trail
 * @property {Path} path
 * @property {"route" | "faint" | "second" | "hint" | "attempt" | "trap"} style
 * @property {number} [upTo] The steps to draw, if not all.
 *
 * @typedef {object} Scene
 * @property {Level} level
 * @property {Floor[]} [floors]
 * @property {Times | null} [fire]
 * @property {Times | null} [arrivals]
 * @property {Moment} [moment] Without one, cells show when they will ignite.
 * @property {Trail[]} [trails]
 * @property {number[]} [traps]
 * @property {Cell[]} [unused]
 * @property {Cell[]} [landings] Where the runner can jump.
 * @property {{ reached: Float64Array, count: number, total: number }} [search]
 * @property {[Cell, Cell] | null} [box] The corners of the cursor.
 *
 * @typedef {object} Frame Where the map lies on a canvas, in the canvas's own pixels.
 * @property {CanvasRenderingContext2D} context
 * @property {number} left
 * @property {number} top
 * @property {number} scale Pixels a cell.
 * @property {number} unit Pixels a CSS pixel.
 * @property {{ left: number, top: number, right: number, bottom: number }} seen The cells on show.
 */

export {};
