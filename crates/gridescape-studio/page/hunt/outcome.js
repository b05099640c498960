// The panel of the result. A verdict is shown only beside the code that it is about.

import * as api from "../api.js";
import { button, element, make, say } from "../dom.js";
import { focusBoard } from "../focus.js";
import { notify } from "../notice.js";
import { labelOf } from "../problems.js";
import { share } from "../share.js";
import { changeTest } from "../signal.js";
import { remember } from "../store/settings.js";
import { newWork, switchTo } from "../store/work.js";
import { showView } from "../views.js";
import { describeError } from "../words/describe.js";
import { local, quoted, t, wording } from "../words/language.js";
import * as form from "./form.js";
import * as host from "./host.js";
import { lineOf, state } from "./hunt.js";
import { describeReport, figure, fold, linesOf, toneOf } from "./report.js";

/** @import { Tone } from "../dom.js" */
/** @import { Actions } from "./report.js" */
/** @import { Report } from "./shapes.js" */

const [hasChanged, isOtherHunt] = [changeTest(), changeTest()];

const isCurrent = () => state.result?.subject === JSON.stringify(form.subject());

/** The counterexample, which outlasts a change of code while the user mends it. */
export function failure() {
  const report = state.result?.report && local(state.result.report);
  const { problem } = JSON.parse(state.result?.subject ?? "{}");
  const isSameProblem = JSON.stringify(problem) === JSON.stringify(form.subject().problem);
  return report && report.input !== null && isSameProblem ? report : null;
}

/** Why this host cannot run what has been pasted, if it cannot. */
export function obstacle() {
  const { source, right } = form.subject();
  return host.obstacle(source.language) || (right ? host.obstacle(right.language) : "");
}

/** @param {Report} report */
async function watch({ level, map }) {
  const format = level ? "level" : form.chosen;
  const reading = await api.replyTo(api.read(level ?? map ?? "", format));
  if (reading instanceof Error) return notify(() => describeError(reading));
  remember({ watching: "escape" });
  showView("watch");
  switchTo(newWork(reading, level ? "" : format, "user"));
  focusBoard();
}

/** @param {Report} report @returns {Actions} */
function actionsOn(report) {
  const listed = api.problemNamed(form.chosen);
  return {
    watch: listed?.has_levels || report.level ? () => watch(report) : undefined,
    share: listed || report.level ? share : undefined,
    ...(isCurrent() && {
      goTo: (line) => form.source.goTo(line),
      apply: ({ source }) => (form.replaceSource(source), button("hunt-go").focus()),
    }),
  };
}

/** @param {string[]} names @param {() => void} start */
function didYouMean(names, start) {
  const choices = names.flatMap((name) => {
    const problem = api.problemNamed(name);
    const onclick = () => (form.choose(name, true), button("hunt-go").focus(), start());
    return problem ? make("button", { onclick }, labelOf(problem)) : [];
  });
  const box = make(
    "div",
    { id: "hunt-meant", className: "message warn stack" },
    t("hunt-meant"),
    ...choices,
  );
  return choices.length > 0 ? [box] : [];
}

/** @param {() => void} start @returns {[Tone, string, HTMLElement[]]} */
function describe(start) {
  const { result, error, progress } = state;
  const wayOut = host.wayOut(api.problemNamed(form.chosen)?.name);
  const [hindrance, failed] = [obstacle(), failure()];
  if (hindrance) return ["warn", hindrance, wayOut];
  if (!result || !isCurrent()) {
    if (failed) return ["plain", t("hunt-changed"), describeReport(failed, actionsOn(failed))];
    return ["plain", "", [make("p", { id: "hunt-waiting" }, t("hunt-waiting"))]];
  }
  const meant = didYouMean(result.meant, start);
  if (result.report) {
    const report = local(result.report);
    const ending = error
      ? describeError(error)
      : result.isWhole || progress
        ? ""
        : t("hunt-cut-short");
    const rest = [
      ...(ending ? [make("small", {}, ending)] : []),
      ...(report.complete || wayOut.length === 0
        ? []
        : [fold("hunt-way-out", t("hunt-way-out"), wayOut)]),
    ];
    return [
      toneOf(report),
      quoted(report.headline),
      [...meant, ...describeReport(report, actionsOn(report)), ...rest],
    ];
  }
  if (!error) return ["plain", t(progress ? "hunt-running" : "hunt-stopped"), meant];
  const [headline, ...log] = error.message.split("\n");
  const text = log.length > 0 ? quoted(headline) : describeError(error);
  const lacks = api.isRefusal(error, "lacks");
  return [
    "warn",
    text,
    [...meant, ...figure("hunt-log", t("hunt-stderr"), log.join("\n")), ...(lacks ? wayOut : [])],
  ];
}

function markLines() {
  const report = isCurrent() && failure();
  const [faulty, suspects] = report ? linesOf(report) : [state.error ? lineOf(state.error) : []];
  form.source.mark(faulty, suspects);
  if (faulty.length > 0) form.source.reveal(faulty[0]);
}

export function showProgress() {
  const { progress } = state;
  const bar = /** @type {HTMLProgressElement} */ (element("hunt-progress"));
  bar.hidden = !progress;
  bar.classList.toggle("repairing", Boolean(progress?.is_repair));
  if (typeof progress?.done === "number") bar.value = progress.done;
  else bar.removeAttribute("value");
  element("hunt-phase").textContent = progress?.text ?? "";
}

/** @param {() => void} start Hunts what the form has. */
export function showOutcome(start) {
  const { result, error, progress } = state;
  button("hunt-go").textContent = t(progress ? "hunt-stop" : "hunt-start");
  showProgress();
  // Typing must not lay the report out again.
  const ofHunt = [result, result?.report, result?.meant, error, !progress];
  const ofForm = [isCurrent(), !failure(), obstacle(), form.chosen];
  if (!hasChanged(...ofHunt, ...ofForm, wording())) return;

  const [tone, headline, details] = describe(start);
  const place = element("hunt-report");
  // More of a report comes while it is read, which must not fold anything up or take the focus.
  const opened = [...place.querySelectorAll("details[open]")].map(({ id }) => id);
  const focused = place.contains(document.activeElement) && document.activeElement?.id;
  say("hunt-message", tone, headline);
  place.replaceChildren(...details);
  place.classList.toggle("stale", !isCurrent() && !obstacle());
  for (const id of isOtherHunt(result) ? [] : opened)
    document.getElementById(id)?.setAttribute("open", "");
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  markLines();
}
