// Acts on the page as a user.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { eventually, isFirefox, PATIENCE } from "./harness.js";

/** A level that most edits can be tried on. */
export const ROOM = "@...>\n.....\n.....\n";
/** As `colorOf` gives them. */
export const [BURNING, FLOOR] = ["#f7934c", "#f5f2ea"];

/** A refusal, and what Firefox says of a worker that is ended in the middle of its work. */
const HARMLESS = /^Failed to load resource|^uncaught exception: undefined/;

/** Gives a file of the page as it is on disk, so that a change to it needs no new build. */
function fromDisk(route) {
  const name = new URL(route.request().url()).pathname
    .replace(/^\/~\w+/, "")
    .replace(/\/$/, "/index.html");
  return route.fulfill({ path: join(import.meta.dirname, "../page", name) });
}

/** One tab of the studio. */
export class Tab {
  /** Uncaught errors and breaches of the content security policy. */
  faults = [];

  static async open(context, address) {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    tab.page.setDefaultTimeout(PATIENCE);
    tab.page.on("pageerror", (error) => HARMLESS.test(error.stack) || tab.faults.push(error.stack));
    tab.page.on("console", (message) => {
      if (message.type() === "error" && !HARMLESS.test(message.text()))
        tab.faults.push(message.text());
    });
    if (process.env.LIVE_PAGE) await tab.page.route(/\.(js|css|svg)$|\/$/, fromDisk);
    await tab.page.goto(address);
    await tab.#started();
    return tab;
  }

  async #started() {
    const isOver = async () =>
      this.faults.length > 0 || (await this.page.$("body[data-view]")) !== null;
    await eventually(isOver, true);
    assert.deepEqual(this.faults, []);
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  click(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Firefox sees no change in a field that a script has filled, so this types. */
  async type(selector, value) {
    await this.page.locator(selector).selectText();
    await this.press("Delete");
    await this.page.keyboard.type(value);
  }

  /** Fills a field and leaves it. */
  async enter(selector, value) {
    await this.type(selector, value);
    await this.page.locator(selector).blur();
  }

  /** A finger's tap, which Firefox can only be given as a click. */
  tap(selector) {
    return isFirefox ? this.page.click(selector) : this.page.tap(selector);
  }

  /** Presses Tab until the element has the focus. Firefox does not go round, so it may go back. */
  async tabTo(selector) {
    for (let presses = 0; presses < 60; presses++) {
      if (await this.page.locator(`${selector}:focus`).count()) return;
      const isBehind = await this.page
        .locator(selector)
        .evaluate(
          (target) =>
            document.activeElement.compareDocumentPosition(target) ===
            Node.DOCUMENT_POSITION_PRECEDING,
        );
      await this.press("Escape", isBehind ? "Shift+Tab" : "Tab");
    }
    assert.fail(`Tab never reaches ${selector}`);
  }

  /** Pastes from the clipboard, wherever the focus is. */
  async pasteHere(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("Control+v");
  }

  shows(selector, expected) {
    return eventually(() => this.page.locator(selector).textContent(), expected);
  }

  /** Waits until the findings are about the level as it now is. */
  settled() {
    return this.page.waitForSelector("#findings[aria-busy=false]", { state: "attached" });
  }

  async paste(text, format = "") {
    await this.page.click("#open");
    await this.page.fill("#pasted", text);
    await this.page.selectOption("#format", format);
    await this.page.press("#pasted", "Control+Enter");
    await this.page.waitForSelector("#open-dialog", { state: "hidden" });
    await this.settled();
  }

  /** Chooses a problem under Open. */
  async openProblem(number) {
    await this.page.click("#open");
    await this.page.fill("#problem-search", number);
    await this.page.getByRole("button", { name: RegExp(`^\\S+ ${number} ·`) }).press("Enter");
  }

  async openFile(name, buffer) {
    await this.page.click("#open");
    await this.page.setInputFiles("#file", { name, mimeType: "text/plain", buffer });
    await this.page.waitForSelector("#open-dialog", { state: "hidden" });
    await this.settled();
  }

  /** Where the middle of a cell is in the window. Rows and columns count from 1. */
  pointOf(row, column) {
    return this.page.evaluate(
      async (cell) => {
        const modules = ["stage.js", "level.js", "store/work.js"].map(
          (path) => import(new URL(path, location.href)),
        );
        const [{ camera }, { gridOf }, { level }] = await Promise.all(modules);
        const view = document.querySelector("#board").getBoundingClientRect();
        const { x, y, scale } = camera.resolve(gridOf(level()), view);
        return [
          view.left + view.width / 2 + (cell.column - 0.5 - x) * scale,
          view.top + view.height / 2 + (cell.row - 0.5 - y) * scale,
        ];
      },
      { row, column },
    );
  }

  /** Drags the mouse through cells, each `[row, column]`, with the brush of this kind. */
  async paint(kind, first, ...rest) {
    const { mouse } = this.page;
    if (kind) await this.page.check(`[name=brush][value=${kind}]`);
    await mouse.move(...(await this.pointOf(...first)));
    await mouse.down();
    for (const cell of rest) await mouse.move(...(await this.pointOf(...cell)));
    await mouse.up();
  }

  /** The colour on the board near a corner of a cell, where no icon reaches. */
  async colorOf(row, column) {
    const point = await this.pointOf(row + 0.42, column - 0.42);
    return this.page.evaluate(([x, y]) => {
      const board = document.querySelector("#board");
      const { left, top } = board.getBoundingClientRect();
      const [r, g, b] = board.getContext("2d").getImageData(x - left, y - top, 1, 1).data;
      return `#${((r << 16) | (g << 8) | b).toString(16).padStart(6, "0")}`;
    }, point);
  }

  async download(extension = "level") {
    await this.page.click("#download");
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.press(`#download-${extension}`, "Enter"),
    ]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** The names on the cards of the stored levels. It leaves the Open dialog open. */
  async storedNames() {
    await this.page.click("#open");
    await this.page.waitForSelector("#stored b");
    return this.page.locator("#stored b").allTextContents();
  }

  /** Gives a function that sends a touch event, with a point for each finger. Only Chromium can. */
  async fingers() {
    const device = await this.page.context().newCDPSession(this.page);
    return (type, ...points) => {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      return device.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
  }

  /** Drags one finger between two points of the window. */
  async swipe(from, to) {
    const touch = await this.fingers();
    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch("touchEnd");
  }

  async levelText() {
    return (await this.download()).bytes.toString();
  }

  async inputText() {
    return (await this.download("input")).bytes.toString();
  }
}
