// What a hunt came to, laid out with the picture first.

import { chartImage } from "../board/chart.js";
import { clipped, make, withCode } from "../dom.js";
import { copy } from "../handover.js";
import { t } from "../words/language.js";
import { describeDiff, describeTrace, paragraph } from "./diagnosis.js";

/** @import { Doubt, Patch, Report } from "./shapes.js" */

/**
 * @typedef {object} Actions One that is missing is not offered.
 * @property {() => void} [watch]
 * @property {() => void} [share]
 * @property {(line: number) => void} [goTo]
 * @property {(patch: Patch) => void} [apply]
 */

/** Copy takes the whole input. */
const LONGEST_TEXT = 20_000;
const MOST_SUSPECTS = 3;

/** @param {string} id @param {string} caption @param {string | null | undefined} text */
export function figure(id, caption, text) {
  if (!text) return [];
  const shown = make("pre", { id, tabIndex: 0 }, clipped(text, LONGEST_TEXT));
  return [make("figure", {}, make("figcaption", {}, caption), shown)];
}

/** @param {string} id @param {string} summary @param {HTMLElement[]} contents */
export const fold = (id, summary, contents) =>
  make(
    "details",
    { id },
    make("summary", { id: `${id}-summary` }, summary),
    make("div", { className: "stack" }, ...contents),
  );

/** @param {string} name @param {(() => void) | undefined} onclick */
const action = (name, onclick, className = "") =>
  onclick ? [make("button", { id: `hunt-${name}`, className, onclick }, t(`hunt-${name}`))] : [];

/** The lines that are known to be at fault, and those that may be. @param {Report} report */
export function linesOf({ repair, lines, verdict, trace }) {
  if (repair) return [repair.lines, []];
  const known = verdict === "crash" || trace?.parting ? 1 : 0;
  return [lines.slice(0, known), lines.slice(known, MOST_SUSPECTS)];
}

/** Green only for a whole pass of a source that the judge would take. @param {Report} report */
export function toneOf({ verdict, complete, input, refusals }) {
  if (input !== null) return "bad";
  return verdict === "passed" && complete && refusals.length === 0 ? "good" : "warn";
}

/** @param {Doubt | null} doubt */
function describeDoubt(doubt) {
  if (!doubt) return [];
  const answers = [
    ...figure("", t("hunt-expected"), doubt.expected),
    ...figure("", t("hunt-right-got"), doubt.got),
  ];
  const about = [
    paragraph(doubt.headline),
    ...figure("", t("hunt-input"), doubt.input),
    ...answers,
  ];
  return [make("div", { className: "message warn stack" }, ...about)];
}

/** @param {Report} report @param {Actions} actions */
function describeCause(report, { goTo, apply }) {
  const { reasons, repair, partial_repair, trace } = report;
  const buttons = linesOf(report)
    .flat()
    .map((line) => {
      const onclick = () => goTo?.(line);
      return make(
        "button",
        { id: `hunt-line-${line}`, className: "link", onclick },
        t("hunt-line", { line }),
      );
    });
  const places = make(
    "p",
    { id: "hunt-lines", className: "row" },
    t(repair ? "hunt-at-fault" : "hunt-suspects"),
    ...buttons,
  );
  // The edits' own sentences give the repair away, so they come out only where there is no other reason.
  const why = reasons.length > 0 || !repair ? reasons : repair.reasons;
  const patch = repair ?? partial_repair;
  const mending = patch && [
    paragraph(patch.headline),
    describeDiff(patch),
    ...(why === patch.reasons ? [] : patch.reasons.map(paragraph)),
    ...action("apply", apply && (() => apply(patch)), "primary"),
  ];
  return [
    make("div", { id: "hunt-reasons", className: "stack" }, ...why.map(paragraph)),
    ...figure("hunt-nearest", t("hunt-nearby"), report.nearest),
    ...(goTo && buttons.length > 0 ? [places] : []),
    ...(mending
      ? [fold("hunt-patch", t(repair ? "hunt-repair" : "hunt-partial-repair"), mending)]
      : []),
    ...(trace ? [describeTrace(trace)] : []),
  ];
}

/** @param {Report} report @param {Actions} actions @returns {HTMLElement[]} */
export function describeReport(report, actions) {
  const { input, got, stderr, verdict, picture, headline, counting } = report;
  const refusals = report.refusals.map((text) =>
    make("p", { className: "message warn" }, ...withCode(text)),
  );
  const ending = [
    ...describeDoubt(report.disagreement),
    ...describeDoubt(report.unanswered),
    ...report.notes.map((note) => make("small", {}, ...withCode(note))),
  ];
  if (input === null) return [...refusals, ...ending];
  const answers = [
    ...figure("hunt-expected", t("hunt-expected"), report.expected || t("hunt-silent")),
    ...figure("hunt-got", t("hunt-got"), got || t("hunt-silent")),
  ];
  const copying = (/** @type {string | null} */ text) => (text ? () => copy(text) : undefined);
  const offers = [
    ...action("copy", copying(input)),
    ...action("copy-arguments", copying(report.arguments)),
    ...action("watch", actions.watch),
    ...action("share", actions.share),
  ];
  return [
    ...refusals,
    ...(picture
      ? [Object.assign(chartImage({ svg: picture, headline }), { id: "hunt-picture" })]
      : []),
    make("div", { id: "hunt-answers" }, ...answers),
    ...(counting ? [make("small", {}, counting)] : []),
    ...figure("hunt-errors", t("hunt-stderr"), verdict === "wrong-answer" ? "" : stderr),
    ...describeCause(report, actions),
    ...figure("hunt-input", t("hunt-input"), input),
    ...figure("hunt-arguments", t("hunt-arguments"), report.arguments),
    make("div", { className: "row" }, ...offers),
    ...ending,
  ];
}
