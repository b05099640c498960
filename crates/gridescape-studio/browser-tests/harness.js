// Starts the program named by $GRIDESCAPE and a headless browser, and acts on the page as a user.
// The browser is Chromium, unless $ENGINE is `firefox`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium, firefox } from "playwright-core";

/** Long enough for a loaded machine. Nothing waits this long unless it fails. */
export const PATIENCE = Number(process.env.PATIENCE ?? 90_000);
/** A refusal, and what Firefox says of a worker that is ended in the middle of its work. */
const HARMLESS = /^Failed to load resource|^uncaught exception: undefined/;

export const isFirefox = process.env.ENGINE === "firefox";

/** The first of these programs on PATH, unless the variable names another. */
function locate(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find((it) => existsSync(it));
  assert(path, `put ${names.at(-1)} on PATH, or its path in $${variable}`);
  return path;
}

/** @param {{ hasTouch?: boolean, colorScheme?: string }} device Firefox can be told only as it starts. */
export function launchBrowser({ hasTouch, colorScheme } = {}) {
  if (isFirefox) {
    // This channel drives an unpatched Firefox. Playwright 1.65 sends it a command that it lacks.
    const executablePath = locate("FIREFOX", "firefox");
    const [COARSE, FINE_AND_HOVERING] = [1, 6];
    const firefoxUserPrefs = {
      "ui.primaryPointerCapabilities": hasTouch ? COARSE : FINE_AND_HOVERING,
      "layout.css.prefers-color-scheme.content-override": Number(colorScheme !== "dark"),
    };
    return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs });
  }
  // The headless shell runs the same tests in three fifths of the processor time.
  const names = ["chromium-headless-shell", "chromium-browser", "chromium"];
  // No name resolves, so neither the page nor the browser can use the network.
  const offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  const args = ["--disable-gpu", "--disable-quic", offline];
  return chromium.launch({ executablePath: locate("CHROMIUM", ...names), args });
}

export async function startServer(args = [], port = 0) {
  assert(process.env.GRIDESCAPE, "put the program's path in $GRIDESCAPE");
  const child = spawn(process.env.GRIDESCAPE, ["studio", "--port", String(port), ...args]);
  const exited = once(child, "exit");
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  assert.match(String(address), /^http:\/\/127\.0\.0\.1:\d+\/~[0-9a-f]{32}\/(#.*)?$/, errors);
  const stop = () => (child.kill(), exited);
  return { address, port: Number(new URL(address).port), stop };
}

/** Serves a folder under a sub-path, as a plain file host does. `requests` has each path asked for. */
export async function serveFolder(folder) {
  const base = "/some/where/";
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    const file = path.startsWith(base) ? join(folder, path.slice(base.length)) : "";
    const bytes = await readFile(file).catch(() => null);
    const type = types[extname(path)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "content-type": type }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${server.address().port}${base}`, requests, stop };
}

/** Waits until `read` gives `expected`, or text that it matches. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(25)) {
    const actual = await read();
    try {
      return expected instanceof RegExp
        ? assert.match(actual, expected)
        : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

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

  /** Drags one finger between two points of the window. */
  async swipe(from, to) {
    const device = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...points) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([x, y]) => ({ x, y })),
      });
    await touch("touchStart", from);
    await touch("touchMove", to);
    await touch("touchEnd");
  }

  async levelText() {
    return (await this.download()).bytes.toString();
  }
}
