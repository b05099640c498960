// Hunt: a pasted solution, and the smallest input that breaks it.

import { problemNamed } from "../api.js";
import { button, dialog, element } from "../dom.js";
import { linkTo } from "../link.js";
import { notify, retract } from "../notice.js";
import { findProblems, isAddress } from "../problems.js";
import { settings } from "../store/settings.js";
import { t, wordsChanged } from "../words/language.js";
import * as form from "./form.js";
import { warmUp } from "./host.js";
import * as hunt from "./hunt.js";
import { failure, obstacle, showOutcome, showProgress } from "./outcome.js";

/** Many times what a judge takes. */
const MOST_SOURCE_BYTES = 2 ** 20;

/** The notice that asks for what the form lacks. */
const MISSING = "missing";

const render = () => showOutcome(start);

function start() {
  const [missing, control] = form.firstMissing() ?? [];
  if (missing && !obstacle()) {
    notify(() => t(missing), undefined, MISSING);
    return control?.focus();
  }
  form.settle();
  if (!obstacle()) {
    retract(MISSING);
    warmUp(form.source.language);
    hunt.begin(form.chosen, form.subject());
  }
  element("hunt-outcome").scrollIntoView({ block: "start" });
}

/** Follows a choice that was made elsewhere on the page. */
export function enter() {
  if (settings.view === "hunt") form.choose(settings.problem);
}

/** @param {File} file */
const textOf = (file) =>
  file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => null);

/** Takes what was pasted or dropped beside the editor. Code that is there stays. @param {File | string} given */
export async function take(given) {
  if (new Blob([given]).size > MOST_SOURCE_BYTES) return notify(() => t("hunt-too-long"));
  const text = typeof given === "string" ? given : await textOf(given);
  if (text === null) return notify(() => t("hunt-not-text"));
  if (isAddress(text)) {
    const [problem] = await findProblems(text);
    return problem ? form.choose(problem.name) : notify(() => t("hunt-none-found"));
  }
  const run = () => form.receive(text);
  if (form.source.isEmpty) return run();
  notify(() => t("hunt-kept"), { label: () => t("hunt-replace"), run });
}

/** To the failing input, or else to the problem. It never holds code. @returns {Promise<import("../link.js").Link>} */
export async function link() {
  const [found, name] = [failure(), problemNamed(form.chosen)?.name];
  if (!found || !(name || found.level)) return { fragment: `hunt=${name ?? ""}`, holds: "problem" };
  const fields = name && { format: name, case: String(found.case) };
  const text = new Blob([found.level ?? found.input ?? ""]);
  return { ...(await linkTo(text, fields || {})), holds: "failure" };
}

button("hunt-go").onclick = () => (hunt.state.progress ? hunt.stop() : start());
button("hunt-try").onclick = () => {
  form.trySample();
  button("hunt-go").focus();
  start();
};
dialog("open-dialog").addEventListener("close", enter);
form.submitted.on(start);
form.switched.on(() => hunt.recall(form.chosen));
form.edited.on(() => {
  hunt.outdate();
  render();
  if (!form.source.isEmpty) warmUp(form.source.language);
});
hunt.progressed.on(showProgress);
for (const signal of [hunt.reported, wordsChanged]) signal.on(render);

await hunt.recall(form.chosen);
element("hunt").inert = false;
