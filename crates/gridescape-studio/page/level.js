// A level as plain data, and the edits that make a new one from it. A level is never changed in
// place, so the undo history shares the rows that an edit leaves alone.

import { start } from "./api.js";

/** @import { Legend, Level, Place, Problem, Tile } from "./shapes.js" */

/**
 * @typedef {{ x: number, y: number }} Cell Counted from 0.
 *
 * @typedef {object} Grid A level unpacked for drawing.
 * @property {number} width
 * @property {number} height
 * @property {Tile[]} tiles The kinds that some cell has.
 * @property {Uint16Array} cells Indexes into `tiles`, in reading order.
 * @property {Map<Tile, number[]>} featured The cells of each kind that has a feature.
 * @property {Cell | null} start
 */

const SPARE_SYMBOLS = "GHIJKLMNPQRSTUVWXYZghijkmnpqrstuvwxyz&=?_";

/** The engine's rows: every terrain and feature, by name. */
export const KINDS = Object.fromEntries(start.kinds.map((kind) => [kind.name, kind]));

/** @type {WeakMap<string[], Grid>} */
const grids = new WeakMap();

/** @param {Level} level @returns {Grid} */
export function gridOf({ legend, rows }) {
  const known = grids.get(rows);
  if (known) return known;
  const [width, height] = [[...rows[0]].length, rows.length];
  const cells = new Uint16Array(width * height);
  /** @type {Grid} */
  const grid = { width, height, tiles: [], cells, featured: new Map(), start: null };
  /** @type {number[]} */
  const kinds = [];
  let index = 0;
  for (const row of rows) {
    for (let at = 0; at < row.length; at++, index++) {
      const point = row.codePointAt(at) ?? 0;
      if (point > 0xffff) at++;
      cells[index] = kinds[point] ??= grid.tiles.push(legend[String.fromCodePoint(point)]) - 1;
      const tile = grid.tiles[cells[index]];
      if (!tile.feature) continue;
      if (!grid.featured.has(tile)) grid.featured.set(tile, []);
      grid.featured.get(tile)?.push(index);
      if (tile.feature === "start") grid.start = cellAt(grid, index);
    }
  }
  grids.set(rows, grid);
  return grid;
}

/** @type {(grid: Grid, index: number) => Cell} */
export const cellAt = ({ width }, index) => ({ x: index % width, y: Math.floor(index / width) });

/** @type {(place: Place) => Cell} */
export const cellOf = ({ row, column }) => ({ x: column - 1, y: row - 1 });

/** @type {(grid: Grid, cell: Cell) => Tile} */
export const tileAt = ({ tiles, cells, width }, { x, y }) => tiles[cells[y * width + x]];

/** @type {(grid: Grid, cell: Cell) => boolean} */
export const contains = ({ width, height }, { x, y }) =>
  x >= 0 && y >= 0 && x < width && y < height;

/** @type {(tile: Tile) => boolean} */
export const isGround = ({ tile }) => tile === "floor" || tile === "ice";

/** @type {(tile: Tile) => string} */
export const kindOf = ({ tile, feature }) => feature ?? tile;

/** It goes without saying for a kind that is so by default. @type {(tile: Tile) => boolean} */
export const isFireproofed = (tile) => tile.fireproof && !KINDS[kindOf(tile)].tile.fireproof;

/** The cells with the feature and the colour of `tile`. @type {(grid: Grid, tile: Tile) => number[]} */
export const cellsLike = ({ featured }, { feature, color }) =>
  [...featured].flatMap(([it, cells]) =>
    it.feature === feature && it.color === color ? cells : [],
  );

/** @type {(a: Tile, b: Tile | undefined) => boolean} */
const isSameTile = (a, b) =>
  a.tile === b?.tile &&
  a.cost === b.cost &&
  a.feature === b.feature &&
  a.color === b.color &&
  a.toward === b.toward &&
  a.fireproof === b.fireproof &&
  !a.fragile === !b.fragile;

/** Whether they play alike: only the title and par may differ. @type {(a: Level, b: Level) => boolean} */
export const isSamePuzzle = (a, b) =>
  a.edge === b.edge &&
  a.clock === b.clock &&
  JSON.stringify(a.rules) === JSON.stringify(b.rules) &&
  a.rows.length === b.rows.length &&
  a.rows.every((row, y) => row === b.rows[y]) &&
  Object.keys(a.legend).every((key) => !b.legend[key] || isSameTile(a.legend[key], b.legend[key]));

/** @type {(a: Level, b: Level) => boolean} */
export const isSameLevel = (a, b) => a.title === b.title && a.par === b.par && isSamePuzzle(a, b);

/** Whether data from outside is a level that can be drawn. It may also throw. @param {Level} level */
export function isWellFormed(level) {
  const { width, height, tiles } = gridOf(level);
  const isTile = (/** @type {Tile} */ { tile, feature, color }) =>
    KINDS[tile].tile.feature === null &&
    (feature === null || KINDS[feature].tile.feature === feature) &&
    (color === null || typeof color === "string");
  return (
    typeof (level.title ?? "") === "string" &&
    width > 0 &&
    width * height <= start.limits.cells &&
    level.rows.every((row) => [...row].length === width) &&
    [...tiles, ...Object.values(level.legend)].every(isTile) &&
    (level.rules?.jumps ?? []).every(({ to }) => typeof to === "string" || Array.isArray(to))
  );
}

/**
 * The character for `tile`, and a legend that has it: the level's own, its problem's, the default,
 * or a spare.
 * @param {Legend} legend @param {Tile} tile @param {Legend} judged
 */
function spell(legend, tile, judged) {
  // Digits sort first among an object's keys, and `~` reads better than `1`.
  const symbolsIn = (/** @type {Legend} */ known) =>
    Object.keys(known)
      .filter((symbol) => isSameTile(tile, known[symbol]))
      .reverse();
  const [own] = symbolsIn(legend);
  if (own) return { symbol: own, legend };
  const suggested = KINDS[kindOf(tile)].symbols[tile.toward ?? ""] ?? "";
  const spares = [...suggested, ...SPARE_SYMBOLS].filter((it) => !judged[it] && !start.legend[it]);
  let symbol = [...symbolsIn(judged), ...symbolsIn(start.legend), ...spares].find(
    (it) => !legend[it],
  );
  for (let point = 0x100; !symbol || legend[symbol]; point++) symbol = String.fromCodePoint(point);
  return { symbol, legend: { ...legend, [symbol]: tile } };
}

/**
 * The level with `tile` in the box between two corners, or the same object if it was there already.
 * @param {Level} level @param {Cell} from @param {Cell} to @param {Tile} tile
 * @param {Legend} judged The characters of the level's problem.
 * @returns {Level}
 */
export function fill(level, from, to, tile, judged) {
  const { symbol, legend } = spell(level.legend, tile, judged);
  const rows = [...level.rows];
  for (let y = Math.min(from.y, to.y); y <= Math.max(from.y, to.y); y++) {
    const row = [...rows[y]].fill(symbol, Math.min(from.x, to.x), Math.max(from.x, to.x) + 1);
    const text = row.join("");
    if (text !== rows[y]) rows[y] = text;
  }
  return rows.every((row, y) => row === level.rows[y]) ? level : { ...level, legend, rows };
}

/**
 * Puts down a tile that only `quota` cells may have. Any more are lifted, and their ground stays.
 * @param {Level} level @param {Cell} cell @param {Tile} tile @param {number} quota
 * @param {Legend} judged
 */
export function place(level, cell, tile, quota, judged) {
  const grid = gridOf(level);
  const others = cellsLike(grid, tile).filter((index) => index !== cell.y * grid.width + cell.x);
  let lifted = level;
  for (const old of others.slice(quota - 1).map((index) => cellAt(grid, index))) {
    const ground = { ...tileAt(grid, old), feature: null, color: null };
    lifted = fill(lifted, old, old, ground, judged);
  }
  return fill(lifted, cell, cell, tile, judged);
}

/**
 * Cuts the level at its right and bottom, or extends it with `ground`.
 * @param {Level} level @param {{ width: number, height: number }} size @param {Tile} ground
 * @param {Legend} judged
 * @returns {Level}
 */
export function resize(level, { width, height }, ground, judged) {
  const old = gridOf(level);
  const { symbol, legend } = spell(level.legend, ground, judged);
  const rows = Array.from({ length: height }, (_, y) => {
    const kept = [...(level.rows[y] ?? "")].slice(0, width);
    return kept.join("") + symbol.repeat(width - kept.length);
  });
  return {
    ...level,
    legend: width > old.width || height > old.height ? legend : level.legend,
    rows,
  };
}

/**
 * As `resize`, with each end that its problem keeps in a corner moved to the new one.
 * @param {Level} level @param {{ width: number, height: number }} size
 * @param {Problem} problem
 */
export function resizeCase(level, size, { anchors, ground, legend: judged }) {
  const grid = gridOf(level);
  let resized = resize(level, size, ground, judged);
  for (const { feature, right, bottom } of anchors) {
    const [tile, [index] = []] = [...grid.featured].find(([it]) => it.feature === feature) ?? [];
    if (!tile || index === undefined) continue;
    const from = cellAt(grid, index);
    const to = { x: right ? size.width - 1 : from.x, y: bottom ? size.height - 1 : from.y };
    if (contains(gridOf(resized), from)) {
      const bare = Object.values(judged).find((it) => isSameTile({ ...tile, feature: null }, it));
      resized = fill(resized, from, from, bare ?? ground, judged);
    }
    if (contains(gridOf(resized), to)) resized = fill(resized, to, to, tile, judged);
  }
  return resized;
}

/** A walled room with a start and an exit. @returns {Level} */
export function emptyRoom() {
  const inside = ["@.........", ...Array(5).fill(".........."), ".........>"];
  const rows = ["#".repeat(12), ...inside.map((row) => `#${row}#`), "#".repeat(12)];
  const legend = Object.fromEntries([..."#.@>"].map((symbol) => [symbol, start.legend[symbol]]));
  return { title: null, par: null, edge: "wall", clock: "cells", legend, rows };
}
