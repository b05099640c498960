// As much of Node as a judge's program uses: its streams, `fs`, `readline` and an event loop.
// Asking for more than this and the host have ends the run, with `lacks`.

/**
 * @typedef {object} Host The browser, or Node itself.
 * @property {(name: string) => any} require Any other module that it has.
 * @property {() => Promise<unknown>} settled Resolves when every promise that can go on has done so.
 * @property {string[]} files The names of those that seem to exist.
 * @property {number} mostOutput In characters. More is a flood.
 * @property {{ from(text: string): Uint8Array }} [Buffer]
 *
 * @typedef {object} Done As in hosted.rs of gridescape-hunt.
 * @property {string} [stop]
 * @property {string} [output]
 * @property {string} [errors]
 * @property {{ file: string, line: number, code: string, error: string }} [site]
 * @property {string} [named_file]
 * @property {string} [lacks] What the program needs and the host does not have.
 */

/** @typedef {(...values: any[]) => unknown} Callback */

/** Thrown to leave the program, once its ending is known. */
const EXIT = Symbol("exit");
/** What `await` and printing look for on any object. */
const PROBED = ["then", "toJSON"];

class Bytes extends Uint8Array {
  /** @override */
  toString() {
    return new TextDecoder().decode(this);
  }
}

class Emitter {
  /** @type {{ event: string, listener: Callback, isOnce: boolean }[]} */
  #listeners = [];

  /** @param {string} event @param {Callback} listener */
  on(event, listener, isOnce = false) {
    this.#listeners.push({ event, listener, isOnce });
    return this;
  }

  /** @param {string} event @param {Callback} listener */
  once(event, listener) {
    return this.on(event, listener, true);
  }

  /** @param {string} event @param {unknown[]} values */
  emit(event, ...values) {
    const called = this.#listeners.filter((it) => it.event === event);
    this.#listeners = this.#listeners.filter((it) => it.event !== event || !it.isOnce);
    for (const { listener } of called) listener.apply(this, values);
  }
}

export class Process {
  /** @type {(error: unknown) => void} */
  static #fail = () => {};
  /** @type {Done & { output: string, errors: string }} */
  #done = { output: "", errors: "" };
  /** @type {Callback[]} */
  #tasks = [];
  #input;
  #host;

  /** Ends the current run, for an error that nothing caught. @param {unknown} error */
  static fail = (error) => Process.#fail(error);

  /** @param {string} input @param {Host} host */
  constructor(input, host) {
    this.#input = input;
    this.#host = host;
  }

  /** Runs `main`, and then whatever it left to do. @param {Callback} main @param {(error: unknown) => Done} describe */
  async run(main, describe) {
    const fail = (/** @type {unknown} */ error) => {
      if (!this.#done.stop) Object.assign(this.#done, describe(error));
    };
    Process.#fail = fail;
    const { settled } = this.#host;
    this.#tasks.push(main);
    for (let task; !this.#done.stop && (task = this.#tasks.shift()); await settled()) {
      (async () => task())().catch(fail);
    }
    // A rejection that nothing handles is reported a task later.
    await settled();
    return this.#done;
  }

  /** The names that Node gives a program. */
  globals() {
    const later = (/** @type {Callback} */ task, /** @type {unknown[]} */ ...values) =>
      this.#tasks.push(() => task(...values));
    const print =
      (/** @type {"output" | "errors"} */ to) =>
      (/** @type {unknown[]} */ ...values) =>
        this.#write(to, `${values.map(inspect).join(" ")}\n`);
    const process = this.#process(later);
    /** @type {Record<string, object>} */
    const modules = {
      process,
      fs: this.#files(),
      readline: { createInterface: (/** @type {any} */ options) => this.#lines(options) },
      path: { join: joinPath, resolve: joinPath },
      os: { EOL: "\n", platform: () => "linux" },
    };
    const require = (/** @type {string} */ name) =>
      this.#only(name, modules[name.replace(/^node:/, "")] ?? this.#host.require(name) ?? {});
    const module = { exports: {} };
    return {
      ...{ process, module, exports: module.exports, global: globalThis, __dirname: "." },
      require: Object.assign(require, { main: module }),
      Buffer: this.#host.Buffer ?? this.#only("Buffer", {}),
      console: { ...console, log: print("output"), info: print("output"), error: print("errors") },
      setImmediate: later,
      setTimeout: (/** @type {Callback} */ task, /** @type {unknown[]} */ ...values) =>
        later(task, ...values.slice(1)),
    };
  }

  /** @param {Done} ending @returns {never} */
  #exit(ending) {
    if (!this.#done.stop) Object.assign(this.#done, ending);
    throw EXIT;
  }

  /** An object of which a missing member is the browser's lack. @template {object} T @param {string} name @param {T} members */
  #only(name, members) {
    return new Proxy(members, {
      get: (target, key) =>
        typeof key === "symbol" || key in target || PROBED.includes(key)
          ? Reflect.get(target, key)
          : this.#exit({ stop: "error", lacks: `${name}.${key}` }),
    });
  }

  /** @param {"output" | "errors"} stream @param {unknown} text */
  #write(stream, text) {
    if (this.#done.stop) return;
    this.#done[stream] += text instanceof Uint8Array ? new TextDecoder().decode(text) : text;
    if (this.#done[stream].length > this.#host.mostOutput) this.#exit({ stop: "flood" });
  }

  /** @param {(task: Callback) => void} later */
  #process(later) {
    const [input, events] = [this.#input, new Emitter()];
    const stdin = {
      fd: 0,
      isTTY: undefined,
      setEncoding: () => stdin,
      resume: () => stdin,
      pause: () => stdin,
      on: (/** @type {string} */ event, /** @type {Callback} */ listener) => (
        events.on(event, listener),
        stdin
      ),
      async *[Symbol.asyncIterator]() {
        yield input;
      },
    };
    // These come after `main`, which is not yet in the queue.
    later(() =>
      later(() => (events.emit("data", input), events.emit("end"), events.emit("close"))),
    );
    /** @param {"output" | "errors"} stream @param {number} fd */
    const writer = (stream, fd) =>
      this.#only("process.stdout", {
        fd,
        write: (/** @type {unknown} */ text) => (this.#write(stream, text), true),
      });
    return this.#only("process", {
      ...{ platform: "linux", argv: ["node", "submission.js"], env: {}, cwd: () => "." },
      stdin: this.#only("process.stdin", stdin),
      stdout: writer("output", 1),
      stderr: writer("errors", 2),
      nextTick: (/** @type {Callback} */ task) => queueMicrotask(task),
      exit: (status = 0) => this.#exit({ stop: status ? "error" : "finished" }),
    });
  }

  #files() {
    /** Any file stands for the input or the output. @param {unknown} path */
    const note = (path) => {
      const isStandard = typeof path === "number" || /dev\/std(in|out)$/.test(String(path));
      if (!isStandard) this.#done.named_file = String(path);
    };
    /** @param {unknown} path @param {unknown} text */
    const write = (path, text) => (note(path), this.#write(path === 2 ? "errors" : "output", text));
    const bytes = () =>
      this.#host.Buffer?.from(this.#input) ?? new Bytes(new TextEncoder().encode(this.#input));
    /** @type {Uint8Array | undefined} */
    let unread;
    return {
      /** @param {unknown} path @param {any} [options] */
      readFileSync: (path, options) => {
        note(path);
        const isText = typeof options === "string" || options?.encoding;
        return isText ? this.#input : bytes();
      },
      /** @param {number} _ @param {Uint8Array} into */
      readSync: (_, into, offset = 0, length = into.length - offset) => {
        const read = (unread ??= bytes()).subarray(0, length);
        into.set(read, offset);
        unread = unread.subarray(length);
        return read.length;
      },
      createReadStream: note,
      existsSync: (/** @type {string} */ path) => this.#host.files.some((it) => path.endsWith(it)),
      writeSync: write,
      writeFileSync: write,
    };
  }

  /** As in Node, all lines come in one go, and go on coming after `close`. @param {{ output?: unknown }} [options] */
  #lines(options) {
    const lines = this.#input.replace(/\n$/, "").split("\n");
    const events = new Emitter();
    let isClosed = false;
    /** @type {Callback | null} */
    let asker = null;
    const reader = Object.assign(events, {
      close: () => isClosed || ((isClosed = true), events.emit("close")),
      question: (/** @type {string} */ prompt, /** @type {Callback} */ answer) => {
        if (options?.output) this.#write("output", prompt);
        asker = answer;
      },
      async *[Symbol.asyncIterator]() {
        yield* lines;
      },
    });
    const feed = () => {
      for (const line of lines) {
        const asked = asker;
        asker = null;
        if (asked) asked(line);
        else events.emit("line", line);
      }
    };
    this.#tasks.push(feed, reader.close);
    return reader;
  }
}

const joinPath = (/** @type {string[]} */ ...parts) => parts.join("/");

/** Node prints a few values otherwise than `String` does, and its judge sees that. @param {unknown} value @returns {string} */
function inspect(value) {
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `[ ${value.map(inspect).join(", ")} ]`;
  return Object.is(value, -0) ? "-0" : String(value);
}
