// A track's events, folded so that any moment of it can be shown on the map.

/** @import { Cell } from "./level.js" */
/** @import { Gained, Track } from "./shapes.js" */

/**
 * @typedef {object} Moment
 * @property {Cell} runner Between two cells in the middle of a step.
 * @property {number} clock
 * @property {string} outcome
 * @property {Map<string, Gained & { count: number }>} items By `itemAt`.
 * @property {number} spent The charges spent.
 * @property {Set<string>} used The cells that gave an item or took a key, by `cellKey`.
 * @property {Map<string, "hole" | "filled">} remains What ground has become, by `cellKey`.
 * @property {Map<string, Cell | null>} blocks By `cellKey`: where the block of a cell is shown, if it has one.
 */

/** @type {Record<string, Cell>} */
export const DIRECTIONS = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

/** @type {(route: string) => string[]} */
export const splitMoves = (route) => route.match(/[UDLR]|\(.*?\)/g) ?? [];

/** @type {(cell: Cell) => string} */
export const cellKey = ({ x, y }) => `${x},${y}`;

/** An item is known by its colour, or else by its cell. @type {(color: string | null, cell: Cell) => string} */
export const itemAt = (color, cell) => (color === null ? cellKey(cell) : `#${color}`);

/** A moment before anything has changed. @type {(runner: Cell, clock: number, outcome: string) => Moment} */
export const plainMoment = (runner, clock, outcome) => ({
  ...{ runner, clock, outcome, spent: 0 },
  ...{ items: new Map(), used: new Set(), remains: new Map(), blocks: new Map() },
});

export class Path {
  /** The steps after which the path turns, leaps or ends. @type {number[]} */
  corners = [];
  /** The steps that are leaps. @type {Set<number>} */
  leaps = new Set();
  moves = 0;
  /** How many steps the first move has. */
  firstMove = 0;
  /** @type {{ step: number, event: Exclude<Track["events"][number], { event: "moved" }> }[]} */
  #changes = [];

  /** @param {Track} track @param {Cell} from */
  constructor(track, from) {
    this.track = track;
    this.length = track.events.reduce((sum, it) => sum + (it.event === "moved" ? it.count : 0), 0);
    this.xs = new Int32Array(this.length + 1).fill(from.x);
    this.ys = new Int32Array(this.length + 1).fill(from.y);
    this.clocks = new Float64Array(this.length + 1);
    let [step, way] = [0, ""];
    for (const event of track.events) {
      if (event.event !== "moved") {
        this.#changes.push({ step, event });
        continue;
      }
      const { down, right, seconds, count, leaps, ends } = event;
      if (ends) [this.moves, this.firstMove] = [this.moves + count, this.firstMove || step + 1];
      if (!leaps && way === `${down},${right}`) this.corners.pop();
      way = leaps ? "" : `${down},${right}`;
      for (const last = step + count; step < last; step++) {
        this.xs[step + 1] = this.xs[step] + right;
        this.ys[step + 1] = this.ys[step] + down;
        this.clocks[step + 1] = this.clocks[step] + seconds;
        if (leaps) this.leaps.add(step + 1);
        if (leaps || step + 1 === last) this.corners.push(step + 1);
      }
    }
  }

  /** @param {number} at Steps taken, which may be a fraction. @returns {Cell} */
  place(at) {
    return { x: between(this.xs, at), y: between(this.ys, at) };
  }

  /** @param {number} at @returns {Moment} */
  moment(at) {
    const outcome = at >= this.length ? this.track.outcome : "unfinished";
    const moment = plainMoment(this.place(at), Math.floor(between(this.clocks, at)), outcome);
    const { items, used, remains, blocks } = moment;
    let pushedTo = "";
    for (const { step, event } of this.#changes) {
      const [cell, lag] = [this.place(step), Math.max(0, step - at)];
      if (lag >= 1) break;
      if (event.event === "pushed") {
        // A block moves during the step, and all else happens at its end.
        const ahead = (/** @type {number} */ share) => ({
          x: cell.x + event.right * share,
          y: cell.y + event.down * share,
        });
        pushedTo = cellKey(ahead(1));
        blocks.set(cellKey(cell), null).set(pushedTo, ahead(1 - lag));
      } else if (lag > 0) continue;
      else if (event.event === "spent") moment.spent += event.charges;
      else if (event.event === "gained" || event.event === "opened") {
        const [name, change] = [itemAt(event.color, cell), event.event === "gained" ? 1 : -1];
        const held = items.get(name) ?? { feature: "", ...event, event: "gained", count: 0 };
        items.set(name, { ...held, count: held.count + change });
        used.add(cellKey(cell));
      } else if (event.event === "broke") remains.set(cellKey(this.place(step - 1)), "hole");
      else {
        remains.set(pushedTo, "filled");
        blocks.set(pushedTo, null);
      }
    }
    return moment;
  }
}

/** @param {Int32Array | Float64Array} values @param {number} at */
function between(values, at) {
  const [before, after] = [values[Math.floor(at)], values[Math.ceil(at)]];
  return before + (after - before) * (at % 1);
}
