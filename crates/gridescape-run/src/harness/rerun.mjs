// Runs JavaScript sources many times in one realm, each time as if in a new process of Node.
// harness.js must have been loaded.

/** @import { Done, Host, Process } from "./node.mjs" */

/**
 * @typedef {object} Job As in hosted.rs of gridescape-hunt.
 * @property {string} input
 * @property {{ name: string, owner: string, count: number, changes: number } | null} function
 */

const FILE = "submission.js";
// A probe may stand before either.
const IMPORT = /(?<=^|\); )import\s+(?:\*\s+as\s+)?([^"';]+?)\s+from\s+(["'][^"']+["'])/gm;
const EXPORT = /(?<=^|\); )export (default )?/gm;
const MOST_NOTES = 200_000;

/** @type {any} */
const scope = globalThis;

/** A short array is taken apart, as it may be a cell. @param {unknown} value */
const spread = (value) => (Array.isArray(value) && value.length <= 6 ? value : [value]);

/** The source as the body of a function, with every line where it was. @param {string} source */
const asBody = (source) =>
  source
    .replace(/^#!/, "//")
    .replace(
      IMPORT,
      (_, names, module) => `const ${names.replaceAll(" as ", ": ")} = require(${module})`,
    )
    .replace(EXPORT, "");

/** @param {string} source @param {string} [name] A name of the source's, to give back. */
export const compile = (source, name = "undefined") =>
  scope.eval(`(async function () {${asBody(source)}\n;return ${name}})\n//# sourceURL=${FILE}`);

/** @param {unknown} error @param {string} source @returns {Done} */
function describe(error, source) {
  const words = String(error);
  const isStack = /call stack|too much recursion/i.test(words);
  const isMemory = /allocation (failed|size)|out of memory/i.test(words);
  const stop = isStack ? "stack" : isMemory ? "memory" : "error";
  const line = Number(/submission\.js:(\d+)/.exec(Object(error).stack)?.[1]);
  const code = source.split("\n")[line - 1]?.trim();
  return { stop, errors: words, ...(code && { site: { file: FILE, line, code, error: words } }) };
}

/** @param {any} value */
function whole(value) {
  const number = ["number", "bigint", "boolean"].includes(typeof value) ? Number(value) : NaN;
  return Number.isSafeInteger(number) ? number : null;
}

/** @param {typeof Process} NewProcess @param {Host} host */
export function prepare(NewProcess, host) {
  const harness = scope.gridescapeHarness;
  let last = { source: "", name: "", body: compile("") };
  let [left, seen] = [0, new Uint8Array()];
  /** @type {[number, (number | null)[]][]} */
  let notes = [];
  scope.gridescape_step = (/** @type {number} */ line) => {
    if (--left < 0) throw "out of steps";
    seen[line] = 1;
  };
  scope.gridescape_note = (/** @type {number} */ site, /** @type {unknown[]} */ ...values) => {
    if (notes.length < MOST_NOTES) notes.push([site, values.flatMap(spread).map(whole)]);
  };
  const ownNames = new Set(Object.keys(scope));

  /** @param {string} source @param {Job} job @param {string[]} answers */
  async function execute(source, { input, function: callee }, answers) {
    const name = callee?.name ?? "undefined";
    if (source !== last.source || name !== last.name) {
      last = { source, name, body: compile(source, name) };
    }
    if (callee?.owner) scope._ = host.require("lodash");
    const solve = await last.body.call();
    if (!callee) return;
    harness.check(solve, callee.count);
    answers.push("ready\n");
    for (const call of input.trimEnd().split("\n")) {
      answers.push(`${await harness.answer(solve, call, callee.changes)}\n`);
    }
  }

  /** @param {string} source @param {Job} job @returns {Promise<Done>} */
  async function run(source, job) {
    // An assignment to an undeclared name makes a global, which the next run must not see.
    for (const name of Object.keys(scope)) if (!ownNames.has(name)) delete scope[name];
    /** @type {string[]} */
    const answers = [];
    const process = new NewProcess(job.function ? "" : job.input, host);
    Object.assign(scope, process.globals());
    const done = await process.run(
      () => execute(source, job, answers),
      (error) => describe(error, source),
    );
    return job.function ? { ...done, output: answers.join("") } : done;
  }

  /** A `Recording` of a woven source. @param {string} source @param {Job & { steps: number }} task */
  async function record(source, task) {
    // A source has fewer lines than characters.
    [left, seen, notes] = [task.steps, new Uint8Array(source.length), []];
    const { stop = "finished", output } = await run(source, task);
    const lines = [];
    for (let line = -1; (line = seen.indexOf(1, line + 1)) >= 0;) lines.push(line);
    const has_finished = stop === "finished" && left >= 0;
    const steps = task.steps - Math.max(left, -1);
    // Half a surrogate pair is no JSON that Rust reads.
    return { has_finished, output: output?.replace(/\p{Cs}/gu, "?"), steps, lines, notes };
  }

  return { run, record };
}
