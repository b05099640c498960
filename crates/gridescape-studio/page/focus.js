// Where the keys and the pointer go, so that nothing typed is lost and nothing lands by accident.

import { element } from "./dom.js";
import { isTyping } from "./keyboard.js";

/** A second press this soon, and this many pixels from the first, makes a double click. */
const DOUBLE_CLICK = { milliseconds: 500, pixels: 16 };

let isPointing = false;
/** The last click on a button of a dialog. @type {MouseEvent | null} */
let choice = null;
let isEcho = false;

/** Leaving a field commits what was typed in it, and the map, if it is on show, takes the keys. */
export const focusBoard = () => element("board").focus({ preventScroll: true });

/** Commits what is being typed, and stays in its field. */
export function commitField() {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.blur();
  field.focus({ preventScroll: true });
}

/** A control that was worked by pointer does not keep the keys. @param {Event} event */
function handBack({ type, target }) {
  const controls = type === "click" ? "button, [type=radio], [type=checkbox]" : "select";
  const isDone = target instanceof Element && target.closest(controls) && !target.closest("dialog");
  if (isPointing && isDone) focusBoard();
}

/** The first click may close its dialog, and the second must not reach what was below. @param {MouseEvent} event */
function dropEcho(event) {
  if (event.type === "pointerdown") {
    isEcho =
      choice !== null &&
      event.timeStamp - choice.timeStamp < DOUBLE_CLICK.milliseconds &&
      Math.hypot(event.clientX - choice.clientX, event.clientY - choice.clientY) <
        DOUBLE_CLICK.pixels;
  }
  if (isEcho && isPointing && event.isTrusted) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click" && event.target instanceof Element) {
    choice = isPointing && event.target.closest("dialog button") ? event : choice;
  }
}

addEventListener("pointerdown", () => (isPointing = true), true);
addEventListener("keydown", () => (isPointing = false), true);
addEventListener("pointerdown", dropEcho, true);
addEventListener("click", dropEcho, true);
addEventListener("click", handBack);
addEventListener("change", handBack);

// On Linux the middle button pastes the selection, which would replace the map.
for (const type of /** @type {const} */ (["mouseup", "auxclick"])) {
  addEventListener(
    type,
    (event) => event.button === 1 && !isTyping(event) && event.preventDefault(),
  );
}

addEventListener("beforeunload", commitField);
// A phone ends a hidden page without warning.
document.addEventListener("visibilitychange", commitField);
