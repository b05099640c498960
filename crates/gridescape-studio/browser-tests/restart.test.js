// The page outlives its server.

import { eventually, startServer } from "./harness.js";
import { serverScenario } from "./suite.js";
import { BURNING } from "./tab.js";

/** Opens an example while the server is stopped, and starts it again once `selector` says so. */
async function interrupt(tools, selector, prepare) {
  let server = await startServer();
  tools.after(() => server.stop());
  const tab = await tools.openTab(server.address);
  await prepare(tab);
  await server.stop();
  await tab.click("Open");
  await tab.page.getByRole("button", { name: /^Smoke Signal/ }).press("Enter");
  await tab.shows(selector, RegExp(`^The studio has stopped.* --port ${server.port}”`));
  server = await startServer([], server.port);
  return tab;
}

/** How many pixels of the board are drawn as burning. */
const burningPixels = (tab) =>
  tab.page.$eval(
    "#board",
    (board, color) => {
      const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
      const [red, green, blue] = color.match(/\w\w/g).map((hex) => parseInt(hex, 16));
      const isBurning = (at) => data[at] === red && data[at + 1] === green && data[at + 2] === blue;
      return data.reduce((count, _, at) => count + (at % 4 === 0 && isBurning(at)), 0);
    },
    BURNING,
  );

serverScenario("Edit goes on after a restart", async (_, tools) => {
  const tab = await interrupt(tools, "#verdict-detail", (it) => it.click("Edit"));
  await tab.shows("#verdict", /^Escape in/);
  await tab.shows("#legend", /When it ignites/);
});

serverScenario("Play goes on after a restart, and the fire is seen to spread", async (_, tools) => {
  const tab = await interrupt(tools, "#play-message", (it) => it.click("Play"));
  await tab.shows("#play-message", /^Get out/);
  const before = await burningPixels(tab);
  await tab.press("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight");
  await eventually(async () => (await burningPixels(tab)) > 1.5 * before, true);
});

serverScenario("Watch goes on after a restart", async (_, tools) => {
  const tab = await interrupt(tools, "#watch-message", (it) => it.click("Watch"));
  await tab.shows("#watch-message", /^Escape in/);
});

serverScenario("two searches go on after a restart", async (_, tools) => {
  const tab = await interrupt(tools, "#caption-1", async (it) => {
    await it.click("Watch");
    await it.page.check("[name=watching][value=searches]");
  });
  await tab.page.waitForSelector("#scrub:enabled");
  await tab.press("End");
  await tab.shows("#caption-1", /fastest$/);
});
