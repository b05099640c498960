// What is to be hunted: the problem, the solution and any right program. Each problem keeps its own.

import * as api from "../api.js";
import { button, element, input, make, textArea } from "../dom.js";
import { notify, retract } from "../notice.js";
import { numberOf, summaryOf } from "../problems.js";
import { Signal } from "../signal.js";
import { followDraft, loadDraft, migrate, saveDraft } from "../store/drafts.js";
import { remember, settings } from "../store/settings.js";
import { isPristine, newWork, open, work, workProblem } from "../store/work.js";
import { faultLines } from "../words/describe.js";
import { t, wordsChanged } from "../words/language.js";
import { Chooser, OWN } from "./chooser.js";
import { Editor, withPlainSpaces } from "./editor.js";
import { PRIVACY } from "./host.js";
import { SAMPLE } from "./sample.js";

/** @import { Problem } from "../shapes.js" */
/** @import { Subject } from "./shapes.js" */

/** A notice about the code as it is, which goes with the next change. */
const OFFER = "code";

/** Another problem is on show. */
export const switched = new Signal();
export const edited = new Signal();
/** Ctrl+Enter was pressed. */
export const submitted = new Signal();

export const [source, right] = ["hunt-source", "hunt-right"].map(
  (name) => new Editor(name, () => submitted.send()),
);
const chooser = new Chooser((name) => {
  choose(name);
  (name === OWN ? file : source.isEmpty ? source : button("hunt-go")).focus();
});
const file = textArea("hunt-file");
const rightFold = /** @type {HTMLDetailsElement} */ (element("hunt-right-fold"));
const [readings, examples] = [new api.Newest(), new api.Newest()];

/** The problem on show: a name, `OWN`, or nothing. */
export let chosen = "";
/** What `file` was read as. @type {Problem | Error | null} */
let own = null;
/** Whether the user has chosen it since a solution last came. Then the next one is meant for it. */
let isAwaited = false;
/**
 * Set once a new solution has taken the place of `earlier`. If it `isLoose`, it may be meant for a
 * problem that is yet to be chosen.
 * @type {{ earlier: string, isLoose: boolean } | null}
 */
let arrival = null;

export const problem = () =>
  (chosen === OWN && !(own instanceof Error) && own) || api.problemNamed(chosen);

/** @returns {Subject} */
export const subject = () => ({
  problem: chosen === OWN ? { file: file.value } : { name: chosen },
  source: source.source,
  right: right.isEmpty ? null : right.source,
});

/** The first thing that is missing, and its control. @returns {[string, { focus(): void }] | null} */
export function firstMissing() {
  if (!chosen) return ["hunt-no-problem", input("hunt-problem")];
  if (chosen === OWN && !file.value.trim()) return ["hunt-no-file", file];
  if (source.isEmpty) return ["hunt-empty", source];
  return problem()?.needs_right && right.isEmpty ? ["hunt-no-right", right] : null;
}

/** The solution is being hunted, so it is this problem's. */
export function settle() {
  isAwaited = false;
  arrival &&= { ...arrival, isLoose: false };
}

function noteArrival() {
  const isRefill = arrival !== null && (arrival.isLoose || !loadDraft(chosen).source.text.trim());
  const earlier = arrival && isRefill ? arrival.earlier : loadDraft(chosen).source.text;
  arrival = { earlier, isLoose: !isAwaited };
  isAwaited &&= source.isEmpty;
}

const save = () => saveDraft(chosen, { source: source.code, right: right.code, file: file.value });

function load() {
  retract(OFFER);
  const draft = loadDraft(chosen);
  source.load(draft.source);
  right.load(draft.right);
  [file.value, rightFold.open] = [draft.file, !right.isEmpty];
  readFile();
}

/** Shows the draft of a problem. @param {string} name */
function show(name) {
  [chosen, arrival] = [name === OWN || api.problemNamed(name) ? name : "", null];
  remember({ problem: chosen });
  load();
  switched.send();
}

/**
 * The user has chosen a problem. A solution that was pasted just before was meant for it, and moves.
 * @param {string} name @param {boolean} isMeant Whether it moves in any case.
 */
export function choose(name, isMeant = !chosen || Boolean(arrival?.isLoose)) {
  if (name === chosen) return render();
  const [left, text, isNew] = [problem(), source.text, arrival !== null];
  const moves = isMeant && !source.isEmpty;
  if (moves) source.replace((chosen && arrival?.earlier) || "");
  show(name);
  if (moves) {
    replaceSource(text, () => (left ? t("hunt-came-along") : ""));
  } else if (left && text.trim() && text !== source.text && (source.isEmpty || isNew)) {
    const bring = { label: () => t("hunt-bring"), run: () => replaceSource(text) };
    notify(() => t("hunt-left-behind", { problem: numberOf(left) }), bring, OFFER);
  }
  [isAwaited, arrival] = [!moves, null];
  openExample();
}

/** Undo brings the earlier code back, even after a reload. @param {string} text */
export function replaceSource(text, message = () => "") {
  const isLost = !source.isEmpty && source.text !== text;
  source.replace(text);
  if (!isLost) return notify(message, undefined, OFFER);
  const undo = { label: () => t("hunt-undo"), run: () => source.undo() };
  notify(() => `${message()} ${t("hunt-replaced")}`, undo, OFFER);
}

/** A whole solution from outside the editor. @param {string} text */
export function receive(text) {
  noteArrival();
  const noted = arrival;
  replaceSource(withPlainSpaces(text));
  arrival = noted;
  source.focus();
}

/** Hunt's own wrong solution is offered only where it would replace nothing. */
export function trySample() {
  choose(SAMPLE.problem);
  replaceSource(SAMPLE.text);
}

/** The other views follow the choice, unless they have a level of the user's own. */
function openExample() {
  const [wanted, before] = [api.problemNamed(chosen), work];
  const present = workProblem();
  if (!wanted?.has_levels || wanted === present || !(present || isPristine(work)))
    return examples.cancel();
  examples.ask(
    () => api.read(wanted.example, wanted.name),
    (reply) => {
      if (reply instanceof Error || work !== before) return;
      open(newWork(reply, wanted.name, "builtin"));
    },
  );
}

function readFile() {
  own = null;
  readings.cancel();
  render();
  if (chosen !== OWN || !file.value.trim()) return;
  readings.ask(
    (signal) => api.problem({ file: file.value }, signal),
    (reply) => {
      own = reply;
      rightFold.open ||= Boolean(problem()?.needs_right);
      render();
    },
  );
}

function render() {
  const known = problem();
  const name = known?.function;
  const entry = name ? t("hunt-function", { name }) : t("hunt-program");
  chooser.show(chosen);
  element("hunt-summary").replaceChildren(
    ...(known ? [`${summaryOf(known)} `, make("b", {}, entry)] : []),
  );
  element("hunt-privacy").textContent = t(PRIVACY);
  element("hunt-own").hidden = chosen !== OWN;
  element("hunt-file-fault").replaceChildren(...(own instanceof Error ? faultLines(own) : []));
  button("hunt-try").hidden =
    !source.isEmpty || !["", SAMPLE.text].includes(loadDraft(SAMPLE.problem).source.text);
}

function changed() {
  retract(OFFER);
  save();
  render();
  edited.send();
}

source.renewed.on(noteArrival);
for (const editor of [source, right]) editor.changed.on(changed);
file.oninput = () => (changed(), readFile());
button("hunt-undo").onclick = () => source.undo();
button("hunt-redo").onclick = () => source.redo();
wordsChanged.on(readFile);
followDraft(
  () => chosen,
  () => (load(), edited.send()),
);

const last = settings.problem;
migrate((name, code) => {
  show(name);
  if (source.isEmpty) source.load(code);
  else source.replace(code.text);
  return save();
});
// Code that was pasted before any problem was chosen is waiting for this one.
const wanted = last || chosen;
const isWaiting = Boolean(loadDraft("").source.text.trim());
show(isWaiting ? "" : wanted);
if (isWaiting) choose(wanted);
