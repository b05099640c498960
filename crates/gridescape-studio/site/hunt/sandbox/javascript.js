// Runs JavaScript sources in the worker itself.

/** @import { Resources, Runner } from "./worker.js" */

/** @type {any} */
const scope = globalThis;
const { port1, port2 } = new MessageChannel();

function settled() {
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** Of a syntax error. Chromium tells it only to a handler of uncaught ones. @param {unknown} error */
function lineOf(error) {
  let line = 0;
  addEventListener("error", (event) => (event.preventDefault(), (line = event.lineno)), {
    once: true,
  });
  reportError(error);
  return line;
}

/** @param {Resources} resources @returns {Promise<Runner>} */
export async function start({ load, mostOutput }) {
  /** @type {[typeof import("./node.mjs"), typeof import("./rerun.mjs")]} */
  const [{ Process }, { compile, prepare }] = await Promise.all([
    load("node.mjs"),
    load("rerun.mjs"),
  ]);
  await Promise.all(["harness.js", "queues.js", "lodash.min.js"].map(load));
  const lodash = scope._;
  delete scope._;
  const require = (/** @type {string} */ name) => (name === "lodash" ? lodash : undefined);
  const runner = prepare(Process, { require, settled, files: ["/dev/stdin"], mostOutput });
  onunhandledrejection = (event) => (event.preventDefault(), Process.fail(event.reason));

  /** @param {string} source */
  function check(source) {
    try {
      compile(source);
    } catch (error) {
      const lines = source.trimEnd().split("\n");
      const line = Math.min(lineOf(error), lines.length);
      throw line ? `line ${line}\n    ${lines[line - 1].trim()}\n${error}` : error;
    }
  }
  return { ...runner, check };
}
