// The lists of the Open dialog: examples, problems and stored levels.

import * as api from "../api.js";
import { thumbnail } from "../board/thumbnail.js";
import { button, dialog, element, input, make } from "../dom.js";
import { focusBoard } from "../focus.js";
import { offerFile } from "../handover.js";
import { emptyRoom, gridOf, kindOf } from "../level.js";
import { findProblems, labelOf, summaryOf } from "../problems.js";
import { BACKUP_NAME, makeBackup } from "../store/backup.js";
import { openFile } from "../store/file.js";
import { settings } from "../store/settings.js";
import * as shelf from "../store/shelf.js";
import { discard, nameOf, newWork, switchTo, work } from "../store/work.js";
import { local, t } from "../words/language.js";

/** @import { Level, Problem } from "../shapes.js" */

/** Nearly every level has these, so they do not tell one from another. */
const COMMON_KINDS = ["wall", "floor", "start", "exit"];

/** With nothing to do, it is disabled. @param {string} name @param {string} detail @param {(() => void) | null} onclick */
const card = (name, detail, onclick) =>
  make("button", { onclick, disabled: !onclick }, make("b", {}, name), make("small", {}, detail));

/** @param {() => void} choose */
const closing = (choose) => () => {
  dialog("open-dialog").close();
  focusBoard();
  choose();
};

/** @param {string} name @param {Level} level @param {() => void} choose */
function levelCard(name, level, choose) {
  const { width, height, tiles } = gridOf(level);
  const kinds = api.start.kinds.filter(
    (kind) => !COMMON_KINDS.includes(kind.name) && tiles.some((it) => kindOf(it) === kind.name),
  );
  const detail = [`${width}×${height}`, ...kinds.map(({ noun }) => local(noun))].join(" · ");
  const chooser = card(name, detail, closing(choose));
  chooser.append(thumbnail(level));
  return make("li", {}, chooser);
}

export function showExamples() {
  const { examples, file } = api.start;
  const room = { level: emptyRoom() };
  element("examples").replaceChildren(
    ...(file ? [levelCard(file.name, file.level, () => openFile(file))] : []),
    levelCard(t("empty-room"), room.level, () => switchTo(newWork(room, "", "builtin"))),
    ...examples.map((example) =>
      levelCard(local(example.title), example.level, () =>
        switchTo(newWork(example, example.name, "builtin")),
      ),
    ),
  );
}

/** Those that the search finds. @param {(problem: Problem) => void} choose */
export async function showProblems(choose) {
  const query = input("problem-search").value;
  const found = await findProblems(query);
  if (query !== input("problem-search").value) return;
  const cards = found.map((it) => card(labelOf(it), summaryOf(it), () => choose(it)));
  element("problems").replaceChildren(...cards.map((it) => make("li", {}, it)));
  element("no-problems").hidden = found.length > 0;
}

/** @param {shelf.Summary} summary */
function storedCard(summary) {
  const { id, width, height, changed } = summary;
  const name = nameOf(summary);
  if (!shelf.canOpen(summary)) return make("li", {}, card(name, t("needs-newer"), null));
  const date = new Date(changed).toLocaleString(settings.language, {
    dateStyle: "short",
    timeStyle: "short",
  });
  const open = async () => {
    const stored = await shelf.load(id);
    if (stored) switchTo(stored);
  };
  const chooser = card(
    name,
    `${width}×${height} · ${id === work.id ? t("is-open") : date}`,
    closing(open),
  );
  shelf.load(id).then((stored) => stored && chooser.append(thumbnail(stored.history[stored.at])));
  const ariaLabel = t("delete-named", { name });
  const remove = make(
    "button",
    { className: "link", ariaLabel, hidden: id === work.id },
    t("delete"),
  );
  remove.onclick = async () => {
    if (!confirm(t("confirm-delete", { name }))) return;
    await discard(id);
    await showStored();
    element("stored").querySelector("button")?.focus();
  };
  return make("li", {}, chooser, remove);
}

export async function showStored() {
  element("stored").replaceChildren(...(await shelf.list()).map(storedCard));
}

button("backup").onclick = async () => offerFile(await makeBackup(), BACKUP_NAME);
