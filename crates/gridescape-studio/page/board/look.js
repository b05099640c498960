// The colours and icons of the pictures, which the server hands over, and small canvases of them.

import { loadData } from "../data.js";
import { make } from "../dom.js";
import { isFireproofed, isGround } from "../level.js";
import { hazard } from "../words/language.js";

/** @import { Grid } from "../level.js" */
/** @import { Tile } from "../shapes.js" */

/**
 * @typedef {{ path: string, color: string | null, stroke: number | null }} Layer
 *
 * @typedef {object} Icon
 * @property {Layer[]} layers
 * @property {Layer[] | null} [used] The layers once the runner has its item.
 * @property {{ at: number[], is_reversed: boolean } | null} [label] Where its letter goes.
 *
 * @typedef {object} Spread How a hazard is drawn.
 * @property {Layer[]} front
 * @property {Layer[]} behind
 * @property {string} ground
 * @property {string[]} forecast
 * @property {string} ink
 *
 * @typedef {object} Look
 * @property {Record<string, Spread>} hazards
 * @property {Record<string, string>} colors Each as `#rrggbb`.
 * @property {string[]} key_colors
 * @property {[string, string][]} named_colors
 * @property {Record<string, Layer[]>} icons
 * @property {Record<string, Icon & { tint: string }>} features
 * @property {number} icon_side
 *
 * @typedef {{ color: string, letter: string }} Badge What pairs a key with its door.
 */

/** @type {Look} */
const look = await loadData("look.json");

/** @type {Record<string, string>} */
export const colors = { ...look.colors, trap: "#7b2fb0", searched: "#86aef2", front: "#ffd23e" };

/** @type {Record<string, Layer[]>} */
const icons = {
  ...look.icons,
  trap: [{ path: "M15 3.5l5.5 5.5m0-5.5l-5.5 5.5", color: colors.trap, stroke: 2 }],
  landing: [{ path: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0z", color: colors.route, stroke: 1.4 }],
  unused: [{ path: "M1 12a11 11 0 1 0 22 0a11 11 0 1 0-22 0z", color: colors.ink, stroke: 0.9 }],
};

/** An icon that points is drawn pointing right. @type {Record<string, number>} */
const QUARTER_TURNS = { R: 0, D: 1, L: 2, U: 3 };
const NAMED_COLORS = new Map(look.named_colors);
const FONT = getComputedStyle(document.body).fontFamily;
const MOST_SPRITES = 600;

/** @param {Tile} tile */
export const groundColor = ({ tile, feature }) =>
  feature === "fire" ? spread().ground : colors[tile === "hole" ? "floor" : tile];

/** @param {Tile} tile */
export const hasOwnCost = (tile) => isGround(tile) && tile.cost !== 1;

export const spread = () => look.hazards[hazard()];

/** @param {string} feature */
export const featureLook = (feature) => look.features[feature];

/**
 * A key that is named after a colour has it, and the others take the rest in the order of their
 * names. Letters are the initials if those differ, and else numbers.
 * @param {Grid} grid @param {string} name
 */
function badgeOf({ tiles }, name) {
  const names = [...new Set(tiles.map(({ color }) => color ?? name).concat(name))].sort();
  const initials = new Set(names.flatMap((other) => /^[!-~]/.exec(other) ?? []));
  const number = names.indexOf(name);
  const letter = initials.size === names.length ? name[0] : String(number + 1);
  const ownColor = (/** @type {string} */ other) => NAMED_COLORS.get(other.toLowerCase());
  const free = look.key_colors.filter((color) => names.every((other) => ownColor(other) !== color));
  const turn = names.filter((other) => !ownColor(other)).indexOf(name);
  return { color: ownColor(name) ?? free[turn % free.length] ?? colors.ink, letter };
}

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser has no canvas.");
  return context;
}

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/**
 * A square canvas, drawn once in the icons' units and then kept.
 * @param {string} key @param {number} pixels
 * @param {(context: CanvasRenderingContext2D) => void} draw
 */
function sprite(key, pixels, draw) {
  const known = sprites.get(`${pixels} ${key}`);
  if (known) return known;
  if (sprites.size > MOST_SPRITES) sprites.clear();
  const canvas = make("canvas", { width: pixels, height: pixels });
  const context = contextOf(canvas);
  context.scale(pixels / look.icon_side, pixels / look.icon_side);
  context.lineCap = context.lineJoin = "round";
  draw(context);
  sprites.set(`${pixels} ${key}`, canvas);
  return canvas;
}

/** @param {CanvasRenderingContext2D} context @param {Layer[]} layers @param {string} ownColor */
function drawLayers(context, layers, ownColor = colors.ink) {
  for (const { path, color, stroke } of layers) {
    context.fillStyle = context.strokeStyle = color ?? ownColor;
    context.lineWidth = stroke ?? 1;
    if (stroke === null) context.fill(new Path2D(path));
    else context.stroke(new Path2D(path));
  }
}

/** @param {CanvasRenderingContext2D} context @param {Tile} tile @param {boolean} isUsed @param {Badge} [badge] */
function drawFeature(context, { feature, toward }, isUsed, badge) {
  const { layers: fresh, used, label } = featureLook(feature ?? "");
  const [layers, middle] = [(isUsed && used) || fresh, look.icon_side / 2];
  if (layers.length === 0) return;
  context.save();
  context.translate(middle, middle);
  context.rotate((QUARTER_TURNS[toward ?? "R"] * Math.PI) / 2);
  context.translate(-middle, -middle);
  // Lines get a halo, or a route that runs under them would hide their shape.
  const halo = layers.flatMap(({ path, stroke }) =>
    stroke ? { path, color: colors.paper, stroke: stroke + 2 } : [],
  );
  drawLayers(context, [...halo, ...layers], badge?.color);
  context.restore();
  if (!badge || !label) return;
  const isReversed = label.is_reversed && layers === fresh;
  const [x, y] = label.at.map((share) => middle + share * look.icon_side);
  context.fillStyle = isReversed ? colors.paper : badge.color;
  writeText(context, badge.letter, 11, x, y, !isReversed);
}

/**
 * @param {CanvasRenderingContext2D} context @param {string} text @param {number} size
 * @param {number} x @param {number} y
 */
function writeText(context, text, size, x, y, hasHalo = false) {
  setFont(context, size);
  context.textAlign = "center";
  context.strokeStyle = colors.paper;
  context.lineWidth = size / 5;
  if (hasHalo) context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

/** @param {CanvasRenderingContext2D} context @param {number} size */
export function setFont(context, size) {
  context.font = `700 ${size}px ${FONT}`;
}

/** @param {string} name @param {number} pixels */
export const iconSprite = (name, pixels) =>
  sprite(name, pixels, (context) => drawLayers(context, icons[name]));

/** @param {Grid} grid @param {Tile} tile @param {number} pixels */
export function featureSprite(grid, tile, pixels, isUsed = false) {
  if (!tile.feature) return null;
  if (tile.feature === "fire") return spreadSprite("front", pixels);
  const badge = tile.color === null ? undefined : badgeOf(grid, tile.color);
  const key = [tile.feature, tile.toward, isUsed, badge?.color, badge?.letter].join();
  return sprite(key, pixels, (context) => drawFeature(context, tile, isUsed, badge));
}

/** @param {"front" | "behind"} part @param {number} pixels */
export const spreadSprite = (part, pixels) =>
  sprite(`${hazard()} ${part}`, pixels, (context) => drawLayers(context, spread()[part]));

/** A sample of the hazard's times. @param {number} pixels */
export const timeSprite = (pixels) =>
  sprite(`${hazard()} time`, pixels, (context) => {
    context.fillStyle = spread().ink;
    writeText(context, "5", 10, 6, 11);
  });

/** The marks of a tile's ground, if it has any. @param {Tile} tile @param {number} pixels */
export function groundSprite(tile, pixels) {
  const names = [
    { ice: "glint", hole: "hole" }[tile.tile],
    isFireproofed(tile) && "fireproof",
    tile.fragile && "fragile",
  ];
  if (!names.some(Boolean)) return null;
  return sprite(String(names), pixels, (context) => {
    for (const name of names) if (name) drawLayers(context, icons[name]);
  });
}

/** A cost other than 1, with a halo where it lies on an icon. @param {Tile} tile @param {number} pixels */
export function costSprite(tile, pixels) {
  if (!hasOwnCost(tile)) return null;
  return sprite(`cost ${tile.cost} ${!tile.feature}`, pixels, (context) => {
    const text = String(tile.cost);
    setFont(context, 8);
    const { width } = context.measureText(text);
    // A long number ends where a digit does, and is set smaller and narrower to stay in its cell.
    const fit = Math.min(1, 22 / width);
    context.translate(23.1 - (width * fit) / 2, 22.6);
    context.scale(fit, Math.sqrt(fit));
    context.fillStyle = colors.cost_ink;
    writeText(context, text, 8, 0, 0, tile.feature !== null);
  });
}

/**
 * A picture for a button or the legend.
 * @param {string} background
 * @param {(pixels: number) => (HTMLCanvasElement | null)[]} layers
 */
export function swatch(background, layers) {
  const pixels = 72;
  const canvas = make("canvas", { width: pixels, height: pixels, className: "swatch" });
  canvas.ariaHidden = "true";
  const context = contextOf(canvas);
  context.fillStyle = background;
  context.fillRect(0, 0, pixels, pixels);
  for (const layer of layers(pixels)) if (layer) context.drawImage(layer, 0, 0);
  return canvas;
}

/** @param {Grid} grid @param {Tile} tile */
export function tileSwatch(grid, tile) {
  return swatch(groundColor(tile), (pixels) => [
    groundSprite(tile, pixels),
    featureSprite(grid, tile, pixels),
    costSprite(tile, pixels),
  ]);
}
