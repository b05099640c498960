// Acts on the static site's Hunt as a user.

import { readFile } from "node:fs/promises";

export const solution = (name) =>
  readFile(new URL(`../../gridescape-cli/tests/hunt/solutions/${name}`, import.meta.url), "utf8");

export async function begin(tab, problem, language, source) {
  await tab.page.click("#view-hunt");
  await tab.page.selectOption("#hunt-problem", problem);
  await tab.page.selectOption("#hunt-language", language);
  await tab.page.fill("#hunt-source", source);
  await tab.page.click("#hunt-go");
}

/**
 * Gives the headline. Stop is pressed as soon as `selector` matches, and before the engine goes on.
 */
export async function huntUntil(tab, selector, ...form) {
  const watcher = await tab.page.evaluateHandle((cue) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`#hunt:has(#hunt-progress:not([hidden])) ${cue}`)) return;
      observer.disconnect();
      document.querySelector("#hunt-go").click();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    return observer;
  }, selector);
  await begin(tab, ...form);
  await tab.page.waitForSelector("#hunt-progress", { state: "hidden" });
  await watcher.evaluate((observer) => observer.disconnect());
  return tab.page.textContent("#hunt-message");
}

/** With no search for a repair. */
export const hunt = (tab, ...form) => huntUntil(tab, ".repairing", ...form);

/** For the engine's worker. It counts runs, so that no load on the machine uses up a budget. */
const STEADY_CLOCK = `{
  const post = postMessage;
  let runs = 0;
  globalThis.postMessage = (data) => ((runs += data.question?.[0] === "run"), post(data));
  performance.now = () => 50 * runs;
}`;

/** To its end. */
export async function huntWholly(tab, ...form) {
  await tab.page.route("**/engine-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: STEADY_CLOCK + (await response.text()) });
  });
  return huntUntil(tab, ":not(*)", ...form);
}
