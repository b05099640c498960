// The levels that the browser keeps, in IndexedDB. docs/studio.md describes the records.
//
// A work is two records: a small summary, which a move in a game rewrites, and its undo history.
// A record of a later version is listed, but never opened or overwritten.

import { gridOf } from "../level.js";
import { Database } from "./database.js";

/** @import { Level, Origin } from "../shapes.js" */

/**
 * @typedef {object} Work A level with all that belongs to it.
 * @property {string} id
 * @property {string} name What to call it while it has no title.
 * @property {string} source `builtin`, `user`, or the fingerprint of the command line's file.
 * @property {string} moves The game in progress.
 * @property {string} [abandoned] The game before the last restart.
 * @property {Origin} [origin]
 * @property {Level[]} history
 * @property {number} at The present level in `history`.
 *
 * @typedef {Omit<Work, "history" | "at" | "origin"> & { version: number, title: string | null,
 *   width: number, height: number, changed: number }} Summary
 *
 * @typedef {object} History
 * @property {number} version
 * @property {string} id
 * @property {Origin} [origin]
 * @property {number} at
 * @property {string[]} rows Each distinct row once.
 * @property {(Omit<Level, "rows"> & { rows: number[] })[]} levels
 *
 * @typedef {{ summary: Summary, history: History }} Records
 */

/** Version 2 only adds fields, but a release that did not know them would lose them. */
const VERSION = 2;

const database = new Database("gridescape", ["summaries", "histories"]);
export const { outdated } = database;

/** The works that were written whole through this connection. @type {Set<string>} */
const written = new Set();
database.connected.on(() => written.clear());

/** @param {{ version: number }} record */
export const canOpen = ({ version }) => version <= VERSION;

/** The last changed comes first. @returns {Promise<Summary[]>} */
export async function list() {
  const all = await database
    .transact("readonly", (summaries) => summaries.getAll())
    .catch(() => null);
  return all?.result.sort((a, b) => b.changed - a.changed) ?? [];
}

/** @param {string} id @returns {Promise<Work | null>} */
export async function load(id) {
  const reading = database.transact("readonly", (...stores) =>
    stores.map((store) => store.get(id)),
  );
  const [summary, history] = (await reading.catch(() => [])).map(({ result }) => result);
  return summary && history && canOpen(summary) ? unpack({ summary, history }) : null;
}

/** @param {Work} work @param {boolean} withHistory */
export const save = (work, withHistory) =>
  database.transact("readwrite", (summaries, histories) => {
    summaries.put(summaryOf(work));
    if (withHistory || !written.has(work.id)) histories.put(historyOf(work));
    written.add(work.id);
  });

/** @param {string} id */
export const remove = (id) =>
  database.transact("readwrite", (...stores) => stores.forEach((store) => store.delete(id)));

/** @param {Work} work @returns {Summary} */
export function summaryOf({ id, name, source, moves, abandoned, history, at }) {
  const [{ width, height }, { title }] = [gridOf(history[at]), history[at]];
  const looks = { title, width, height, changed: Date.now() };
  return { version: VERSION, id, name, source, moves, abandoned, ...looks };
}

/** @param {Work} work @returns {History} */
export function historyOf({ id, origin, history, at }) {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  const numberOf = (/** @type {string} */ row) =>
    numbers.get(row) ?? numbers.set(row, numbers.size).size - 1;
  const levels = history.map((level) => ({ ...level, rows: level.rows.map(numberOf) }));
  return { version: VERSION, id, origin, at, levels, rows: [...numbers.keys()] };
}

/** @param {Records} records @returns {Work} */
export function unpack({ summary, history: { origin, at, levels, rows } }) {
  const { id, name, source, moves, abandoned } = summary;
  const history = levels.map((level) => ({ ...level, rows: level.rows.map((row) => rows[row]) }));
  return { id, name, source, moves, abandoned, origin, history, at };
}
