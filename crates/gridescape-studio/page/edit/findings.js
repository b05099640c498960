// The panel that says what the engine found.

import { analysis, withJudges } from "../analysis.js";
import { element, make, say } from "../dom.js";
import { focusBoard } from "../focus.js";
import { changeTest } from "../signal.js";
import { edit, isTable, level } from "../store/work.js";
import { describeError, describeMoves, describeNoEscape } from "../words/describe.js";
import { t, wording } from "../words/language.js";

/** @import { Tone } from "../dom.js" */
/** @import { Findings, Track } from "../shapes.js" */

const hasChanged = changeTest();

export function showFindings() {
  const { check, error, isStale, best } = analysis;
  element("findings").ariaBusy = String(isStale);
  if (!hasChanged(check, error, level().par, wording())) return;

  if (best)
    verdict(
      "good",
      t("escape-in", { time: best.track.time }),
      withJudges(describeMoves(best), best.track.time),
    );
  else if (check && isTable()) verdict("good", t("table"), t("table-about"));
  else if (check) verdict("bad", t("no-escape"), describeNoEscape(check));
  else if (error) verdict("warn", t("no-answer"), describeError(error));
  else verdict("plain", t("solving"), "");

  const facts = check?.best ? [...factsOf(check.findings), ...parFact(check.best)] : [];
  element("facts").replaceChildren(...facts);
}

/** @param {Tone} tone @param {string} heading @param {string} detail */
function verdict(tone, heading, detail) {
  say("verdict", tone, heading);
  say("brief", tone, heading);
  say("verdict-detail", "plain", detail);
}

/** @type {(tone: Tone, ...content: (string | Node)[]) => HTMLElement} */
const fact = (tone, ...content) => make("li", { className: tone }, make("span", {}, ...content));

/** @param {Findings | null} findings */
function factsOf(findings) {
  if (!findings) return [fact("warn", t("too-large-to-check"))];
  const { routes, routes_capped, trap_cells, slack, unused, difficulty, decoys } = findings;
  const traps = trap_cells.length;
  return [
    fact(routes === 1 ? "good" : "warn", t(routes_capped ? "routes-capped" : "routes", { routes })),
    fact(traps ? "warn" : "good", t("traps", { traps })),
    fact("plain", slack === null ? t("slack-endless") : t("slack", { time: slack })),
    ...(unused.length ? [fact("warn", t("unused", { cells: unused.length }))] : []),
    ...(difficulty === null
      ? []
      : [fact("plain", t("difficulty", { score: difficulty.toFixed(1) }))]),
    ...(decoys === null ? [] : [fact("plain", t("decoys", { decoys }))]),
  ];
}

/** @param {Track} best */
function parFact({ time }) {
  const { par } = level();
  if (par === null) return [];
  if (par === time) return [fact("good", t("par-right", { par }))];
  const onclick = () => {
    edit({ ...level(), par: time });
    focusBoard();
  };
  const mend = make("button", { className: "link", onclick }, t("set-par", { par: time }));
  return [fact("bad", t("par-wrong", { par }), " ", mend)];
}
