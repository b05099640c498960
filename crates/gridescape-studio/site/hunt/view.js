// Hunt: a pasted solution, and the smallest input that breaks it.

import { Refusal, replyTo, start } from "../api.js";
import { field, element, make, say, worded } from "../dom.js";
import { FULL, runEngine } from "../engine.js";
import { canWait } from "../instance.js";
import { settings, tryStorage } from "../store/settings.js";
import { describeError } from "../words/describe.js";
import { local, t, wordsChanged } from "../words/language.js";
import { Interpreter, LANGUAGES } from "./interpreter.js";
import { describeReport } from "./report.js";

/** @import { Tone } from "../dom.js" */
/** @import { Report } from "./report.js" */

/**
 * @typedef {object} Hunt
 * @property {AbortController} runs Ends the sandbox.
 * @property {AbortController} engine Ends the engine, with no report.
 * @property {boolean} hasFound Whether a counterexample is shown.
 */

const KEY = "gridescape.hunt";
const VERSION = 1;

const problems = make("select", { id: "hunt-problem" });
const languages = make("select", { id: "hunt-language" });
const source = make("textarea", { id: "hunt-source", wrap: "off", spellcheck: false });
const summary = make("p", { id: "hunt-summary" });
const phase = make("small", { id: "hunt-phase" });
const progress = make("progress", { id: "hunt-progress", hidden: true });
const findings = make("div", { id: "hunt-report" });
const go = make("button", { id: "hunt-go", className: "primary" });

/** @type {Hunt | null} */
let running = null;
/** @type {() => [Tone, string]} */
let status = () => ["plain", t("hunt-about")];
/** @type {() => HTMLElement[]} */
let details = () => [];

const problem = () => start.problems[Math.max(problems.selectedIndex, 0)];

function render() {
  const { description, function: name } = problem();
  const entry = name ? t("hunt-function", { name }) : t("hunt-program");
  summary.textContent = `${local(description)} ${entry}`;
  for (const [at, { name: id, title }] of start.problems.entries()) {
    problems.options[at].text = `${id} · ${local(title)}`;
  }
  go.textContent = running ? t("hunt-stop") : t("hunt-start");
  progress.hidden = phase.hidden = !running;
  say("hunt-message", ...status());
  findings.replaceChildren(...details());
}

/** @param {{ text: string, done: number | null, is_repair: boolean }} news */
function showProgress({ text, done, is_repair }) {
  progress.classList.toggle("repairing", is_repair);
  if (done === null) progress.removeAttribute("value");
  else progress.value = done;
  phase.textContent = running?.hasFound ? text : "";
  if (running?.hasFound) return;
  status = () => ["plain", text];
  say("hunt-message", ...status());
}

/** @param {Report} report @param {string} name The problem's. */
function showReport(report, name) {
  status = () => [report.verdict === "passed" ? "good" : "bad", report.headline];
  details = () => describeReport(report, name);
}

/** @param {Hunt} hunt @returns {Promise<Report>} */
async function search(hunt) {
  if (!canWait) throw new Error(t("hunt-unsupported"));
  if (!source.value.trim()) throw new Error(t("hunt-empty"));
  const { name, function: callee } = problem();
  const may_be_function = callee !== null && source.value.includes(callee);
  const pasted = { problem: name, language: languages.value, source: source.value };
  const request = JSON.stringify({ ...pasted, lang: settings.language, may_be_function });
  const { signal } = hunt.runs;
  const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const interpreter = new Interpreter(pasted.language, signal);
  const invalid = await Promise.race([interpreter.check(pasted.source), stopped]);
  signal.throwIfAborted();
  if (invalid) throw new Error(t("hunt-invalid"), { cause: invalid });

  /** By the names that gridescape-wasm asks for. @type {Record<string, (body: any) => unknown>} */
  const services = {
    check: async (text) => !(await interpreter.check(text)),
    async run({ source: repair, job }) {
      const done = await interpreter.run(repair ?? pasted.source, job);
      // That is no verdict on the pasted source, but it is the end of a repair.
      if (done.lacks && !repair) throw new Error(t("hunt-lacks", { name: done.lacks }));
      return done;
    },
    record: (tasks) => interpreter.record(tasks),
    found(report) {
      hunt.hasFound = true;
      showReport(report, name);
      render();
    },
    progress: showProgress,
  };
  /** Null tells the engine to report what it has. @param {[string, unknown]} question */
  async function answer([service, body]) {
    if (signal.aborted) return null;
    const given = await Promise.race([services[service](body), stopped]).catch((error) => {
      if (!signal.aborted) throw error;
    });
    return signal.aborted ? null : [given];
  }
  const response = await runEngine(FULL, "hunt", [request], { signal: hunt.engine.signal, answer });
  const body = await response.json();
  if (!response.ok) throw new Refusal(body);
  return body;
}

/** With a counterexample, the engine is left to finish its report, unless Stop comes again. @param {Hunt} hunt */
function stop({ runs, engine, hasFound }) {
  if (runs.signal.aborted || !hasFound) engine.abort();
  runs.abort();
}

async function begin() {
  const hunt = { runs: new AbortController(), engine: new AbortController(), hasFound: false };
  const { name } = problem();
  [running, details] = [hunt, () => []];
  showProgress({ text: t("hunt-loading"), done: null, is_repair: false });
  render();
  element("hunt-message").scrollIntoView({ block: "nearest" });
  const report = await replyTo(search(hunt));
  const isStopped = hunt.runs.signal.aborted;
  if (!(report instanceof Error)) {
    showReport(report, name);
  } else if (hunt.hasFound) {
    const known = details;
    const why = () => (isStopped ? t("hunt-stopped") : describeError(report));
    details = () => [...known(), make("small", {}, why())];
  } else if (isStopped) {
    status = () => ["plain", t("hunt-stopped")];
  } else {
    status = () => ["warn", describeError(report)];
    details = () => (report.cause ? [make("figure", {}, make("pre", {}, `${report.cause}`))] : []);
  }
  hunt.runs.abort();
  running = null;
  render();
}

function store() {
  const form = { problem: problems.value, language: languages.value, source: source.value };
  const text = JSON.stringify({ version: VERSION, ...form });
  tryStorage(() => [sessionStorage, localStorage].forEach((it) => it.setItem(KEY, text)));
}

for (const { name } of start.problems) problems.add(new Option(name, name));
for (const [name, { title }] of Object.entries(LANGUAGES)) languages.add(new Option(title, name));
tryStorage(() => {
  const stored = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "null");
  if (!stored) return;
  [problems.value, languages.value, source.value] = [
    stored.problem,
    stored.language,
    stored.source,
  ];
});

const sourceField = Object.assign(field("hunt-source", source), { id: "hunt-source-field" });
const choices = [field("hunt-problem", problems, "spacer"), field("hunt-language", languages)];
const form = make("section", { oninput: store }, make("div", { className: "row" }, ...choices));
form.append(summary, sourceField, go);
const outcome = make(
  "section",
  { id: "hunt-outcome" },
  worded(make("h2"), "hunt-outcome"),
  make("p", { id: "hunt-message", className: "message", role: "status" }),
  phase,
  progress,
  findings,
);
const view = make("div", { id: "hunt", role: "main" }, form, outcome);
view.dataset.in = "hunt";
progress.dataset.label = "hunt-outcome";
element("announcer").before(view);

go.onclick = () => (running ? stop(running) : begin());
problems.onchange = render;
source.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && !running) begin();
};
// Elsewhere a paste opens a map. Here it is the solution.
addEventListener("paste", pasteSolution, true);
wordsChanged.on(render);

/** @param {ClipboardEvent} event */
function pasteSolution(event) {
  if (settings.view !== "hunt" || event.target === source) return;
  if (document.querySelector("dialog[open]")) return;
  event.stopPropagation();
  event.preventDefault();
  source.value = event.clipboardData?.getData("text/plain") || source.value;
  store();
}

/** @type {import("../views.js").View} */
export const huntView = { enter: render, leave() {}, key: () => false };
