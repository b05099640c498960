// The Generate dialog.

import * as api from "../api.js";
import { button, dialog, element, field, group, input, make, say } from "../dom.js";
import { focusBoard } from "../focus.js";
import { newWork, switchTo } from "../store/work.js";
import { describeError, sentence } from "../words/describe.js";
import { capitalized, local, t, wordsChanged } from "../words/language.js";

const box = dialog("generate-dialog");
const orders = new api.Newest();

/** @type {Record<string, Partial<HTMLInputElement>>} */
const NUMBERS = {
  width: { min: "2", max: "64", value: "11", required: true },
  height: { min: "2", max: "64", value: "9", required: true },
  moves: { min: "1", max: "9999", value: "12" },
  "most-moves": { min: "1", max: "9999" },
  easiest: { min: "0", step: "any" },
  hardest: { min: "0", step: "any" },
  seed: { min: "0", max: String(Number.MAX_SAFE_INTEGER) },
};
const FLAGS = { unique: true, "no-traps": true, "by-moves": false, unsolvable: false };
/** These describe an escape, so they are no part of an order for a level that has none. */
const OF_AN_ESCAPE = ["moves", "most-moves", "easiest", "hardest", "unique", "no-traps"];

const control = (/** @type {string} */ name) => input(`order-${name}`);
const isOn = (/** @type {string} */ name) => control(name).checked && !control(name).disabled;

/** @param {string} name */
function numberIn(name) {
  const { disabled, value, valueAsNumber } = control(name);
  return disabled || value === "" ? undefined : valueAsNumber;
}

function generate() {
  if (!Object.keys(NUMBERS).every((name) => control(name).reportValidity())) return;
  const seed = numberIn("seed") ?? Math.floor(Math.random() * 1e6);
  const order = {
    with: group("with").flatMap(({ checked, value }) => (checked ? value : [])),
    width: numberIn("width"),
    height: numberIn("height"),
    moves: numberIn("moves"),
    most_moves: numberIn("most-moves"),
    least_difficulty: numberIn("easiest"),
    most_difficulty: numberIn("hardest"),
    unique: isOn("unique"),
    no_traps: isOn("no-traps"),
    clock: isOn("by-moves") ? "moves" : "cells",
    unsolvable: isOn("unsolvable"),
    seed,
  };
  say("generate-message", "plain", t("generating"));
  orders.ask(
    (signal) => api.generate(order, signal),
    (reply) => {
      if (reply instanceof Error) return say("generate-message", "bad", describeError(reply));
      box.close();
      focusBoard();
      const missed = reply.missed.map(sentence).join(" ");
      const rules = api.start.order_rules.filter((it) => order.with.includes(it.name));
      const name = `${rules.map(({ title }) => local(title)).join("-") || t("walk").toLowerCase()}-${seed}`;
      switchTo(newWork(reply, name, "user"), () =>
        missed ? t("nearest-miss", { missed }) : t("generated", { seed: String(seed) }),
      );
    },
  );
}

for (const [at, { name, title }] of api.start.order_rules.entries()) {
  const choice = make("input", { type: "checkbox", name: "with", value: name });
  choice.checked = choice.autofocus = at === 0;
  const text = make("span");
  wordsChanged.on(() => (text.textContent = capitalized(local(title))));
  element("order-rules").append(make("label", { className: "check" }, choice, text));
}
for (const [name, range] of Object.entries(NUMBERS)) {
  const number = make("input", { id: `order-${name}`, type: "number", ...range });
  element("order-fields").append(field(`order-${name}`, number, name === "seed" ? "wide" : ""));
}
for (const [name, checked] of Object.entries(FLAGS)) {
  const flag = make("input", { id: `order-${name}`, type: "checkbox", checked });
  element("order-fields").append(field(`order-${name}`, flag));
}
control("unsolvable").onchange = () => {
  for (const name of OF_AN_ESCAPE) control(name).disabled = isOn("unsolvable");
};

button("generate").onclick = () => {
  say("generate-message", "plain", "");
  box.showModal();
};
button("order").onclick = generate;
box.onkeydown = ({ key, target }) => {
  if (key === "Enter" && target instanceof HTMLInputElement) generate();
};
box.onclose = () => box.open || orders.cancel();
