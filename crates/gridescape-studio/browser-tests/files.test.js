// What comes in can go out.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";

import { eventually, startServer } from "./harness.js";
import { scenario, serveFile, serverScenario } from "./suite.js";

const COMMENTED =
  '+++\r\n# By me\r\npar = 4 # so far\r\ntitle = "Hall"\r\n+++\r\n@...>\r\n.....\r\n';

scenario("an unfinished level opens again, whatever format was read before", async (tab) => {
  await tab.paste("2\n2 1\n@*\n2 1\n#@\n", "fire");
  await tab.paste("@...>\n", "level");
  await tab.paint("wall", [1, 5]);
  const { name, bytes } = await tab.download();
  await tab.click("Open");
  await tab.page.selectOption("#format", "fire");
  await tab.page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: bytes });
  await tab.shows("#name", name);
  await tab.shows("#verdict-detail", /has no exit/);
  await tab.openFile("draft.txt", bytes);
  assert.equal(await tab.levelText(), "@...#\n");
});

scenario("a level file keeps its comments, order and line ends", async (tab) => {
  await tab.openFile("hall.level", Buffer.from(COMMENTED));
  await tab.paint("wall", [2, 2]);
  await tab.reload();
  assert.equal(await tab.levelText(), COMMENTED.replace(".....", ".#..."));
});

scenario("a judge's input goes out with its edited cases in place", async (tab) => {
  await tab.paste("3\n2 1\n@*\n3 1\n#@.\n1 1\n@\n");
  await tab.click("Next");
  await tab.shows("#name", "Baekjoon 5427 (2/3)");
  await tab.paint("fire", [1, 3]);
  assert.equal((await tab.download("input")).name, "Baekjoon-5427.txt");
  assert.equal(await tab.inputText(), "3\n2 1\n@*\n3 1\n#@*\n1 1\n@\n");
  await tab.enter("#map-number", "1");
  await tab.shows("#name", "Baekjoon 5427 (1/3)");
  await tab.paint("wall", [1, 2]);
  await tab.click("Download");
  await tab.page.click("#download-copy");
  await tab.shows("#notice-text", "The input is on the clipboard.");
  const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, "3\n2 1\n@#\n3 1\n#@*\n1 1\n@\n");
});

scenario(
  "a problem offers its own tiles, and says when the map has left its rules",
  async (tab) => {
    await tab.paste("2 3\nJ..\n...\n", "fire-single");
    const brushes = await tab.page.locator("#brushes label:visible span").allTextContents();
    assert.deepEqual(brushes, ["Wall", "Floor", "Fire", "Start"]);
    await tab.paint("fire", [2, 3]);
    await tab.shows("#fit", /keeps this problem’s rules/);
    assert.equal(await tab.inputText(), "2 3\nJ..\n..F\n");
    await tab.page.check("#all-tiles");
    await tab.paint("ice", [1, 2]);
    await tab.shows("#fit", /has left this problem’s rules/);
    await tab.shows("#violations", /row 1, column 2/i);
  },
);

scenario("a problem is found by a search, and opens with its example", async (tab) => {
  await tab.click("Open");
  await tab.page.fill("#problem-search", "벽부수고 이동하기");
  await eventually(() => tab.page.locator("#problems button").count(), 2);
  await tab.page.fill("#problem-search", "baekjoon 5427");
  await eventually(() => tab.page.locator("#problems button").count(), 1);
  await tab.page.click("#problems button");
  await tab.shows("#problem-name", /5427/);
  await tab.shows("#fit", /keeps this problem’s rules/);
});

scenario("a problem without levels is found, and shown with its answer", async (tab) => {
  const before = await tab.levelText();
  const picture = () => tab.page.locator("#read-chart img");
  const read = () => tab.page.press("#pasted", "Control+Enter");
  await tab.click("Open");
  await tab.page.fill("#problem-search", "유기농 배추");
  await eventually(() => tab.page.locator("#problems button").count(), 1);
  await tab.page.click("#problems button");
  await tab.shows("#read-chart", /map 1 of 2.*cannot be painted.*expects2$/);
  await eventually(() => picture().evaluate((image) => image.naturalWidth > 0), true);
  await tab.type("#case", "2");
  await read();
  await tab.shows("#read-chart", /map 2 of 2.*expects1$/);

  await tab.page.fill("#pasted", "2\nRG\nGB\n");
  await read();
  await tab.shows("#read-fault", /line/i);
  assert.equal(await picture().count(), 0);
  await tab.page.selectOption("#format", "");
  await read();
  await tab.shows("#read-chart pre", "4 2");
  assert.match(await picture().getAttribute("alt"), /^4 regions/);
  await tab.press("Escape");
  assert.equal(await tab.levelText(), before);
});

serverScenario(
  "Save replaces the named file, but never over a change on disk",
  async (_, tools) => {
    const { server, path } = await serveFile(tools, "hall.level", COMMENTED, "--write");
    const tab = await tools.openTab(server.address);
    await tab.paint("wall", [2, 2]);
    await tab.click("Save");
    await tab.shows("#notice-text", "Saved hall.level.");
    await tab.reload();
    assert.deepEqual(await tab.storedNames().then((it) => it.filter((n) => n === "Hall")), [
      "Hall",
    ]);
    await tab.press("Escape");
    await tab.paint("wall", [2, 3]);
    await tab.press("Control+s");
    await eventually(() => readFile(path, "utf8"), COMMENTED.replace(".....", ".##.."));

    await writeFile(path, "@>\n");
    await tab.paint("wall", [2, 4]);
    await tab.click("Save");
    await tab.shows("#notice-text", /^Not saved. .* has changed on disk/);
    assert.equal(await readFile(path, "utf8"), "@>\n");
    await tab.click("Open it as it is now");
    await tab.shows("#notice-text", "“Hall” is kept under Open.");
    await tab.shows("#size", "2×1");
    await tab.click("Go back to it");
    await tab.page.waitForSelector("#save", { state: "hidden" });
  },
);

serverScenario(
  "after a restart, Save needs the new address, and no edit is lost",
  async (_, tools) => {
    const { server, path } = await serveFile(tools, "hall.level", COMMENTED, "--write");
    const tab = await tools.openTab(server.address);
    await tab.paint("wall", [2, 2]);
    await server.stop();
    const again = await startServer([path, "--write"], server.port);
    tools.after(again.stop);
    await tab.click("Save");
    await tab.shows("#notice-text", /^Not saved. .* from an earlier run/);
    assert.equal(await readFile(path, "utf8"), COMMENTED);
    await tab.page.goto(again.address);
    await tab.click("Save");
    await eventually(() => readFile(path, "utf8"), COMMENTED.replace(".....", ".#..."));
  },
);
