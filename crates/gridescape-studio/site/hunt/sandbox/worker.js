// The sandbox's worker. Its first request starts a language, and the later ones bring sources.

/**
 * @typedef {import("./rerun.mjs").Job & { seconds: number }} Job
 * @typedef {Job & { source: string | null, steps: number }} Task With no source, the last one's.
 * @typedef {{ language: string, files: Map<string, Blob> }} Order
 * @typedef {{ start: Order } | { check: string } | { source: string, job: Job } | { tasks: Task[] }} Request
 * @typedef {import("./node.mjs").Done & Reply} Done Or a `Recording`, as in workshop.rs.
 *
 * @typedef {object} Reply What any may have.
 * @property {number} [seconds]
 * @property {boolean} [hasMore] Whether another reply follows.
 * @property {boolean} [is_late] Whether the clock had to end it.
 * @property {boolean} [isSpent] Whether this worker is unfit for another run.
 * @property {string} [invalid] Why the source does not compile.
 *
 * @typedef {object} Resources What a language's runner is given.
 * @property {(name: string) => Blob} file
 * @property {(name: string) => Promise<any>} load Imports a file as a module.
 * @property {number} mostOutput In bytes or characters. More is a flood.
 *
 * @typedef {object} Runner
 * @property {(source: string) => void} check Throws if it does not compile.
 * @property {(source: string, job: Job) => Promise<Done>} run
 * @property {(source: string, task: Task) => Done | Promise<Done>} record
 */

/** Then the engine is asked for the rest again, and so can stop. */
const BATCH_MILLISECONDS = 250;

/** @param {Order} order @returns {Promise<Runner>} */
async function start({ language, files }) {
  const file = (/** @type {string} */ name) => files.get(name) ?? new Blob();
  const load = async (/** @type {string} */ name) =>
    import(`data:text/javascript,${encodeURIComponent(await file(name).text())}`);
  return (await load(`${language}.js`)).start({ file, load, mostOutput: 32 * 2 ** 20 });
}

onmessage = ({ ports: [port] }) => {
  /** @type {Runner} */
  let runner;

  /** Each is answered at once, so that the page knows which one hangs. @param {Task[]} tasks */
  async function record(tasks) {
    const end = performance.now() + BATCH_MILLISECONDS;
    let source = "";
    for (const task of tasks) {
      source = task.source ?? source;
      const recording = await runner.record(source, task);
      const hasMore = task !== tasks.at(-1) && !recording.isSpent && performance.now() < end;
      port.postMessage({ ...recording, hasMore });
      if (!hasMore) return;
    }
  }

  /** @param {Request} request */
  async function serve(request) {
    if ("tasks" in request) return record(request.tasks);
    const began = performance.now();
    if ("start" in request) runner = await start(request.start);
    if ("check" in request) runner.check(request.check);
    const done = "job" in request ? await runner.run(request.source, request.job) : {};
    port.postMessage({ ...done, seconds: (performance.now() - began) / 1000 });
  }

  port.onmessage = ({ data }) =>
    serve(data).catch((error) => port.postMessage({ stop: "error", invalid: String(error) }));
};

export {};
