// The field that finds a problem as it is typed in: a combo box.

import { problemNamed } from "../api.js";
import { element, input, make } from "../dom.js";
import { findProblems, isAddress, labelOf, summaryOf } from "../problems.js";
import { t } from "../words/language.js";

/** Stands for the user's own problem file. No problem of the catalogue has such a name. */
export const OWN = "(own)";

const [field, list] = [input("hunt-problem"), element("hunt-problems")];

export class Chooser {
  #chosen = "";
  /** @type {string[]} */
  #names = [];
  #at = 0;
  #choose;

  /** @param {(name: string) => void} choose */
  constructor(choose) {
    this.#choose = choose;
    field.onfocus = () => field.select();
    field.onclick = () => list.hidden && this.#search("");
    field.oninput = () => this.#search(field.value);
    field.onblur = () => this.#close();
    field.onkeydown = (event) => this.#key(event);
    // The field keeps the focus, or the list would close before the click.
    list.onmousedown = (event) => event.preventDefault();
  }

  /** @param {string} name */
  show(name) {
    this.#chosen = name;
    if (list.hidden) this.#close();
  }

  /** @param {string} query */
  async #search(query) {
    const typed = field.value;
    const found = await findProblems(query);
    if (field.value !== typed || document.activeElement !== field) return;
    if (isAddress(query) && found.length === 1) return this.#pick(found[0].name);
    const entries = found.map((it) => [labelOf(it), it.titles[0] ?? summaryOf(it)]);
    entries.push([t("hunt-own"), t(found.length > 0 ? "hunt-own-note" : "hunt-none-found")]);
    this.#names = [...found.map(({ name }) => name), OWN];
    list.replaceChildren(
      ...entries.map(([label, note], at) => {
        const onclick = () => this.#pick(this.#names[at]);
        const option = { id: `hunt-problem-${at}`, role: "option", onclick };
        return make("li", option, make("b", {}, label), make("small", {}, note));
      }),
    );
    [list.hidden, field.ariaExpanded] = [false, "true"];
    this.#point(query ? 0 : Math.max(this.#names.indexOf(this.#chosen), 0));
  }

  /** @param {number} at */
  #point(at) {
    this.#at = (at + this.#names.length) % this.#names.length;
    [...list.children].forEach((it, index) => (it.ariaSelected = String(index === this.#at)));
    field.setAttribute("aria-activedescendant", list.children[this.#at].id);
    list.children[this.#at].scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // In Korean, the first Enter only ends the syllable.
    if (event.isComposing) return;
    if (step && list.hidden) this.#search("");
    else if (step) this.#point(this.#at + step);
    else if (event.key === "Enter" && !list.hidden) this.#pick(this.#names[this.#at]);
    else if (event.key === "Escape") this.#close();
    else return;
    event.preventDefault();
  }

  /** @param {string} name */
  #pick(name) {
    list.hidden = true;
    this.#choose(name);
  }

  #close() {
    [list.hidden, field.ariaExpanded] = [true, "false"];
    field.removeAttribute("aria-activedescendant");
    const problem = problemNamed(this.#chosen);
    field.value = problem ? labelOf(problem) : this.#chosen === OWN ? t("hunt-own") : "";
  }
}
