// Hunt's form and its verdicts, on either host.

import assert from "node:assert/strict";

import { eventually, startServer } from "./harness.js";
import {
  choose,
  codeIn,
  enterHunt,
  fill,
  GIVES_ZERO,
  hunt,
  MAZE,
  RICOCHET,
  runUntil,
  solution,
  write,
} from "./hunting.js";
import { scenario, serverScenario } from "./suite.js";

const FOUND = "#hunt-input";

const chosen = (tab, expected) => eventually(() => tab.page.inputValue("#hunt-problem"), expected);
const hasCode = (tab, expected) => eventually(() => codeIn(tab), expected);

async function reloadHunt(tab) {
  await tab.reload();
  await tab.page.waitForSelector("#hunt:not([inert])");
}

scenario("a problem is found by its number, either title or its address", async (tab) => {
  await enterHunt(tab);
  for (const [query, label] of [
    ["2178", /^Baekjoon 2178 · /],
    ["백준 7576번", /^Baekjoon 7576 · /],
    ["게임 맵 최단거리", /^Programmers 1844 · /],
    ["number of islands", /^LeetCode 200 · /],
  ]) {
    await tab.page.fill("#hunt-problem", query);
    await tab.shows("#hunt-problems [aria-selected=true] b", label);
    await tab.press("Enter");
    await chosen(tab, label);
  }
  await tab.page.fill(
    "#hunt-problem",
    "https://leetcode.com/problems/rotting-oranges/description/",
  );
  await chosen(tab, /^LeetCode 994 · /);
  await tab.page.fill("#hunt-problem", "no such thing");
  await tab.shows("#hunt-problems", /^A problem file of my ownNo listed problem/);
  await tab.press("Escape");
  await chosen(tab, /^LeetCode 994 · /);
  await tab.page.click("#hunt-problem");
  const labels = await tab.page.locator("#hunt-problems b").allTextContents();
  assert.deepEqual(
    labels.filter((it) => !/^[A-Z][\w ]+ \S*\d\S* · ./.test(it)),
    ["A problem file of my own"],
  );
});

scenario("the problem is the same across the page", async (tab) => {
  for (const number of ["2206", "1012"]) {
    await tab.openProblem(number);
    await tab.shows(number === "2206" ? "#problem-name" : "#read-chart", RegExp(number));
    await tab.press("Escape");
    await enterHunt(tab);
    await chosen(tab, RegExp(`^Baekjoon ${number}`));
  }
  await choose(tab, "4485");
  await tab.click("Edit");
  await tab.shows("#problem-name", /^Baekjoon 4485/);
});

scenario(
  "each problem keeps its code, and no paste or click loses any",
  async (tab, { openTab }) => {
    await enterHunt(tab);
    await tab.pasteHere(MAZE);
    await hasCode(tab, MAZE);
    assert.equal(await tab.page.inputValue("#hunt-source-language"), "javascript");
    await choose(tab, "2178");
    await hasCode(tab, MAZE);

    await tab.page.click("#hunt-summary");
    await tab.pasteHere("print(1)");
    await tab.shows("#notice-text", "Your code is unchanged.");
    await hasCode(tab, MAZE);
    await tab.click("Replace it with the new text");
    await hasCode(tab, "print(1)");
    assert.equal(await tab.page.inputValue("#hunt-source-language"), "python");
    await reloadHunt(tab);
    await tab.page.click("#hunt-undo");
    await hasCode(tab, MAZE);

    await choose(tab, "lever");
    await hasCode(tab, "");
    await tab.page.keyboard.type("def solution(maps):\nreturn 1");
    await hasCode(tab, "def solution(maps):\n    return 1");
    await choose(tab, "2178");
    await hasCode(tab, MAZE);
    const other = await openTab();
    await enterHunt(other);
    await write(other, "print(2)");
    await hasCode(tab, "print(2)");
  },
);

scenario("code that is pasted first goes to the problem that is chosen next", async (tab) => {
  await enterHunt(tab);
  await tab.pasteHere(MAZE.replaceAll("  ", "\u00a0 "));
  await tab.openProblem("2178");
  await tab.shows("#problem-name", /2178/);
  await enterHunt(tab);
  await hasCode(tab, MAZE);

  await reloadHunt(tab);
  await write(tab, "print(7576)");
  await tab.openProblem("7576");
  await tab.shows("#read-chart", /7576/);
  await tab.press("Escape");
  await chosen(tab, /7576/);
  await hasCode(tab, "print(7576)");
  await choose(tab, "1012");
  await hasCode(tab, "");
  await tab.shows("#notice-text", "Your code is kept under Baekjoon 7576.");
  assert.equal(await tab.page.isVisible("#hunt-try"), false);
  await choose(tab, "2178");
  await hasCode(tab, MAZE);

  await tab.page.focus("#hunt-source-language");
  await tab.press("Tab", "Tab");
  await tab.page.waitForSelector("#hunt-go:focus");
  await hasCode(tab, MAZE);
});

scenario("a program that is given to Open is sent on to Hunt, and an array is not", async (tab) => {
  await tab.paste("let mut grid = vec![vec![0, 0], vec![1, 0]];", "leetcode-1091");
  await tab.shows("#size", "2×2");

  // The engine finds a map in this one's array of directions.
  const source = await solution("boj-1600.c");
  await tab.click("Open");
  await tab.page.fill("#pasted", source);
  await tab.click("Read");
  await tab.shows("#read-fault p", /^This looks like a program.* use Hunt/);
  await tab.click("Take it to Hunt");
  await hasCode(tab, source);

  await tab.click("Open");
  await tab.page.selectOption("#format", "boj-2178");
  const file = { name: "maze.js", mimeType: "text/plain", buffer: Buffer.from(MAZE) };
  await tab.page.setInputFiles("#file", file);
  await tab.page.getByRole("button", { name: "Take it to Hunt" }).press("Enter");
  await tab.shows("#notice-text", "Your code is unchanged.");
  await tab.page.press("#notice-action", "Enter");
  await hasCode(tab, MAZE);
});

scenario("a verdict goes with the code or the problem, and comes back with them", async (tab) => {
  assert.match(await hunt(tab, "ricochet", RICOCHET), /^Passed/);
  assert.equal(await tab.page.getAttribute("#hunt-message", "data-tone"), "good");
  await tab.page.locator("#hunt-source .cm-content").press("x");
  await tab.shows("#hunt-message", "");
  await tab.press("Control+z");
  await tab.shows("#hunt-message", /^Passed/);
  await choose(tab, "lever");
  await tab.shows("#hunt-message", "");
  await choose(tab, "ricochet");
  await tab.shows("#hunt-message", /^Passed/);
});

scenario(
  "a report outlasts Back and a reload, and its input is copied and shared",
  async (tab, { openTab }) => {
    const headline = await hunt(tab, "ricochet", GIVES_ZERO, FOUND);
    const input = await tab.page.textContent("#hunt-input");
    await tab.click("Watch this map");
    await tab.shows("#watch-message", /^No escape/);
    await tab.page.goBack();
    await tab.page.waitForSelector("#hunt-picture");
    await reloadHunt(tab);
    await tab.shows("#hunt-message", headline);
    await tab.click("Copy the input");
    await tab.shows("#notice-text", /clipboard/);
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), input);

    await tab.paste("@....>\n", "level");
    await enterHunt(tab);
    await tab.click("Share");
    await tab.shows("#share-message", /failing input, and no code/);
    const link = await tab.page.inputValue("#share-link");
    assert.doesNotMatch(link, /~/);
    const other = await openTab(link);
    await other.shows("nav [aria-pressed=true]", "Play");
    assert.equal(await other.inputText(), input);
  },
);

scenario("a failing map that is no level is shared as its picture", async (tab, { openTab }) => {
  await hunt(tab, "leetcode-200", "const numIslands = (grid) => 1;", FOUND);
  await tab.click("Share this input");
  await tab.shows("#share-message", /failing input/);
  const other = await openTab(await tab.page.inputValue("#share-link"));
  await other.shows("#read-chart pre", await tab.page.textContent("#hunt-expected"));
});

scenario("a source that cannot be judged is told what to do, with its line", async (tab) => {
  await enterHunt(tab);
  await tab.click("Find a counterexample");
  await tab.shows("#notice-text", "Choose the problem first.");
  for (const [source, line] of [
    [RICOCHET.replace("new Set()", "new Set(]"), /new Set\(\]/],
    ["def solution(board):\n    x = 1\n    if x = 2:\n        return 1\n", /if x = 2/],
  ]) {
    assert.match(await hunt(tab, "ricochet", source), /syntax error|does not compile/);
    await tab.shows("#hunt-source .faulty", line);
    await tab.shows("#hunt-log", /SyntaxError/);
  }
  const renamed = `${RICOCHET.replace("const solution", "const solve")}console.log(solve(["RG"]));`;
  assert.match(
    await hunt(tab, "ricochet", renamed),
    /^The judge calls a function named “solution”/,
  );
  const reading = renamed.replace(
    '["RG"]',
    'require("fs").readFileSync(0, "utf8").trim().split("\\n")',
  );
  await hunt(tab, "ricochet", reading.replace(/console.log\('stuck.*/, ""));
  await tab.shows("#hunt-report .warn", /^The judge calls a function solution/);
  assert.equal(await tab.page.getAttribute("#hunt-message", "data-tone"), "warn");
});

scenario("a solution of another problem is asked about", async (tab) => {
  await hunt(tab, "1261", MAZE, "#hunt-meant");
  await tab.page.locator("#hunt-meant button", { hasText: "Baekjoon 2178" }).click();
  await chosen(tab, /^Baekjoon 2178/);
  await hasCode(tab, MAZE);
  await tab.shows("#hunt-message", /^Passed/);
});

const WALLS = `title = "Count the walls"
input = { lines = ["height width", "rows"] }
legend = { "." = "floor", "#" = "wall" }
limits = { side = [1, 8] }
answer = { measure = "reference" }
`;
const COUNTING = `console.log(require("fs").readFileSync(0, "utf8").split("#").length - 1);`;

scenario("a problem file and a right program can be pasted", async (tab) => {
  await fill(tab, "no such thing", COUNTING.replace('"#"', "/#+/"));
  await tab.page.fill("#hunt-file", WALLS.replace('"wall"', '"wal"'));
  await tab.shows("#hunt-file-fault", /^Line 3, column \d+: /);
  await tab.page.fill("#hunt-file", WALLS);
  await tab.page.waitForSelector("#hunt-right");
  await tab.click("Find a counterexample");
  await tab.shows("#notice-text", /from a right program/);
  await write(tab, COUNTING, "#hunt-right");
  assert.match(await runUntil(tab, FOUND), /^Wrong answer/);
  await tab.shows("#hunt-input", "1 2\n##\n");
  await tab.shows("#hunt-expected", "2");
  await reloadHunt(tab);
  await tab.shows("#hunt-got", "1");
  assert.equal(await tab.page.inputValue("#hunt-file"), WALLS);
});

serverScenario(
  "the studio hunts Java, but only at the address that it printed",
  async (_, tools) => {
    const server = await startServer(["--hunt", "lever"]);
    tools.after(server.stop);
    const tab = await tools.openTab(server.address);
    await chosen(tab, /^Programmers 159993/);
    await write(
      tab,
      "class Solution {\n  public int solution(String[] maps) {\n    return maps[999].length();\n  }\n}",
    );
    assert.match(await runUntil(tab, "#hunt-lines"), /^Crash/);
    await tab.shows("#hunt-source .faulty", /maps\[999\]/);

    await write(tab, "class Solution {\n  public int solve(String[] maps) { return 1; }\n}");
    assert.match(await runUntil(tab), /^The judge calls a function named “solution”/);

    const stranger = await tools.openTab(new URL("/", server.address).href);
    await enterHunt(stranger);
    assert.match(await runUntil(stranger), /^To run code, open the whole address/);
    await server.stop();
    assert.match(await runUntil(tab), /^The studio has stopped.* open the new address/);
  },
);
