// Which part of the map is on show. Boards that share a camera move together.

import { Signal } from "../signal.js";

/** @import { Cell } from "../level.js" */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ x: number, y: number, scale: number }} Aim The middle in cells, and pixels a cell. */

const LARGEST_FITTED = 72;
const LARGEST = 128;
/** Cells of room round a fitted map, where a runner who leaves it can be seen. */
const MARGIN = 0.9;

/** How far a followed cell may be from the middle, as a share of the board. */
const REACH = 0.35;

export class Camera {
  /** `null` while the whole map is fitted to the board. @type {Aim | null} */
  aim = null;
  moved = new Signal();

  /** @param {Size} map @param {Size} view @returns {Aim} */
  resolve(map, view) {
    return this.aim ?? { x: map.width / 2, y: map.height / 2, scale: fittingScale(map, view) };
  }

  fit() {
    this.aim = null;
    this.moved.send();
  }

  /** @param {Size} map @param {Size} view @param {Cell} pixels */
  pan(map, view, pixels) {
    const { x, y, scale } = this.resolve(map, view);
    this.#point(map, { x: x - pixels.x / scale, y: y - pixels.y / scale, scale });
  }

  /**
   * @param {Size} map @param {Size} view @param {number} factor
   * @param {Cell} about The point that stays put, in pixels from the board's middle.
   */
  zoom(map, view, factor, about) {
    const old = this.resolve(map, view);
    const scale = clamp(old.scale * factor, fittingScale(map, view) / 2, LARGEST);
    const shift = 1 / old.scale - 1 / scale;
    this.#point(map, { x: old.x + about.x * shift, y: old.y + about.y * shift, scale });
  }

  /**
   * Moves just enough to show `cell`, and zooms in on it if cells are below `leastScale`.
   * @param {Size} map @param {Size} view @param {Cell} cell @param {number} leastScale
   */
  follow(map, view, cell, leastScale) {
    const [cellX, cellY] = [cell.x + 0.5, cell.y + 0.5];
    const { x, y, scale } = this.resolve(map, view);
    if (scale < leastScale) {
      const near = 3 * leastScale;
      // Near a side of the map, the board is filled with map instead of being centred on the cell.
      const inside = (/** @type {number} */ at, /** @type {keyof Size} */ side) => {
        const margin = Math.min(map[side] / 2, (REACH * view[side]) / near);
        return clamp(at, margin, map[side] - margin);
      };
      return this.#point(map, {
        x: inside(cellX, "width"),
        y: inside(cellY, "height"),
        scale: near,
      });
    }
    if (!this.aim) return;
    const [reachX, reachY] = [(REACH * view.width) / scale, (REACH * view.height) / scale];
    const next = {
      x: clamp(x, cellX - reachX, cellX + reachX),
      y: clamp(y, cellY - reachY, cellY + reachY),
    };
    if (next.x !== x || next.y !== y) this.#point(map, { ...next, scale });
  }

  /** The map never leaves the board's middle. @param {Size} map @param {Aim} aim */
  #point(map, { x, y, scale }) {
    this.aim = { x: clamp(x, 0, map.width), y: clamp(y, 0, map.height), scale };
    this.moved.send();
  }
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/** @param {Size} map @param {Size} view */
function fittingScale(map, view) {
  const along = (/** @type {keyof Size} */ side) => (view[side] - 24) / (map[side] + 2 * MARGIN);
  const scale = clamp(Math.min(along("width"), along("height")), 0.01, LARGEST_FITTED);
  return scale > 8 ? Math.floor(scale) : scale;
}
