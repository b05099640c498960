// records-1.json and records-2.json are all that two releases stored in a browser, after the steps that
// their levels' histories show. Every later release must pass these tests on them as they stand.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { eventually } from "./harness.js";
import { codeIn } from "./hunting.js";
import { scenario, serveFile, serverScenario } from "./suite.js";

const [RECORDS, RECORDS_2] = await Promise.all(
  [1, 2].map(async (version) =>
    JSON.parse(await readFile(new URL(`records-${version}.json`, import.meta.url), "utf8")),
  ),
);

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
async function openWith({ settings, stores, hunt }, tab, openTab, address) {
  await tab.page.goto(new URL("logo.svg", address ?? tab.page.url()).href);
  const fill = async (records) => {
    localStorage.setItem("gridescape.settings", JSON.stringify(records.settings));
    if (records.hunt) localStorage.setItem("gridescape.hunt", JSON.stringify(records.hunt));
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
  await tab.page.evaluate(fill, { settings, stores, hunt });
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
  await tab.page.getByRole("button", { name: /^Baekjoon 5427 \(2\/2\)/ }).click();
  assert.equal(await tab.levelText(), '+++\nedge = "exit"\n+++\n#####\n#@...\n##*##\n');
});

serverScenario("edits of a named file in version 1 are found again", async (first, tools) => {
  const text = '+++\n# A comment\n[legend]\n"u" = { tile = "hole" }\n+++\n@...>\n.....\n.....\n';
  const { server } = await serveFile(tools, "room.level", text);
  const tab = await openWith(RECORDS, first, tools.openTab, server.address);
  await tab.shows("#play-par", "6");
});

const KNIGHT = '+++\n# 메모\ntitle = "기사 <b>"\njumps = [{ to = "knight" }]\n+++\n@#...\n....>\n';
const TWO_FIRES = "2\n3 1\n#@*\n3 1\n#@#\n";

scenario(
  "records of version 2 and the code of version 1 open whole",
  async (first, { openTab }) => {
    const tab = await openWith(RECORDS_2, first, openTab);
    for (const visit of ["first", "second"]) {
      await eventually(() => tab.page.inputValue("#hunt-problem"), /169199/);
      assert.equal(await codeIn(tab), RECORDS_2.hunt.source, visit);
      assert.equal(await tab.page.inputValue("#hunt-source-language"), "javascript");
      await tab.reload();
    }
    await tab.click("Edit");
    await tab.shows("#name", "Baekjoon 5427 (2/2)");
    assert.equal(await tab.inputText(), TWO_FIRES);

    await tab.click("Open");
    await tab.page.getByRole("button", { name: /^기사/ }).click();
    assert.equal(await tab.levelText(), KNIGHT);
    await tab.click("Play");
    await tab.press("z");
    await tab.shows("#play-moves", "2");
  },
);

scenario("links of version 1 open whole", async (_, { openTab, server }) => {
  assert.equal(await (await openTab(server.address + RECORDS_2.links.level)).levelText(), KNIGHT);
  const tab = await openTab(server.address + RECORDS_2.links.input);
  await tab.shows("#name", "Baekjoon 5427 (2/2)");
  assert.equal(await tab.inputText(), TWO_FIRES);
});
