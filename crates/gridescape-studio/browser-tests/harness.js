// Starts the program named by $GRIDESCAPE and a headless browser.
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
