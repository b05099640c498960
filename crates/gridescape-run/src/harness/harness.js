// Calls a judge's function in a JavaScript source. It is a plain script, and only `answerAll`
// needs Node.

/** @typedef {(...values: any[]) => unknown} Solve */

const gridescapeHarness = {
  /**
   * Refuses a helper that only shares the function's name.
   * @param {Solve} solve
   * @param {number} count How many arguments the judge passes.
   */
  check(solve, count) {
    if (solve.length === 0 || solve.length > count) {
      throw new TypeError(`${solve.name} must take ${count} argument(s)`);
    }
  },

  /**
   * The result for a JSON array of arguments, as JSON where it has such a form.
   * @param {Solve} solve
   * @param {string} call
   * @returns {Promise<string>}
   */
  async answer(solve, call) {
    const result = await solve(...JSON.parse(call));
    const hasJson = typeof result === "string" || Array.isArray(result);
    return hasJson ? JSON.stringify(result) : String(result);
  },

  /**
   * Answers each line of the file `calls` in the file `answers`.
   * @param {Solve} solve
   * @param {number} count
   */
  async answerAll(solve, count) {
    const { appendFileSync, readFileSync } = await import("node:fs");
    this.check(solve, count);
    appendFileSync("answers", "ready\n");
    for (const call of readFileSync("calls", "utf8").trimEnd().split("\n")) {
      appendFileSync("answers", `${await this.answer(solve, call)}\n`);
    }
    process.exit(0);
  },
};

Object.assign(globalThis, { gridescapeHarness });
