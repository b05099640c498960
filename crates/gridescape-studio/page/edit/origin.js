// The input that the open map came from: its problem, its other maps, and whether it still fits.

import { analysed, analysis } from "../analysis.js";
import { openCase } from "../cases.js";
import { element, input, make, say } from "../dom.js";
import { labelOf } from "../problems.js";
import { levelChanged, work, workProblem } from "../store/work.js";
import { sentence } from "../words/describe.js";
import { t, wordsChanged } from "../words/language.js";

const number = input("map-number");

function render() {
  const { origin } = work;
  const problem = workProblem();
  element("origin").hidden = !origin || (!problem && origin.cases === 1);
  element("map-number-field").hidden = origin?.cases === 1;
  element("problem-name").textContent = problem ? labelOf(problem) : "";
  element("map-count").textContent = t("map-of", { cases: origin?.cases ?? 1 });
  Object.assign(number, { max: origin?.cases, value: origin?.case });
}

function showViolations() {
  const violations = analysis.check?.violations ?? [];
  const isKnown = workProblem() && analysis.check;
  say(
    "fit",
    violations.length ? "warn" : "good",
    !isKnown ? "" : t(violations.length ? "unfit" : "fits"),
  );
  const answer = analysis.check?.answer ?? "";
  element("long-answer").textContent = answer.includes("\n") ? answer : "";
  element("violations").replaceChildren(
    ...violations.map((text) => make("li", {}, sentence(text))),
  );
}

number.onchange = () => (number.validity.valid ? openCase(number.valueAsNumber, render) : render());
for (const signal of [levelChanged, wordsChanged]) signal.on(render);
analysed.on(showViolations);
