// Telling of a change, and noticing one.

/** Something that others can listen for. */
export class Signal {
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {() => void} listener */
  on(listener) {
    this.#listeners.push(listener);
  }

  send() {
    for (const listener of this.#listeners) listener();
  }
}

/** Makes a test of whether its arguments differ from those that it was given last. */
export function changeTest() {
  /** @type {unknown[]} */
  let last = [];
  return (/** @type {unknown[]} */ ...inputs) => {
    const isSame = inputs.length === last.length && inputs.every((it, at) => it === last[at]);
    last = inputs;
    return !isSame;
  };
}
