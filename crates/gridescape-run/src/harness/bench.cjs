// Answers each line of the file `tasks`, after the first, in the file `recordings`.

const { openSync, readFileSync, writeSync } = require("node:fs");
const { setImmediate } = require("node:timers");
// The global one is replaced for each run.
const process = require("node:process");

async function main() {
  const [header, ...tasks] = readFileSync("tasks", "utf8").trimEnd().split("\n");
  const { function: callee, files } = JSON.parse(header);
  require("./harness.cjs");
  if (callee?.owner) require("./queues.cjs");
  const { Process } = await import("./node.mjs");
  const { prepare } = await import("./rerun.mjs");
  const settled = () => new Promise((resolve) => setImmediate(resolve));
  const { record } = prepare(Process, { require, settled, files, Buffer, mostOutput: 2 ** 20 });
  process.on("uncaughtException", Process.fail).on("unhandledRejection", Process.fail);

  const recordings = openSync("recordings", "a");
  let source = "";
  for (const line of tasks) {
    const task = JSON.parse(line);
    source = task.source ?? source;
    const recording = await record(source, { ...task, function: callee });
    writeSync(recordings, `${JSON.stringify(recording)}\n`);
  }
  process.exit(0);
}

main();
