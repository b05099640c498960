// The rule of the open level, in a sentence or two.

import { analysed, analysis } from "../analysis.js";
import { say } from "../dom.js";
import { gridOf, kindOf } from "../level.js";
import { summaryOf } from "../problems.js";
import { level, levelChanged, workProblem } from "../store/work.js";
import { meaningOf, sentence } from "../words/describe.js";
import { t, wordsChanged } from "../words/language.js";

/** The first sentence has these. */
const PLAIN_KINDS = ["wall", "floor", "start", "exit", "lever", "fire"];

/** A problem has its own words. */
function describeRule() {
  const problem = workProblem();
  if (problem) return summaryOf(problem);
  const { edge, clock, rules } = level();
  const kinds = new Set(gridOf(level()).tiles.flatMap((tile) => [tile.tile, kindOf(tile)]));
  const [levers, fire] = ["lever", "fire"].map((kind) => String(kinds.has(kind)));
  const effects = [...kinds].filter((kind) => !PLAIN_KINDS.includes(kind)).map(meaningOf);
  if (gridOf(level()).tiles.some(({ fragile }) => fragile)) effects.push(t("mark-fragile"));
  const header = [
    ...analysis.rules,
    ...(edge === "void" ? [t("rule-void")] : []),
    ...(clock === "moves" ? [t("rule-moves")] : []),
  ];
  const goal = t("rule-goal", { goal: rules?.win === "items" ? "items" : edge, levers, fire });
  return [goal, header.join("; "), ...effects].filter(Boolean).map(sentence).join(" ");
}

for (const signal of [levelChanged, analysed, wordsChanged]) {
  signal.on(() => say("rule", "plain", describeRule()));
}
