// The shapes of what a hunt is sent and gives back, and of what is kept of it.

/** @import { Choice } from "../shapes.js" */

/**
 * @typedef {{ text: string, language: string }} Source
 * @typedef {Source & { editor?: unknown }} Code `editor` has its undo history.
 * @typedef {{ problem: Choice, source: Source, right: Source | null }} Subject What is judged.
 * @typedef {Subject & { seed: number }} Order
 * @typedef {{ text: string, done: number | null, is_repair: boolean }} Progress
 * @typedef {(name: string, news: any) => void} Listener
 *
 * @typedef {object} Result
 * @property {string} subject As JSON.
 * @property {Record<string, Report> | null} report By language.
 * @property {string[]} meant Other problems that the source solves.
 * @property {boolean} isWhole Whether the hunt came to its end.
 *
 * @typedef {{ headline: string, input: string, expected: string | null, got: string }} Doubt
 *
 * @typedef {object} Report The JSON of `gridescape hunt`, with its sentences and its picture.
 * @property {string} verdict
 * @property {boolean} complete
 * @property {number} seed
 * @property {string} headline
 * @property {string[]} refusals Why the judge would not take the source as it is.
 * @property {string[]} reasons
 * @property {string[]} notes
 * @property {string | null} input
 * @property {number | null} case
 * @property {string | null} map An input of the failing map alone.
 * @property {string | null} [level] That map as a level file, where its problem is the user's own.
 * @property {string | null} [picture]
 * @property {string | null} [counting] How the picture's number differs from the judge's.
 * @property {string | null} arguments
 * @property {string | null} expected
 * @property {string | null} got
 * @property {string | null} stderr
 * @property {string | null} nearest
 * @property {number[]} lines
 * @property {Patch | null} repair
 * @property {Patch | null} partial_repair
 * @property {Trace | null} trace
 * @property {Doubt | null} unanswered
 * @property {Doubt | null} disagreement
 *
 * @typedef {{ headline: string, reasons: string[], lines: number[], diff: string, source: string }} Patch
 *
 * @typedef {object} Trace Its cells are in reading order, floor by floor.
 * @property {string[]} sentences
 * @property {string | null} input What was recorded, if not the failing input.
 * @property {[string, string]} captions Of `own` and of `truth`.
 * @property {number} width
 * @property {number} height
 * @property {boolean[]} walls
 * @property {(string | null)[]} own
 * @property {(string | null)[]} truth
 * @property {{ cell: number } | null} parting
 */

export {};
