// The open work: its level, undo history and game. Every change is stored as it is made.

import { problemNamed, problemOf, start } from "../api.js";
import { focusBoard } from "../focus.js";
import { emptyRoom, isSamePuzzle } from "../level.js";
import { notify, RELOAD, retract } from "../notice.js";
import { numberOf } from "../problems.js";
import { Signal } from "../signal.js";
import { showView } from "../views.js";
import { local, t } from "../words/language.js";
import { remember, settings } from "./settings.js";
import * as shelf from "./shelf.js";

/** @import { Document, Level, Origin } from "../shapes.js" */
/** @import { Summary, Work } from "./shelf.js" */

const MOST_UNDOS = 200;
/** The history is written after every edit, so its distinct rows are kept to this many characters. */
const MOST_CHARACTERS = 12_000_000;

/** Another work was opened. `puzzleChanged` follows. */
export const opened = new Signal();
/** Anything about the level changed. */
export const levelChanged = new Signal();
/** The level changed in more than its title or par. `levelChanged` follows. */
export const puzzleChanged = new Signal();

/** `crypto.randomUUID` is missing from a page that is served without HTTPS. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");

/** One map of several has its place after its name, as in "name (2/3)". @param {string} name */
export const stemOf = (name) => name.replace(/ \(\d+\/\d+\)$/, "");

/** @param {string} name @param {Origin} [origin] */
export const nameOfCase = (name, origin) =>
  stemOf(name) + (origin && origin.cases > 1 ? ` (${origin.case}/${origin.cases})` : "");

/** @type {(document: Document, name: string, source: string) => Work} */
export const newWork = ({ level: first, origin }, stem, source) => {
  const name = nameOfCase(stem, origin);
  return { id: newId(), name, source, moves: "", origin, history: [first], at: 0 };
};

/** @type {Work} */
export let work = newWork({ level: emptyRoom() }, "", "builtin");

export const level = () => work.history[work.at];

/** @returns {Document} */
export const openDocument = () => ({ level: level(), origin: work.origin });

/** The problem whose map is open, if it is one's. */
export const workProblem = () => problemOf(work.origin);

/** Whether the open map's problem asks for the distance to every cell. */
export const isTable = () => Boolean(workProblem()?.is_table);

/** An example's title and a problem's name are translated, and a level with no name is told apart by its id. @param {Work | Summary} of */
export function nameOf(of) {
  const title = "history" in of ? of.history[of.at].title : of.title;
  const example = start.examples.find((it) => it.name === of.name && it.level.title === title);
  if (example) return local(example.title);
  const stem = stemOf(of.name);
  const problem = problemNamed(stem);
  if (problem && !title) return numberOf(problem) + of.name.slice(stem.length);
  return title || of.name || t("untitled", { mark: of.id.slice(-3).toUpperCase() });
}

/** Whether it is an example or an empty room that nobody has touched. @param {Work} of */
export const isPristine = (of) =>
  of.source === "builtin" && of.history.length === 1 && !of.moves && !of.abandoned;

// Tabs that show one work follow each other, so that neither overwrites the other's edits.
const otherTabs = new BroadcastChannel("gridescape");
otherTabs.onmessage = async ({ data: id }) => {
  if (id.discarded) return retract(id.discarded);
  const stored = id === work.id && (await shelf.load(id));
  if (!stored || stored.id !== work.id) return;
  work = stored;
  puzzleChanged.send();
  levelChanged.send();
};

let warnUnstored = () => notify(() => t("not-stored"));
shelf.outdated.on(() => {
  warnUnstored = () => notify(() => t("outdated"), RELOAD);
  warnUnstored();
});

let hasAskedToPersist = false;

/** @param {boolean} withHistory */
function save(withHistory) {
  const { id } = work;
  shelf.save(work, withHistory).then(
    () => otherTabs.postMessage(id),
    () => warnUnstored(),
  );
  // Some browsers put the question to the user, so it waits until there is something to lose.
  if (hasAskedToPersist || isPristine(work)) return;
  hasAskedToPersist = true;
  navigator.storage?.persist().catch(console.warn);
}

/** Takes a work off the shelf for good. @param {string} id */
export async function discard(id) {
  retract(id);
  await shelf.remove(id).catch(console.warn);
  otherTabs.postMessage({ discarded: id });
}

/** Shows `next`. The work before it stays on the shelf. @param {Work} next */
export function open(next) {
  if (next.id !== work.id && isPristine(work)) discard(work.id);
  const isOtherMap = next.id === work.id && next.origin?.case !== work.origin?.case;
  if (next.id !== settings.work || isOtherMap)
    remember({ work: next.id, camera: null, progress: 0 });
  work = next;
  save(true);
  opened.send();
  puzzleChanged.send();
  levelChanged.send();
}

/** Opens `next` in view, with its problem chosen, and offers the way back. @param {Work} next @param {() => string} [message] */
export function switchTo(next, message = () => "") {
  const earlier = work;
  open(next);
  remember({ problem: problemOf(next.origin)?.name ?? settings.problem });
  if (settings.view === "hunt") {
    showView("edit");
    focusBoard();
  }
  if (isPristine(earlier) || earlier.id === next.id) return notify(message);
  notify(
    () => `${message()} ${t("earlier-kept", { name: nameOf(earlier) })}`,
    {
      label: () => t("go-back"),
      run: async () => switchTo((await shelf.load(earlier.id)) ?? earlier),
    },
    earlier.id,
  );
}

/** @param {Level} next */
export function edit(next) {
  if (next === level()) return;
  const history = trimmed([...work.history.slice(0, work.at + 1), next]);
  show(history, history.length - 1);
}

export const canUndo = () => work.at > 0;
export const canRedo = () => work.at < work.history.length - 1;
export const undo = () => canUndo() && show(work.history, work.at - 1);
export const redo = () => canRedo() && show(work.history, work.at + 1);

/** Changes what only the summary holds. @param {Partial<Pick<Work, "moves" | "abandoned" | "source">>} changes */
export function amend(changes) {
  // Another tab may have cleared a pristine work from the shelf.
  const withHistory = isPristine(work);
  work = { ...work, ...changes };
  save(withHistory);
}

/** @param {Level[]} history @param {number} at */
function show(history, at) {
  const isSame = isSamePuzzle(level(), history[at]);
  work = { ...work, history, at, ...(!isSame && { moves: "", abandoned: "" }) };
  save(true);
  if (!isSame) puzzleChanged.send();
  levelChanged.send();
}

/** The newest levels that fit, and always the last two. @param {Level[]} history */
function trimmed(history) {
  let characters = 0;
  const tooOld = history.findLastIndex(({ rows }, at) => {
    rows.forEach((row, y) => (characters += row === history[at + 1]?.rows[y] ? 0 : row.length));
    const age = history.length - 1 - at;
    return age > MOST_UNDOS || (age > 1 && characters > MOST_CHARACTERS);
  });
  return history.slice(tooOld + 1);
}
