// Painting by pointer and by keyboard. A stroke is one step of the undo history.

import { clamp } from "../board/camera.js";
import { announce } from "../dom.js";
import { ARROW_KEYS, hasModifier, keyOf } from "../keyboard.js";
import { contains, fill, gridOf, kindOf, KINDS, place, tileAt } from "../level.js";
import { DIRECTIONS } from "../path.js";
import { Signal } from "../signal.js";
import { board } from "../stage.js";
import { edit, level, opened, puzzleChanged } from "../store/work.js";
import { describeCell } from "../words/describe.js";
import { brush, eraser, keepToQuota, problemLegend, setBrush, setTool, toolName } from "./brush.js";

/** @import { Cell } from "../level.js" */
/** @import { Level, Tile } from "../shapes.js" */

/** Cells smaller than this many pixels are zoomed in on when the keyboard moves the cursor. */
const SMALLEST_KEYED = 6;
const JUMP = 10;

/** @type {{ draft: Level, tile: Tile, from: Cell, to: Cell, isBox: boolean } | null} */
let stroke = null;
/** @type {Cell | null} */
export let cursor = null;
export const painted = new Signal();

/** The level with the stroke under way. */
export const draft = () => stroke?.draft ?? level();

/** @returns {[Cell, Cell] | null} */
export const box = () => (stroke?.isBox ? [stroke.from, stroke.to] : cursor && [cursor, cursor]);

/** @param {Cell} cell @returns {Cell} */
function onMap({ x, y }) {
  const { width, height } = gridOf(level());
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** @param {Cell} cell @param {Tile} [tile] If not the brush. */
function begin(cell, tile, isBox = toolName() === "box") {
  // The second click of a double click lands on the tile that the first put down.
  const { feature, color } = tileAt(gridOf(level()), cell);
  if (!tile && (feature !== brush.feature || color !== brush.color)) keepToQuota();
  stroke = { draft: level(), tile: tile ?? brush, from: cell, to: cell, isBox };
  extend(cell);
}

/** @param {Cell} target */
function extend(target) {
  if (!stroke) return;
  const { tile, from, to: last, isBox } = stroke;
  cursor = stroke.to = onMap(target);
  const [{ quota }, judged] = [KINDS[kindOf(tile)], problemLegend()];
  if (quota !== null) {
    stroke.draft = place(level(), cursor, tile, quota, judged);
  } else if (isBox) {
    stroke.draft = fill(level(), from, cursor, tile, judged);
  } else {
    for (const cell of line(last, cursor))
      stroke.draft = fill(stroke.draft, cell, cell, tile, judged);
  }
  painted.send();
}

/** A fast pointer skips cells, and these fill the gap. @param {Cell} from @param {Cell} to */
function line(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

function finish() {
  const { legend, rows } = draft();
  stroke = null;
  if (rows !== level().rows) edit({ ...level(), legend, rows });
  painted.send();
}

function cancel() {
  stroke = null;
  painted.send();
}

/** @param {Cell} cell */
function pick(cell) {
  setBrush(tileAt(gridOf(level()), cell));
  if (toolName() === "pick") setTool("pen");
}

/** Space or Enter: paints the cell, or sets one corner of a box. @param {Cell} cell */
function apply(cell) {
  if (stroke) return finish();
  if (toolName() === "pick") return pick(cell);
  begin(cell);
  if (toolName() !== "box") finish();
}

/** @param {Cell} cell @param {Cell} direction @param {KeyboardEvent} event */
function moveCursor(cell, direction, { shiftKey, ctrlKey, metaKey }) {
  const reach = ctrlKey || metaKey ? JUMP : 1;
  const next = onMap({ x: cell.x + direction.x * reach, y: cell.y + direction.y * reach });
  if (shiftKey && !stroke) {
    begin(cell, undefined, false);
    extend(next);
    finish();
  }
  cursor = next;
  extend(next);
}

/** @type {import("../board/board.js").Tool} */
export const painter = {
  press(cell, { button, altKey }) {
    if (button === 1 || toolName() === "pan" || !contains(gridOf(level()), cell)) return false;
    if (altKey || toolName() === "pick") pick(cell);
    else begin(cell, button === 2 ? eraser() : undefined);
    return true;
  },
  drag: extend,
  release: finish,
  cancel,
  hover(cell) {
    const next = cell && contains(gridOf(level()), cell) ? cell : null;
    if (stroke || (next?.x === cursor?.x && next?.y === cursor?.y)) return;
    cursor = next;
    painted.send();
  },
  key(event) {
    const key = keyOf(event);
    const cell = onMap(cursor ?? gridOf(level()).start ?? { x: 0, y: 0 });
    if (key in ARROW_KEYS && !event.altKey) moveCursor(cell, DIRECTIONS[ARROW_KEYS[key]], event);
    else if (hasModifier(event)) return false;
    else if (key === " " || key === "enter") apply(cell);
    else if (key === "delete" || key === "backspace")
      edit(fill(level(), cell, cell, eraser(), problemLegend()));
    else if (key === "i") pick(cell);
    else if (key === "escape") cancel();
    else return false;
    cursor ??= cell;
    board.follow(cursor, SMALLEST_KEYED);
    announce(describeCell(gridOf(draft()), cursor));
    painted.send();
    return true;
  },
};

opened.on(() => (cursor = null));
puzzleChanged.on(() => {
  stroke = null;
  cursor &&= onMap(cursor);
});
