import assert from "node:assert/strict";

import { eventually } from "./harness.js";
import { holdFirst, scenario, serverScenario } from "./suite.js";
import { ROOM } from "./tab.js";

scenario("a pasted map is edited until its answer changes, and back", async (tab) => {
  await tab.paste("예제 입력 1 복사\n1\n5 3\n#####\n#@...\n#####\n");
  await tab.shows("#notice-text", /Read as “Baekjoon 5427”/);
  await tab.shows("#verdict", "Escape in 4 seconds");
  await tab.paint("floor", [1, 2]);
  await tab.shows("#verdict", "Escape in 2 seconds");
  await tab.paint("fire", [1, 2]);
  await tab.shows("#facts", /Slack: not a second to spare/);
  await tab.paint("wall", [2, 4], [2, 5]);
  await tab.shows("#verdict", "No escape");
  await eventually(() => tab.colorOf(2, 5), "#414b5a");
  await tab.press("Control+z", "Control+z");
  await tab.shows("#verdict", "Escape in 2 seconds");
  await tab.press("Control+y", "Control+Shift+z");
  await tab.shows("#verdict", "No escape");
});

scenario("each edit shows uniqueness, traps, slack and a wrong par", async (tab) => {
  await tab.paste("+++\npar = 9\n+++\n###~\n>@~~\n###~\n");
  await tab.shows("#facts", /is unique.*2 cells can trap.*wait for ever.*Par 9 is not the best/);
  await tab.click("Set it to 1");
  await tab.shows("#facts", /Par 1 is the best time/);
  await tab.paste("@..*\n.>#.\n", "level");
  await tab.shows("#facts", /2 equally good routes.*No traps.*not a second to spare/);
});

scenario("size, switches and brush options reach the engine", async (tab) => {
  await tab.paste(ROOM, "level");
  await tab.page.check("[name=brush][value=ice]");
  await tab.enter("#brush-cost", "0");
  await tab.page.check("[name=tool][value=box]");
  await tab.paint(null, [1, 2], [2, 4]);
  await tab.shows("#verdict", "Escape in 1 second");
  await tab.enter("#width", "6");
  await tab.enter("#height", "2");
  await tab.page.selectOption("#clock", "moves");
  await tab.page.selectOption("#edge", "void");
  assert.equal(await tab.levelText(), '+++\nedge = "void"\nclock = "moves"\n+++\n@000>.\n.000..\n');
  await tab.enter("#width", "0");
  await tab.shows("#notice-text", /1 to 4,096 cells a side/);
  assert.equal(await tab.page.inputValue("#width"), "6");
});

scenario("a large cost is shown, painted and kept", async (tab) => {
  const file = (rows) => `+++\n[legend]\n"m" = { cost = 1000000 }\n+++\n${rows}\n`;
  await tab.paste(file("@m..>"));
  await tab.shows("#verdict", /^Escape in 1,?000,?003 seconds/);
  await tab.page.check("[name=tool][value=pick]");
  await tab.paint(null, [1, 2]);
  await tab.shows("#status", /1,?000,?000/);
  assert.equal(await tab.page.inputValue("#brush-cost"), "1000000");
  await tab.page.check("[name=tool][value=pen]");
  await tab.paint(null, [1, 3]);
  await tab.enter("#brush-cost", "1000001");
  await tab.shows("#notice-text", /from 0 to 1,?000,?000/);
  assert.equal(await tab.levelText(), file("@mm.>"));
  await tab.enter("#brush-cost", "250");
  await tab.paint(null, [1, 4]);
  await tab.reload();
  await tab.paste(await tab.levelText());
  await tab.shows("#verdict", /^Escape in 2,?000,?251 seconds/);

  // Ink at the side of the cell would be a number that is cut off.
  const [least, most] = await tab.page.evaluate(async () => {
    const { costSprite } = await import(new URL("board/look.js", location.href));
    const sprite = costSprite({ tile: "floor", cost: 1_000_000, feature: null }, 96);
    const { data } = sprite.getContext("2d").getImageData(0, 0, 96, 96);
    const inked = [...Array(96 * 96).keys()].filter((at) => data[4 * at + 3]).map((at) => at % 96);
    return [Math.min(...inked), Math.max(...inked)];
  });
  assert(least > 0 && least < 12 && most > 84 && most < 95, `${least} to ${most}`);
});

scenario("a map without a start says what to do, in every view, and is kept", async (tab) => {
  await tab.paste(ROOM, "level");
  await tab.paint("wall", [1, 1]);
  await tab.shows("#verdict-detail", /has no start/);
  await tab.reload();
  await tab.click("Play");
  await tab.shows("#play-message", /has no start/);
  await tab.click("Watch");
  await tab.shows("#watch-message", /has no start/);
  await tab.click("Edit");
  await tab.paint("start", [3, 1]);
  await tab.paint("start", [2, 5]);
  await tab.shows("#verdict", "Escape in 1 second");
  assert.equal(await tab.levelText(), "#...>\n....@\n.....\n");
});

scenario("nothing of a level is lost, and its text stays text", async (tab) => {
  const header = `+++
title = "<img src=x onerror=alert(1)> 금고"
par = 3
edge = "border"

[legend]
"#" = { tile = "ice", cost = 7, fireproof = true }
"K" = { feature = "door", color = "<b>gold", fireproof = false }
"k" = { cost = 0, feature = "key", color = "<b>gold" }
"u" = { tile = "hole" }
"🧱" = { tile = "wall" }
+++
`;
  await tab.paste(`${header}🧱🧱🧱🧱🧱\n🧱@k#K\n🧱~1.🧱\n`);
  await tab.shows("#name", "<img src=x onerror=alert(1)> 금고");
  await tab.paint("wall", [3, 4]);
  await tab.paint("key", [1, 2]);
  await tab.shows("#status", /row 1, column 2: Key <b>gold/);
  await tab.reload();
  assert.equal(await tab.levelText(), `${header}🧱k🧱🧱🧱\n🧱@k#K\n🧱~1🧱🧱\n`);
  assert.equal(await tab.page.locator("main b:not([id]), main img, #name *").count(), 0);
  const { bytes } = await tab.download("svg");
  assert.match(bytes.toString(), /&lt;img/);
  assert.doesNotMatch(bytes.toString(), /<img|<b>/);
});

serverScenario("a reply that an edit has overtaken is never shown", async (tab) => {
  await tab.paste(ROOM, "level");
  await tab.page.evaluate(() => {
    const verdict = document.querySelector("#verdict");
    window.verdicts = [];
    const note = () => window.verdicts.push(verdict.textContent);
    new MutationObserver(note).observe(verdict, { childList: true });
  });
  const held = await holdFirst(tab.page, "check");
  await tab.paint("wall", [1, 3]);
  await held.asked;
  await tab.paint("wall", [2, 3]);
  held.release();
  await tab.settled();
  assert.deepEqual(await tab.page.evaluate(() => window.verdicts), ["Escape in 8 seconds"]);
});

scenario("a fault in pasted text is shown in place, and the level stays", async (tab) => {
  await tab.paste(ROOM, "level");
  await tab.click("Open");
  await tab.page.fill("#pasted", "@..\n.?>\n");
  await tab.click("Read");
  await tab.shows("#read-fault p:first-child", /^Line 2, column 2:/);
  await tab.shows("#read-fault mark", "?");
  await tab.press("Escape");
  assert.equal(await tab.levelText(), ROOM);
});

scenario("every example opens, solves to its par, and downloads under its name", async (tab) => {
  await tab.click("Open");
  const count = await tab.page.locator("#examples button").count();
  assert(count > 1);
  for (let at = 1; at < count; at++) {
    if (at > 1) await tab.click("Open");
    await tab.page.locator("#examples button").nth(at).press("Enter");
    await tab.settled();
    await tab.shows("#facts", /Par \d+ is the best time/);
  }
  const { name, bytes } = await tab.download("png");
  assert.match(name, /^[a-z-]+\.png$/);
  assert.equal(bytes.subarray(1, 4).toString(), "PNG");
});

scenario("a level is generated to order", async (tab) => {
  await tab.click("Generate");
  for (const [field, value] of Object.entries({ width: 6, height: 5, moves: 4, seed: 7 })) {
    await tab.type(`#order-${field}`, String(value));
  }
  await tab.press("Enter");
  await tab.shows("#notice-text", "Generated from seed 7.");
  await tab.shows("#size", "6×5");
  await tab.shows("#verdict-detail", /^4 moves/);
  await tab.shows("#facts", /is unique.*No traps/);
});

scenario("what is being typed is kept when the map is clicked", async (tab) => {
  await tab.paste(ROOM, "level");
  await tab.type("#title", "Hall");
  await tab.paint(null, [2, 1]);
  await tab.type("#par", "4");
  await tab.paint(null, [2, 2]);
  await tab.page.check("[name=brush][value=key]");
  await tab.type("#brush-color", "b");
  await tab.paint(null, [2, 3]);
  assert.equal(await tab.levelText(), '+++\ntitle = "Hall"\npar = 4\n+++\n@...>\n##b..\n.....\n');
});

scenario("what a resize cuts comes back with the next", async (tab) => {
  await tab.paste("@...#\n...#>\n", "level");
  await tab.page.focus("#width");
  await tab.press("ArrowDown", "ArrowDown");
  await tab.shows("#size", "3×2");
  await tab.reload();
  await tab.page.focus("#width");
  await tab.press("ArrowUp", "ArrowUp");
  assert.equal(await tab.levelText(), "@...#\n...#>\n");
});

scenario("the middle button pans, and does not paste the selection", async (tab) => {
  await tab.paste(ROOM, "level");
  await tab.type("#title", "@>");
  await tab.press("Control+a");
  await tab.page.evaluate(() => addEventListener("paste", () => (window.wasPasted = true)));
  const [x, y] = await tab.pointOf(2, 2);
  await tab.page.mouse.move(x, y);
  await tab.page.mouse.down({ button: "middle" });
  await tab.page.mouse.move(x + 60, y);
  await tab.page.mouse.up({ button: "middle" });
  await tab.page.click("#verdict", { button: "middle" });
  assert.deepEqual(await tab.pointOf(2, 2), [x + 60, y]);
  assert.equal(await tab.page.evaluate(() => window.wasPasted), undefined);
});

scenario("a double click in a dialog is one choice", async (tab) => {
  await tab.click("Open");
  await tab.page.getByRole("button", { name: /^The Citadel/ }).dblclick();
  await tab.shows("#name", "The Citadel");
  assert.equal(await tab.page.getAttribute("#undo", "aria-disabled"), "true");

  await tab.paste(ROOM, "level");
  const names = [];
  tab.page.on("download", (file) => names.push(file.suggestedFilename().split(".").at(-1)));
  await tab.click("Download");
  await tab.page.dblclick("#download-gif");
  await tab.page.waitForSelector("#download-dialog", { state: "hidden" });
  assert.equal(await tab.levelText(), ROOM);
  assert.deepEqual(names, ["gif", "level"]);
});

scenario("a nearest miss says what it missed", async (tab) => {
  await tab.click("Generate");
  await tab.page.check("[name=with][value=keys]");
  for (const [field, value] of Object.entries({ width: 6, height: 6, moves: 133, seed: 1 })) {
    await tab.type(`#order-${field}`, String(value));
  }
  await tab.press("Enter");
  await tab.shows("#notice-text", /nearest miss\. .*moves is \d+/);
});
