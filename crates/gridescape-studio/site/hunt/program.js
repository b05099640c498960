// A pasted program, kept in a worker inside a sandboxed frame. The frame has no origin, and so no
// storage, and its policy lets nothing be fetched: every file that it needs is handed to it.

import { make } from "../dom.js";
import { t } from "../words/language.js";

/** @import { Done, Job } from "./sandbox/worker.js" */

const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];

/**
 * `grace` is how many seconds past its limit a run may take to stop itself. Then its worker is ended.
 * @type {Record<string, { title: string, files: string[], grace: number }>}
 */
export const LANGUAGES = {
  python: {
    title: "Python",
    files: ["python.js", "runner.py", "rerun.py", "harness.py", "pyodide-lock.json", ...PYODIDE],
    grace: 1,
  },
  javascript: {
    title: "JavaScript",
    files: ["javascript.js", "node.mjs", "rerun.mjs", "harness.js", "queues.js", "lodash.min.js"],
    grace: 0.05,
  },
};

/** @type {Map<string, Blob>} */
const fetched = new Map();

/** @param {string} name */
async function fetchOnce(name) {
  if (fetched.has(name)) return;
  const response = await fetch(`hunt/sandbox/${name}`).catch(() => null);
  if (!response?.ok) throw new Error(t("hunt-not-loaded", { name }));
  fetched.set(name, await response.blob());
}

export class Program {
  /** @type {{ frame: HTMLIFrameElement, port: MessagePort } | null} */
  #sandbox = null;
  #language;
  #source;
  #signal;

  /** @param {string} language @param {string} source @param {AbortSignal} signal Ends it for good. */
  constructor(language, source, signal) {
    this.#language = language;
    this.#source = source;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#end());
  }

  /** It rejects if the program cannot be run here, which is no verdict on it. @param {Job} job */
  async run(job) {
    const port = this.#sandbox?.port ?? (await this.#start());
    const seconds = job.seconds + LANGUAGES[this.#language].grace;
    let timer = 0;
    /** @type {Promise<Done>} */
    const overtime = new Promise((resolve) => {
      timer = setTimeout(resolve, seconds * 1000, { stop: "time", seconds, isSpent: true });
    });
    const done = await Promise.race([exchange(port, job), overtime]);
    clearTimeout(timer);
    if (done.isSpent) this.#end();
    return done;
  }

  async #start() {
    const [language, source] = [this.#language, this.#source];
    await Promise.all(["worker.js", ...LANGUAGES[language].files].map(fetchOnce));
    const worker = await fetched.get("worker.js")?.text();
    this.#signal.throwIfAborted();
    const frame = make("iframe", { hidden: true, src: "hunt/sandbox/frame.html" });
    frame.sandbox.add("allow-scripts");
    const { port1: port, port2 } = new MessageChannel();
    this.#sandbox = { frame, port };
    frame.onload = () => frame.contentWindow?.postMessage(worker, "*", [port2]);
    document.body.append(frame);
    await exchange(port, { language, source, files: fetched });
    return port;
  }

  #end() {
    this.#sandbox?.frame.remove();
    this.#sandbox?.port.close();
    this.#sandbox = null;
  }
}

/** @param {MessagePort} port @param {object} message @returns {Promise<Done>} */
function exchange(port, message) {
  port.postMessage(message);
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data }) => {
      const { lacks, invalid } = /** @type {Done} */ (data);
      if (lacks) reject(new Error(t("hunt-lacks", { name: lacks })));
      else if (invalid) reject(new Error(t("hunt-invalid"), { cause: invalid }));
      else resolve(data);
    };
  });
}
