// Hunt in `gridescape studio`, which runs every language. The static site has another file in place
// of this one.

import { Refusal } from "../api.js";
import { settings } from "../store/settings.js";
import { t } from "../words/language.js";

/** @import { Listener, Order, Report } from "./shapes.js" */

/** The message on where the code goes. */
export const PRIVACY = "hunt-stays-here";

/** Why a source in this language cannot be run here, if it cannot. @type {(language: string) => string} */
export const obstacle = () => "";

/** How to hunt where no browser limits it. @type {(problem?: string) => HTMLElement[]} */
export const wayOut = () => [];

/** Gets ready for a source in this language. @type {(language: string) => void} */
export const warmUp = () => {};

/** A new run has a new secret, so this page cannot simply go on. */
const stopped = () => Promise.reject(new Error(t("hunt-offline", { port: location.port })));

/** @param {Order} order @param {Listener} tell @param {AbortSignal} signal @returns {Promise<Record<string, Report>>} */
export async function hunt(order, tell, signal) {
  const request = { method: "POST", body: JSON.stringify(order), signal };
  const response = await fetch(`api/hunt?lang=${settings.language}`, request).catch(stopped);
  if (!response.ok || !response.body) throw new Refusal(await response.json());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ;) {
    const { value } = await reader.read().catch(stopped);
    if (value === undefined) return stopped();
    const lines = value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const [name, news] of lines.map((line) => JSON.parse(line))) {
      if (name === "done") return news;
      if (name === "refused") throw new Refusal(news);
      tell(name, news);
    }
  }
}
