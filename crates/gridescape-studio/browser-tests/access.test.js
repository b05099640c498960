import assert from "node:assert/strict";

import { eventually, isFirefox } from "./harness.js";
import { scenario } from "./suite.js";

scenario("a level is made and won with the keyboard alone", async (tab) => {
  await tab.tabTo("#open");
  await tab.press("Enter");
  await tab.page.keyboard.insertText("@...>\n.....\n.....\n");
  await tab.press("Control+Enter");
  await tab.shows("#size", "5×3");
  await tab.tabTo("#board");
  await tab.press("ArrowRight", "1", "Space", "Shift+ArrowDown");
  await tab.shows("#announcer", "row 2, column 2: Wall");
  await tab.shows("#verdict", "Escape in 8 seconds");
  await tab.press("Delete", "3", "r", "ArrowRight", "Enter", "ArrowRight", "ArrowDown", "Enter");
  assert.equal(await tab.levelText(), "@#..>\n..~~.\n..~~.\n");
  await tab.tabTo("#view-play");
  await tab.press("Enter", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp");
  await tab.shows("#play-message", /^You escaped in 6 seconds/);
});

scenario(
  "a map is pasted straight onto the page, and letters work under a Korean layout",
  async (tab) => {
    await tab.pasteHere('["SOOOL", "XXXXO", "EOOOO", "XXXXX", "XXXXX"]');
    await tab.shows("#verdict", "Escape in 10 seconds");
    await tab.click("Play");
    await tab.page.dispatchEvent("#board", "keydown", { key: "ㅇ", code: "KeyD" });
    await tab.shows("#play-moves", "1");
  },
);

scenario(
  "one finger paints, and two zoom without painting",
  async (tab) => {
    await tab.paste("@...>\n.....\n.....\n", "level");
    const touch = await tab.fingers();
    await tab.page.touchscreen.tap(...(await tab.pointOf(1, 3)));
    const [left, right] = [await tab.pointOf(2, 2), await tab.pointOf(2, 4)];
    await touch("touchStart", left);
    await touch("touchStart", left, right);
    await touch("touchMove", await tab.pointOf(2, 1), await tab.pointOf(2, 5));
    await touch("touchEnd");
    await eventually(async () => (await tab.pointOf(2, 2))[0] < left[0] - 20, true);
    assert.equal(await tab.levelText(), "@.#.>\n.....\n.....\n");
  },
  { hasTouch: true, needsChromium: "only Chromium takes two fingers" },
);

const PHONES = [
  ["en-US", { width: 360, height: 640 }, "light"],
  ["ko-KR", { width: 360, height: 640 }, "dark"],
  ["ko-KR", { width: 640, height: 360 }, "light"],
];

/** The controls that have no name, do not fit across the window or are too small for a thumb. */
function faultyControls() {
  const controls = document.querySelectorAll("button, input, select, textarea, canvas[id]");
  const isFaulty = (control) => {
    const label = control.labels?.[0] ?? control;
    const { left, right, height } = label.getBoundingClientRect();
    return (
      !(control.ariaLabel || label.textContent.trim()) ||
      left < 0 ||
      right > innerWidth ||
      height < 40
    );
  };
  const bad = [...controls].filter((control) => control.checkVisibility() && isFaulty(control));
  const blank = [...document.querySelectorAll("[data-text]:empty")];
  const wide = document.documentElement.scrollWidth > innerWidth ? [document.body] : [];
  return [...bad, ...blank, ...wide].map((element) => element.cloneNode().outerHTML);
}

for (const [locale, viewport, colorScheme] of PHONES) {
  const name = `a ${viewport.width}×${viewport.height} phone in ${locale} has room for all, and plays by swipes`;
  const check = async (tab) => {
    assert.equal(await tab.page.getAttribute("html", "lang"), locale.slice(0, 2));
    const paper = await tab.page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    assert.equal(parseInt(paper.slice(4)) < 128, colorScheme === "dark");
    await tab.paste('+++\njumps = [{ to = "knight" }]\n+++\n@....\n....>\n');
    const stops = [
      "#view-hunt",
      "#view-edit",
      "#view-watch",
      "[name=watching][value=searches]",
      "#view-play",
    ];
    for (const stop of [...stops, "#open", "#generate", "#download"]) {
      await tab.tap(stop);
      if (stop === "#view-hunt") await tab.page.waitForSelector("#hunt:not([inert])");
      assert.deepEqual(await tab.page.evaluate(faultyControls), [], stop);
      await tab.press("Escape");
    }

    await tab.page.waitForSelector("#play-jumps button");
    for (const part of [
      "#board",
      "#play-message",
      "#play-U",
      "#play-D",
      "#play-restart",
      "#play-jumps",
    ]) {
      const { y, height } = await tab.page.locator(part).boundingBox();
      assert(y >= 0 && y + height <= viewport.height, `${part} is on the screen`);
    }
    await tab.shows("#play-message", /tap a ring|동그라미/);
    if (isFirefox) return;
    const middle = await tab.pointOf(1, 3);
    await tab.swipe(middle, [middle[0] + 70, middle[1] + 10]);
    await tab.shows("#play-moves", "1");
    assert.deepEqual(await tab.pointOf(1, 3), middle);
    await tab.page.touchscreen.tap(...(await tab.pointOf(2, 4)));
    await tab.shows("#play-moves", "2");
    await tab.tap("#play-R");
    await tab.shows("#play-message", /^(You escaped in 3|3초 만에 탈출)/);
  };
  scenario(name, check, { locale, viewport, colorScheme, hasTouch: true, isMobile: true });
}

scenario(
  "the engine's messages and the examples follow the language",
  async (tab) => {
    await tab.shows("#name", "금고");
    await tab.paste("@#>\n", "level");
    await tab.shows("#verdict-detail", /^[^a-z]+$/);
    await tab.click("열기");
    await tab.page.fill("#pasted", "@..\n.?>\n");
    await tab.click("불러오기");
    await tab.shows("#read-fault p:first-child", /^2번째 줄 2번째 글자: [^a-z]+$/);
    await tab.press("Escape");
    await tab.click("English");
    await tab.shows("#verdict-detail", /^Every exit is walled off/);
  },
  { locale: "ko-KR" },
);
