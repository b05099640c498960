// The views, and switching between them. A new one needs a call of `addView`, the message
// `view-NAME`, and its elements: one with `data-in` shows only in the views that that lists.

import { button, element, make, worded } from "./dom.js";
import { focusBoard } from "./focus.js";
import { notify } from "./notice.js";
import { Signal } from "./signal.js";
import { remember, settings } from "./store/settings.js";

/**
 * @typedef {object} View
 * @property {() => void} enter
 * @property {() => void} [leave]
 * @property {(key: string, event: KeyboardEvent) => unknown} [key] Truthy if it takes the shortcut.
 * @property {(given: File | string) => void} [take] What is pasted or dropped, if not a map to open.
 * @property {() => Promise<import("./link.js").Link>} [link] What Share gives, if not the level.
 */

/** @type {Record<string, View>} */
const VIEWS = {};

export const viewChanged = new Signal();

export const currentView = () => VIEWS[settings.view];

/** Each change is a step of the browser's history, so that Back returns. @param {string} wanted */
export function showView(wanted) {
  const [name, earlier] = [wanted in VIEWS ? wanted : "edit", document.body.dataset.view];
  if (earlier) VIEWS[earlier].leave?.();
  if (!earlier || history.state === null) history.replaceState(name, "");
  else if (history.state !== name) history.pushState(name, "");
  remember({ view: name });
  document.body.dataset.view = name;
  for (const other in VIEWS) button(`view-${other}`).ariaPressed = String(other === name);
  for (const part of document.querySelectorAll("[data-in]")) {
    part.classList.toggle("elsewhere", !part.matches(`[data-in~="${name}"]`));
  }
  viewChanged.send();
  currentView().enter();
}

/** @param {string} name @param {View} view */
export function addView(name, view) {
  VIEWS[name] = view;
  const onclick = () => {
    notify(() => "");
    showView(name);
    focusBoard();
  };
  element("views").append(worded(make("button", { id: `view-${name}`, onclick }), `view-${name}`));
}

addEventListener("popstate", ({ state }) => state in VIEWS && showView(state));
