// Draws one scene. Only the cells on the board are visited, and only when they are large enough.

import { cellAt, gridOf, KINDS } from "../level.js";
import { cellKey, itemAt } from "../path.js";
import { capitalized } from "../words/language.js";
import { clamp } from "./camera.js";
import {
  colors,
  costSprite,
  featureSprite,
  groundSprite,
  iconSprite,
  setFont,
  spread,
  spreadSprite,
} from "./look.js";
import { drawTrail, isInlaid } from "./trails.js";

/** @import { Times } from "../analysis.js" */
/** @import { Cell, Grid } from "../level.js" */
/** @import { Frame, Scene } from "./scene.js" */

// Sizes of a cell, in CSS pixels.
const SMALLEST_DETAILED = 11;
const SMALLEST_NUMBERED = 22;
const SMALLEST_NAMED = 7;
const DIGIT = 7;
const PIN = 18;
/** On a distant map features stand out as pins, unless their kind has more than this. */
const MOST_PINS = 30;
/** A grey that shows on walls and floor alike. */
const GRID_LINE = "#7f889630";

/** @type {Record<string, string>} */
const RUNNER_ICONS = { unfinished: "runner", escaped: "escaped", endless: "endless" };

/** @param {Frame} frame @param {Scene} scene @param {import("./backdrop.js").Backdrop} backdrop */
export function paint(frame, scene, backdrop) {
  const { context, left, top, scale, unit } = frame;
  const grid = gridOf(scene.level);
  const isFar = scale < SMALLEST_DETAILED * unit;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.imageSmoothingEnabled = scale < 3;
  const bitmap = backdrop.render(scene, isFar, scale);
  context.drawImage(bitmap, left, top, grid.width * scale, grid.height * scale);
  context.imageSmoothingEnabled = true;
  drawEdge(frame, grid, scene.level.edge);
  if (!isFar) drawGround(frame, grid, scene);
  drawFloors(frame, grid, scene);
  for (const trail of scene.trails ?? []) if (!isInlaid(trail, isFar)) drawTrail(frame, trail);
  drawFeatures(frame, grid, scene, isFar);
  if (!isFar) drawMarks(frame, grid, scene);
  if (scale >= SMALLEST_NUMBERED * unit) drawNumbers(frame, grid, scene);
  const attempt = scene.trails?.find(({ style }) => style === "attempt")?.path;
  const moment = scene.moment ?? (attempt?.length ? attempt.moment(attempt.length) : null);
  if (moment) {
    const size = isFar ? PIN * unit : scale * (scene.moment ? 0.92 : 0.6);
    put(frame, RUNNER_ICONS[moment.outcome] ?? "dead", moment.runner, size);
  }
  if (scene.box) drawBox(frame, scene.box);
}

/** Sprites come in few sizes, so that zooming does not draw new ones. @param {number} pixels */
const spriteSize = (pixels) => (pixels % 1 === 0 ? pixels : 8 * Math.ceil(pixels / 8));

/** @param {Frame} frame @param {(x: number, y: number) => void} visit */
function eachCell({ seen }, visit) {
  for (let y = seen.top; y < seen.bottom; y++) {
    for (let x = seen.left; x < seen.right; x++) visit(x, y);
  }
}

/** @param {Frame} frame @param {HTMLCanvasElement} sprite @param {number} x @param {number} y */
function stamp({ context, left, top, scale }, sprite, x, y, size = scale) {
  const inset = (scale - size) / 2;
  context.drawImage(sprite, left + x * scale + inset, top + y * scale + inset, size, size);
}

/** @param {Frame} frame @param {string} icon @param {Cell} cell @param {number} size */
function put(frame, icon, { x, y }, size) {
  stamp(frame, iconSprite(icon, spriteSize(size)), x, y, size);
}

/** @param {Frame} frame @param {Grid} grid @param {string} edge */
function drawEdge({ context, left, top, scale, unit }, { width, height }, edge) {
  const gap = (edge === "wall" ? 1.5 : 4) * unit;
  const dashes = { wall: [], void: [0.1, 7] }[edge] ?? [9, 6];
  context.save();
  context.strokeStyle = ["wall", "void"].includes(edge)
    ? getComputedStyle(context.canvas).color
    : colors.goal;
  context.lineWidth = 3 * unit;
  context.lineCap = edge === "void" ? "round" : "butt";
  context.setLineDash(dashes.map((dash) => dash * unit));
  // Sides far off the board are brought near it, since every dash costs time.
  const { canvas } = context;
  const near = (/** @type {number} */ at, /** @type {number} */ side) =>
    clamp(at, -20 * unit, side + 20 * unit);
  const [x, y] = [near(left - gap, canvas.width), near(top - gap, canvas.height)];
  const right = near(left + width * scale + gap, canvas.width);
  context.strokeRect(x, y, right - x, near(top + height * scale + gap, canvas.height) - y);
  context.restore();
}

/** Each floor's name stands above it, in place of the rows that part it from the one before. @param {Frame} frame @param {Grid} grid @param {Scene} scene */
function drawFloors({ context, left, top, scale, unit }, { width }, { floors = [] }) {
  const rim = 4 * unit;
  context.save();
  context.fillStyle = getComputedStyle(context.canvas).color;
  context.textBaseline = "bottom";
  setFont(context, Math.min(14 * unit, Math.max(8 * unit, scale * 0.7)));
  let end = 0;
  for (const { name, row, rows } of floors) {
    const gap = (row - 1 - end) * scale;
    context.clearRect(left - rim, top + end * scale, width * scale + 2 * rim, gap);
    const baseline = top + (row - 1) * scale - (end === 0 ? rim : unit);
    if (scale >= SMALLEST_NAMED * unit)
      context.fillText(capitalized(name), Math.max(left, rim), baseline);
    end = row - 1 + rows;
  }
  context.restore();
}

/** @param {Frame} frame @param {Grid} grid @param {Scene} scene */
function drawGround(frame, { width, cells, tiles }, { fire, moment }) {
  const { context, left, top, scale, unit, seen } = frame;
  context.fillStyle = GRID_LINE;
  for (let x = seen.left + 1; x < seen.right; x++) {
    const length = (seen.bottom - seen.top) * scale;
    context.fillRect(Math.round(left + x * scale), top + seen.top * scale, unit, length);
  }
  for (let y = seen.top + 1; y < seen.bottom; y++) {
    const length = (seen.right - seen.left) * scale;
    context.fillRect(left + seen.left * scale, Math.round(top + y * scale), length, unit);
  }

  const sprites = tiles.map((tile) => groundSprite(tile, spriteSize(scale)));
  const flame = spreadSprite("front", spriteSize(scale));
  const ember = spreadSprite("behind", spriteSize(scale));
  eachCell(frame, (x, y) => {
    const [kind, ignition] = [cells[y * width + x], fire?.seconds[y * width + x] ?? -1];
    /** @type {(color: string, inset: number) => void} */
    const cover = (color, inset) => {
      const side = scale - 2 * inset;
      context.fillStyle = color;
      context.fillRect(left + x * scale + inset, top + y * scale + inset, side, side);
    };
    if (!moment && ignition > 0 && tiles[kind].tile === "ice") cover(colors.ice, scale / 10);
    const remains = moment?.remains.size ? moment.remains.get(cellKey({ x, y })) : undefined;
    const isBurning = moment && ignition >= 0 && ignition <= moment.clock && remains !== "hole";
    if (remains && !isBurning) cover(colors.floor, unit);
    if (remains) put(frame, remains, { x, y }, scale);
    else if (sprites[kind]) stamp(frame, sprites[kind], x, y);
    if (!isBurning || (tiles[kind].feature ?? "block") !== "block") return;
    if (ignition === moment.clock) stamp(frame, flame, x, y, scale * 0.8);
    else stamp(frame, ember, x, y, scale * 0.55);
  });
}

/** @param {Frame} frame @param {Grid} grid @param {Scene} scene @param {boolean} isFar */
function drawFeatures(frame, grid, { level, moment }, isFar) {
  const size = isFar ? PIN * frame.unit : frame.scale * 0.84;
  /** Made when first seen, by twice the kind, plus 1 once used. @type {(HTMLCanvasElement | null)[]} */
  const sprites = [];
  /** @param {number} index */
  const draw = (index) => {
    const kind = grid.cells[index];
    const tile = grid.tiles[kind];
    if (!tile.feature) return;
    const cell = cellAt(grid, index);
    if (tile.feature === "block" && moment?.blocks.has(cellKey(cell))) return;
    if (moment?.remains.get(cellKey(cell)) === "hole") return;
    const isSpent = level.rules?.keys === "spent";
    const isUsed = Boolean(
      isSpent ? moment?.used.has(cellKey(cell)) : moment?.items.has(itemAt(tile.color, cell)),
    );
    const slot = 2 * kind + Number(isUsed);
    const sprite = (sprites[slot] ??= featureSprite(grid, tile, spriteSize(size), isUsed));
    if (isFar) put(frame, "pin", cell, size * 1.2);
    if (sprite) stamp(frame, sprite, cell.x, cell.y, size);
  };
  if (!isFar) eachCell(frame, (x, y) => draw(y * grid.width + x));
  else
    for (const indexes of grid.featured.values())
      if (indexes.length <= MOST_PINS) indexes.forEach(draw);
  for (const cell of moment?.blocks.values() ?? []) {
    const block = featureSprite(grid, KINDS.block.tile, spriteSize(size));
    if (cell && block) stamp(frame, block, cell.x, cell.y, size);
  }
}

/** @param {Frame} frame @param {Grid} grid @param {Scene} scene */
function drawMarks(frame, grid, { traps, unused, landings }) {
  const { scale, seen } = frame;
  /** @param {string} name @param {Cell} cell */
  const mark = (name, { x, y }) => {
    const isOnBoard = x >= seen.left && x < seen.right && y >= seen.top && y < seen.bottom;
    if (isOnBoard) put(frame, name, { x, y }, scale);
  };
  for (const index of traps ?? []) mark("trap", cellAt(grid, index));
  for (const cell of unused ?? []) mark("unused", cell);
  for (const cell of landings ?? []) mark("landing", cell);
}

/** Costs, and the fire's and the runner's times. @param {Frame} frame @param {Grid} grid @param {Scene} scene */
function drawNumbers(frame, { width, cells, tiles }, { level, fire, arrivals, moment }) {
  const costs = tiles.map(
    (tile) => level.clock === "cells" && costSprite(tile, spriteSize(frame.scale)),
  );
  // Beside a short time of the runner's there is room for one digit. Else the cost goes to the top
  // of its cell, or to the middle if the fire's time is there.
  const lift = fire && !moment ? 0.3 : 0.64;
  const lifts = tiles.map(({ cost }) =>
    arrivals && (cost > 9 || arrivals.last > 9999) ? lift : 0,
  );
  eachCell(frame, (x, y) => {
    const kind = cells[y * width + x];
    if (costs[kind] && !moment?.remains.has(cellKey({ x, y })))
      stamp(frame, costs[kind], x, y - lifts[kind]);
  });
  if (fire && !moment) drawTimes(frame, width, fire, spread().ink, 0.07, "top");
  if (arrivals) drawTimes(frame, width, arrivals, colors.route, 0.98, "bottom");
}

/**
 * @param {Frame} frame @param {number} width @param {Times} times @param {string} color
 * @param {number} depth How far down the cell. @param {CanvasTextBaseline} baseline
 */
function drawTimes(frame, width, { seconds, last }, color, depth, baseline) {
  const { context, left, top, scale, unit } = frame;
  if (scale < Math.max(4, String(last).length) * DIGIT * unit) return;
  context.save();
  setFont(context, Math.max(8 * unit, scale * 0.22));
  context.textBaseline = baseline;
  context.fillStyle = color;
  context.strokeStyle = `${colors.paper}b0`;
  context.lineJoin = "round";
  context.lineWidth = 2.5 * unit;
  eachCell(frame, (x, y) => {
    const second = seconds[y * width + x];
    if (second <= 0) return;
    const [textX, textY] = [left + (x + 0.07) * scale, top + (y + depth) * scale];
    context.strokeText(String(second), textX, textY, scale * 0.88);
    context.fillText(String(second), textX, textY, scale * 0.88);
  });
  context.restore();
}

/** @param {Frame} frame @param {[Cell, Cell]} corners */
function drawBox({ context, left, top, scale, unit }, [a, b]) {
  const [x, y] = [left + Math.min(a.x, b.x) * scale, top + Math.min(a.y, b.y) * scale];
  const [width, height] = [(Math.abs(a.x - b.x) + 1) * scale, (Math.abs(a.y - b.y) + 1) * scale];
  for (const [color, lineWidth] of /** @type {const} */ ([
    [colors.paper, 5],
    [colors.ink, 2],
  ])) {
    context.strokeStyle = color;
    context.lineWidth = lineWidth * unit;
    context.strokeRect(x, y, width, height);
  }
}
