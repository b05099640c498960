// Two algorithms' searches, side by side, at the same number of states a second.

import { analysis, describeEscape, packed } from "../analysis.js";
import * as api from "../api.js";
import { Board } from "../board/board.js";
import { canvas, say, select } from "../dom.js";
import { gridOf } from "../level.js";
import { Path } from "../path.js";
import { Signal } from "../signal.js";
import { board, camera } from "../stage.js";
import { remember, settings } from "../store/settings.js";
import { isTable, level, openDocument, puzzleChanged } from "../store/work.js";
import { describeError, sentence } from "../words/describe.js";
import { local, t, wordsChanged } from "../words/language.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Tone } from "../dom.js" */
/** @import { Trace } from "../shapes.js" */
/** @typedef {{ trace: Trace, reached: Float64Array, path: Path | null }} Search */

/** Playing takes about this long until the first search ends, and half as long again after it. */
const SECONDS = 8;

export const searched = new Signal();

class Lane {
  /** @type {Search | Error | null} */
  result = null;
  #isAsked = false;
  #line = new api.Newest();

  /** @param {number} index @param {Board} on */
  constructor(index, on) {
    this.board = on;
    this.choice = select(`algorithm-${index}`);
    this.caption = `caption-${index}`;
    for (const name of api.start.algorithms) this.choice.add(new Option(name, name));
    this.choice.selectedIndex = Math.max(
      0,
      api.start.algorithms.indexOf(settings.algorithms[index]),
    );
    this.choice.onchange = () => {
      remember({ algorithms: lanes.map(({ choice }) => choice.value) });
      this.forget();
      searched.send();
    };
    puzzleChanged.on(() => this.forget());
    wordsChanged.on(() => (this.#isAsked = false));
  }

  get total() {
    return this.result && !(this.result instanceof Error) ? this.result.trace.expanded : 0;
  }

  /** Why its answer is wrong on this map, or why it has none, once it has ended. @param {number} position */
  flawAt(position) {
    const { result, total, choice } = this;
    const note = result && !(result instanceof Error) && position >= total && result.trace.note;
    return note ? [`${choice.selectedOptions[0].text}: ${sentence(note)}`] : [];
  }

  forget() {
    this.#line.cancel();
    this.result = null;
    this.#isAsked = false;
  }

  ask() {
    if (this.#isAsked) return;
    this.#isAsked = true;
    const [asked, { start }] = [openDocument(), gridOf(level())];
    this.#line.ask(
      (signal) => api.trace(asked, this.choice.value, signal),
      (trace) => {
        if (trace instanceof Error) {
          this.result = trace;
        } else {
          const path = trace.track && start && new Path(trace.track, start);
          this.result = { trace, reached: packed(trace.reached), path };
        }
        searched.send();
      },
    );
  }

  /** @param {number} position @returns {Scene} */
  show(position) {
    const { result, total } = this;
    for (const option of this.choice.options)
      option.text = local(api.start.algorithm_titles[option.value]);
    /** @type {Scene} */
    const scene = { level: level(), floors: analysis.floors };
    if (!result || result instanceof Error) {
      say(this.caption, "plain", result ? describeError(result) : t("solving"));
    } else if (position < total) {
      scene.search = { reached: result.reached, count: Math.floor(position), total };
      say(this.caption, "plain", t("expanded", { now: Math.floor(position), states: total }));
    } else {
      scene.search = { reached: result.reached, count: total, total };
      scene.trails = result.path ? [{ path: result.path, style: "route" }] : [];
      const [tone, ending] = endingOf(result.trace);
      say(this.caption, tone, `${t("states", { states: total })} · ${ending}`);
    }
    this.board.show(scene);
    return scene;
  }
}

/** @param {Trace} trace @returns {[Tone, string]} */
function endingOf({ finished, time }) {
  if (!finished) return ["warn", t("stopped")];
  if (isTable()) return ["plain", t("table-searched")];
  const answer = time === null ? t("no-escape") : describeEscape(time);
  if (analysis.isStale || !analysis.check) return ["plain", answer];
  const best = analysis.check.best?.time ?? null;
  if (time === best) return ["good", `${answer} · ${t("optimal")}`];
  return [
    "bad",
    `${answer} · ${best === null ? t("no-escape") : t("not-optimal", { time: best })}`,
  ];
}

export const lanes = [new Lane(0, board), new Lane(1, new Board(canvas("other-board"), camera))];

/** The length and the speed of the timeline, which is empty until both searches are in. */
export function searchPace() {
  const totals = lanes.map(({ total }) => total);
  const length = lanes.every(({ result }) => result) ? Math.max(...totals) : 0;
  const first = Math.min(...totals);
  const speed = (/** @type {number} */ at) =>
    Math.max(6, first / SECONDS, at < first ? 0 : (2 * (length - first)) / SECONDS);
  return { length, speed };
}
