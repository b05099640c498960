// A database of IndexedDB, whose records are known by their `id`.

import { Signal } from "../signal.js";

export class Database {
  connected = new Signal();
  /** A later release has upgraded it, so this page stores nothing more. */
  outdated = new Signal();
  #isOutdated = false;
  /** @type {IDBDatabase | null} */
  #connection = null;
  #name;
  #stores;

  /** @param {string} name @param {string[]} stores */
  constructor(name, stores) {
    this.#name = name;
    this.#stores = stores;
  }

  /**
   * Runs `use` before it first yields, so that a reload straight after an edit cannot lose it. Only if
   * the connection has gone, as when site data is cleared, does it wait for a new one.
   * @template T
   * @param {IDBTransactionMode} mode @param {(...stores: IDBObjectStore[]) => T} use
   */
  async transact(mode, use) {
    const transaction =
      this.#begin(mode) ?? (await this.#connect()).transaction(this.#stores, mode);
    const result = use(...this.#stores.map((name) => transaction.objectStore(name)));
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  }

  /** @param {IDBTransactionMode} mode */
  #begin(mode) {
    try {
      return this.#connection?.transaction(this.#stores, mode);
    } catch {
      return null;
    }
  }

  async #connect() {
    if (this.#isOutdated) throw new Error("A later release has the database.");
    // With no version named, a database that a later release has upgraded still opens.
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () => {
      for (const name of this.#stores) request.result.createObjectStore(name, { keyPath: "id" });
    };
    await new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
    });
    const opened = request.result;
    opened.onversionchange = ({ newVersion }) => {
      opened.close();
      this.#isOutdated = newVersion !== null;
      if (this.#isOutdated) this.outdated.send();
    };
    this.connected.send();
    return (this.#connection = opened);
  }
}
