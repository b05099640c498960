// A canvas that shows a scene, pans and zooms, and hands strokes to a tool.

import { ARROW_KEYS, hasModifier, keyOf } from "../keyboard.js";
import { gridOf } from "../level.js";
import { DIRECTIONS } from "../path.js";
import { Backdrop } from "./backdrop.js";
import { clamp } from "./camera.js";
import { contextOf } from "./look.js";
import { paint } from "./paint.js";

/** @import { Cell } from "../level.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Tool Cells may be off the map.
 * @property {(cell: Cell, event: PointerEvent) => boolean} press Whether it takes the stroke.
 * @property {(event: PointerEvent) => void} release
 * @property {(cell: Cell) => void} [drag]
 * @property {() => void} [cancel]
 * @property {(cell: Cell | null) => void} [hover]
 * @property {(event: KeyboardEvent) => boolean} [key] Whether it takes the key.
 */

export const ZOOM_STEP = 1.5;
const PAN_STEP = 80;

export class Board {
  /** Without a tool, dragging pans. @type {Tool | null} */
  tool = null;
  /** @type {Scene | null} */
  #scene = null;
  #canvas;
  #camera;
  #backdrop = new Backdrop();
  #isDue = false;
  #isStroking = false;
  /** Where each pressed pointer was last. @type {Map<number, Cell>} */
  #pointers = new Map();

  /** @param {HTMLCanvasElement} canvas @param {import("./camera.js").Camera} camera */
  constructor(canvas, camera) {
    this.#canvas = canvas;
    this.#camera = camera;
    camera.moved.on(() => this.#redraw());
    matchMedia("(prefers-color-scheme: dark)").onchange = () => this.#redraw();
    new ResizeObserver(() => this.#draw()).observe(canvas);
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#lift(event);
    canvas.onpointerleave = () => this.tool?.hover?.(null);
    canvas.oncontextmenu = (event) => this.tool && event.preventDefault();
    canvas.onkeydown = (event) => this.#key(event);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    this.#redraw();
  }

  /** @param {number} factor @param {Cell} about Pixels from the middle. */
  zoom(factor, about = { x: 0, y: 0 }) {
    this.#camera.zoom(this.#map, this.#view, factor, about);
  }

  /** @param {Cell} cell @param {number} leastScale */
  follow(cell, leastScale = 0) {
    if (this.#view.width > 0) this.#camera.follow(this.#map, this.#view, cell, leastScale);
  }

  get #map() {
    return this.#scene ? gridOf(this.#scene.level) : { width: 1, height: 1 };
  }

  get #view() {
    return { width: this.#canvas.clientWidth, height: this.#canvas.clientHeight };
  }

  #redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#draw();
    });
  }

  #draw() {
    const [map, view, unit] = [this.#map, this.#view, devicePixelRatio];
    if (!this.#scene || view.width === 0) return;
    const [width, height] = [Math.round(view.width * unit), Math.round(view.height * unit)];
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
    }
    const aim = this.#camera.resolve(map, view);
    const scale = aim.scale * unit;
    const left = Math.round(width / 2 - aim.x * scale);
    const top = Math.round(height / 2 - aim.y * scale);
    const seen = {
      left: clamp(Math.floor(-left / scale), 0, map.width),
      top: clamp(Math.floor(-top / scale), 0, map.height),
      right: clamp(Math.ceil((width - left) / scale), 0, map.width),
      bottom: clamp(Math.ceil((height - top) / scale), 0, map.height),
    };
    const context = contextOf(this.#canvas);
    paint({ context, left, top, scale, unit, seen }, this.#scene, this.#backdrop);
  }

  /** In pixels from the middle. @param {MouseEvent} event @returns {Cell} */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  /** @param {Cell} point @returns {Cell} */
  #cellAt(point) {
    const { x, y, scale } = this.#camera.resolve(this.#map, this.#view);
    return { x: Math.floor(x + point.x / scale), y: Math.floor(y + point.y / scale) };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const point = this.#pointOf(event);
    const cell = this.#cellAt(point);
    // What is being typed in a field is committed before a tool reads the level.
    this.#canvas.focus({ preventScroll: true });
    this.#canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, point);
    // A second finger makes it a pinch, and what the first one painted is taken back.
    if (this.#isStroking) this.tool?.cancel?.();
    this.#isStroking = this.#pointers.size === 1 && (this.tool?.press(cell, event) ?? false);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [point, last] = [this.#pointOf(event), this.#pointers.get(event.pointerId)];
    if (!last) return this.tool?.hover?.(this.#cellAt(point));
    this.#pointers.set(event.pointerId, point);
    if (this.#isStroking) return this.tool?.drag?.(this.#cellAt(point));
    const share = 1 / this.#pointers.size;
    this.#pan({ x: (point.x - last.x) * share, y: (point.y - last.y) * share });
    const other = [...this.#pointers.values()].find((pointer) => pointer !== point);
    if (!other) return;
    const apart = (/** @type {Cell} */ { x, y }) => Math.hypot(x - other.x, y - other.y) + 1;
    this.zoom(apart(point) / apart(last), {
      x: (point.x + other.x) / 2,
      y: (point.y + other.y) / 2,
    });
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    this.#pointers.delete(event.pointerId);
    if (this.#isStroking && event.type === "pointerup") this.tool?.release(event);
    else if (this.#isStroking) this.tool?.cancel?.();
    this.#isStroking = false;
  }

  /** @param {Cell} pixels */
  #pan(pixels) {
    this.#camera.pan(this.#map, this.#view, pixels);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    this.zoom(Math.exp(-clamp(pixels, -200, 200) / 400), this.#pointOf(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (this.tool?.key?.(event)) return event.preventDefault();
    const direction = DIRECTIONS[ARROW_KEYS[keyOf(event)]];
    if (!direction || !event.shiftKey || hasModifier(event)) return;
    event.preventDefault();
    this.#pan({ x: -direction.x * PAN_STEP, y: -direction.y * PAN_STEP });
  }
}
