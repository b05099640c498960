// What Hunt shows after a counterexample: a repair, or the program's own search.

import assert from "node:assert/strict";

import { codeIn, GIVES_ZERO, hunt, steadyClock, TO_THE_END, WHOLE_HUNT } from "./hunting.js";
import { scenario, siteScenario } from "./suite.js";

const STACK = `n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
todo = [(0, 0)]
while todo:
    r, c = todo.pop()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and maze[y][x] == "1" and dist[y][x] == 0:
            dist[y][x] = dist[r][c] + 1
            todo.append((y, x))
print(dist[n - 1][m - 1])
`;

const texts = (tab, selector) => tab.page.locator(selector).allTextContents();

scenario(
  "the wrong solution on offer is drawn, marked, repaired and passed, by keyboard alone",
  async (tab) => {
    await steadyClock(tab);
    await tab.tabTo("#view-hunt");
    await tab.press("Enter");
    await tab.tabTo("#hunt-try");
    await tab.press("Enter");
    await tab.page.waitForSelector("#hunt-progress", { state: "hidden", timeout: WHOLE_HUNT });
    await tab.shows("#hunt-message", /^Wrong answer/);
    assert.equal(
      await tab.page.locator("#hunt-report > :first-child").getAttribute("id"),
      "hunt-picture",
    );
    assert(await tab.page.$eval("#hunt-picture", (image) => image.naturalWidth > 0));
    await tab.shows("#hunt-reasons", /depth-first/);
    assert.deepEqual(await texts(tab, "#hunt-source .faulty"), ["    r, c = queue.pop()"]);
    assert.equal(await tab.page.isVisible("#hunt-diff"), false);

    const wrong = await codeIn(tab);
    await tab.tabTo("#hunt-patch summary");
    await tab.press("Enter");
    await tab.tabTo("#hunt-apply");
    await tab.press("Enter");
    assert.equal(await codeIn(tab), wrong.replace("pop()", "popleft()"));
    await tab.shows("#hunt-message", /^The code has changed/);
    assert.deepEqual(await texts(tab, "#hunt-source .faulty, #hunt-apply"), []);
    await tab.press("Enter");
    await tab.shows("#hunt-message", /^Passed/);
  },
);

scenario(
  "a JavaScript solution is repaired, and the report follows the language",
  async (tab) => {
    await steadyClock(tab);
    await hunt(
      tab,
      "ricochet",
      GIVES_ZERO.replace("queue.length);", "$& // <img src=x>"),
      TO_THE_END,
    );
    assert.deepEqual(await texts(tab, "#hunt-diff ins"), ["+  return -1;\n"]);
    await tab.shows("#hunt-diff", /<img src=x>/);
    await tab.shows("#hunt-patch", /통과/);
    await tab.shows("#hunt-lines", /18번째 줄/);
    assert.doesNotMatch(await tab.page.textContent("#hunt-outcome"), /`/);
    await tab.click("English");
    await tab.shows("#hunt-patch", /passes a whole hunt/);
  },
  { locale: "ko-KR" },
);

scenario("before a repair, the program's table stands beside the true one", async (tab) => {
  await hunt(tab, "boj-2178", STACK);
  await tab.shows("#hunt-trace", /Line 10 gives row \d+, column \d+ the value \d+ in dist/);
  const [own, truth] = (await texts(tab, "#hunt-tables mark")).map(Number);
  assert(own > truth, `${own} and ${truth}`);
  const [rows, columns] = (await tab.page.textContent("#hunt-input")).split(/\s/);
  assert.equal(await tab.page.locator("#hunt-tables tr").count(), 2 * rows);
  assert.equal(await tab.page.locator("#hunt-tables td").count(), 2 * rows * columns);
  await tab.shows("#hunt-source .faulty", /todo\.pop\(\)/);
});

siteScenario("Stop keeps what was found, and ends the program", async (tab) => {
  assert.match(await hunt(tab, "ricochet", GIVES_ZERO, "#hunt-input"), /^Wrong answer/);
  await tab.shows("#hunt-expected", /^-1/);
  await tab.shows("#hunt-report", /was stopped/);
  assert.equal(await tab.page.locator("#hunt-patch, iframe").count(), 0);
});
