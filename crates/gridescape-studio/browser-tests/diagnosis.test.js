// What the static site's Hunt shows after a counterexample: a repair, or the program's own search.

import assert from "node:assert/strict";

import { hunt, huntUntil, huntWholly, solution } from "./hunting.js";
import { siteScenario } from "./suite.js";

/** Its comment must stay text in the diff. */
const STACK = `n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
todo = [(0, 0)]
while todo:  # <img src=x>
    r, c = todo.pop()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and dist[y][x] == 0:
            dist[y][x] = dist[r][c] + 1
            todo.append((y, x))
print(dist[n - 1][m - 1])
`;
const GIVES_ZERO = (await solution("ricochet.js")).replace("return -1", "return 0");

const texts = (tab, selector) => tab.page.locator(selector).allTextContents();

siteScenario("a Python solution is repaired", async (tab) => {
  assert.match(await huntWholly(tab, "boj-2178", "python", STACK), /^Wrong answer/);
  await tab.shows("#hunt-patch", /passes a whole hunt[^]*Line 7: /);
  assert.deepEqual(await texts(tab, "#hunt-diff del"), ["-    r, c = todo.pop()\n"]);
  assert.deepEqual(await texts(tab, "#hunt-diff ins"), ["+    r, c = todo.pop(0)\n"]);
  await tab.shows("#hunt-diff", /# <img src=x>/);
  assert.equal(await tab.page.locator("#hunt-trace, iframe").count(), 0);
  assert.equal(await tab.page.inputValue("#hunt-source"), STACK);
});

siteScenario(
  "a JavaScript solution is repaired, in Korean",
  async (tab) => {
    await huntWholly(tab, "ricochet", "javascript", GIVES_ZERO);
    assert.deepEqual(await texts(tab, "#hunt-diff ins"), ["+  return -1;\n"]);
    await tab.shows("#hunt-patch", /통과[^]*18번째 줄/);
  },
  { locale: "ko-KR" },
);

siteScenario("with no repair, the program's table stands beside the true one", async (tab) => {
  await hunt(tab, "boj-2178", "python", STACK);
  await tab.shows("#hunt-trace", /Line 10 gives row \d+, column \d+ the value \d+ in `dist`/);
  const [own, truth] = (await texts(tab, "#hunt-tables mark")).map(Number);
  assert(own > truth, `${own} and ${truth}`);
  const [rows, columns] = (await tab.page.textContent("#hunt-input")).split(/\s/);
  assert.equal(await tab.page.locator("#hunt-tables tr").count(), 2 * rows);
  assert.equal(await tab.page.locator("#hunt-tables td").count(), 2 * rows * columns);
});

siteScenario("Stop keeps what was found", async (tab) => {
  const endings = { "#hunt-input": /Stopped\.$/, ".repairing": /search for a repair was stopped/ };
  for (const [moment, ending] of Object.entries(endings)) {
    const headline = await huntUntil(tab, moment, "ricochet", "javascript", GIVES_ZERO);
    assert.match(headline, /^Wrong answer/);
    await tab.shows("#hunt-expected", /^-1/);
    await tab.shows("#hunt-report", ending);
    assert.equal(await tab.page.locator("#hunt-patch, iframe").count(), 0);
  }
});
