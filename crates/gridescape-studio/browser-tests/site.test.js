// What only the static site has: its front door, and solutions that run in the browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { fill, hunt, MAZE, RICOCHET, solution } from "./hunting.js";
import { siteScenario } from "./suite.js";

const [LEVER, FIRE] = await Promise.all(["lever.py", "fire-single.py"].map(solution));
/** It takes the closed exit for a wall. */
const WRONG_LEVER = LEVER.replace('!= "X"', 'in "OS" + goal');
const ENDLESS = "def solution(maps):\n    while True:\n        pass\n";

/** On a busy machine, the largest maps may be too much for Pyodide. */
const NO_FAULT = /^Passed|^Not settled.* A browser is too slow/;

const WORDS = {
  "en-US": { wrong: /^Wrong answer/, stopped: "Stopped." },
  "ko-KR": { wrong: /틀렸|오답/, stopped: "중지했습니다." },
};

for (const [locale, words] of Object.entries(WORDS)) {
  const inLanguage = (name, run) => siteScenario(`${name}, in ${locale}`, run, { locale });

  inLanguage("a wrong Python solution is refuted, and its map is watched", async (tab) => {
    assert.match(await hunt(tab, "lever", WRONG_LEVER), words.wrong);
    await tab.shows("#hunt-got", /^-1/);
    await tab.shows("#hunt-expected", /^\d/);
    await tab.page.click("#hunt-watch");
    await tab.page.waitForSelector("body[data-view=watch] #scrub:enabled");
  });

  inLanguage("an endless solution is stopped by hand", async (tab) => {
    await fill(tab, "lever", ENDLESS);
    await tab.page.click("#hunt-go");
    await tab.page.waitForSelector("iframe", { state: "attached" });
    await tab.page.click("#hunt-go");
    await tab.shows("#hunt-message", words.stopped);
    assert.equal(await tab.page.locator("iframe").count(), 0);
    assert.match(await hunt(tab, "lever", "const solution = (maps) => 0"), words.wrong);
  });
}

siteScenario("a right Python solution passes", async (tab) => {
  assert.match(await hunt(tab, "lever", LEVER), /^Passed/);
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
  assert.match(await hunt(tab, "leetcode-200", ISLANDS), NO_FAULT);
  const diagonal = ISLANDS.replace("{(r + 1, c),", "{(r + 1, c + 1), (r - 1, c - 1), (r + 1, c),");
  assert.match(await hunt(tab, "leetcode-200", diagonal), /^Wrong answer/);
  await tab.shows("#hunt-input", /\[\["1","0"\],\["0","1"\]\]/);
  await tab.page.waitForSelector("#hunt-picture[src*='2%20regions']");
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
  assert.match(await hunt(tab, "leetcode-286", source), /^Passed/);
  const oneGate = source.replace("[]))", "[])).slice(0, 1)");
  assert.match(await hunt(tab, "leetcode-286", oneGate), /^Wrong answer/);
  await tab.shows("#hunt-got", /2147483647/);
  await tab.page.waitForSelector("#hunt-picture[src*='The%20spread%20ends']");
});

siteScenario("an endless solution is stopped at its limit", async (tab) => {
  assert.match(await hunt(tab, "lever", ENDLESS, "#hunt-input"), /^Time/);
});

siteScenario("a program may read standard input, and its crash has a line", async (tab) => {
  assert.match(await hunt(tab, "fire-single", FIRE), NO_FAULT);
  await hunt(tab, "fire-single", "input()\nprint([][0])\n");
  await tab.shows("#hunt-report", /line 2/i);
});

siteScenario("the browser's small stack accuses endless recursion, and no other", async (tab) => {
  const diving = (depth) =>
    `function dive(depth) { return depth ? 1 + dive(depth - 1) : 0; }
    ${RICOCHET.replace("const seen", `dive(${depth});\n  const seen`)}`;
  const deep = diving("30 * board.join().length");
  assert.match(await hunt(tab, "ricochet", deep), /^Not settled.* stack .* were not tried/);
  assert.equal(await tab.page.getAttribute("#hunt-message", "data-tone"), "warn");
  await tab.shows("#hunt-way-out", /gridescape studio --hunt ricochet/);
  assert.match(await hunt(tab, "ricochet", diving("-1")), /^Crash/);
  await tab.shows("#hunt-report", /a few thousand calls/);
});

siteScenario("Python's own limit on recursion is the judge's", async (tab) => {
  const source = "def solution(maps):\n    return solution(maps)\n";
  assert.match(await hunt(tab, "lever", source), /^Crash/);
  await tab.shows("#hunt-report", /RecursionError/);
  assert.doesNotMatch(await tab.page.textContent("#hunt-report"), /a few thousand calls/);
});

siteScenario(
  "a program that hangs on larger maps has a timeout, and a quadratic one no pass",
  async (tab) => {
    const hanging = MAZE.replace("const queue", "while (height * width > 1500);\nconst queue");
    assert.match(await hunt(tab, "2178", hanging, "#hunt-input"), /^Time/);
    const [height, width] = (await tab.page.textContent("#hunt-input")).split(/\s/);
    assert(height * width > 1500 && height * width < 3000, `${height}×${width}`);
    const listed = MAZE.replace("seen.has(key)", "[...seen].includes(key)");
    assert.match(await hunt(tab, "2178", listed, "#hunt-input"), /^(Right, but slow|Time)/);
    assert.notEqual(await tab.page.getAttribute("#hunt-message", "data-tone"), "good");
  },
);

siteScenario("a function that is to change its argument is judged by that", async (tab) => {
  const sources = {
    python: "def wallsAndGates(rooms):\n    rooms[0][0] = 77\n    return 88\n",
    javascript: "function wallsAndGates(rooms) { rooms[0][0] = 77; return 88; }",
  };
  for (const source of Object.values(sources)) {
    assert.match(await hunt(tab, "leetcode-286", source), /^Wrong answer/);
    await tab.shows("#hunt-got", /77/);
  }
});

siteScenario("a LeetCode source has lodash, and its globals carry over", async (tab) => {
  const source = `${await solution("leetcode-1293.js")}
    const real = shortestPath;
    let calls = 0;
    shortestPath = (grid, k) => _.sum([real(grid, k), Math.sign(calls++)]);`;
  assert.match(await hunt(tab, "leetcode-1293", source), /^Wrong answer on case 2/);
  await tab.shows("#hunt-report", /reset between cases/);
});

siteScenario("a program reaches neither a host nor the stored levels", async (tab, { server }) => {
  const source = `async function solution(board) {
    Promise.allSettled([fetch("${server.address}leak"), import("${server.address}leak.js")]);
    return Promise.try(() => indexedDB.open("gridescape")).then(() => 7000, () => 7003);
  }`;
  await hunt(tab, "ricochet", source);
  await tab.shows("#hunt-got", /^7003/);
  assert(!server.requests.some((path) => path.includes("leak")));
  tab.faults = tab.faults.filter((fault) => !fault.includes("leak"));
});

siteScenario("another language gets the steps to the studio, and the tests", async (tab) => {
  for (const [name, title] of [
    ["ricochet.cpp", /^This is C\+\+/],
    ["lever.java", /^This is Java/],
  ]) {
    await fill(tab, "flood", await solution(name));
    await tab.shows("#hunt-message", title);
    await tab.shows("#hunt-steps", /cargo install --locked.*gridescape studio --hunt flood/);
  }
  const [file] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.click("Download the tests"),
  ]);
  assert.equal(file.suggestedFilename(), "flood-tests.zip");
  assert.match(await readFile(await file.path(), "latin1"), /^PK[^]*020\.in[^]*020\.ans/);
});

siteScenario("a browser that cannot hunt is told the versions that can", async (tab) => {
  await tab.page.addInitScript(() => delete WebAssembly.promising);
  await tab.reload();
  await tab.page.click("#view-hunt");
  await tab.shows("#hunt-message", /Chrome or Edge 137, Firefox 153, Safari 27/);
  await tab.shows("#hunt-steps", /gridescape studio/);
});

/** With gzip, as a file host would send them. */
async function bytesServed({ address, requests }) {
  const read = (path) =>
    readFile(join(process.env.SITE, path.replace(new URL(address).pathname, "")));
  const files = await Promise.all([...new Set(requests)].map(read));
  return files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
}

siteScenario(
  "a first visit opens on Hunt with no engine, and a later one where it left",
  async (tab, { openTab, server }) => {
    server.requests.length = 0;
    await tab.reload();
    await tab.page.waitForSelector("body[data-view=hunt] #hunt:not([inert])");
    await tab.shows("#hunt-intro", /^\s*Paste your solution/);
    const first = await bytesServed(server);
    assert(first > 100_000 && first < 400_000, `${first} bytes`);
    await tab.click("Play");
    await tab.shows("#play-message", /^Get out/);
    assert((await bytesServed(server)) < 1_500_000);
    await (await openTab()).shows("nav [aria-pressed=true]", "Play");
  },
  { isFirstVisit: true },
);

siteScenario("the site has the licences of what it bundles", async (_, { server }) => {
  const text = await (await fetch(`${server.address}LICENSE-THIRD-PARTY.txt`)).text();
  for (const words of [
    "Mozilla Public License",
    "Bitstream",
    "tiny-skia",
    "tree-sitter-python",
    "Haverbeke",
  ]) {
    assert(text.includes(words), words);
  }
});
