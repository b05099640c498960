// The strip above the map: what its judge expects, and the way to the other maps of its input.

import { analysed, analysis } from "./analysis.js";
import { stepCase } from "./cases.js";
import { allow, button, element } from "./dom.js";
import { levelChanged, work, workProblem } from "./store/work.js";
import { t, wordsChanged } from "./words/language.js";

const MOST_CHARACTERS = 200;

function render() {
  const { case: number = 1, cases = 1 } = work.origin ?? {};
  const isJudged = workProblem() !== undefined;
  const answer = analysis.check?.answer?.slice(0, MOST_CHARACTERS).replaceAll("\n", " / ");
  element("strip").hidden = !isJudged && cases === 1;
  element("strip").ariaBusy = String(analysis.isStale);
  element("expected").hidden = !isJudged;
  element("expected-answer").textContent = answer ?? "–";
  element("pager").hidden = cases === 1;
  element("pager-place").textContent = t("pager-place", { number, cases });
  allow("previous", number > 1);
  allow("next", number < cases);
}

button("previous").onclick = () => stepCase(-1);
button("next").onclick = () => stepCase(1);
for (const signal of [levelChanged, analysed, wordsChanged]) signal.on(render);
