// The level's title, par and size. Each change is a step of the undo history.

import { start } from "../api.js";
import { input } from "../dom.js";
import { gridOf, resize, resizeCase } from "../level.js";
import { notify } from "../notice.js";
import { camera } from "../stage.js";
import { edit, level, levelChanged, work, workProblem } from "../store/work.js";
import { t } from "../words/language.js";
import { eraser } from "./brush.js";

const [title, par, width, height] = ["title", "par", "width", "height"].map(input);

function render() {
  const grid = gridOf(level());
  title.value = level().title ?? "";
  par.value = String(level().par ?? "");
  width.value = String(grid.width);
  height.value = String(grid.height);
}

/** @param {() => string} message */
function refuse(message) {
  notify(message);
  render();
}

/** The rows as they were when last painted, so that what a resize cut comes back with the next. */
function uncutRows() {
  const sizeOf = (/** @type {string[]} */ rows) => `${[...rows[0]].length}×${rows.length}`;
  let { at } = work;
  for (; at > 0; at--) {
    const [before, after] = [work.history[at - 1].rows, work.history[at].rows];
    if (sizeOf(before) === sizeOf(after) && before.some((row, y) => row !== after[y])) break;
  }
  return work.history[at].rows;
}

width.max = height.max = String(start.limits.side);
width.onchange = height.onchange = () => {
  const size = { width: width.valueAsNumber, height: height.valueAsNumber };
  const isValid = width.validity.valid && height.validity.valid;
  if (!isValid || size.width * size.height > start.limits.cells) {
    return refuse(() => t("bad-size", start.limits));
  }
  const [uncut, problem] = [{ ...level(), rows: uncutRows() }, workProblem()];
  edit(problem ? resizeCase(uncut, size, problem) : resize(uncut, size, eraser(), {}));
  camera.fit();
};
par.max = String(Number.MAX_SAFE_INTEGER);
par.onchange = () => {
  if (!par.validity.valid) return refuse(() => t("bad-par"));
  edit({ ...level(), par: par.value === "" ? null : par.valueAsNumber });
};
title.onchange = () => edit({ ...level(), title: title.value.toWellFormed() || null });

levelChanged.on(render);
