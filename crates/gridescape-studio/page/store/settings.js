// Small choices that outlive a reload. Each tab has its own, and a new tab starts from the last
// that were made. Fields are only ever added, so every release can read what any other wrote.

import { FIRST_VIEW } from "../transport.js";

const KEY = "gridescape.settings";
const VERSION = 1;

export const settings = {
  language: navigator.language.startsWith("ko") ? "ko" : "en",
  view: FIRST_VIEW,
  /** The name of the problem that was chosen last, anywhere on the page. */
  problem: "",
  /** The id of the open work. */
  work: "",
  /** The fingerprint of the command line's file, once this tab has opened it. */
  file: "",
  /** @type {{ x: number, y: number, scale: number } | null} */
  camera: null,
  overlays: ["best", "fire", "arrivals", "traps"],
  watching: "escape",
  algorithms: ["bfs", "dijkstra"],
  /** How far along its timeline Watch is, from 0 to 1. */
  progress: 0,
};

/** A browser may deny storage, and then settings last as long as the page. @param {() => void} use */
export function tryStorage(use) {
  try {
    use();
  } catch (error) {
    console.warn("Settings are not stored:", error);
  }
}

tryStorage(() => {
  const ofThisTab = sessionStorage.getItem(KEY);
  const stored = JSON.parse(ofThisTab ?? localStorage.getItem(KEY) ?? "{}");
  Object.assign(settings, stored, !ofThisTab && { file: "" });
});

/** @param {Partial<typeof settings>} changes */
export function remember(changes) {
  const text = JSON.stringify({ ...Object.assign(settings, changes), version: VERSION });
  tryStorage(() => {
    sessionStorage.setItem(KEY, text);
    localStorage.setItem(KEY, text);
  });
}
