// The hunt of the chosen problem: the one that runs, or else what the last came to.

import { isRefusal, replyTo } from "../api.js";
import { Signal } from "../signal.js";
import { loadResult, saveResult } from "../store/drafts.js";
import { local } from "../words/language.js";
import * as host from "./host.js";

/** @import { Listener, Progress, Result, Subject } from "./shapes.js" */

export const state = {
  /** @type {Result | null} */ result: null,
  /** Why there is no verdict, or no more of it. @type {Error | null} */ error: null,
  /** While it runs. @type {Progress | null} */ progress: null,
};

/** Anything but the progress has changed. */
export const reported = new Signal();
export const progressed = new Signal();

let running = new AbortController();

export function stop() {
  running.abort();
  state.progress = null;
  reported.send();
}

/** The code has changed, so what runs or was refused is about other code. */
export function outdate() {
  if (state.progress || state.error) {
    state.error = null;
    stop();
  }
}

/** @param {string} problem */
export async function recall(problem) {
  [state.result, state.error] = [null, null];
  stop();
  const { signal } = (running = new AbortController());
  const result = await loadResult(problem);
  if (signal.aborted) return;
  state.result = result;
  reported.send();
}

/** @param {string} problem Its name among the drafts. @param {Subject} subject */
export async function begin(problem, subject) {
  running.abort();
  const { signal } = (running = new AbortController());
  /** @type {Result} */
  const result = { subject: JSON.stringify(subject), report: null, meant: [], isWhole: false };
  // After a pass, the same code meets other maps.
  const last =
    state.result?.subject === result.subject && state.result.report && local(state.result.report);
  const seed = last ? last.seed + Number(last.input === null) : 0;
  Object.assign(state, {
    result,
    error: null,
    progress: { text: "", done: null, is_repair: false },
  });
  reported.send();

  /** @param {Partial<Result>} news */
  function learn(news) {
    saveResult(problem, Object.assign(result, news));
    reported.send();
  }
  /** @type {Record<string, (news: any) => void>} */
  const listeners = {
    progress: (progress) => ((state.progress = progress), progressed.send()),
    report: (report) => learn({ report }),
    meant: (meant) => learn({ meant }),
  };
  /** @type {Listener} */
  const tell = (name, news) => signal.aborted || listeners[name](news);
  const report = await replyTo(host.hunt({ ...subject, seed }, tell, signal));
  if (signal.aborted) return;
  if (report instanceof Error) state.error = report;
  else learn({ report, isWhole: true });
  stop();
}

/** The line that a compiler's or an interpreter's complaint names first. @param {Error} error */
export function lineOf(error) {
  const isOwn = isRefusal(error, "unbuilt") && !/\bright\.\w+/.test(error.message);
  const [, line] = (isOwn && /(?:\bline |solution\.\w+[:(])(\d+)/.exec(error.message)) || [];
  return line ? [Number(line)] : [];
}
