// One server and one browser for a file of tests, and an empty profile for each test. With $SITE,
// the server is a file host for that build of the static site.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { isFirefox, launchBrowser, serveFolder, startServer } from "./harness.js";
import { Tab } from "./tab.js";

const { SITE, ONLY_OWN } = process.env;

let browser, server;

after(async () => {
  await server?.stop();
  await browser?.close();
});

/**
 * A test that fails on any error in the page. It gets a tab in Edit, unless `isFirstVisit`, and a function that
 * opens another in the same profile.
 */
function ownScenario(name, run, { isFirstVisit, needsChromium, ...options } = {}) {
  test(name, { skip: isFirefox && needsChromium }, async (t) => {
    const needsOwn = isFirefox && (options.hasTouch || options.colorScheme);
    const own = needsOwn ? await launchBrowser(options) : (browser ??= await launchBrowser());
    server ??= await (SITE ? serveFolder(SITE) : startServer());
    const viewport = { width: 1280, height: 800 };
    const permissions = isFirefox ? [] : ["clipboard-read", "clipboard-write"];
    const context = await own.newContext({ viewport, locale: "en-US", permissions, ...options });
    t.after(() => (needsOwn ? own : context).close());
    const tabs = [];
    const openTab = async (address = server.address) => {
      tabs.push(await Tab.open(context, address));
      return tabs.at(-1);
    };
    const first = await openTab();
    if (SITE && !isFirstVisit) await first.page.click("#view-edit");
    await run(first, { openTab, server, after: (cleanUp) => t.after(cleanUp) });
    assert.deepEqual(
      tabs.flatMap(({ faults }) => faults),
      [],
    );
  });
}

const omit = () => {};
/** A scenario for either host. $ONLY_OWN leaves these out, where the other host has run them. */
export const scenario = ONLY_OWN ? omit : ownScenario;
/** A scenario of what only `gridescape studio` has. */
export const serverScenario = SITE ? omit : ownScenario;
/** A scenario of what only the static site has. */
export const siteScenario = SITE ? ownScenario : omit;

/** Holds back the first request to a route. `asked` resolves when it comes. */
export async function holdFirst(page, route) {
  let release, noteAsked;
  const released = new Promise((resolve) => (release = resolve));
  const asked = new Promise((resolve) => (noteAsked = resolve));
  const hold = async (request) => {
    noteAsked();
    await released;
    await request.continue();
  };
  await page.route(`**/api/${route}*`, hold, { times: 1 });
  return { asked, release };
}

/** A server of the scenario's own, for a file in a folder of its own. */
export async function serveFile(tools, name, text, ...flags) {
  const folder = await mkdtemp(join(tmpdir(), "gridescape-"));
  const path = join(folder, name);
  await writeFile(path, text);
  const own = await startServer([path, ...flags]);
  tools.after(() => own.stop().then(() => rm(folder, { recursive: true })));
  return { server: own, path };
}
