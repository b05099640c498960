// Every rule is painted, played and watched through the engine's rows and events.

import assert from "node:assert/strict";

import { scenario } from "./suite.js";

scenario("every kind that the engine has can be painted, and is in the legend", async (tab) => {
  const { kinds } = await (await fetch(new URL("start.json", tab.page.url()))).json();
  await tab.paste(`@${".".repeat(kinds.length)}\n>${".".repeat(kinds.length)}\n`, "level");
  for (const [at, { name, quota }] of kinds.entries()) {
    await tab.paint(name, [1, at + 2]);
    if (quota === 2) await tab.paint(name, [2, at + 2]);
  }
  for (const { noun } of kinds) await tab.shows("#legend", new RegExp(`${noun.en}: `, "i"));
  await tab.settled();
  await tab.shows("#verdict", /^(Escape in|No escape)/);
  const text = await tab.levelText();
  await tab.paste(text);
  assert.equal(await tab.levelText(), text);
});

scenario("the header's rules are set in fields, and reach the engine", async (tab) => {
  await tab.paste("@%..\n###>\n", "level");
  await tab.shows("#verdict", "No escape");
  await tab.enter("#charges", "1");
  await tab.shows("#verdict", "Escape in 4 seconds");
  await tab.enter("#turn-quarter", "50");
  await tab.shows("#verdict", "Escape in 54 seconds");
  await tab.page.uncheck("#turn-quarter-allowed");
  await tab.shows("#verdict", "No escape");
  await tab.click("Add a jump");
  await tab.shows("#verdict-detail", "2 moves: →(↓1→2)");
  await tab.page.selectOption("#jumps select", "listed");
  await tab.enter("[name=jump-offsets]", "(1,3)");
  await tab.shows("#verdict", "Escape in 1 second");
  const header = "charges = 1\nturn = { quarter = false }\njumps = [{ to = [[1, 3]] }]";
  assert.equal(await tab.levelText(), `+++\n${header}\n+++\n@%..\n###>\n`);
});

scenario("charges, jumps, turns and arrows are played and watched", async (tab) => {
  await tab.paste(`+++
charges = 2
facing = "R"
turn = { quarter = 20 }
jumps = [{ to = [[0, 2]], charges = 1 }]
[legend]
"v" = { feature = "arrow", toward = "D" }
+++
@#.%v
####>
`);
  await tab.click("Play");
  await tab.shows("#inventory", "Charges 2/2Heading →");
  await tab.press("h");
  await tab.shows("#play-message", /^Jump \(→2\)/);
  await tab.page.mouse.click(...(await tab.pointOf(1, 3)));
  await tab.shows("#inventory", "Charges 1/2");
  await tab.press("z");
  await tab.shows("#play-moves", "0");
  await tab.press("1", "ArrowRight", "ArrowRight");
  await tab.shows("#play-message", "You escaped in 4 seconds! The best route saves 1 second.");
  await tab.click("Watch");
  await tab.press("ArrowRight", "ArrowRight");
  await tab.shows("#inventory", "Charges 0/2");
  await tab.shows("#legend", /A leap/);
});

scenario("moving parts are painted, played and watched", async (tab) => {
  await tab.paste("@aa..OAA>\n", "level");
  await tab.paint("block", [1, 5]);
  await tab.paint("floor", [1, 4]);
  await tab.page.check("#brush-fragile");
  await tab.paint("floor", [1, 4]);
  await tab.page.selectOption("#keys", "spent");
  await tab.shows("#verdict", "Escape in 8 seconds");
  assert.match(
    await tab.levelText(),
    /keys = "spent"[^]*"(.)" = { fragile = true }[^]*@aa\1\$OAA>/,
  );
  await tab.click("Play");
  await tab.shows("#rule", /uses up a key.*Block: .*Fragile ground/);
  await tab.press("ArrowRight", "ArrowRight");
  await tab.shows("#inventory", "Key a ×2");
  await tab.press("ArrowRight", "ArrowRight");
  await tab.shows("#legend", /A hole that a block has filled/);
  await tab.press("ArrowLeft");
  await tab.shows("#play-message", /^You fell/);
  await tab.press("z", "ArrowRight", "ArrowRight");
  await tab.shows("#inventory", /^Key a$/);
  await tab.press("ArrowRight", "ArrowRight");
  await tab.shows("#play-message", /^You escaped in 8 seconds/);
  await tab.click("Watch");
  await tab.press("End");
  await tab.shows("#legend", /A hole that a block has filled/);
});
