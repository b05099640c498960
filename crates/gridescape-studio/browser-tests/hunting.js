// Acts on Hunt as a user.

import { readFile } from "node:fs/promises";

import { PATIENCE } from "./harness.js";

/** In milliseconds, on a loaded machine. */
export const WHOLE_HUNT = 3 * PATIENCE;

export const solution = (name) =>
  readFile(new URL(`../../gridescape-cli/tests/hunt/solutions/${name}`, import.meta.url), "utf8");

export async function enterHunt(tab) {
  await tab.page.click("#view-hunt");
  await tab.page.waitForSelector("#hunt:not([inert])");
}

/** Takes the first problem that the search finds. */
export async function choose(tab, query) {
  await tab.page.fill("#hunt-problem", query);
  await tab.page.click("#hunt-problems li");
}

/** Pastes over all that an editor has. */
export async function write(tab, source, editor = "#hunt-source") {
  await tab.page.click(`${editor} .cm-content`);
  await tab.press("Control+a");
  await tab.pasteHere(source);
}

/** The solution in the editor, which draws only the lines that are in view. */
export const codeIn = (tab) =>
  tab.page.evaluate(async () => (await import(new URL("hunt/form.js", location.href))).source.text);

export async function fill(tab, problem, source) {
  await enterHunt(tab);
  await choose(tab, problem);
  await write(tab, source);
}

/** Starts, and gives the headline. Stop is pressed as soon as `selector` matches. */
export async function runUntil(tab, selector = ".repairing") {
  const watcher = await tab.page.evaluateHandle((cue) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(`#hunt:has(#hunt-progress:not([hidden])) ${cue}`)) return;
      observer.disconnect();
      document.querySelector("#hunt-go").click();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    return observer;
  }, selector);
  await tab.page.click("#hunt-go");
  await tab.page.waitForSelector("#hunt-progress", { state: "hidden", timeout: WHOLE_HUNT });
  await watcher.evaluate((observer) => observer.disconnect());
  return tab.page.textContent("#hunt-message");
}

/** With no search for a repair. */
export async function hunt(tab, problem, source, selector) {
  await fill(tab, problem, source);
  return runUntil(tab, selector);
}

/** For the engine's worker. It counts runs, so that no load on the machine uses up a budget. */
const STEADY_CLOCK = `{
  const post = postMessage;
  let runs = 0;
  globalThis.postMessage = (data) => ((runs += data.question?.[0] === "run"), post(data));
  performance.now = () => 50 * runs;
}`;

/** Call it before the first hunt that is to go to its end. */
export const steadyClock = (tab) =>
  tab.page.route("**/engine-worker.js", async (route) => {
    const body = STEADY_CLOCK + (await (await fetch(route.request().url())).text());
    await route.fulfill({ contentType: "text/javascript", body });
  });

export const TO_THE_END = ":not(*)";

export const RICOCHET = await solution("ricochet.js");
export const GIVES_ZERO = RICOCHET.replace("return -1", "return 0");

/** Right for boj-2178. */
export const MAZE = `const [first, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [height, width] = first.split(" ").map(Number);
const queue = [[0, 0, 1]];
const seen = new Set(["0,0"]);
for (const [r, c, cells] of queue) {
  if (r === height - 1 && c === width - 1) console.log(cells);
  for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
    const key = y + "," + x;
    if (rows[y]?.[x] !== "1" || seen.has(key)) continue;
    seen.add(key);
    queue.push([y, x, cells + 1]);
  }
}
`;
