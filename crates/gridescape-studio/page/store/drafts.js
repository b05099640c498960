// What Hunt keeps for each problem. docs/studio.md describes the records.
//
// Code is small and must never be lost, so it is in local storage, which writes at once. A result may
// hold megabytes, which must not crowd it out.

import { notify } from "../notice.js";
import { t } from "../words/language.js";
import { Database } from "./database.js";
import { tryStorage } from "./settings.js";

/** @import { Code, Result } from "../hunt/shapes.js" */

/** @typedef {{ source: Code, right: Code, file: string }} Draft `file` is the user's own problem. */

/** Version 1 was one record for all problems, under this key itself. */
const KEY = "gridescape.hunt";
const VERSION = 2;
const RESULT_VERSION = 1;

const NO_CODE = { text: "", language: "python" };
/** @type {Draft} */
const BLANK = { source: NO_CODE, right: NO_CODE, file: "" };

const results = new Database("gridescape-hunts", ["results"]);

const keyOf = (/** @type {string} */ problem) => `${KEY}.${problem}`;

/** What storage has refused lasts as long as the page. @type {Map<string, Draft>} */
const unstored = new Map();

/** @param {string} problem @returns {Draft} */
export function loadDraft(problem) {
  const draft = { ...BLANK };
  tryStorage(() => Object.assign(draft, JSON.parse(localStorage.getItem(keyOf(problem)) ?? "{}")));
  return unstored.get(problem) ?? draft;
}

/** Says whether it was stored. @param {string} problem @param {Draft} draft */
export function saveDraft(problem, draft) {
  try {
    localStorage.setItem(keyOf(problem), JSON.stringify({ ...draft, version: VERSION }));
    unstored.delete(problem);
    return true;
  } catch {
    unstored.set(problem, draft);
    notify(() => t("hunt-not-stored"));
    return false;
  }
}

/** Another tab has changed a draft. @param {() => string} problem @param {() => void} listener */
export function followDraft(problem, listener) {
  addEventListener("storage", ({ key }) => key === keyOf(problem()) && listener());
}

/**
 * Hands over each record of version 1, this tab's last, and removes those that were stored anew.
 * @param {(problem: string, code: Code) => boolean} adopt
 */
export function migrate(adopt) {
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    tryStorage(() => {
      const old = JSON.parse(window[name].getItem(KEY) ?? "null");
      if (old && adopt(old.problem, { text: old.source, language: old.language })) {
        window[name].removeItem(KEY);
      }
    });
  }
}

/** @param {string} problem @returns {Promise<Result | null>} */
export async function loadResult(problem) {
  const found = await results.transact("readonly", (store) => store.get(problem)).catch(() => null);
  return found?.result?.version === RESULT_VERSION ? found.result : null;
}

/** @param {string} problem @param {Result} result */
export const saveResult = (problem, result) =>
  results
    .transact("readwrite", (store) =>
      store.put({ ...result, id: problem, version: RESULT_VERSION }),
    )
    .catch(console.warn);
