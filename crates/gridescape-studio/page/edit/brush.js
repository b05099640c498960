// The tile that painting puts down, and the controls that choose it.

import { start } from "../api.js";
import { tileSwatch } from "../board/look.js";
import { element, group, icon, input, make, select } from "../dom.js";
import { cellsLike, gridOf, isGround, kindOf, KINDS } from "../level.js";
import { notify } from "../notice.js";
import { level, levelChanged, opened, work, workProblem } from "../store/work.js";
import { ARROWS, nounOf } from "../words/describe.js";
import { t, wordsChanged } from "../words/language.js";

/** @import { Legend, Tile } from "../shapes.js" */

/** The keys 1 to 9 and 0 choose these. The engine's other kinds follow them. */
const KEYED = ["wall", "floor", "ice", "hole", "fire", "start", "exit", "lever", "key", "door"];
const ORDER = [...new Set([...KEYED, ...Object.keys(KINDS)])];
const MAY_BE_FRAGILE = ["floor", "ice", "start", "lever", "key"];
const TOOLS = ["pen", "box", "pick", "pan"];

/** @type {Tile} */
export let brush = KINDS.wall.tile;

/** The last tile of each kind that was chosen in this level. @type {Map<string, Tile>} */
const chosen = new Map();

/** The characters of the problem whose map is open. @returns {Legend} */
export const problemLegend = () => workProblem()?.legend ?? {};

/** @param {Tile} tile */
export function setBrush(tile) {
  brush = tile;
  chosen.set(kindOf(tile), tile);
  render();
}

/**
 * A kind is painted as the level or its problem has it, so a start that was on ice stays on ice.
 * @param {string} kind
 */
function tileOfKind(kind) {
  const own = Object.values(level().legend).find(({ feature }) => feature === kind);
  const judged = Object.values(problemLegend()).filter((tile) => kindOf(tile) === kind);
  const { tile } = KINDS[kind];
  return (
    chosen.get(kind) ?? own ?? judged.find(({ cost }) => cost === tile.cost) ?? judged[0] ?? tile
  );
}

/** @param {string} digit */
export function chooseByDigit(digit) {
  setBrush(tileOfKind(KEYED[(Number(digit) + KEYED.length - 1) % KEYED.length]));
}

/** Once a colour has all the cells that it may, the brush goes on to one that has room. */
export function keepToQuota() {
  const { quota } = KINDS[kindOf(brush)];
  if (quota === null || brush.color === null) return;
  const hasRoom = (/** @type {string} */ color) =>
    cellsLike(gridOf(level()), { ...brush, color }).length < quota;
  const color = [brush.color, ...colorNames(), ..."ghijklmnopqrstuvwxyz"].find(hasRoom);
  if (color && color !== brush.color) adjust({ color });
}

function colorNames() {
  const tiles = [level().legend, problemLegend(), start.legend].flatMap(Object.values);
  return new Set(tiles.flatMap(({ color }) => color ?? []));
}

const choices = ORDER.map((kind, at) => {
  const radio = make("input", { type: "radio", name: "brush", value: kind });
  radio.onchange = () => setBrush(tileOfKind(kind));
  const digit = at < KEYED.length ? String((at + 1) % KEYED.length) : "";
  radio.ariaKeyShortcuts = digit || null;
  const face = make("span");
  const label = make("label", {}, radio, face, make("kbd", { ariaHidden: "true" }, digit));
  element("brushes").append(label);
  return { kind, radio, face, label };
});

function render() {
  const grid = gridOf(level());
  const isProblem = workProblem() !== undefined;
  element("all-tiles-field").hidden = !isProblem;
  // A start or a goal that the problem gives by its place is in the level, but in no legend.
  const offered = [problemLegend(), work.history[0].legend].flatMap(Object.values).map(kindOf);
  for (const { kind, radio, face, label } of choices) {
    radio.checked = kind === kindOf(brush);
    label.hidden =
      isProblem && !input("all-tiles").checked && !radio.checked && !offered.includes(kind);
    face.replaceChildren(tileSwatch(grid, radio.checked ? brush : tileOfKind(kind)), nounOf(kind));
  }
  input("brush-cost").value = String(brush.cost);
  select("brush-toward").value = brush.toward ?? "";
  input("brush-fireproof").checked = brush.fireproof;
  input("brush-fragile").checked = Boolean(brush.fragile);
  input("brush-fragile").disabled = !MAY_BE_FRAGILE.includes(kindOf(brush));
  input("brush-ice").checked = brush.tile === "ice";
  input("brush-color").value = brush.color ?? "";
  input("brush-cost").disabled = input("brush-fireproof").disabled = !isGround(brush);
  input("brush-ice").disabled = brush.feature === null;
  input("brush-color").disabled = brush.color === null;
  element("brush-toward-field").hidden = !brush.toward;
  element("brush-color-field").hidden = Boolean(brush.toward);
  element("color-names").replaceChildren(
    ...[...colorNames()].map((value) => make("option", { value })),
  );
}

/** @param {Partial<Tile>} changes */
const adjust = (changes) => setBrush({ ...brush, ...changes });

input("brush-cost").max = String(start.limits.cost);
for (const way in ARROWS) select("brush-toward").add(new Option(ARROWS[way], way));
input("brush-cost").onchange = () => {
  const { validity, valueAsNumber: cost } = input("brush-cost");
  if (!validity.valid) notify(() => t("bad-number", { most: start.limits.cost }));
  adjust(validity.valid ? { cost } : {});
};
select("brush-toward").onchange = () => adjust({ toward: select("brush-toward").value });
input("brush-fireproof").onchange = () => adjust({ fireproof: input("brush-fireproof").checked });
input("brush-fragile").onchange = () =>
  adjust({ fragile: input("brush-fragile").checked || undefined });
input("brush-ice").onchange = () => adjust({ tile: input("brush-ice").checked ? "ice" : "floor" });
input("brush-color").onchange = () =>
  adjust({ color: input("brush-color").value.toWellFormed().trim() || brush.color });
input("all-tiles").onchange = render;

for (const value of TOOLS) {
  const radio = make("input", { type: "radio", name: "tool", value, checked: value === TOOLS[0] });
  radio.dataset.label = `tool-${value}`;
  element("tools").append(make("label", {}, radio, icon(value)));
}

export const toolName = () => group("tool").find(({ checked }) => checked)?.value;

/** @param {string} name */
export function setTool(name) {
  for (const radio of group("tool")) radio.checked = radio.value === name;
}

opened.on(() => {
  chosen.clear();
  // A problem that has no wall starts with what it has in a wall's place.
  const judged = Object.values(problemLegend());
  const hasWall = judged.length === 0 || judged.some((tile) => kindOf(tile) === "wall");
  brush = hasWall ? tileOfKind("wall") : (judged[1] ?? judged[0]);
});
levelChanged.on(render);
wordsChanged.on(render);

/** What erasing leaves: a problem's ordinary ground, or floor. */
export const eraser = () => workProblem()?.ground ?? KINDS.floor.tile;
