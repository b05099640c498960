// Runs JavaScript sources in the worker itself.

/** @import { Kit, Runner } from "./worker.js" */

/** @type {any} */
const scope = globalThis;
const { port1, port2 } = new MessageChannel();

function settled() {
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** @param {Kit} kit @returns {Promise<Runner>} */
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
  return { ...runner, check: compile };
}
