// What to do about a solution that the browser cannot judge: the local studio, or the problem's tests.

import { offline, Refusal, replyTo } from "../api.js";
import { loadData } from "../data.js";
import { make } from "../dom.js";
import { FULL, runEngine } from "../engine.js";
import { offerFile } from "../handover.js";
import { notify } from "../notice.js";
import { HOME } from "../transport.js";
import { describeError } from "../words/describe.js";
import { t } from "../words/language.js";

/** What build-site.js put into `install/`. @type {{ has_wheels: boolean, has_source: boolean }} */
const { has_wheels, has_source } = await loadData("install/contents.json");

/** Only Linux can confine a program. */
const TRUST =
  /Linux/.test(navigator.userAgent) && !/Android/.test(navigator.userAgent) ? "" : " --trust";

const command = (/** @type {string} */ text) => make("pre", { tabIndex: 0 }, text);
const link = (/** @type {string} */ href, /** @type {string} */ text) =>
  make("a", { href, target: "_blank" }, text);

/** @param {string} problem @param {HTMLButtonElement} control */
async function downloadTests(problem, control) {
  if (control.ariaBusy) return;
  [control.ariaBusy, control.textContent] = ["true", t("preparing")];
  const pack = async () => {
    const response = await runEngine(FULL, "suite", [problem], {}).catch(offline);
    if (!response.ok) throw new Refusal(await response.json());
    return response.blob();
  };
  const archive = await replyTo(pack());
  [control.ariaBusy, control.textContent] = [null, t("way-tests")];
  if (archive instanceof Error) notify(() => describeError(archive));
  else offerFile(archive, `${problem}-tests.zip`);
}

function installing() {
  const fromWheel = [
    make("p", {}, t("way-pip")),
    command(`pip install --no-index --find-links ${new URL("install/", HOME)} gridescape`),
  ];
  const fromSource = [
    make("p", {}, t("way-cargo", { is_second: String(has_wheels) })),
    make(
      "p",
      { className: "row" },
      link("https://www.rust-lang.org/tools/install", t("way-rust")),
      has_source ? link("install/gridescape.zip", t("way-source")) : "",
    ),
    command("cargo install --locked --path crates/gridescape-cli"),
  ];
  return [...(has_wheels ? fromWheel : []), ...fromSource];
}

/** @param {string} [problem] Its name, if it is in the catalogue. @returns {HTMLElement[]} */
export function wayOut(problem) {
  const start = `gridescape studio${problem ? ` --hunt ${problem}` : ""}${TRUST}`;
  const steps = make(
    "ol",
    { id: "hunt-steps" },
    make("li", {}, ...installing()),
    make(
      "li",
      {},
      make("p", {}, t("way-start")),
      command(start),
      TRUST && make("small", {}, t("way-trust")),
    ),
    make("li", {}, t("way-open")),
  );
  if (!problem) return [steps];
  const tests = make("button", { id: "hunt-tests" }, t("way-tests"));
  tests.onclick = () => downloadTests(problem, tests);
  return [steps, make("p", {}, t("way-tests-note")), tests];
}
