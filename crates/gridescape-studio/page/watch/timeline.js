// The slider and buttons that play, pause and scrub.

import { clamp } from "../board/camera.js";
import { button, input, select } from "../dom.js";
import { Signal } from "../signal.js";
import { remember, settings } from "../store/settings.js";
import { t, wordsChanged } from "../words/language.js";

const slider = input("scrub");

/** From 0 to the length, in steps of the escape or in states of a search. */
export let position = 0;
export const moved = new Signal();

let length = 0;
/** @type {(at: number) => number} */
let speedAt = () => 1;
let frame = 0;

/**
 * The position keeps its share of the length.
 * @param {number} newLength @param {(at: number) => number} speed Positions a second.
 */
export function setLength(newLength, speed) {
  speedAt = speed;
  length = newLength;
  slider.max = String(length);
  slider.disabled = length === 0;
  position = Math.round(settings.progress * length);
  slider.value = String(position);
}

/** @param {number} to */
function moveTo(to) {
  position = clamp(to, 0, length);
  if (length > 0) settings.progress = position / length;
  slider.value = String(position);
  moved.send();
}

/** @param {number} to */
export function seek(to) {
  pause();
  moveTo(to);
}

export const step = (/** @type {number} */ by) => seek(Math.round(position) + by);

export function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  label();
}

export function toggle() {
  if (frame || length === 0) return pause();
  if (position >= length) moveTo(0);
  let last = performance.now();
  const advance = () => {
    const now = performance.now();
    const seconds = (Math.min(now - last, 250) / 1000) * Number(select("speed").value);
    last = now;
    frame = requestAnimationFrame(advance);
    moveTo(position + seconds * speedAt(position));
    if (position >= length) pause();
  };
  frame = requestAnimationFrame(advance);
  label();
}

function label() {
  button("toggle").classList.toggle("playing", frame !== 0);
  button("toggle").ariaLabel = button("toggle").title = t(frame ? "pause" : "resume");
}

slider.oninput = () => seek(slider.valueAsNumber);
button("toggle").onclick = toggle;
button("step-back").onclick = () => step(-1);
button("step-on").onclick = () => step(1);
wordsChanged.on(label);
addEventListener("pagehide", () => remember({}));
