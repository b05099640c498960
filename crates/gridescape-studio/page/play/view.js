// Play: the keys, the animation and the score.

import { analysed, analysis, withJudges } from "../analysis.js";
import { hasNextCase, stepCase } from "../cases.js";
import { allow, button, element, isTouched, make, prefersStillness, say } from "../dom.js";
import { focusBoard } from "../focus.js";
import { showInventory } from "../inventory.js";
import { ARROW_KEYS, hasModifier } from "../keyboard.js";
import { showLegend } from "../legend.js";
import { cellOf } from "../level.js";
import { splitMoves } from "../path.js";
import { board } from "../stage.js";
import { settings } from "../store/settings.js";
import { isTable, level, levelChanged, puzzleChanged, work } from "../store/work.js";
import { describeError, describeMove } from "../words/describe.js";
import { capitalized, number, t, wordsChanged } from "../words/language.js";
import { command, game, played } from "./game.js";
import { gestures } from "./gestures.js";
import "./rule.js";

/** @import { Trail } from "../board/scene.js" */
/** @import { Tone } from "../dom.js" */
/** @import { Moment } from "../path.js" */
/** @import { Position } from "../shapes.js" */

const STEPS_A_SECOND = 11;
/** The runner speeds up to cover a long slide, or a burst of keys, in about this many seconds. */
const LONGEST_LAG = 0.5;
/** A map whose cells are smaller than this many pixels is played zoomed in. */
const SMALLEST_PLAYED = 8;

/** @type {Record<string, string>} */
const KEYS = {
  ...ARROW_KEYS,
  ...{ w: "U", s: "D", a: "L", d: "R" },
  ...{ z: "undo", u: "undo", backspace: "undo", r: "restart", h: "hint" },
};

/** The steps of the game that are on show. It runs behind while the runner moves. */
let shown = Infinity;
let frame = 0;

function animate() {
  cancelAnimationFrame(frame);
  if (!game.path || settings.view !== "play") return render();
  const { path } = game;
  const speed = Math.max(STEPS_A_SECOND, (path.length - shown) / LONGEST_LAG);
  const [from, began] = [prefersStillness() ? Infinity : shown, performance.now()];
  const advance = () => {
    shown = Math.min(path.length, from + ((performance.now() - began) / 1000) * speed);
    render();
    board.follow(path.place(shown), SMALLEST_PLAYED);
    if (shown < path.length) frame = requestAnimationFrame(advance);
  };
  advance();
}

function render() {
  if (settings.view !== "play") return;
  const { path, position, hint } = game;
  shown = path ? Math.min(shown, path.length) : Infinity;
  const moment = path?.moment(shown);
  /** @type {Trail[]} */
  const trails = path ? [{ path, style: "faint", upTo: shown }] : [];
  if (hint && hint !== "none") trails.push({ path: hint, style: "hint", upTo: hint.firstMove });
  const landings = position?.jumps.map(({ cell }) => cellOf(cell));
  const fire = moment && analysis.fire;
  const scene = { level: level(), floors: analysis.floors, fire, moment, trails, landings };
  board.show(scene);
  showLegend(scene);
  showInventory(moment, position?.heading);

  const moves = path?.moves ?? 0;
  element("play-clock").textContent = number(moment?.clock ?? 0);
  element("play-moves").textContent = number(moves);
  const par = level().par ?? bestTime();
  element("play-par").textContent = par === undefined ? "–" : number(par);
  say("play-message", ...message(moment));

  element("game").classList.toggle("jumping", Boolean(level().rules?.jumps));
  element("game").classList.toggle("walkless", level().rules?.walk === false);
  button("next").classList.toggle("primary", moment?.outcome === "escaped" && hasNextCase());
  element("status").textContent = t(level().rules?.jumps ? "play-help-jumps" : "play-help");
  allow("play-undo", moves > 0 || Boolean(work.abandoned));
  allow("play-restart", moves > 0);
  allow("play-hint", path?.track.outcome === "unfinished");
}

const bestTime = () => (analysis.isStale ? undefined : analysis.best?.track.time);

/** @param {Moment} [moment] @returns {[Tone, string]} */
function message(moment) {
  const { error, hint, wasBlocked, position } = game;
  if (error) return ["warn", describeError(error)];
  if (!moment) return ["plain", ""];
  const [{ outcome, clock: time }, best] = [moment, bestTime()];
  if (outcome === "escaped") {
    const late = best === undefined ? "" : t("behind-best", { time: time - best });
    const onward = hasNextCase() && !isTouched() ? ` ${t("next-key")}` : "";
    return ["good", `${withJudges(t("escaped", { time }), time)} ${late}${onward}`];
  }
  if (outcome !== "unfinished") return ["bad", t("lost", { outcome, time })];
  if (hint === "none") return ["warn", t("no-hint")];
  if (hint) {
    const [move] = splitMoves(hint.track.moves);
    return ["good", t("hint-is", { move, jump: describeMove(move), time: hint.track.time })];
  }
  if (position?.levers_barring)
    return ["warn", t("exit-shut", { levers: position.levers_barring })];
  if (wasBlocked) return ["plain", t("blocked")];
  if (!work.moves && work.abandoned) return ["plain", t("restarted")];
  const win = isTable() ? "table" : (level().rules?.win ?? "");
  const ways = level().rules?.walk === false ? "jumps" : level().rules?.jumps ? "both" : "walk";
  return ["plain", t("goal", { win, touch: isTouched() ? ways : "" })];
}

/** A flight of stairs goes by the floor that it leads to. @param {Position["jumps"][number]} jump */
function describeJump({ move, cell }) {
  const floorAt = (/** @type {number} */ row) => analysis.floors.findLast((it) => it.row <= row);
  const here = floorAt((game.path?.place(game.path.length).y ?? 0) + 1);
  const there = floorAt(cell.row);
  return there && there !== here ? capitalized(there.name) : describeMove(move).slice(1, -1);
}

/** A button for each jump that can be made. The digits choose the first nine. */
function showJumps() {
  const hadFocus = element("play-jumps").contains(document.activeElement);
  const buttons = (game.position?.jumps ?? []).map((jump, at) => {
    const digit = make("kbd", { ariaHidden: "true" }, at < 9 ? `${at + 1}` : "");
    return make("button", { onclick: () => command(jump.move) }, digit, describeJump(jump));
  });
  element("play-jumps").replaceChildren(...buttons);
  if (hadFocus) focusBoard();
}

for (const name of ["U", "D", "L", "R", "undo", "restart", "hint"]) {
  button(`play-${name}`).onclick = () => command(name);
}
for (const signal of [played, analysed]) signal.on(showJumps);
played.on(animate);
puzzleChanged.on(() => {
  cancelAnimationFrame(frame);
  showJumps();
  if (settings.view === "play") command("refresh");
});
for (const signal of [levelChanged, analysed, wordsChanged]) signal.on(render);
wordsChanged.on(() => game.error && command("refresh"));

/** @type {import("../views.js").View} */
export const playView = {
  enter() {
    board.tool = gestures;
    command("refresh");
    render();
  },
  leave() {
    board.tool = null;
    button("next").classList.remove("primary");
    cancelAnimationFrame(frame);
  },
  key(key, event) {
    if (key === "n" && !hasModifier(event)) return (stepCase(1), true);
    const isUndo = key === "z" && !event.altKey;
    const name = KEYS[key] ?? game.position?.jumps[Number(key) - 1]?.move;
    if (!name || event.shiftKey || (hasModifier(event) && !isUndo)) return false;
    command(name);
    return true;
  },
};
