// What the engine says about the open level, asked again after every edit.

import * as api from "./api.js";
import { gridOf } from "./level.js";
import { Path } from "./path.js";
import { Signal } from "./signal.js";
import { settings } from "./store/settings.js";
import { isTable, level, openDocument, opened, puzzleChanged } from "./store/work.js";
import { viewChanged } from "./views.js";
import { t, wordsChanged } from "./words/language.js";

/** @import { Check, Floor, Track } from "./shapes.js" */

/** @typedef {{ seconds: Float64Array, last: number }} Times For each cell, with -1 for never. */

const NOTHING = { error: null, check: null, best: null, second: null, trap: null, attempt: null };

/**
 * The last answers. While `isStale` they are about the level before an edit, and stay on show so
 * that the map does not flicker.
 */
export const analysis = {
  isStale: true,
  /** @type {Error | null} */ error: null,
  /** @type {Check | null} */ check: null,
  /** @type {Times | null} */ fire: null,
  /** @type {Times | null} */ arrivals: null,
  /** @type {string[]} */ rules: [],
  /** @type {Floor[]} */ floors: [],
  /** @type {Path | null} */ best: null,
  /** @type {Path | null} */ second: null,
  /** @type {Path | null} */ trap: null,
  /** @type {Path | null} */ attempt: null,
};

export const analysed = new Signal();

const lines = { check: new api.Newest(), fire: new api.Newest(), arrivals: new api.Newest() };
let size = "";
let isPutOff = false;

/** Adds how the judge counts `time`, where that differs. @param {string} text @param {number} time */
export function withJudges(text, time) {
  const addend = analysis.check?.addend;
  return addend ? `${text} ${t("judge-counts", { total: time + addend })}` : text;
}

export const describeEscape = (/** @type {number} */ time) =>
  withJudges(t("escape-in", { time }), time);

/** Numbers for each cell, with -1 for `null`. @param {(number | null)[]} values */
export function packed(values) {
  const numbers = new Float64Array(values.length);
  for (let index = 0; index < values.length; index++) numbers[index] = values[index] ?? -1;
  return numbers;
}

/** @param {"fire" | "arrivals"} name */
function askTimes(name) {
  lines[name].ask(
    (signal) => api.play(openDocument(), "", { [name]: true }, signal),
    (reply) => {
      const values = reply instanceof Error ? null : reply[name];
      const seconds = values && packed(values);
      if (!(reply instanceof Error))
        [analysis.rules, analysis.floors] = [reply.rules, reply.floors];
      analysis[name] = seconds && { seconds, last: seconds.reduce((a, b) => Math.max(a, b)) };
      analysed.send();
    },
  );
}

/** They take a search of their own, so they are asked for only while they are on show. */
export function askArrivals() {
  if (settings.overlays.includes("arrivals") || isTable()) return askTimes("arrivals");
  lines.arrivals.cancel();
  analysis.arrivals = null;
}

function askCheck() {
  lines.check.ask(
    (signal) => api.check(openDocument(), signal),
    (reply) => {
      Object.assign(analysis, NOTHING, { isStale: false });
      if (reply instanceof Error) {
        analysis.error = reply;
      } else {
        const { start } = gridOf(level());
        const laid = (/** @type {Track | null | undefined} */ track) =>
          track && start ? new Path(track, start) : null;
        analysis.check = reply;
        analysis.best = laid(reply.best);
        analysis.attempt = laid(reply.attempt?.track);
        analysis.second = laid(reply.findings?.second);
        analysis.trap = laid(reply.findings?.trap);
      }
      analysed.send();
    },
  );
}

/** Hunt shows no level, so a visit that stays there loads no engine for one. */
function ask() {
  isPutOff = settings.view === "hunt";
  if (isPutOff) return;
  askTimes("fire");
  askCheck();
  askArrivals();
}

opened.on(() => (size = ""));
puzzleChanged.on(() => {
  const { width, height } = gridOf(level());
  if (size !== `${width}×${height}`)
    Object.assign(analysis, NOTHING, { fire: null, arrivals: null, rules: [], floors: [] });
  size = `${width}×${height}`;
  analysis.isStale = true;
  analysed.send();
  ask();
});
wordsChanged.on(ask);
viewChanged.on(() => isPutOff && ask());
