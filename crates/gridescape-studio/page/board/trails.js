// Routes, drawn as lines through the middles of cells.

import { colors } from "./look.js";

/** @import { Path } from "../path.js" */
/** @import { Frame, Trail } from "./scene.js" */

export const STYLES = {
  route: { color: colors.route, width: 0.13, dashes: [] },
  faint: { color: `${colors.route}55`, width: 0.08, dashes: [] },
  second: { color: colors.goal, width: 0.09, dashes: [0.2, 0.2] },
  hint: { color: colors.goal, width: 0.13, dashes: [] },
  attempt: { color: colors.ink, width: 0.09, dashes: [0.2, 0.2] },
  trap: { color: colors.trap, width: 0.1, dashes: [0.01, 0.2] },
};

/** A leap is an arc that bows this share of its length to one side. */
const BOW = 0.2;
const SMALLEST_ARROWED = 14;
const LONGEST_DISTANT_LINE = 5000;

/**
 * From afar a very long line would be a blot, and slow to draw, so it is painted into the cells.
 * @param {Trail} trail @param {boolean} isFar
 */
export const isInlaid = ({ path }, isFar) => isFar && path.length > LONGEST_DISTANT_LINE;

/** @param {Frame} frame @param {Trail} trail */
export function drawTrail(frame, { path, style, upTo = path.length }) {
  const { context, scale, unit } = frame;
  const { color, width, dashes } = STYLES[style];
  const lineWidth = Math.max(width * scale, 2 * unit);
  const isNear = scale >= SMALLEST_ARROWED * unit;
  const { line, arcs } = trace(frame, path, upTo);
  context.save();
  context.lineCap = context.lineJoin = "round";
  if (style === "route") {
    context.strokeStyle = colors.paper;
    context.lineWidth = lineWidth + Math.max(2 * unit, 0.08 * scale);
    context.stroke(line);
  }
  context.strokeStyle = context.fillStyle = color;
  context.lineWidth = lineWidth;
  context.setLineDash(dashes.map((dash) => dash * Math.max(scale, 24 * unit)));
  context.stroke(line);
  context.lineWidth = lineWidth * 0.7;
  context.setLineDash([lineWidth * 0.1, lineWidth * 1.5]);
  context.stroke(arcs);
  if (isNear && style !== "faint") drawArrows(frame, path, upTo, style === "hint");
  context.restore();
}

/** The runs of the path that are on the board. @param {Frame} frame @param {Path} path @param {number} upTo */
function trace({ left, top, scale, seen }, path, upTo) {
  const [line, arcs] = [new Path2D(), new Path2D()];
  /** @type {(x: number, y: number) => [number, number]} */
  const point = (atX, atY) => [left + (atX + 0.5) * scale, top + (atY + 0.5) * scale];
  let [x, y, isJoined] = [path.xs[0], path.ys[0], false];
  for (const corner of path.corners) {
    const end = corner < upTo ? null : path.place(upTo);
    const nextX = end ? end.x : path.xs[corner];
    const nextY = end ? end.y : path.ys[corner];
    const isOnBoard =
      Math.max(x, nextX) >= seen.left - 1 &&
      Math.min(x, nextX) <= seen.right &&
      Math.max(y, nextY) >= seen.top - 1 &&
      Math.min(y, nextY) <= seen.bottom;
    const isLeap = path.leaps.has(corner);
    if (isOnBoard && isLeap) {
      const bowX = (x + nextX) / 2 + BOW * (nextY - y);
      const bowY = (y + nextY) / 2 - BOW * (nextX - x);
      arcs.moveTo(...point(x, y));
      arcs.quadraticCurveTo(...point(bowX, bowY), ...point(nextX, nextY));
    } else if (isOnBoard) {
      if (!isJoined) line.moveTo(...point(x, y));
      line.lineTo(...point(nextX, nextY));
    }
    if (corner >= upTo) break;
    x = nextX;
    y = nextY;
    isJoined = isOnBoard && !isLeap;
  }
  return { line, arcs };
}

/**
 * An arrowhead for each straight run: short of its end, where a turn or an icon is, or else on it.
 * @param {Frame} frame @param {Path} path @param {number} upTo @param {boolean} isHint
 */
function drawArrows({ context, left, top, scale, seen }, { corners, leaps, xs, ys }, upTo, isHint) {
  context.beginPath();
  for (const step of corners) {
    const [x, y] = [xs[step], ys[step]];
    if (step > upTo) break;
    if (x < seen.left - 1 || x > seen.right || y < seen.top - 1 || y > seen.bottom) continue;
    const isOutside = x < seen.left || x >= seen.right || y < seen.top || y >= seen.bottom;
    const setback = isHint || isOutside ? -0.22 : 0.3;
    const [right, down, bow] = [x - xs[step - 1], y - ys[step - 1], leaps.has(step) ? 2 * BOW : 0];
    const angle = Math.atan2(down + bow * right, right - bow * down);
    const [alongX, alongY] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
    const point = (/** @type {number} */ back, /** @type {number} */ aside) =>
      /** @type {const} */ ([
        left + (x + 0.5) * scale - back * alongX - aside * alongY,
        top + (y + 0.5) * scale - back * alongY + aside * alongX,
      ]);
    context.moveTo(...point(setback, 0));
    context.lineTo(...point(setback + 0.32, 0.19));
    context.lineTo(...point(setback + 0.32, -0.19));
  }
  context.fill();
}
