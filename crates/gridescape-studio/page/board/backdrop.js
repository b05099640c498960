// The colour of every cell, as a bitmap of one pixel a cell. Panning and zooming only stretch it,
// so their cost does not grow with the map.

import { gridOf } from "../level.js";
import { changeTest } from "../signal.js";
import { colors, contextOf, groundColor, spread } from "./look.js";
import { isInlaid, STYLES } from "./trails.js";

/** @import { Scene, Trail } from "./scene.js" */

/** The edges between the shades of ignition time show the shape of the fire's front. */
const SHADES = 8;

/** A colour as a little-endian pixel. @param {string} color */
function pixelOf(color) {
  const rgb = parseInt(color.slice(1, 7), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** @param {number} from @param {number} to @param {number} share */
function mix(from, to, share) {
  const channel = (/** @type {number} */ shift) =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return 0xff000000 | channel(0) | channel(8) | channel(16);
}

/** @param {(share: number) => number} shade */
const ramp = (shade) => Int32Array.from({ length: SHADES }, (_, at) => shade(at / (SHADES - 1)));

const INLAY = [colors.inlay_first, colors.inlay_last].map(pixelOf);
const [TRAP, SEARCHED, FRONT] = [colors.trap, colors.searched, colors.front].map(pixelOf);

export class Backdrop {
  #canvas = document.createElement("canvas");
  /** Averaged over 2×2 cells, since shrinking a maze's fine pattern makes a coarse false one. */
  #halved = document.createElement("canvas");
  #image = new ImageData(1, 1);
  #hasChanged = changeTest();

  /**
   * @param {Scene} scene @param {boolean} isFar Whether cells are too small for their icons.
   * @param {number} scale Pixels a cell.
   */
  render({ level, fire, moment, traps, search, trails = [] }, isFar, scale) {
    const grid = gridOf(level);
    const clock = fire && moment ? Math.min(moment.clock, fire.last) : null;
    const inlays = trails.filter((trail) => isInlaid(trail, isFar));
    const isHalved = scale < 1.2;
    const canvas = isHalved ? this.#halved : this.#canvas;
    const ground = [grid, spread(), fire, clock, traps, search?.reached, search?.count];
    const routes = inlays.flatMap(({ path, upTo }) => [path, upTo]);
    if (!this.#hasChanged(isFar, isHalved, ...ground, ...routes)) return canvas;

    const { width, height, cells, tiles } = grid;
    if (this.#image.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
    }
    const pixels = new Int32Array(this.#image.data.buffer);
    const grounds = Int32Array.from(tiles, (tile) => {
      if (tile.tile === "wall" && inlays.length > 0) return pixelOf(colors.pale_wall);
      return pixelOf(isFar && tile.tile === "hole" ? colors.depth : groundColor(tile));
    });
    for (let cell = 0; cell < cells.length; cell++) pixels[cell] = grounds[cells[cell]];

    if (fire && clock !== null) burn(pixels, fire.seconds, clock);
    else if (fire) warm(pixels, fire);
    if (search) tint(pixels, search);
    for (const cell of traps ?? []) pixels[cell] = mix(pixels[cell], TRAP, isFar ? 0.6 : 0.14);
    for (const trail of inlays) inlay(pixels, width, trail);

    Object.assign(this.#canvas, { width, height });
    contextOf(this.#canvas).putImageData(this.#image, 0, 0);
    if (isHalved) {
      Object.assign(canvas, { width: Math.ceil(width / 2), height: Math.ceil(height / 2) });
      contextOf(canvas).drawImage(this.#canvas, 0, 0, canvas.width, canvas.height);
    }
    return canvas;
  }
}

/**
 * The route darkens as it goes.
 * @param {Int32Array} pixels @param {number} width @param {Trail} trail
 */
function inlay(pixels, width, { path, style, upTo = path.length }) {
  const own = style === "faint" ? SEARCHED : pixelOf(STYLES[style].color);
  const shades = ramp((share) => (style === "route" ? mix(INLAY[0], INLAY[1], share) : own));
  // The last step may leave the map.
  for (let step = 0; step < upTo; step++) {
    pixels[path.ys[step] * width + path.xs[step]] = shades[((step * SHADES) / path.length) | 0];
  }
}

/** @param {Int32Array} pixels @param {Float64Array} seconds @param {number} clock */
function burn(pixels, seconds, clock) {
  const burning = pixelOf(spread().ground);
  for (let cell = 0; cell < pixels.length; cell++) {
    if (seconds[cell] >= 0 && seconds[cell] <= clock) pixels[cell] = burning;
  }
}

/** @param {Int32Array} pixels @param {import("../analysis.js").Times} fire */
function warm(pixels, { seconds, last }) {
  const [first, latest] = spread().forecast.map(pixelOf);
  const heat = ramp((share) => mix(first, latest, share));
  for (let cell = 0; cell < pixels.length; cell++) {
    if (seconds[cell] > 0) pixels[cell] = heat[((seconds[cell] * SHADES) / (last + 0.01)) | 0];
  }
}

/**
 * Tints the cells that a search has reached, the newest most brightly.
 * @param {Int32Array} pixels @param {NonNullable<Scene["search"]>} search
 */
function tint(pixels, { reached, count, total }) {
  const front =
    count >= total
      ? count
      : count - Math.max(1.5 * Math.sqrt(count), Math.min(count, total / 8) / 12);
  for (let cell = 0; cell < pixels.length; cell++) {
    if (reached[cell] >= 0 && reached[cell] < count) {
      pixels[cell] = reached[cell] >= front ? FRONT : SEARCHED;
    }
  }
}
