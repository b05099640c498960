// Sentences about tiles, cells, routes and faults, in the chosen language.

import { problemNamed, Refusal } from "../api.js";
import { make } from "../dom.js";
import { numberOf } from "../problems.js";
import { OFFLINE_ADVICE } from "../transport.js";
import { isFireproofed, isGround, KINDS, tileAt } from "../level.js";
import { splitMoves } from "../path.js";
import { capitalized, hazard, local, quoted, t } from "./language.js";

/** @import { Cell, Grid } from "../level.js" */
/** @import { Path } from "../path.js" */
/** @import { Check, Tile } from "../shapes.js" */

/** @type {Record<string, string>} */
export const ARROWS = { U: "↑", D: "↓", L: "←", R: "→" };
const MOST_CHARACTERS = 48;

/** The refusals for which the page has advice of its own. @type {Record<string, string>} */
const ADVICE = {
  no_start: "advice-no-start",
  no_exit: "advice-no-exit",
  too_many_states: "advice-too-many-states",
  no_secret: "advice-no-secret",
  offline: OFFLINE_ADVICE,
  trap: "advice-trap",
};

/** @param {string} kind */
export const nounOf = (kind) =>
  kind === "fire" && hazard() !== "fire" ? t("hazard") : capitalized(local(KINDS[kind].noun));

/** @param {string} kind */
export function meaningOf(kind) {
  const { effect } = KINDS[kind];
  return `${nounOf(kind)}: ${effect ? local(effect) : t(`ground-${kind}`)}`;
}

/** The engine's phrases have neither a capital nor a full stop. @param {string} phrase */
export const sentence = (phrase) => capitalized(quoted(phrase)).replace(/[^.!?]$/, "$&.");

/** @param {Cell} cell */
const describePlace = ({ x, y }) => t("place", { row: `${y + 1}`, column: `${x + 1}` });

/** @param {Pick<Tile, "color" | "toward"> & { feature: string }} tile */
export const describeFeature = ({ feature, color, toward }) =>
  [nounOf(feature), color, toward && ARROWS[toward]].filter(Boolean).join(" ");

/** @param {Grid} grid @param {Cell} cell @param {(string | false)[]} more */
export function describeCell(grid, cell, ...more) {
  const tile = tileAt(grid, cell);
  const { feature } = tile;
  const parts = [
    feature && describeFeature({ ...tile, feature }),
    nounOf(tile.tile),
    isGround(tile) && t("cell-cost", { time: tile.cost }),
    isFireproofed(tile) && t("fireproof"),
    tile.fragile && t("fragile"),
    ...more,
  ];
  return `${describePlace(cell)}: ${parts.filter(Boolean).join(" · ")}`;
}

/** An arrow, or a jump as arrows with counts. @param {string} move */
export function describeMove(move) {
  if (move in ARROWS) return ARROWS[move];
  const [down, right] = move.slice(1, -1).split(",").map(Number);
  const leg = (/** @type {number} */ cells, /** @type {string} */ ways) =>
    cells === 0 ? "" : `${ARROWS[ways[Number(cells > 0)]]}${Math.abs(cells)}`;
  return `(${leg(down, "UD")}${leg(right, "LR")})`;
}

/** The first moves, with long runs counted. @param {Path} path */
export function describeMoves({ track, moves }) {
  let text = "";
  for (const [run] of track.moves.matchAll(/U+|D+|L+|R+|\(.*?\)/g)) {
    if (text.length > MOST_CHARACTERS) return `${t("move-count", { moves })}: ${text}…`;
    const isLong = run.length > 4 && run[0] in ARROWS;
    text += isLong
      ? `${ARROWS[run[0]]}×${run.length} `
      : splitMoves(run).map(describeMove).join("");
  }
  return `${t("move-count", { moves })}${text && ": "}${text}`;
}

/** Why there is no escape, and how far the best attempt gets. @param {Check} check */
export const describeNoEscape = ({ obstacle, attempt }) =>
  [obstacle, attempt].flatMap((told) => (told ? sentence(told.message) : [])).join(" ");

/** A format by its problem's judge and number. @param {string} name */
export function describeFormat(name) {
  const problem = problemNamed(name);
  return problem ? numberOf(problem) : t("as-level");
}

/** An input's fault, with its line and the hint. @param {Error} error */
export function faultLines(error) {
  const place = error instanceof Refusal ? error.place : undefined;
  /** @type {HTMLElement[]} */
  const lines = [make("p", {}, describeError(error))];
  if (place?.text.join("")) {
    const [before, at, after] = place.text;
    lines.push(make("pre", {}, before, make("mark", {}, at || " "), after));
  }
  if (place?.hint) lines.push(make("p", {}, sentence(place.hint)));
  return lines;
}

/** @param {Error} error */
export function describeError(error) {
  if (!(error instanceof Refusal)) return error.message;
  const { code, place, message } = error;
  if (place)
    return t("unreadable-at", { line: place.line, column: place.column, cause: quoted(message) });
  if (code === "ambiguous") {
    const named = message.replace(/`(.+?)`/g, (_, name) => describeFormat(name));
    return `${sentence(named)} ${t("choose-format")}`;
  }
  return code in ADVICE ? t(ADVICE[code], { port: location.port }) : sentence(message);
}
