// Saves the manual's screenshots of the studio: node screenshot.js LEVEL FOLDER

import { join } from "node:path";

import { launchBrowser, startServer } from "./harness.js";
import { enterHunt } from "./hunting.js";
import { Tab } from "./tab.js";

const [level, folder] = process.argv.slice(2);
const browser = await launchBrowser();
const server = await startServer([level]);
try {
  const viewport = { width: 1400, height: 760 };
  const context = await browser.newContext({ viewport, deviceScaleFactor: 1.5, locale: "en-US" });
  const tab = await Tab.open(context, server.address);
  const save = (name) => tab.page.screenshot({ path: join(folder, name), animations: "disabled" });
  await tab.settled();
  await tab.page.waitForLoadState("networkidle");
  await save("studio.png");

  await enterHunt(tab);
  await tab.page.click("#hunt-try");
  await tab.page.waitForSelector("#hunt-progress", { state: "hidden" });
  await save("hunt.png");
} finally {
  await server.stop();
  await browser.close();
}
