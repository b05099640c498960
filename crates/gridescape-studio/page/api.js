// The engine's operations, asked in the page's language.

import { loadData } from "./data.js";
import { settings } from "./store/settings.js";
import { call } from "./transport.js";
import { t } from "./words/language.js";

/** @import * as shapes from "./shapes.js" */

/** @type {shapes.Start} */
export const start = await loadData("start.json");

const RETRY_MILLISECONDS = 1000;
const LONGEST_ORIGIN = 2 ** 22;

/** The engine's reason for giving no answer. */
export class Refusal extends Error {
  /**
   * @param {object} body
   * @param {string} body.error
   * @param {string} body.message
   * @param {{ line: number, column: number, text: string[], hint: string | null }} [body.place]
   */
  constructor({ error, message, place }) {
    super(message);
    this.code = error;
    this.place = place;
  }
}

/** @param {unknown} error Why the engine could not be reached. */
export const offline = (error) =>
  Promise.reject(new Refusal({ error: "offline", message: String(error) }));

/** @param {unknown} reply @param {string[]} codes */
export const isRefusal = (reply, ...codes) =>
  reply instanceof Refusal && codes.includes(reply.code);

/** Whether asking again later may get an answer. @param {unknown} reply */
export const isPassing = (reply) => isRefusal(reply, "offline", "busy", "timeout");

/** Questions that wait to be asked again. @type {Set<() => void>} */
const waiting = new Set();

/** Resolves as soon as the engine answers anything, and else in a second. @returns {Promise<void>} */
export const timeToRetry = () =>
  new Promise((resolve) => {
    const wake = () => (waiting.delete(wake), resolve());
    waiting.add(wake);
    setTimeout(wake, RETRY_MILLISECONDS);
  });

/**
 * @param {string} operation @param {Blob | string} input @param {Record<string, string>} [options]
 * @param {AbortSignal} [signal]
 */
async function send(operation, input, options, signal) {
  // A browser reports a refusal in the middle of its upload as a lost connection.
  if (new Blob([input]).size > start.limits.bytes) {
    const message = t("too-long", { most: start.limits.bytes / 2 ** 20 });
    throw new Refusal({ error: "body_too_large", message });
  }
  const query = new URLSearchParams({ lang: settings.language, ...options });
  const { ok, body } = await call(operation, query, input, signal)
    .then(async (response) => ({ ok: response.ok, body: await response.blob() }))
    .catch(offline);
  if (!ok) throw new Refusal(JSON.parse(await body.text()));
  for (const wake of waiting) wake();
  return body;
}

/** @param {Promise<Blob>} reply */
const parsed = async (reply) => JSON.parse(await (await reply).text());

/** @param {string} operation @param {object} request @param {AbortSignal} [signal] */
const ask = (operation, request, signal) =>
  parsed(send(operation, JSON.stringify(request), {}, signal));

/** A problem's map is held to that problem's rules, and told of in its words. @param {shapes.Document} document */
const about = ({ level, origin }) => ({ level, format: origin?.format });

/**
 * @param {Blob | string} input @param {string} format Empty to detect it.
 * @returns {Promise<shapes.Reading>}
 */
export const read = (input, format, number = 1) =>
  parsed(send("read", input, { draft: "true", case: String(number), ...(format && { format }) }));

/**
 * For an input that `read` refuses with `no_level`.
 * @param {Blob | string} input @param {string} format Empty to detect it.
 * @returns {Promise<shapes.Chart>}
 */
export const show = (input, format, number = 1) =>
  parsed(send("show", input, { case: String(number), ...(format && { format }) }));

/** @type {(choice: shapes.Choice, signal?: AbortSignal) => Promise<shapes.Problem>} */
export const problem = (choice, signal) => ask("problem", choice, signal);

/** @type {(document: shapes.Document, signal: AbortSignal) => Promise<shapes.Check>} */
export function check(document, signal) {
  // The input has numbers that no level shows. A long one is not worth sending after every edit.
  const { origin } = document;
  const isSent = problemOf(origin) && origin && origin.text.length <= LONGEST_ORIGIN;
  return ask("check", { ...about(document), ...(isSent && { origin }) }, signal);
}

/**
 * @param {shapes.Document} document @param {string} moves
 * @param {{ hint?: boolean, fire?: boolean, arrivals?: boolean }} extras @param {AbortSignal} [signal]
 * @returns {Promise<shapes.Played>}
 */
export const play = (document, moves, extras, signal) =>
  ask("play", { ...about(document), moves, ...extras }, signal);

/** @type {(document: shapes.Document, algorithm: string, signal: AbortSignal) => Promise<shapes.Trace>} */
export const trace = (document, algorithm, signal) =>
  ask("trace", { ...about(document), algorithm }, signal);

/** @type {(order: object, signal: AbortSignal) => Promise<{ level: shapes.Level, missed: string[] }>} */
export const generate = (order, signal) => ask("generate", order, signal);

/** @type {(document: shapes.Document, kind: string, signal?: AbortSignal) => Promise<Blob>} */
export const write = ({ level, origin }, kind, signal) =>
  send("write", JSON.stringify({ level, origin, as: kind }), {}, signal);

/** The text that it came from, with the level in its place. @param {shapes.Document} document */
export const rewrite = (document) =>
  write(document, problemOf(document.origin) ? "input" : "level");

/** @type {(text: Blob, revision: string) => Promise<shapes.NamedFile>} */
export const save = (text, revision) => parsed(send("save", text, { revision }));

/** @param {shapes.Origin} [origin] */
export const problemOf = (origin) => problemNamed(origin?.format);

/** @param {string} [wanted] */
export const problemNamed = (wanted) => start.problems.find(({ name }) => name === wanted);

/** @template T @param {Promise<T>} request @returns {Promise<T | Error>} */
export const replyTo = (request) => request.catch((/** @type {Error} */ error) => error);

/**
 * A line on which only the newest question is answered. One request runs at a time, so a burst of
 * edits costs the engine two, and a reply that a newer question has overtaken is dropped.
 */
export class Newest {
  /** @type {(() => Promise<void>) | null} */
  #job = null;
  #isRunning = false;
  #wanted = new AbortController();

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} request The signal fires once no reply is wanted.
   * @param {(reply: T | Error) => void} deliver
   */
  async ask(request, deliver) {
    this.cancel();
    const { signal } = (this.#wanted = new AbortController());
    const job = async () => {
      const reply = await replyTo(request(signal));
      if (this.#job !== job) return;
      this.#job = null;
      deliver(reply);
      if (isPassing(reply) && !this.#job) {
        // The question stands until it is answered, overtaken or cancelled.
        this.#job = job;
        await timeToRetry();
      }
    };
    this.#job = job;
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#job) await this.#job();
    } finally {
      this.#isRunning = false;
    }
  }

  cancel() {
    this.#wanted.abort();
    this.#job = null;
  }
}
