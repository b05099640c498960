import assert from "node:assert/strict";

import { eventually } from "./harness.js";
import { holdFirst, scenario, serverScenario } from "./suite.js";
import { BURNING, FLOOR } from "./tab.js";

const [UP, DOWN, LEFT, RIGHT] = ["Up", "Down", "Left", "Right"].map((way) => `Arrow${way}`);

async function play(tab, text) {
  await tab.paste(text, "level");
  await tab.click("Play");
  await tab.shows("#play-message", /^Get out/);
}

scenario("a game is played to a win, over ice, a key and a lever", async (tab) => {
  await play(tab, "@2a3#\n###A#\n#>!.#\n");
  await tab.shows("#play-par", "10");
  await tab.press(UP);
  await tab.shows("#play-message", "That way is blocked.");
  await tab.press(RIGHT);
  await tab.shows("#play-clock", "3");
  await tab.shows("#inventory", "Lever 0/1Key a");
  await tab.press("d", DOWN, DOWN, LEFT, LEFT, LEFT);
  await tab.shows("#play-message", "You escaped in 10 seconds! Nobody can do better.");
  await tab.shows("#play-moves", "6");
});

scenario("a game is played to each death, and undone", async (tab) => {
  await play(tab, "O@..>\n#.###\n#*###\n");
  await eventually(() => tab.colorOf(2, 2), FLOOR);
  await tab.press(DOWN);
  await tab.shows("#play-message", "The fire caught you at second 1.");
  await eventually(() => tab.colorOf(2, 2), BURNING);
  await tab.press("z", LEFT);
  await tab.shows("#play-message", /^You fell/);
  await tab.click("Restart");
  await tab.shows("#play-moves", "0");
  await eventually(() => tab.colorOf(2, 2), FLOOR);
});

scenario("a hint is solved from the present cell and clock", async (tab) => {
  await play(tab, "*...>.@....>\n");
  await tab.press("h");
  await tab.shows("#play-message", "Go left. From here you can be out at second 2.");
  await tab.press(RIGHT, LEFT);
  await tab.click("Hint");
  await tab.shows("#play-message", "Go right. From here you can be out at second 7.");
  await tab.press(RIGHT, LEFT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT);
  await tab.shows("#play-message", "You escaped in 9 seconds! The best route saves 7 seconds.");
  await play(tab, "###~\n>@~~\n###~\n");
  await tab.press(RIGHT, UP, "h");
  await tab.shows("#play-message", "There is no escape from here.");
});

serverScenario("keys pressed while the engine is slow all count, in order", async (tab) => {
  await play(tab, "@....\n....>\n");
  const held = await holdFirst(tab.page, "play");
  await tab.press(RIGHT);
  await held.asked;
  await tab.press(UP, RIGHT, DOWN, "z", RIGHT, RIGHT, DOWN);
  held.release();
  await tab.shows("#play-message", /^You escaped in 5 seconds/);
});

scenario("an edit starts the game again, but a new title does not", async (tab) => {
  await play(tab, "@....\n....>\n");
  await tab.press(RIGHT, RIGHT);
  await tab.shows("#play-clock", "2");
  await tab.click("Edit");
  await tab.enter("#title", "Hall");
  await tab.reload();
  await tab.click("Play");
  await tab.shows("#play-clock", "2");
  await tab.click("Edit");
  await tab.paint("wall", [2, 1]);
  await tab.click("Play");
  await tab.shows("#play-clock", "0");
});

scenario("the escape is scrubbed, stepped, played and paused", async (tab) => {
  await tab.paste("*..@.3..>\n", "level");
  await tab.click("Watch");
  await tab.shows("#reading", "Second 0 of 7");
  await tab.page.fill("#scrub", "2");
  await tab.shows("#reading", "Second 4 of 7");
  await eventually(() => tab.colorOf(1, 5), BURNING);
  await tab.press(LEFT);
  await tab.shows("#reading", "Second 1 of 7");
  await eventually(() => tab.colorOf(1, 5), FLOOR);
  await tab.reload();
  await tab.shows("#reading", "Second 1 of 7");
  await tab.press("Space");
  await tab.shows("#reading", "Second 7 of 7");
  await tab.page.waitForSelector("#toggle:not(.playing)");

  await tab.page.selectOption("#speed", "0.25");
  const isPlaying = await tab.page.$eval("#toggle", (toggle) =>
    [1, 2].map(() => (toggle.click(), toggle.classList.contains("playing"))),
  );
  assert.deepEqual(isPlaying, [true, false]);
});

scenario("with no escape, the best attempt is shown to where it is cut off", async (tab) => {
  await tab.paste("@...>\n###*#\n", "level");
  await tab.shows("#verdict-detail", /cut off by the fire in row 1, column 3, at second 2/);
  await tab.page.mouse.move(...(await tab.pointOf(1, 2)));
  await tab.shows("#status", /you: second 1 · Fire: second 3$/);
  await tab.click("Watch");
  await tab.shows("#watch-message", /^No escape/);
  await tab.press("End");
  await tab.shows("#reading", "Second 2 of 2");
  await eventually(() => tab.colorOf(1, 3), BURNING);
});

scenario("two searches spread side by side, and the wrong one is named", async (tab) => {
  await tab.paste("@9>\n...\n", "level");
  await tab.click("Watch");
  await tab.page.check("[name=watching][value=searches]");
  await tab.shows("#caption-1", "0 of 4 states");
  await tab.page.waitForSelector("#scrub:enabled");
  await eventually(() => tab.colorOf(1, 1), FLOOR);
  await tab.page.fill("#scrub", "4");
  await tab.shows("#caption-0", /Escape in 10 seconds · wrong: the best is 4 seconds$/);
  await tab.shows("#caption-1", "4 states · Escape in 4 seconds · fastest");
  await tab.shows("#watch-message", /^BFS: .*counts moves/);
  await eventually(() => tab.colorOf(1, 1), "#86aef2");
  await tab.page.selectOption("#algorithm-0", "a-star");
  await tab.shows("#caption-0", /Escape in 4 seconds · fastest$/);
});

scenario(
  "the reason for a wrong search is true of the map, and the keys follow a click",
  async (tab) => {
    await tab.click("Watch");
    await tab.click("Open");
    await tab.page.fill("#pasted", "5 5\nRRRRR\nRT11R\nR9R1R\nR99ER\nRRRRR\n");
    await tab.click("Read");
    await tab.shows("#reading", "Second 0 of 3");
    await tab.press("Space");
    await tab.shows("#reading", /^Second (\d+) of \1$/);
    assert(await tab.page.isHidden("#open-dialog"));
    await tab.page.click("[name=watching][value=searches]");
    await tab.page.waitForSelector("#scrub:enabled");
    await tab.press(RIGHT);
    await tab.shows("#reading", "1 state");
    await tab.press("Space");
    await tab.shows("#watch-message", /^BFS: .*2 moves/);
    assert.doesNotMatch(await tab.page.textContent("#watch-message"), /fewer|less than/i);
  },
);

scenario("a shut exit says why, and a restart can be undone", async (tab) => {
  await play(tab, "@.>!\n");
  await tab.press(RIGHT, RIGHT);
  await tab.shows("#play-message", "The way out is shut until you pull 1 more lever.");
  await tab.press("r", "r");
  await tab.shows("#play-moves", "0");
  await tab.reload();
  await tab.press("z");
  await tab.shows("#play-moves", "2");
});
