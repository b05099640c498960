// Runs a JavaScript source in the worker itself.

/** @import { Kit, Runner } from "./worker.js" */

/** @type {any} */
const scope = globalThis;
const { port1, port2 } = new MessageChannel();

function settled() {
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** @param {string} source @param {Kit} kit @returns {Promise<Runner>} */
export async function start(source, { load, mostOutput }) {
  const [{ Process }, { compile, prepare }] = await Promise.all(
    ["node.mjs", "rerun.mjs", "harness.js", "queues.js", "lodash.min.js"].map(load),
  );
  compile(source);
  const lodash = scope._;
  delete scope._;
  const require = (/** @type {string} */ name) => (name === "lodash" ? lodash : undefined);
  const { run } = prepare(Process, { require, settled, files: ["/dev/stdin"], mostOutput });
  onunhandledrejection = (event) => (event.preventDefault(), Process.fail(event.reason));
  return (job) => run(source, job);
}
