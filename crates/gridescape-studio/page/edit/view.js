// Edit: the map with its findings drawn over it.

import { analysed, analysis, askArrivals } from "../analysis.js";
import { allow, button, element, field, group, isTouched, make } from "../dom.js";
import { showLegend } from "../legend.js";
import { cellOf, gridOf } from "../level.js";
import { board } from "../stage.js";
import { remember, settings } from "../store/settings.js";
import { canRedo, canUndo, levelChanged, redo, undo } from "../store/work.js";
import { describeCell } from "../words/describe.js";
import { t, wordsChanged } from "../words/language.js";
import { chooseByDigit, setTool } from "./brush.js";
import { showFindings } from "./findings.js";
import { box, cursor, draft, painted, painter } from "./painter.js";
import "./origin.js";
import "./properties.js";
import "./rules.js";

/** @import { Scene, Trail } from "../board/scene.js" */

/** @type {Record<string, string>} */
const TOOL_KEYS = { b: "pen", r: "box", m: "pan" };
const OVERLAYS = ["best", "second", "traps", "trap", "fire", "arrivals"];

function render() {
  if (settings.view !== "edit") return;
  const isOn = (/** @type {string} */ overlay) => settings.overlays.includes(overlay);
  /** @type {(name: "best" | "second" | "trap" | "attempt", style: Trail["style"], overlay?: string) => Trail[]} */
  const trail = (name, style, overlay = name) => {
    const path = analysis[name];
    return path && isOn(overlay) ? [{ path, style }] : [];
  };
  const findings = analysis.best && analysis.check?.findings;
  /** @type {Scene} */
  const scene = {
    level: draft(),
    floors: analysis.floors,
    fire: isOn("fire") ? analysis.fire : null,
    arrivals: analysis.arrivals,
    trails: [
      ...trail("best", "route"),
      ...trail("second", "second"),
      ...trail("trap", "trap"),
      ...trail("attempt", "attempt", "best"),
    ],
    traps: isOn("traps") ? findings?.trap_cells : undefined,
    unused: findings?.unused.map(cellOf),
    box: box(),
  };
  board.show(scene);
  showLegend(scene);
  showFindings();
  allow("undo", canUndo());
  allow("redo", canRedo());
  element("status").textContent = cursor
    ? describeCursor(cursor)
    : t(isTouched() ? "edit-help-touch" : "edit-help");
}

/** @param {import("../level.js").Cell} cell */
function describeCursor(cell) {
  const grid = gridOf(draft());
  const [time, ignition] = [analysis.arrivals, analysis.fire].map(
    (times) => times?.seconds[cell.y * grid.width + cell.x] ?? -1,
  );
  return describeCell(
    grid,
    cell,
    time >= 0 && t("cell-arrival", { time }),
    ignition >= 0 && t("cell-ignition", { time: ignition }),
  );
}

for (const value of OVERLAYS) {
  const checked = settings.overlays.includes(value);
  const checkbox = make("input", { type: "checkbox", name: "overlay", value, checked });
  element("overlay-choices").append(field(`show-${value}`, checkbox));
  checkbox.onchange = () => {
    remember({
      overlays: group("overlay").flatMap((it) => (it.checked ? it.value : [])),
    });
    if (value === "arrivals") askArrivals();
    render();
  };
}
button("undo").onclick = undo;
button("redo").onclick = redo;
for (const signal of [levelChanged, analysed, painted, wordsChanged]) signal.on(render);

/** @type {import("../views.js").View} */
export const editView = {
  enter() {
    board.tool = painter;
    render();
  },
  leave() {
    painter.cancel?.();
    board.tool = null;
  },
  key(key, { ctrlKey, metaKey, shiftKey, altKey }) {
    if (altKey) return false;
    if (ctrlKey || metaKey) {
      if (key !== "z" && key !== "y") return false;
      (key === "y" || shiftKey ? redo : undo)();
    } else if (/^\d$/.test(key)) chooseByDigit(key);
    else if (key in TOOL_KEYS) setTool(TOOL_KEYS[key]);
    else return false;
    return true;
  },
};
