// What only the static site has: Hunt and Share.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { begin, hunt, huntUntil, solution } from "./hunting.js";
import { siteScenario } from "./suite.js";

const [LEVER, FIRE, RICOCHET] = await Promise.all(
  ["lever.py", "fire-single.py", "ricochet.js"].map(solution),
);
/** It takes the closed exit for a wall. */
const WRONG_LEVER = LEVER.replace('!= "X"', 'in "OS" + goal');
const ENDLESS = "def solution(maps):\n    while True:\n        pass\n";

const WORDS = {
  "en-US": { wrong: /^Wrong answer/, stopped: "Stopped." },
  "ko-KR": { wrong: /틀렸|오답/, stopped: "중지했습니다." },
};

for (const [locale, words] of Object.entries(WORDS)) {
  const inLanguage = (name, run) => siteScenario(`${name}, in ${locale}`, run, { locale });

  inLanguage("a wrong Python solution is refuted, and its map is watched", async (tab) => {
    assert.match(await hunt(tab, "lever", "python", WRONG_LEVER), words.wrong);
    await tab.shows("#hunt-got", /^-1/);
    await tab.shows("#hunt-expected", /^\d/);
    await tab.page.click("#hunt-watch");
    await tab.page.waitForSelector("body[data-view=watch] #scrub:enabled");
  });

  inLanguage("an endless solution is stopped by hand", async (tab) => {
    await begin(tab, "lever", "python", ENDLESS);
    await tab.page.waitForSelector("iframe", { state: "attached" });
    await tab.page.click("#hunt-go");
    await tab.shows("#hunt-message", words.stopped);
    assert.equal(await tab.page.locator("iframe").count(), 0);
    assert.match(
      await hunt(tab, "lever", "javascript", "const solution = (maps) => 0"),
      words.wrong,
    );
  });
}

siteScenario("a right Python solution passes", async (tab) => {
  assert.match(await hunt(tab, "lever", "python", LEVER), /^Passed/);
});

const ISLANDS = `class Solution:
    def numIslands(self, grid):
        land = {(r, c) for r, row in enumerate(grid) for c, it in enumerate(row) if it == "1"}
        count = 0
        while land:
            count, stack = count + 1, [land.pop()]
            while stack:
                r, c = stack.pop()
                near = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & land
                land -= near
                stack += near
        return count
`;

siteScenario("a solution that counts regions is hunted, and its map is drawn", async (tab) => {
  assert.match(await hunt(tab, "leetcode-200", "python", ISLANDS), /^Passed/);
  const diagonal = ISLANDS.replace("{(r + 1, c),", "{(r + 1, c + 1), (r - 1, c - 1), (r + 1, c),");
  assert.match(await hunt(tab, "leetcode-200", "python", diagonal), /^Wrong answer/);
  await tab.shows("#hunt-input", /\[\["1","0"\],\["0","1"\]\]/);
  await tab.page.waitForSelector("#hunt-chart img[alt='2 regions']");
  assert.equal(await tab.page.locator("#hunt-watch").count(), 0);
});

siteScenario("a JavaScript solution that changes its argument is hunted", async (tab) => {
  const source = `function wallsAndGates(rooms) {
    const queue = rooms.flatMap((row, r) => row.flatMap((it, c) => (it === 0 ? [[r, c]] : [])));
    for (const [r, c] of queue) {
      for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
        if (rooms[y]?.[x] !== 2147483647) continue;
        rooms[y][x] = rooms[r][c] + 1;
        queue.push([y, x]);
      }
    }
  }`;
  assert.match(await hunt(tab, "leetcode-286", "javascript", source), /^Passed/);
  const oneGate = source.replace("[]))", "[])).slice(0, 1)");
  assert.match(await hunt(tab, "leetcode-286", "javascript", oneGate), /^Wrong answer/);
  await tab.shows("#hunt-got", /2147483647/);
  await tab.page.waitForSelector("#hunt-chart img[alt^='The spread ends']");
});

siteScenario("an endless solution is stopped at its limit", async (tab) => {
  assert.match(await huntUntil(tab, "#hunt-input", "lever", "python", ENDLESS), /^Time/);
});

siteScenario("a program may read standard input, and its crash has a line", async (tab) => {
  assert.match(await hunt(tab, "fire-single", "python", FIRE), /^Passed/);
  await hunt(tab, "fire-single", "python", "input()\nprint([][0])\n");
  await tab.shows("#hunt-report", /line 2/i);
});

siteScenario("the browser's small stack accuses endless recursion, and no other", async (tab) => {
  const diving = (depth) =>
    `function dive(depth) { return depth ? 1 + dive(depth - 1) : 0; }
    ${RICOCHET.replace("const seen", `dive(${depth});\n  const seen`)}`;
  const deep = diving("30 * board.join().length");
  assert.match(await hunt(tab, "ricochet", "javascript", deep), /^Passed/);
  await tab.shows("#hunt-report", /Larger maps were left out/);
  assert.match(await hunt(tab, "ricochet", "javascript", diving("-1")), /^Crash/);
  await tab.shows("#hunt-report", /a few thousand calls/);
});

siteScenario("Python's own limit on recursion is the judge's", async (tab) => {
  const source = "def solution(maps):\n    return solution(maps)\n";
  assert.match(await hunt(tab, "lever", "python", source), /^Crash/);
  await tab.shows("#hunt-report", /RecursionError/);
  assert.doesNotMatch(await tab.page.textContent("#hunt-report"), /a few thousand calls/);
});

siteScenario("a wrong JavaScript solution is refuted, and survives a reload", async (tab) => {
  const source = RICOCHET.replace("return -1", "return 0");
  assert.match(await hunt(tab, "ricochet", "javascript", source), /^Wrong answer/);
  await tab.reload();
  assert.equal(await tab.page.inputValue("#hunt-source"), source);
  assert.equal(await tab.page.inputValue("#hunt-problem"), "ricochet");
});

siteScenario("a function that is to change its argument is judged by that", async (tab) => {
  const sources = {
    python: "def wallsAndGates(rooms):\n    rooms[0][0] = 77\n    return 88\n",
    javascript: "function wallsAndGates(rooms) { rooms[0][0] = 77; return 88; }",
  };
  for (const [language, source] of Object.entries(sources)) {
    assert.match(await hunt(tab, "leetcode-286", language, source), /^Wrong answer/);
    await tab.shows("#hunt-got", /77/);
  }
});

siteScenario("a LeetCode source has lodash, and its globals carry over", async (tab) => {
  const source = `${await solution("leetcode-1293.js")}
    const real = shortestPath;
    let calls = 0;
    shortestPath = (grid, k) => _.sum([real(grid, k), Math.sign(calls++)]);`;
  assert.match(await hunt(tab, "leetcode-1293", "javascript", source), /^Wrong answer on case 2/);
  await tab.shows("#hunt-report", /reset between cases/);
});

siteScenario("a program reaches neither a host nor the stored levels", async (tab, { server }) => {
  const source = `async function solution(board) {
    const tries = [
      () => fetch("${server.address}leak"),
      () => import("${server.address}leak.js"),
      () => indexedDB.open("gridescape"),
    ];
    const ends = await Promise.allSettled(tries.map(async (attempt) => attempt()));
    return 7000 + ends.filter(({ status }) => status === "rejected").length;
  }`;
  await hunt(tab, "ricochet", "javascript", source);
  await tab.shows("#hunt-got", /^7003/);
  assert(!server.requests.some((path) => path.includes("leak")));
  tab.faults = tab.faults.filter((fault) => !fault.includes("leak"));
});

siteScenario("a source that cannot start gets no verdict", async (tab) => {
  assert.equal(await hunt(tab, "lever", "python", " "), "Paste a solution first.");
  assert.match(await hunt(tab, "lever", "javascript", LEVER), /could not be started/);
});

siteScenario("a link holds the level, and a broken one says so", async (tab, { openTab }) => {
  const text = '+++\n# 메모\ntitle = "방 <b>"\n+++\n@.~>\n';
  await tab.paste(text);
  await tab.click("Share");
  await tab.shows("#share-message", /no code/);
  const link = await tab.page.inputValue("#share-link");
  const other = await openTab(link);
  await other.shows("#notice-text", /^Opened the level from the link/);
  assert.equal(await other.levelText(), text);
  await (await openTab(link.slice(0, -9))).shows("#notice-text", /cut short/);
  await (await openTab(link + "A".repeat(40_000))).shows("#notice-text", /too large/);
});

siteScenario("the editor's first load is under 1.5 MB", async (_, { openTab, server }) => {
  server.requests.length = 0;
  await (await openTab()).settled();
  const base = new URL(server.address).pathname;
  const read = (path) => readFile(join(process.env.SITE, path.replace(base, "")));
  const files = await Promise.all([...new Set(server.requests)].map(read));
  const size = files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  assert(size > 100_000 && size < 1_500_000, `${size} bytes`);
});

siteScenario("the site has the licences of what it bundles", async (_, { server }) => {
  const text = await (await fetch(`${server.address}LICENSE-THIRD-PARTY.txt`)).text();
  for (const words of ["Mozilla Public License", "Bitstream", "tiny-skia", "tree-sitter-python"]) {
    assert(text.includes(words), words);
  }
});
