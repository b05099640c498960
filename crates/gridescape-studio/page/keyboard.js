// Reading a key press as a shortcut.

/** @type {Record<string, string>} */
export const ARROW_KEYS = { arrowup: "U", arrowdown: "D", arrowleft: "L", arrowright: "R" };

/** Whether the key is meant for a field or a dialog, and so is no shortcut. @param {Event} event */
export function isTyping({ target }) {
  const fields =
    "dialog, .code, textarea, select, input:not([type=radio], [type=checkbox], [type=range])";
  return target instanceof Element && target.closest(fields) !== null;
}

/** @param {KeyboardEvent} event */
export const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/**
 * The key in lower case. Under a Korean layout a letter is known by its place on the keyboard.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const isByPlace = code.startsWith("Key") && !/^[ -~]$/.test(key);
  return (isByPlace ? code.slice(3) : key).toLowerCase();
}
