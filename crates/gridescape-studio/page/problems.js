// Naming and finding the judges' problems.

import * as api from "./api.js";
import { inEveryLanguage, local, quoted, t } from "./words/language.js";

/** @import { Problem } from "./shapes.js" */

/** @param {Problem} problem */
export const numberOf = ({ judge, number }) => `${t("judge", { judge })} ${number}`;

/** @param {Problem} problem */
export const labelOf = (problem) => `${numberOf(problem)} · ${local(problem.title)}`;

/** @param {Problem} problem */
export const summaryOf = ({ description }) => quoted(local(description));

/** @param {string} text */
export const isAddress = (text) => /^\s*(https?:\/\/)?[\w.-]+\.[a-z]{2,3}\/\S+\s*$/i.test(text);

/** Spaces and signs do not count, since few remember them. @param {string} text */
const fold = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Lower is better, and `Infinity` is no match. @param {Problem} problem @param {string[]} words */
function distance({ name, id, number, judge, title, titles, description }, words) {
  const names = [number, name, id, ...titles, ...Object.values(title)].map(fold);
  const judges = inEveryLanguage("judge", { judge }).map((it) => fold(it + number));
  const has = (/** @type {string[]} */ texts) =>
    words.every((word) => texts.some((text) => text.includes(word)));
  if (!has([...names, ...judges, ...Object.values(description).map(fold)])) return Infinity;
  if (names.includes(words.join("")) || words.includes(names[0])) return 0;
  return has([...names, ...judges]) ? 1 : 2;
}

/**
 * The problem at an address, or those that have every word in either language, the likeliest first.
 * @param {string} query @returns {Promise<Problem[]>}
 */
export async function findProblems(query) {
  if (isAddress(query))
    return api.problem({ name: query }).then(
      (problem) => [problem],
      () => [],
    );
  const words = query
    .replace(/(\d)번/g, "$1")
    .split(/\s+/)
    .map(fold)
    .filter(Boolean);
  const ranked = api.start.problems.map((problem) => ({ problem, rank: distance(problem, words) }));
  return ranked
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ problem }) => problem);
}
