// The bar under the header, which says one thing at a time and may offer one action.

import { announce, button, element } from "./dom.js";
import { t, wordsChanged } from "./words/language.js";

/** @typedef {{ label: () => string, run: () => void }} Action */

/** @type {Action} */
export const RELOAD = { label: () => t("reload"), run: () => location.reload() };

/** @type {{ message: () => string, action?: Action, about?: string }} */
let notice = { message: () => "" };

/**
 * Texts are functions, so that they follow the language. An empty message hides the bar.
 * @param {() => string} message @param {Action} [action] @param {string} [about] For `retract`.
 */
export function notify(message, action, about) {
  const before = notice.message();
  notice = { message, action, about };
  render();
  if (message() !== before) announce(message());
}

/** Takes back a notice that is about this, such as the id of a work. @param {string} about */
export function retract(about) {
  if (notice.about === about) notify(() => "");
}

function render() {
  const text = notice.message().trim();
  element("notice").hidden = !text;
  element("notice-text").textContent = text;
  button("notice-action").hidden = !notice.action;
  button("notice-action").textContent = notice.action?.label() ?? "";
}

button("notice-action").onclick = () => notice.action?.run();
button("notice-close").onclick = () => notify(() => "");
wordsChanged.on(render);
