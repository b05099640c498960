// What a hunt came to, laid out.

import * as api from "../api.js";
import { chartImage } from "../board/chart.js";
import { make } from "../dom.js";
import { nameOfCase } from "../edit/origin.js";
import { notify } from "../notice.js";
import { remember } from "../store/settings.js";
import { newWork, switchTo } from "../store/work.js";
import { showView } from "../views.js";
import { describeError } from "../words/describe.js";
import { t } from "../words/language.js";
import { describePatch, describeTrace } from "./diagnosis.js";

/** @import { Patch, Trace } from "./diagnosis.js" */

/**
 * @typedef {object} Report The JSON of `gridescape hunt`, with its sentences.
 * @property {string} verdict
 * @property {string} headline
 * @property {string[]} reasons
 * @property {string[]} notes
 * @property {string | null} input
 * @property {string | null} map An input of the failing map alone.
 * @property {string | null} arguments
 * @property {string | null} expected
 * @property {string | null} got
 * @property {string | null} stderr
 * @property {string | null} nearest
 * @property {Patch | null} repair
 * @property {Patch | null} partial_repair
 * @property {Trace | null} trace
 */

/** A page chokes on a flood of output. An input is always shown whole, to be copied. */
const LONGEST_OUTPUT = 20_000;

/** @param {string} id @param {string} caption @param {string | null | undefined} text */
const figure = (id, caption, text) =>
  text ? [make("figure", {}, make("figcaption", {}, caption), make("pre", { id }, text))] : [];

/** @param {string} input @param {string} problem */
async function watch(input, problem) {
  const reading = await api.replyTo(api.read(input, problem, 1));
  if (reading instanceof Error) return notify(() => describeError(reading));
  switchTo(newWork(reading, nameOfCase(problem, reading.origin), "user"));
  remember({ watching: "escape" });
  showView("watch");
}

/** The way into the editor, or the picture of a map that is no level. @param {string} input @param {string} problem */
function offerMap(input, problem) {
  if (api.start.problems.some(({ name, has_levels }) => name === problem && has_levels)) {
    const onclick = () => watch(input, problem);
    return make("button", { id: "hunt-watch", className: "primary", onclick }, t("hunt-watch"));
  }
  const place = make("div", { id: "hunt-chart" });
  api
    .replyTo(api.show(input, problem))
    .then((chart) =>
      place.append(chart instanceof Error ? describeError(chart) : chartImage(chart)),
    );
  return place;
}

/** @param {Report} report @param {string} problem @returns {HTMLElement[]} */
export function describeReport(report, problem) {
  const notes = report.notes.map((note) => make("small", {}, note));
  const { input, got, stderr, verdict, trace } = report;
  if (input === null) return notes;
  const errors = verdict === "wrong-answer" ? "" : stderr?.slice(-LONGEST_OUTPUT);
  const patch = report.repair ?? report.partial_repair;
  return [
    ...figure("hunt-input", t("hunt-input"), input),
    ...figure("hunt-arguments", t("hunt-arguments"), report.arguments),
    ...figure("hunt-expected", t("hunt-right"), report.expected),
    ...figure("hunt-got", t("hunt-got"), got?.slice(0, LONGEST_OUTPUT) || t("hunt-silent")),
    ...figure("hunt-errors", t("hunt-stderr"), errors),
    offerMap(report.map ?? input, problem),
    ...report.reasons.map((reason) => make("p", {}, reason)),
    ...figure("hunt-nearest", t("hunt-nearby"), report.nearest),
    ...(patch ? [describePatch(patch)] : []),
    ...(trace ? [describeTrace(trace)] : []),
    ...notes,
  ];
}
