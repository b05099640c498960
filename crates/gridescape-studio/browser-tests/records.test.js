// records-1.json is all that release 0.1.0 stored in a browser, after the steps that its levels'
// histories show. Every later release must pass these tests on that file as it stands.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { scenario, serveFile, serverScenario } from "./suite.js";

const RECORDS = JSON.parse(await readFile(new URL("records-1.json", import.meta.url), "utf8"));

const VAULT = `+++
title = "금고 <b>"
par = 9
edge = "void"
clock = "moves"

[legend]
"K" = { feature = "door", color = "gold", fireproof = false }
"k" = { cost = 4, feature = "key", color = "gold" }
"u" = { tile = "hole" }
"🧱" = { tile = "wall" }
+++
@k~1!
🧱🧱🧱🧱K
`;

/** Opens a tab in a profile that holds these records. */
async function openWith({ settings, stores }, tab, openTab, address) {
  await tab.page.goto(new URL("logo.svg", address ?? tab.page.url()).href);
  const fill = async (records) => {
    localStorage.setItem("gridescape.settings", JSON.stringify(records.settings));
    indexedDB.deleteDatabase("gridescape");
    const request = indexedDB.open("gridescape", 1);
    request.onupgradeneeded = () => {
      for (const [name, all] of Object.entries(records.stores)) {
        const store = request.result.createObjectStore(name, { keyPath: "id" });
        for (const record of all) store.put(record);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  };
  await tab.page.evaluate(fill, { settings, stores });
  return openTab(address);
}

scenario("records of version 1 open whole", async (first, { openTab }) => {
  const future = { version: 1000, id: "future", name: "Future", changed: 1 };
  const stores = { ...RECORDS.stores, summaries: [...RECORDS.stores.summaries, future] };
  const tab = await openWith({ ...RECORDS, stores }, first, openTab);
  await tab.shows("#name", "금고 <b>");
  await tab.shows("nav [aria-pressed=true]", "플레이");
  await tab.shows("#play-moves", "2");
  await tab.click("English");
  await tab.click("Edit");
  assert.equal(await tab.page.isChecked("[name=overlay][value=fire]"), false);
  assert.equal(await tab.levelText(), `${VAULT}🧱#>..\n`);
  await tab.press("Control+y");
  assert.equal(await tab.levelText(), `${VAULT}🧱#>🧱.\n`);
  await tab.press("Control+z", "Control+z");
  assert.equal(await tab.levelText(), `${VAULT}*#>..\n`);

  await tab.click("Open");
  assert(await tab.page.getByRole("button", { name: "Future Needs a newer" }).isDisabled());
  await tab.page.getByRole("button", { name: /^fire \(2\/2\)/ }).click();
  assert.equal(await tab.levelText(), '+++\nedge = "exit"\n+++\n#####\n#@...\n##*##\n');
});

serverScenario("edits of a named file in version 1 are found again", async (first, tools) => {
  const text = '+++\n# A comment\n[legend]\n"u" = { tile = "hole" }\n+++\n@...>\n.....\n.....\n';
  const { server } = await serveFile(tools, "room.level", text);
  const tab = await openWith(RECORDS, first, tools.openTab, server.address);
  await tab.shows("#play-par", "6");
});
