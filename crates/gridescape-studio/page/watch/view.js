// Watch: the best escape, or two searches, along a timeline.

import { analysed, analysis, describeEscape } from "../analysis.js";
import { element, group, input, say } from "../dom.js";
import { showInventory } from "../inventory.js";
import { hasModifier } from "../keyboard.js";
import { showLegend } from "../legend.js";
import { gridOf } from "../level.js";
import { plainMoment } from "../path.js";
import { board } from "../stage.js";
import { remember, settings } from "../store/settings.js";
import { isTable, level } from "../store/work.js";
import { describeError, describeNoEscape } from "../words/describe.js";
import { capitalized, t, wordsChanged } from "../words/language.js";
import { lanes, searched, searchPace } from "./searches.js";
import * as timeline from "./timeline.js";

/** @import { Scene } from "../board/scene.js" */
/** @import { Tone } from "../dom.js" */
/** @import { Moment } from "../path.js" */

const STEPS_A_SECOND = 4;
/** A long escape is sped up to take this many seconds. */
const LONGEST_SHOW = 20;

const isSearching = () => settings.watching === "searches";

/** The best escape, or else the best attempt if that gets anywhere. */
function bestPath() {
  const { isStale, best, attempt } = analysis;
  return isStale ? null : (best ?? (attempt?.length ? attempt : null));
}

/** With nowhere to go, the timeline is the fire's seconds. */
function escapePace() {
  const length = bestPath()?.length ?? (analysis.isStale ? 0 : (analysis.fire?.last ?? 0));
  return { length, speed: () => Math.max(STEPS_A_SECOND, length / LONGEST_SHOW) };
}

function prepare() {
  if (settings.view !== "watch") return;
  document.body.dataset.watching = settings.watching;
  for (const radio of group("watching")) radio.checked = radio.value === settings.watching;
  if (isSearching()) for (const lane of lanes) lane.ask();
  const { length, speed } = isSearching() ? searchPace() : escapePace();
  timeline.setLength(length, speed);
  render();
}

/** @returns {Moment | undefined} */
function escapeMoment() {
  const { start } = gridOf(level());
  const path = bestPath();
  if (path || !start) return path?.moment(timeline.position);
  const clock = Math.floor(timeline.position);
  const ignition = analysis.fire?.seconds[start.y * gridOf(level()).width + start.x] ?? -1;
  const outcome = ignition >= 0 && ignition <= clock ? "burned" : "unfinished";
  return plainMoment(start, clock, outcome);
}

function showEscape() {
  const [path, moment] = [bestPath(), escapeMoment()];
  /** @type {Scene} */
  const scene = { level: level(), floors: analysis.floors, fire: analysis.fire, moment };
  if (isTable()) scene.arrivals = analysis.arrivals;
  if (path) {
    scene.trails = [
      { path, style: "faint" },
      { path, style: analysis.best ? "route" : "attempt", upTo: timeline.position },
    ];
  }
  board.show(scene);
  showLegend(scene);
  showInventory(moment);
  return capitalized(
    t("reading", { time: moment?.clock ?? 0, end: path?.track.time ?? escapePace().length }),
  );
}

function showSearches() {
  showLegend(lanes.map((lane) => lane.show(timeline.position))[0]);
  return t("states", { states: Math.floor(timeline.position) });
}

/** @returns {[Tone, string]} */
function message() {
  const { check, error, isStale } = analysis;
  if (isSearching()) {
    const flaws = new Set(lanes.flatMap((lane) => lane.flawAt(timeline.position)));
    return flaws.size ? ["warn", [...flaws].join(" ")] : ["plain", t("about-searches")];
  }
  if (error && !isStale) return ["warn", describeError(error)];
  if (!check || isStale) return ["plain", t("solving")];
  if (isTable()) return ["plain", t("table-about")];
  if (check.best) return ["good", describeEscape(check.best.time)];
  return ["bad", `${t("no-escape")}. ${describeNoEscape(check)}`];
}

function render() {
  if (settings.view !== "watch") return;
  const reading = isSearching() ? showSearches() : showEscape();
  element("reading").textContent = input("scrub").ariaValueText = reading;
  say("watch-message", ...message());
  element("status").textContent = t("watch-help");
}

for (const radio of group("watching")) {
  radio.onchange = () => {
    timeline.pause();
    remember({ watching: radio.value, progress: 0 });
    prepare();
  };
}
timeline.moved.on(() => {
  render();
  const runner = isSearching() ? null : bestPath()?.place(timeline.position);
  if (runner) board.follow(runner);
});
for (const signal of [analysed, searched, wordsChanged]) signal.on(prepare);

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": timeline.toggle,
  arrowleft: () => timeline.step(-1),
  arrowright: () => timeline.step(1),
  home: () => timeline.seek(0),
  end: () => timeline.seek(Infinity),
};

/** @type {import("../views.js").View} */
export const watchView = {
  enter: prepare,
  leave() {
    timeline.pause();
    delete document.body.dataset.watching;
  },
  key(key, event) {
    // Buttons and radio buttons keep the keys that they use.
    const owners = key === " " ? "button, summary, [type=radio]" : "[type=radio]";
    const isTaken = event.target instanceof Element && event.target.matches(owners);
    if (!(key in KEYS) || isTaken || hasModifier(event) || event.shiftKey) return false;
    KEYS[key]();
    return true;
  },
};
