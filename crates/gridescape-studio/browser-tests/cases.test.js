// A judge's maps, files of several maps, and links to them.

import assert from "node:assert/strict";

import { eventually } from "./harness.js";
import { holdFirst, scenario, serverScenario } from "./suite.js";

async function openProblem(tab, number) {
  await tab.openProblem(number);
  await tab.shows("#problem-name", RegExp(number));
}

scenario("a problem's map shows the number that its judge expects", async (tab) => {
  const answers = {
    2206: "7",
    4485: "Problem 1: 6",
    20046: "5",
    2178: "11",
    14442: "7",
    1844: "6",
    1091: "4",
    2258: "3",
  };
  for (const [number, answer] of Object.entries(answers)) {
    await openProblem(tab, number);
    await tab.settled();
    await tab.shows("#expected-answer", answer);
  }
  await openProblem(tab, "2206");
  for (const view of ["Play", "Watch"]) {
    await tab.click(view);
    assert(await tab.page.isVisible("#expected-answer"));
  }
  await tab.page.check("[name=watching][value=searches]");
  await tab.page.waitForSelector("#scrub:enabled");
  await tab.page.press("#board", "End");
  await tab.shows("#caption-1", /Escape in 6 moves \(the judge counts 7\) · fastest$/);
});

scenario("a problem that asks for every distance is edited, played and written", async (tab) => {
  await openProblem(tab, "14940");
  await tab.shows("#verdict", "Distances from the start");
  await tab.shows("#long-answer", "1 0 0 -1\n2 1 2 0");
  await tab.paint("floor", [1, 3]);
  await tab.shows("#long-answer", "1 0 1 2\n2 1 2 0");
  assert.equal(await tab.inputText(), "2 4\n1 2 1 1\n1 1 1 0\n");
  await tab.click("Play");
  await tab.press("ArrowRight");
  await tab.shows("#play-clock", "1");
});

scenario(
  "an edit that breaks a promise says which, and a corner goal follows a resize",
  async (tab) => {
    await openProblem(tab, "2178");
    await tab.enter("#width", "6");
    await tab.enter("#height", "2");
    await tab.shows("#violations", "The map must have an escape.");
    await tab.shows("#fit", /has left/);
    await tab.enter("#height", "4");
    await tab.shows("#fit", /keeps/);
    assert.equal(await tab.inputText(), "4 6\n101111\n101011\n111011\n111111\n");
  },
);

scenario("going back to an edited case keeps the edits of both", async (tab) => {
  await tab.paste("2\n3 1\n#@.\n3 1\n.@#\n", "fire");
  await tab.paint("fire", [1, 3]);
  await tab.click("Next");
  await tab.shows("#name", "Baekjoon 5427 (2/2)");
  await tab.paint("wall", [1, 1]);
  await tab.click("Go back to it");
  await tab.shows("#name", "Baekjoon 5427 (1/2)");
  assert.equal(await tab.inputText(), "2\n3 1\n#@*\n3 1\n#@#\n");
  await tab.press("Control+z");
  await tab.reload();
  assert.equal(await tab.inputText(), "2\n3 1\n#@.\n3 1\n#@#\n");
  assert.deepEqual(await tab.storedNames(), ["Baekjoon 5427 (1/2)"]);
});

scenario("levels stay apart when one loses its start", async (tab) => {
  await tab.paste("@.>\n\n@#>\n\n@~>\n", "level");
  await tab.paint("floor", [1, 1]);
  await tab.click("Next");
  await tab.shows("#pager-place", "2 of 3");
  await tab.shows("#size", "3×1");
  await tab.shows("#verdict", "No escape");
});

scenario("a won level of a campaign leads to the next", async (tab) => {
  const file = (number, rows) => ({
    name: `${number}.level`,
    mimeType: "text/plain",
    buffer: Buffer.from(`+++\ntitle = "Room ${number}"\n+++\n${rows}\n`),
  });
  await tab.click("Open");
  await tab.page.setInputFiles("#file", [file(10, "@..>"), file(2, "@.>"), file(1, "@>")]);
  await tab.shows("#name", "Room 1");
  await tab.click("Play");
  await tab.press("ArrowRight");
  await tab.shows("#play-message", /^You escaped.*Press N/);
  await tab.page.click("#next.primary");
  await tab.shows("#name", "Room 2");
  await tab.shows("#play-moves", "0");
  await tab.press("n");
  await tab.shows("#name", "Room 10");
  assert.equal(await tab.page.getAttribute("#next", "aria-disabled"), "true");
});

scenario("a won case of a judge's input leads to the next", async (tab) => {
  await tab.paste("2\n2 1\n#@\n3 1\n#@.\n", "fire");
  await tab.click("Play");
  await tab.press("ArrowRight");
  await tab.shows("#play-message", /^You escaped.*Press N/);
  await tab.press("n");
  await tab.shows("#name", "Baekjoon 5427 (2/2)");
  await tab.shows("#play-moves", "0");
});

scenario("Play says the rule, and names the floors", async (tab) => {
  await tab.paste(
    '+++\nedge = "void"\njumps = [{ to = "knight" }]\nturn = { reverse = false }\n+++\n@~!.\n*#.>\n',
  );
  await tab.click("Play");
  await tab.shows(
    "#rule",
    /^Pull every lever, then get to an exit, ahead of the fire.* No turning back; knight's jumps; a step off the map is fatal\. Ice: /,
  );

  await tab.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (this.canvas.id === "board") window.written.add(text);
      fillText.call(this, text, ...place);
    };
  });
  await openProblem(tab, "6593");
  await eventually(() => tab.page.evaluate(() => [...window.written].join()), "Floor 1,Floor 2");
  await tab.shows("#rule", /floor/);
  await tab.press("ArrowDown");
  await tab.shows("#play-jumps", /Floor 2$/);
});

serverScenario("H does nothing while the winning move is on its way", async (tab) => {
  await tab.paste("@~~~~~~~~>\n", "level");
  await tab.click("Play");
  await tab.shows("#play-message", /^Get out/);
  const held = await holdFirst(tab.page, "play");
  await tab.press("ArrowRight");
  await held.asked;
  await tab.press("h");
  held.release();
  await tab.shows("#play-message", /^You escaped/);
  await tab.press("z");
  await tab.shows("#play-moves", "0");
});

scenario("a double click puts down one portal", async (tab) => {
  await tab.paste("@.#.>\n", "level");
  await tab.page.check("[name=brush][value=portal]");
  for (const column of [2, 4]) await tab.page.mouse.dblclick(...(await tab.pointOf(1, column)));
  await tab.shows("#verdict", /^Escape in/);
});

scenario("a link opens its level in Play, and a broken one says so", async (tab, { openTab }) => {
  const text = '+++\n# 메모\ntitle = "방 <b>"\n+++\n@.~>\n';
  await tab.paste(text);
  await tab.click("Share");
  await tab.shows("#share-message", /no code/);
  const link = await tab.page.inputValue("#share-link");
  const other = await openTab(link);
  await other.shows("#notice-text", /^Opened the level from the link/);
  await other.shows("#play-message", /^Get out/);
  assert.equal(await other.page.getAttribute("body", "data-view"), "play");
  assert.doesNotMatch(await other.page.textContent("#legend"), /Route/);
  assert.equal(await other.levelText(), text);
  await (await openTab(link.slice(0, -9))).shows("#notice-text", /cut short/);
  await (await openTab(link + "A".repeat(40_000))).shows("#notice-text", /too large/);
});

scenario("the least difficulty is a lower bound", async (tab) => {
  await tab.click("Generate");
  await tab.type("#order-moves", "");
  await tab.type("#order-easiest", "0.1");
  await tab.page.uncheck("#order-unique");
  await tab.page.uncheck("#order-no-traps");
  await tab.page.click("#order");
  await tab.shows("#notice-text", /^Generated from seed/);
  await tab.shows("#facts", /Difficulty (0\.[4-9]|[1-9])/);
});

/** Names of keys, products, file types and commands, and the way to the other language. */
const LATIN_IN_KOREAN =
  /gridescape|English|Ctrl|Shift|Alt|Space|Home|End|Enter|Esc|Tab|WASD|SVG|PNG|GIF|CSES|UVa|Advent of Code|abc\w+|BFS|DFS/g;

scenario(
  "Korean has no English and no backticks",
  async (tab) => {
    const strays = async () =>
      (await tab.page.innerText("body")).replace(LATIN_IN_KOREAN, "").match(/`|[A-Za-z][a-z]{2,}/g);
    await tab.paste("2 3\nJ..\n...\n", "fire-single");
    await tab.page.check("#all-tiles");
    await tab.paint("ice", [1, 2]);
    await tab.shows("#fit", /벗어났습니다/);
    assert.equal(await strays(), null);
    await tab.paste("@.~>\n", "level");
    for (const stop of ["#view-play", "#view-watch", "#generate", "#download"]) {
      await tab.page.press(stop, "Enter");
      assert.equal(await strays(), null, stop);
      await tab.press("Escape");
    }
    await tab.page.click("#open");
    await tab.page.fill("#pasted", "2 2\n11\n11\n");
    await tab.press("Control+Enter");
    await tab.shows("#read-fault", /형식을 고른/);
    assert.equal(await strays(), null);
  },
  { locale: "ko-KR" },
);
