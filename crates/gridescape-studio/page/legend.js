// The legend: what this level's tiles do, and what the present view draws over them.

import {
  colors,
  hasOwnCost,
  iconSprite,
  spread,
  spreadSprite,
  swatch,
  tileSwatch,
  timeSprite,
} from "./board/look.js";
import { element, make } from "./dom.js";
import { gridOf, isFireproofed, kindOf, KINDS } from "./level.js";
import { changeTest } from "./signal.js";
import { meaningOf } from "./words/describe.js";
import { t, wording } from "./words/language.js";

/** @import { Scene } from "./board/scene.js" */

/** @type {(background: string, icon?: string) => () => HTMLElement} */
const patch = (background, icon) => () =>
  swatch(background, (pixels) => (icon ? [iconSprite(icon, pixels)] : []));

/** @type {(name: string, text?: string) => () => HTMLElement} */
const sample = (name, text) => () =>
  make("span", { className: `swatch sample-${name}`, ariaHidden: "true" }, text ?? "");

/** @type {Record<string, () => HTMLElement>} */
const MARKS = {
  runner: patch(colors.floor, "runner"),
  cost: sample("cost", "3"),
  fireproof: patch(colors.floor, "fireproof"),
  fragile: patch(colors.floor, "fragile"),
  filled: patch(colors.floor, "filled"),
  ignition: () => swatch(spread().forecast[0], (pixels) => [timeSprite(pixels)]),
  arrival: sample("arrival", "4"),
  burning: () => swatch(spread().ground, (pixels) => [spreadSprite("behind", pixels)]),
  route: sample("route"),
  second: sample("second"),
  attempt: sample("attempt"),
  leap: sample("leap"),
  landing: patch(colors.floor, "landing"),
  hint: sample("hint"),
  trap: sample("trap"),
  traps: patch(`${colors.trap}30`, "trap"),
  unused: patch(colors.floor, "unused"),
  searched: patch(colors.searched),
  front: patch(colors.front),
  "edge-void": sample("void"),
  "edge-exit": sample("exit"),
  "edge-border": sample("exit"),
};

const hasChanged = changeTest();

/** @param {Scene} scene */
export function showLegend(scene) {
  const { level, fire, arrivals, moment, trails = [], traps, unused, landings, search } = scene;
  const grid = gridOf(level);
  const has = (/** @type {string} */ style) => trails.some((trail) => trail.style === style);
  const wanted = {
    runner: moment,
    cost: level.clock === "cells" && grid.tiles.some(hasOwnCost),
    fireproof: grid.tiles.some(isFireproofed),
    fragile: grid.tiles.some(({ fragile }) => fragile),
    filled: [...(moment?.remains.values() ?? [])].includes("filled"),
    ignition: fire && !moment,
    arrival: arrivals,
    burning: fire && moment,
    route: has("route") || search,
    second: has("second"),
    attempt: has("attempt"),
    leap: trails.some(({ path }) => path.leaps.size > 0),
    landing: landings?.length,
    hint: has("hint"),
    trap: has("trap"),
    traps: traps?.length,
    unused: unused?.length,
    searched: search,
    front: search,
    [`edge-${level.edge}`]: level.edge !== "wall",
  };
  const marks = Object.entries(wanted).flatMap(([name, isOn]) => (isOn ? [name] : []));
  const tiles = Object.keys(KINDS).flatMap(
    (kind) => grid.tiles.find((tile) => kindOf(tile) === kind) ?? [],
  );
  if (!hasChanged(JSON.stringify([marks, tiles]), wording())) return;
  const row = (/** @type {HTMLElement} */ picture, /** @type {string} */ text) =>
    make("li", {}, picture, make("span", {}, text));
  element("legend").replaceChildren(
    ...tiles.map((tile) =>
      row(
        tileSwatch(grid, { ...tile, cost: 1, fireproof: false, fragile: false }),
        meaningOf(kindOf(tile)),
      ),
    ),
    ...marks.map((name) => row(MARKS[name](), t(`mark-${name}`))),
  );
}
