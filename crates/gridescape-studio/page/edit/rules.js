// The fields of a level's header. They only fill it in: the engine says whether it makes sense.

import { start } from "../api.js";
import { button, element, field, make, worded } from "../dom.js";
import { notify } from "../notice.js";
import { edit, level, levelChanged } from "../store/work.js";
import { label, t } from "../words/language.js";

/** @import { Jump, Rules } from "../shapes.js" */

const TURNS = /** @type {const} */ (["straight", "quarter", "reverse"]);
const NEW_JUMPS = ["knight", "diagonal"];

/** What each field does to show the level. @type {(() => void)[]} */
const renders = [];
const rules = () => level().rules ?? {};

/** A rule that is `undefined` is left at its default. @param {Rules} changes */
const setRules = (changes) =>
  edit({ ...level(), rules: withoutDefaults({ ...rules(), ...changes }) });

/** @template {object} T @param {T} table @returns {T | undefined} */
function withoutDefaults(table) {
  const kept = JSON.parse(JSON.stringify(table));
  return Object.keys(kept).length > 0 ? kept : undefined;
}

/** Each value is named by the message `NAME-VALUE`. @param {string} name @param {string[]} values */
function choiceOf(name, values) {
  const option = (/** @type {string} */ value) =>
    worded(make("option", { value }), `${name}-${value.toLowerCase() || "none"}`);
  return make("select", {}, ...values.map(option));
}

/**
 * @param {string} name @param {string[]} values The first is the default.
 * @param {() => string | undefined} get @param {(value: string, isDefault: boolean) => void} set
 */
function choiceField(name, values, get, set) {
  const choice = Object.assign(choiceOf(name, values), { id: name });
  choice.onchange = () => set(choice.value, choice.selectedIndex === 0);
  renders.push(() => (choice.value = get() ?? values[0]));
  return field(name, choice, "wide");
}

/** @param {number} most @param {(value: number | undefined) => void} set It gets no 0. */
function numberBox(most, set) {
  const box = make("input", { type: "number", min: "0", max: String(most), placeholder: "0" });
  box.onchange = () => {
    if (box.validity.valid) return set(box.valueAsNumber || undefined);
    notify(() => t("bad-number", { most }));
    render();
  };
  return box;
}

/**
 * A move that costs seconds, or is forbidden.
 * @param {string} id @param {() => number | false | undefined} get
 * @param {(value: number | false | undefined) => void} set
 */
function feeField(id, get, set) {
  const isAllowed = make("input", { type: "checkbox", id: `${id}-allowed` });
  const seconds = Object.assign(numberBox(start.limits.seconds, set), { id });
  seconds.dataset.label = "extra-seconds";
  isAllowed.onchange = () => set(isAllowed.checked ? undefined : false);
  renders.push(() => {
    isAllowed.checked = get() !== false;
    Object.assign(seconds, { disabled: get() === false, value: get() || "" });
  });
  return make("div", { className: "fee wide" }, field(id, isAllowed), seconds);
}

/** @param {number} at @param {Partial<Jump> | null} changes `null` takes the jump away. */
function setJump(at, changes) {
  const changed = (/** @type {Jump} */ jump) => (changes ? [{ ...jump, ...changes }] : []);
  const jumps = rules().jumps?.flatMap((jump, index) => (index === at ? changed(jump) : [jump]));
  setRules({ jumps: jumps?.length ? jumps : undefined });
}

/** @param {number} at */
function jumpRow(at) {
  const shape = choiceOf("jump", [...NEW_JUMPS, "listed"]);
  const offsets = make("input", { autocomplete: "off", name: "jump-offsets" });
  const cost = numberBox(start.limits.seconds, (value) => setJump(at, { cost: value }));
  const charges = numberBox(start.limits.charges, (value) => setJump(at, { charges: value }));
  const remove = worded(make("button", { onclick: () => setJump(at, null) }), "delete");
  const listed = field("jump-offsets", offsets, "wide");
  shape.onchange = () => setJump(at, { to: shape.value === "listed" ? [[0, 2]] : shape.value });
  offsets.onchange = () => {
    const numbers = offsets.value
      .replaceAll("−", "-")
      .split(/[\s,;()[\]]+/)
      .filter(Boolean)
      .map(Number);
    const to = numbers.flatMap((down, index) => (index % 2 ? [] : [[down, numbers[index + 1]]]));
    if (to.length > 0 && to.flat().every(Number.isSafeInteger)) return setJump(at, { to });
    notify(() => t("bad-offsets"));
    render();
  };
  const fields = [
    field("jump", shape, "wide"),
    listed,
    field("cost", cost),
    field("charges", charges),
  ];
  const row = make("li", { className: "fields thirds" }, ...fields, remove);
  label(row);
  const show = (/** @type {Jump} */ jump) => {
    listed.hidden = typeof jump.to === "string";
    if (typeof jump.to === "string") shape.value = jump.to;
    else [shape.value, offsets.value] = ["listed", jump.to.map((pair) => `(${pair})`).join(" ")];
    [cost.value, charges.value] = [String(jump.cost ?? ""), String(jump.charges ?? "")];
  };
  return { row, show };
}

/** Rows are kept from one edit to the next, so that the focus stays in them. @type {ReturnType<typeof jumpRow>[]} */
const jumpRows = [];

function render() {
  for (const show of renders) show();
  const jumps = rules().jumps ?? [];
  for (const { row } of jumpRows.splice(jumps.length)) row.remove();
  jumps.forEach((jump, at) => {
    if (!jumpRows[at]) element("jumps").append((jumpRows[at] = jumpRow(at)).row);
    jumpRows[at].show(jump);
  });
}

/** @param {"edge" | "clock"} name @param {string[]} values */
const switchField = (name, values) =>
  choiceField(
    name,
    values,
    () => level()[name],
    (value) => edit({ ...level(), [name]: value }),
  );

/** @param {"win" | "keys" | "facing"} name @param {string[]} values */
const ruleField = (name, values) =>
  choiceField(
    name,
    values,
    () => rules()[name],
    (value, isDefault) => setRules({ [name]: isDefault ? undefined : value }),
  );

const chargesBox = numberBox(start.limits.charges, (charges) => setRules({ charges }));
renders.push(() => (chargesBox.value = String(rules().charges ?? "")));

element("switches").append(
  switchField("edge", ["wall", "void", "exit", "border"]),
  switchField("clock", ["cells", "moves"]),
  ruleField("win", ["exit", "items"]),
  ruleField("keys", ["kept", "spent"]),
  field("charges", Object.assign(chargesBox, { id: "charges" }), "wide"),
);
element("fees").append(
  feeField(
    "walk",
    () => rules().walk,
    (walk) => setRules({ walk }),
  ),
  ...TURNS.map((way) =>
    feeField(
      `turn-${way}`,
      () => rules().turn?.[way],
      (value) => setRules({ turn: withoutDefaults({ ...rules().turn, [way]: value }) }),
    ),
  ),
  ruleField("facing", ["", "U", "D", "L", "R"]),
);
button("add-jump").onclick = () => {
  const jumps = rules().jumps ?? [];
  const to = NEW_JUMPS.find((name) => jumps.every((jump) => jump.to !== name)) ?? [[0, 2]];
  setRules({ jumps: [...jumps, { to }] });
};
levelChanged.on(render);
