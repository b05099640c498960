// The static site's way to the engine. It takes the place of the page's file of this name.

import { EDITOR, FULL, runEngine } from "./engine.js";

/** `Operation::EDITING` in the studio's crate. */
const EDITING = ["read", "check", "play", "problem"];

/** The message for when `call` rejects. */
export const OFFLINE_ADVICE = "advice-no-engine";
export const FIRST_VIEW = "hunt";
export const HOME = location.origin + location.pathname;
export const LINK_REACH = "share-reach-site";

/**
 * Runs one of the engine's operations. It rejects if the engine cannot be loaded, or is stopped.
 * @param {string} operation @param {URLSearchParams} query @param {Blob | string} body
 * @param {AbortSignal} [signal]
 */
export function call(operation, query, body, signal) {
  const build = EDITING.includes(operation) ? EDITOR : FULL;
  return runEngine(build, "operate", [operation, String(query), body], { signal });
}
