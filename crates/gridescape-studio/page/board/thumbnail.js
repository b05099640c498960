// A small picture of a level, for its card.

import { make } from "../dom.js";
import { cellAt, gridOf } from "../level.js";
import { Backdrop } from "./backdrop.js";
import { contextOf, featureLook } from "./look.js";

const SIDE = 112;

/** @param {import("../shapes.js").Level} level */
export function thumbnail(level) {
  const canvas = make("canvas", { width: SIDE, height: SIDE, ariaHidden: "true" });
  const [context, grid] = [contextOf(canvas), gridOf(level)];
  const scale = SIDE / Math.max(grid.width, grid.height);
  context.translate((SIDE - grid.width * scale) / 2, (SIDE - grid.height * scale) / 2);
  context.imageSmoothingEnabled = scale < 1;
  const bitmap = new Backdrop().render({ level }, true, scale);
  context.drawImage(bitmap, 0, 0, grid.width * scale, grid.height * scale);
  const size = Math.max(scale * 0.8, 3);
  for (const [{ feature }, cells] of grid.featured) {
    context.fillStyle = featureLook(feature ?? "").tint;
    for (const { x, y } of cells.slice(0, SIDE * SIDE).map((index) => cellAt(grid, index))) {
      context.fillRect((x + 0.5) * scale - size / 2, (y + 0.5) * scale - size / 2, size, size);
    }
  }
  return canvas;
}
