import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { eventually, startServer } from "./harness.js";
import { scenario, serverScenario } from "./suite.js";
import { ROOM } from "./tab.js";

scenario(
  "a reload keeps the level, its history, the game, the view and the language",
  async (tab) => {
    await tab.paste(ROOM, "level");
    await tab.paint("wall", [1, 3]);
    await tab.paint("wall", [2, 3]);
    await tab.paint("wall", [3, 3]);
    await tab.press("Control+z");
    await tab.click("Play");
    await tab.click("한국어");
    await tab.press("ArrowDown", "ArrowDown");
    await tab.shows("#play-moves", "2");
    await tab.reload();
    await tab.shows("nav [aria-pressed=true]", "플레이");
    await tab.shows("#play-clock", "2");
    await tab.click("편집");
    await tab.shows("#verdict", "8초 만에 탈출");
    await tab.press("Control+y");
    await tab.shows("#verdict", "탈출 불가");
    await tab.press("Control+z", "Control+z", "Control+z");
    await tab.reload();
    assert.equal(await tab.levelText(), ROOM);
  },
);

scenario("what is still being typed survives a reload", async (tab) => {
  for (const [field, value] of Object.entries({ title: "Half typed", par: "77", charges: "3" })) {
    await tab.type(`#${field}`, value);
    await tab.reload();
    assert.equal(await tab.page.inputValue(`#${field}`), value);
  }
});

scenario("a 1000×1000 map is zoomed, panned, edited, played and reloaded", async (tab) => {
  const rows = Array.from({ length: 1000 }, () => ".".repeat(1000));
  rows[499] = `${".".repeat(499)}@${".".repeat(499)}*`;
  await tab.openFile("huge.txt", Buffer.from(`1\n1000 1000\n${rows.join("\n")}\n`));
  await tab.shows("#verdict", "Escape in 500 seconds");
  await tab.page.mouse.move(...(await tab.pointOf(500, 500)));
  await tab.press(..."+".repeat(10));
  const before = await tab.pointOf(500, 500);
  await tab.page.mouse.down({ button: "middle" });
  await tab.page.mouse.move(before[0] + 150, before[1]);
  await tab.page.mouse.up({ button: "middle" });
  assert((await tab.pointOf(500, 500))[0] > before[0] + 100);
  await tab.page.check("#all-tiles");
  await tab.paint("exit", [497, 500]);
  await tab.shows("#verdict", "Escape in 3 seconds");
  await tab.click("Play");
  await tab.press("ArrowUp");
  await tab.shows("#play-clock", "1");
  const zoomed = await tab.pointOf(1, 1);
  await tab.reload();
  await tab.shows("#play-clock", "1");
  assert.deepEqual(await tab.pointOf(1, 1), zoomed);
  await tab.click("Edit");
  await tab.press("Control+z");
  await tab.shows("#verdict", "Escape in 500 seconds");
});

scenario("opening a level keeps the one before it, until it is deleted", async (tab) => {
  await tab.paste(`+++\ntitle = "First"\n+++\n${ROOM}`);
  await tab.paint("wall", [1, 3]);
  await tab.paste('+++\ntitle = "Second"\n+++\n@>\n');
  await tab.click("Go back to it");
  await tab.shows("#verdict", "Escape in 6 seconds");
  assert.deepEqual(await tab.storedNames(), ["First", "Second"]);
  tab.page.once("dialog", (question) => question.accept());
  await tab.click("Delete Second");
  await eventually(() => tab.page.locator("#stored b").allTextContents(), ["First"]);
  assert(await tab.page.isHidden("#notice"), "the notice that offered it is gone too");
});

scenario("two tabs on one level do not overwrite each other", async (tab, { openTab }) => {
  await tab.paste(ROOM, "level");
  const other = await openTab();
  await other.paint("wall", [1, 3]);
  await tab.page.bringToFront();
  await tab.shows("#verdict", "Escape in 6 seconds");
  await tab.paint("wall", [2, 3]);
  await other.shows("#verdict", "Escape in 8 seconds");
});

serverScenario(
  "a named file neither hides stored work nor loses its own edits",
  async (_, tools) => {
    const folder = await mkdtemp(join(tmpdir(), "gridescape-"));
    const path = join(folder, "room.level");
    await writeFile(path, ROOM);
    let server = await startServer();
    tools.after(() => Promise.all([server.stop(), rm(folder, { recursive: true })]));
    const restart = async (...args) => {
      await server.stop();
      server = await startServer(args, server.port);
    };
    let tab = await tools.openTab(server.address);
    await tab.paste('+++\ntitle = "Mine"\n+++\n@>\n');

    await restart(path);
    await tab.reload();
    await tab.shows("#notice-text", /its secret is missing/);
    await tab.shows("#name", "Mine");
    await tab.page.goto(server.address);
    await tab.shows("#name", "room.level");
    await tab.shows("#notice-text", "“Mine” is kept under Open.");
    await tab.paint("wall", [1, 3]);
    await tab.reload();
    await tab.shows("#verdict", "Escape in 6 seconds");

    await server.stop();
    await tab.paint("wall", [2, 3]);
    await tab.shows("#verdict-detail", /^The studio has stopped/);
    await restart(path);
    await tab.shows("#verdict", "Escape in 8 seconds");

    await tab.page.close();
    tab = await tools.openTab(server.address);
    await tab.shows("#notice-text", /room.level with your earlier edits/);
    await tab.shows("#verdict", "Escape in 8 seconds");
    await tab.click("Open it without them");
    await tab.shows("#verdict", "Escape in 4 seconds");
    assert.deepEqual(await tab.storedNames(), ["room.level", "room.level", "Mine"]);
    assert.equal(await readFile(path, "utf8"), ROOM);
  },
);

scenario("with storage denied the page works, and says so", async (tab) => {
  await tab.page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new Error("denied");
        },
      });
    }
  });
  await tab.reload();
  await tab.shows("#notice-text", /could not store your work/);
  await tab.paste(ROOM, "level");
  await tab.shows("#verdict", "Escape in 4 seconds");
});

scenario("untitled levels have names and pictures of their own", async (tab) => {
  await tab.paste(ROOM, "level");
  await tab.paste("@###>\n.~~~.\n.....\n", "level");
  assert.equal(new Set(await tab.storedNames()).size, 2);
  const pictures = () =>
    tab.page.$$eval("#stored canvas", (all) => new Set(all.map((it) => it.toDataURL())).size);
  await eventually(pictures, 2);
});

scenario("one download holds every level, and Open reads it back", async (tab) => {
  await tab.paste("2\n2 1\n@*\n2 1\n#@\n");
  await tab.paste(`+++\ntitle = "First" # mine\n+++\n${ROOM}`);
  await tab.paint("wall", [1, 3]);
  const { name, bytes } = await tab.download("all");
  await tab.page.evaluate(() => void indexedDB.deleteDatabase("gridescape"));
  await tab.reload();

  const restore = async (buffer) =>
    tab.page.setInputFiles("#file", { name, mimeType: "application/json", buffer });
  await tab.click("Open");
  await restore(Buffer.from(bytes.toString().replace('"tile":"wall"', '"tile":"lava"')));
  await tab.shows("#read-fault", /damaged, so nothing was added/);
  await restore(bytes);
  await tab.shows("#restored", "Levels added: 2. Here already: 0.");
  await restore(bytes);
  await tab.shows("#restored", "Levels added: 0. Here already: 2.");
  await tab.page.getByRole("button", { name: /^First/ }).click();
  await tab.shows("#verdict", "Escape in 6 seconds");
  await tab.press("Control+z");
  assert.equal(await tab.levelText(), `+++\ntitle = "First" # mine\n+++\n${ROOM}`);
});

scenario(
  "storage is asked to persist, reopened once cleared, and given up for an upgrade",
  async (tab) => {
    await tab.page.evaluate(() => {
      navigator.storage.persist = async () => (window.isAsked = true);
    });
    await tab.paste(ROOM, "level");
    assert(await tab.page.evaluate(() => window.isAsked));

    const device = await tab.page.context().newCDPSession(tab.page);
    const { origin } = new URL(tab.page.url());
    await device.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
    await tab.click("Play");
    await tab.press("ArrowRight");
    await tab.shows("#play-moves", "1");
    assert.equal((await tab.storedNames()).length, 1);
    await tab.reload();
    await tab.shows("#play-moves", "1");
    await tab.shows("#size", "5×3");

    await tab.page.evaluate(async () => {
      const request = indexedDB.open("gridescape", 99);
      await new Promise((resolve) => (request.onsuccess = resolve));
    });
    await tab.shows("#notice-text", /A newer gridescape has taken over/);
  },
  { needsChromium: "only Chromium can be told to clear a site's data" },
);
