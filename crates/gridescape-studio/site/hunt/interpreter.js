// What runs pasted sources: a worker inside a sandboxed frame. The frame has no origin, and so no
// storage, and its policy lets nothing be fetched: every file that it needs is handed to it.

import { make } from "../dom.js";
import { t } from "../words/language.js";

/** @import { Done, Job, Request, Task } from "./sandbox/worker.js" */

const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];
/** In seconds. A task is ended by its count of steps, so it is seldom waited for. */
const BENCH_GRACE = 1;

/**
 * `grace` is how many seconds past its limit a run may take to stop itself. Then its worker is ended.
 * @type {Record<string, { files: string[], grace: number }>}
 */
export const RUNTIMES = {
  python: {
    files: [
      "python.js",
      "runner.py",
      "rerun.py",
      "bench.py",
      "harness.py",
      "pyodide-lock.json",
      ...PYODIDE,
    ],
    grace: 1,
  },
  javascript: {
    files: ["javascript.js", "node.mjs", "rerun.mjs", "harness.js", "queues.js", "lodash.min.js"],
    grace: 0.05,
  },
};

/** @type {Map<string, Promise<Blob>>} */
const fetched = new Map();

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(`hunt/sandbox/${name}`).catch(() => null);
  const file = response?.ok && (await response.blob().catch(() => null));
  if (file) return file;
  fetched.delete(name);
  throw new Error(t("hunt-not-loaded", { name }));
}

/** Its files by name, each fetched once. @param {string} language */
export async function fetchRuntime(language) {
  const entries = ["worker.js", ...RUNTIMES[language].files].map(async (name) => {
    const file = fetched.get(name) ?? fetchFile(name);
    fetched.set(name, file);
    return /** @type {const} */ ([name, await file]);
  });
  return new Map(await Promise.all(entries));
}

export class Interpreter {
  /** @type {{ frame: HTMLIFrameElement, port: MessagePort } | null} */
  #sandbox = null;
  #language;
  #signal;

  /** @param {string} language @param {AbortSignal} signal Ends it for good. */
  constructor(language, signal) {
    this.#language = language;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#end());
  }

  /** Why a source does not compile, if it does not. @param {string} source */
  async check(source) {
    const port = this.#sandbox?.port ?? (await this.#start());
    return (await exchange(port, { check: source })).invalid;
  }

  /** @param {string} source @param {Job} job @returns {Promise<Done>} */
  async run(source, job) {
    const seconds = job.seconds + RUNTIMES[this.#language].grace;
    const [done] = await this.#watch({ source, job }, () => seconds);
    return done.is_late ? { stop: "time", seconds } : done;
  }

  /** Recordings of the first few tasks, and of one at least. @param {Task[]} tasks */
  record(tasks) {
    return this.#watch({ tasks }, (at) => tasks[at].seconds + BENCH_GRACE);
  }

  /**
   * The replies to a request. The worker is ended if one of them is late, or leaves it unfit.
   * @param {Request} request @param {(at: number) => number} seconds What each reply may take.
   */
  async #watch(request, seconds) {
    const port = this.#sandbox?.port ?? (await this.#start());
    /** @type {Done[]} */
    const replies = [];
    await new Promise((resolve) => {
      let timer = 0;
      const wait = () =>
        (timer = setTimeout(take, seconds(replies.length) * 1000, {
          is_late: true,
          isSpent: true,
        }));
      const take = (/** @type {Done} */ reply) => {
        clearTimeout(timer);
        replies.push(reply);
        if (reply.isSpent) this.#end();
        if (reply.hasMore && !reply.isSpent) wait();
        else resolve(null);
      };
      port.onmessage = ({ data }) => take(data);
      port.postMessage(request);
      wait();
    });
    return replies;
  }

  async #start() {
    const language = this.#language;
    const files = await fetchRuntime(language);
    const worker = await files.get("worker.js")?.text();
    this.#signal.throwIfAborted();
    const frame = make("iframe", { hidden: true, src: "hunt/sandbox/frame.html" });
    frame.sandbox.add("allow-scripts");
    const { port1: port, port2 } = new MessageChannel();
    this.#sandbox = { frame, port };
    frame.onload = () => frame.contentWindow?.postMessage(worker, "*", [port2]);
    document.body.append(frame);
    const { invalid } = await exchange(port, { start: { language, files } });
    if (invalid) throw new Error(`${t("hunt-not-started")}\n${invalid}`);
    return port;
  }

  #end() {
    this.#sandbox?.frame.remove();
    this.#sandbox?.port.close();
    this.#sandbox = null;
  }
}

/** @param {MessagePort} port @param {Request} request @returns {Promise<Done>} */
function exchange(port, request) {
  port.postMessage(request);
  return new Promise((resolve) => (port.onmessage = ({ data }) => resolve(data)));
}
