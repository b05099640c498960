// The page's words, from the catalogue in gridescape-words. In the HTML, `data-text` is the code of
// an element's text, and `data-label` that of its tooltip and accessible name.

import { loadData } from "../data.js";
import { Signal } from "../signal.js";
import { remember, settings } from "../store/settings.js";

/**
 * @typedef {{ variable: string, variants?: Record<string, Pattern> }} Slot `*` is the default.
 * @typedef {(string | Slot)[]} Pattern
 * @typedef {Record<string, string | number>} Values
 */

/** @type {Record<string, Record<string, Pattern>>} */
const CATALOGUE = await loadData("words.json");

/** The language changed, or the terms did. */
export const wordsChanged = new Signal();

/** What the open level's clock counts and what spreads in it. Any message may use them. */
let terms = { unit: "seconds", hazard: "fire" };

export const number = (/** @type {number} */ value) => value.toLocaleString(settings.language);

/** The message of this code. @param {string} code @param {Values} [values] */
export const t = (code, values) =>
  fill(CATALOGUE[settings.language][code], { ...terms, ...values });

/** @param {string} code @param {Values} values */
export const inEveryLanguage = (code, values) =>
  Object.values(CATALOGUE).map((words) => fill(words[code], values));

/** @param {Pattern} pattern @param {Values} values @returns {string} */
function fill(pattern, values) {
  const pieces = pattern.map((part) => {
    if (typeof part === "string") return part;
    const [value, { variants }] = [values[part.variable], part];
    if (variants) return fill(variants[value] ?? variants["*"], values);
    return typeof value === "number" ? number(value) : value;
  });
  return pieces.join("");
}

/** What the engine gave in every language. @template T @param {Record<string, T>} text */
export const local = (text) => text[settings.language];

export const capitalized = (/** @type {string} */ text) =>
  text.charAt(0).toUpperCase() + text.slice(1);

/** The engine puts names between backticks, which suit only a terminal. @param {string} text */
export const quoted = (text) => text.replace(/`(.+?)`/g, "“$1”");

export const hazard = () => terms.hazard;

/** It differs whenever messages may. */
export const wording = () => `${settings.language} ${terms.unit} ${terms.hazard}`;

/** @param {typeof terms} next */
export function setTerms(next) {
  if (next.unit === terms.unit && next.hazard === terms.hazard) return;
  terms = next;
  setLanguage(settings.language);
}

/** @param {string} language */
export function setLanguage(language) {
  remember({ language });
  document.documentElement.lang = language;
  label(document.body);
  wordsChanged.send();
}

/** Puts the words on the elements inside `root` that name a message. @param {HTMLElement} root */
export function label(root) {
  for (const element of root.querySelectorAll("[data-text], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { text, label: name } = element.dataset;
    if (text) element.textContent = t(text);
    if (name) element.ariaLabel = t(name);
    if (name && element.matches("button, input, select")) element.title = t(name);
    if (name && element.matches("[type=search]")) element.setAttribute("placeholder", t(name));
  }
}

if (!(settings.language in CATALOGUE)) settings.language = "en";
