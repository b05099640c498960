// The game in progress. The page knows only the moves: the engine replays them after each key.

import * as api from "../api.js";
import { gridOf } from "../level.js";
import { Path, splitMoves } from "../path.js";
import { Signal } from "../signal.js";
import { amend, level, openDocument, puzzleChanged, work } from "../store/work.js";

/**
 * @typedef {object} Game
 * @property {Path | null} path
 * @property {import("../shapes.js").Position | null} position
 * @property {Error | null} error
 * @property {boolean} wasBlocked Whether the last move could not be made.
 * @property {Path | "none" | null} hint The best escape from here.
 */

/** @type {Game} */
const UNKNOWN = { path: null, position: null, error: null, wasBlocked: false, hint: null };

/** @typedef {{ moves: string, abandoned?: string }} Progress */

/** What each command but a move does to the game. @type {Record<string, (game: Progress) => Progress>} */
const COMMANDS = {
  hint: (same) => same,
  refresh: (same) => same,
  restart: ({ moves, abandoned }) => ({ moves: "", abandoned: moves || abandoned }),
  undo: ({ moves, abandoned }) =>
    moves
      ? { moves: splitMoves(moves).slice(0, -1).join(""), abandoned }
      : { moves: abandoned ?? "", abandoned: "" },
};

export let game = UNKNOWN;
export const played = new Signal();

/** Commands that wait for the engine, so that none is lost or taken out of order. @type {string[]} */
let queue = [];
let isRunning = false;
/** Counts the levels seen, so that a reply about an earlier one is dropped. */
let generation = 0;

/** @param {string} name A move, or one of `COMMANDS`. */
export async function command(name) {
  queue.push(name);
  if (isRunning) return;
  isRunning = true;
  try {
    while (queue.length > 0) await runNext();
  } finally {
    isRunning = false;
  }
}

async function runNext() {
  // Moves that have piled up go in one request.
  const other = queue.findIndex((name) => name in COMMANDS);
  const name = queue.splice(0, other < 0 ? queue.length : Math.max(other, 1)).join("");
  const before = { moves: game.path?.track.moves ?? work.moves, abandoned: work.abandoned };
  const next = COMMANDS[name]?.(before) ?? { ...before, moves: before.moves + name };
  // Only a command that changes the game writes it, or this tab could undo another's moves.
  const store = next.moves === before.moves ? () => {} : amend;
  // It is stored before the reply, since a replay skips whatever turns out not to be a move.
  store(next);

  const [asked, { start }] = [generation, gridOf(level())];
  const reply = await api.replyTo(api.play(openDocument(), next.moves, { hint: name === "hint" }));
  if (asked !== generation) return;
  if (reply instanceof Error) {
    store(before);
    game = { ...game, error: reply };
    if (api.isPassing(reply)) refreshLater();
  } else if (start) {
    const { track, position } = reply;
    if (track.moves !== next.moves) store({ moves: track.moves });
    const path = new Path(track, start);
    const hint = reply.hint ? new Path(reply.hint, path.place(path.length)) : "none";
    // The key may have come while the last move was still on its way.
    const isHinted = name === "hint" && track.outcome === "unfinished";
    const wasBlocked = next.moves !== before.moves && track.moves === before.moves;
    game = { path, position, error: null, wasBlocked, hint: isHinted ? hint : null };
  }
  played.send();
}

let isWaiting = false;

async function refreshLater() {
  if (isWaiting) return;
  isWaiting = true;
  await api.timeToRetry();
  isWaiting = false;
  if (game.error) command("refresh");
}

puzzleChanged.on(() => {
  generation++;
  queue = [];
  game = UNKNOWN;
});
