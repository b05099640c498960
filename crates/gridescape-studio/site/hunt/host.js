// Hunt on the static site, which runs Python and JavaScript in the browser. It takes the place of the
// page's file of this name.

import { offline, Refusal } from "../api.js";
import { FULL, runEngine } from "../engine.js";
import { canWait } from "../instance.js";
import { settings } from "../store/settings.js";
import { t } from "../words/language.js";
import { fetchRuntime, Interpreter, RUNTIMES } from "./interpreter.js";
import { LANGUAGES } from "./languages.js";

export { wayOut } from "./way-out.js";

/** @import { Listener, Order, Report, Source } from "./shapes.js" */

export const PRIVACY = "hunt-stays-in-browser";

/** @param {string} language */
export function obstacle(language) {
  const { mode, title } = LANGUAGES[language];
  if (!canWait) return t("hunt-unsupported");
  return mode in RUNTIMES ? "" : t("hunt-other-language", { language: title });
}

/** A failure here shows again when the hunt needs the file. @param {string} language */
export function warmUp(language) {
  if (obstacle(language)) return;
  Promise.all([FULL.module, fetchRuntime(LANGUAGES[language].mode)]).catch(console.warn);
}

/** @param {Order} order @param {Listener} tell @param {AbortSignal} signal @returns {Promise<Record<string, Report>>} */
export async function hunt(order, tell, signal) {
  /** @type {Record<string, Interpreter>} */
  const interpreters = {};
  const interpreterOf = (/** @type {Source} */ { language }) => {
    const { mode } = LANGUAGES[language];
    return (interpreters[mode] ??= new Interpreter(mode, signal));
  };
  const { source, right } = order;
  for (const [role, code] of Object.entries({ source, right })) {
    const complaint = code && (await interpreterOf(code).check(code.text));
    const message = `${t("hunt-invalid", { role })}\n${complaint}`;
    if (complaint)
      throw new Refusal({ error: role === "source" ? "unbuilt" : "right_unbuilt", message });
  }

  /** By the names that gridescape-wasm asks for. Any other name is news. @type {Record<string, (body: any) => unknown>} */
  const services = {
    check: async (text) => !(await interpreterOf(source).check(text)),
    async run({ role, edited, job }) {
      const code = (role === "right" && right) || source;
      const done = await interpreterOf(code).run(edited ?? code.text, job);
      // That is no verdict on a pasted source, but it is the end of a repair.
      const message = done.lacks && !edited && t("hunt-lacks", { name: done.lacks });
      if (message) throw new Refusal({ error: "lacks", message });
      return done;
    },
    record: (tasks) => interpreterOf(source).record(tasks),
  };
  /** @param {[string, unknown]} question */
  async function answer([name, body]) {
    signal.throwIfAborted();
    return name in services ? services[name](body) : (tell(name, body), null);
  }
  await FULL.module.catch(offline);
  const inputs = [`lang=${settings.language}`, JSON.stringify(order)];
  const response = await runEngine(FULL, "hunt", inputs, { signal, answer });
  const body = await response.json();
  if (!response.ok) throw new Refusal(body);
  return body;
}
