// Runs Python sources in Pyodide. Starting that takes seconds, so one interpreter does every run.

/** @import { Job, Resources, Runner } from "./worker.js" */

const SIGINT = 2;
/** Python looks for a signal very often, so the clock is read on one look in so many. */
const LOOKS_A_READING = 64;

/** @param {Resources} resources @returns {Promise<import("pyodide").PyodideAPI>} */
async function loadPython({ file, load }) {
  const headers = { "content-type": "application/wasm" };
  globalThis.fetch = async (address) =>
    new Response(file(String(address).split("/").at(-1) ?? ""), { headers });
  const { loadPyodide } = await load("pyodide.mjs");
  return loadPyodide({
    indexURL: "file:///",
    packageBaseUrl: "file:///",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: await file("pyodide-lock.json").text(),
  });
}

/** @param {Resources} resources @returns {Promise<Runner>} */
export async function start(resources) {
  const python = await loadPython(resources);
  let [deadline, looks, written] = [Infinity, 0, 0];
  /** Why the run is being ended from outside. */
  let stop = "";
  /** @type {Record<string, Uint8Array<ArrayBuffer>[]>} */
  let streams = {};
  const collect = (/** @type {string} */ name) => ({
    write(/** @type {Uint8Array} */ bytes) {
      if ((written += bytes.length) > resources.mostOutput) stop ||= "flood";
      else streams[name].push(bytes.slice());
      return bytes.length;
    },
  });
  python.setStdout(collect("output"));
  python.setStderr(collect("errors"));
  // The runner opens the streams as it is imported, and keeps whatever writers they had then.
  for (const name of ["runner.py", "rerun.py", "bench.py", "harness.py"]) {
    python.FS.writeFile(name, await resources.file(name).text());
  }
  const runner = python.pyimport("runner");

  // Shared memory would need headers that a file host does not send, so this reads the clock instead.
  const interrupt = Object.defineProperty(/** @type {any} */ ({}), 0, {
    get() {
      if (++looks % LOOKS_A_READING !== 0) return 0;
      if (performance.now() > deadline) stop ||= "time";
      return stop ? SIGINT : 0;
    },
    set() {},
  });
  python.setInterruptBuffer(interrupt);

  /** @param {"run" | "record"} name @param {string} source @param {Job} job */
  function call(name, source, job) {
    [stop, written, streams] = ["", 0, { output: [], errors: [] }];
    deadline = performance.now() + job.seconds * 1000;
    try {
      return JSON.parse(runner[name](source, JSON.stringify(job)));
    } catch (error) {
      // The browser's own stack or memory ran out, or the interrupt met the runner itself.
      const isStack = /stack|recursion/i.test(String(error));
      return { stop: isStack ? "stack" : "memory", isSpent: true };
    }
  }

  /** @param {string} source @param {Job} job */
  async function run(source, job) {
    const done = call("run", source, job);
    const [output, errors] = await Promise.all(
      [streams.output, streams.errors].map((chunks) => new Blob(chunks).text()),
    );
    return { output, errors, ...done, ...(stop && { stop, errors }) };
  }

  return {
    check(source) {
      [stop, deadline] = ["", Infinity];
      const invalid = runner.check(source);
      if (invalid) throw invalid;
    },
    run,
    record: (source, task) => ({ ...call("record", source, task), is_late: stop === "time" }),
  };
}
