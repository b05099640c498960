// Moving between the maps of one input. They are one work, whose text holds the edits of all.

import * as api from "./api.js";
import { isSameLevel } from "./level.js";
import { notify } from "./notice.js";
import { nameOfCase, open, openDocument, work } from "./store/work.js";
import { describeError } from "./words/describe.js";
import { t } from "./words/language.js";

/** @import { Work } from "./store/shelf.js" */

const readings = new api.Newest();

/** The undo history and the game of each map that was left, by its work and number. @type {Map<string, Work>} */
const parked = new Map();

export const hasNextCase = () => work.origin !== undefined && work.origin.case < work.origin.cases;

/** @param {number} step */
export function stepCase(step) {
  const wanted = (work.origin?.case ?? 1) + step;
  if (wanted >= 1 && wanted <= (work.origin?.cases ?? 1)) openCase(wanted);
}

/** @param {number} wanted @param {() => void} [otherwise] If it stays on this map. */
export function openCase(wanted, otherwise = () => {}) {
  const [{ id, history, at }, document] = [work, openDocument()];
  const { format = "", case: number = 1 } = document.origin ?? {};
  readings.ask(
    async () => api.read(await api.rewrite(document), format, wanted),
    (reply) => {
      if (work.id !== id || work.history !== history || work.at !== at) return otherwise();
      if (reply instanceof Error) {
        notify(() => describeError(reply));
        return otherwise();
      }
      const { level, origin } = reply;
      parked.set(`${id} ${number}`, work);
      const known = parked.get(`${id} ${wanted}`);
      const fresh = { ...work, history: [level], at: 0, moves: "", abandoned: "" };
      const isEdited = history.length > 1;
      open({
        ...(known && isSameLevel(known.history[known.at], level) ? known : fresh),
        name: nameOfCase(work.name, origin),
        // An example that was never touched is not kept, but this one's text now has edits.
        source: isEdited && work.source === "builtin" ? "user" : work.source,
        origin,
      });
      const back = { label: () => t("go-back"), run: () => openCase(number) };
      notify(() => (isEdited ? t("case-kept", { number }) : ""), back, id);
    },
  );
}
