// The Open dialog, which reads whatever is pasted, chosen or dropped.

import * as api from "../api.js";
import { chartImage } from "../board/chart.js";
import { button, clipped, dialog, element, input, make, say, select, textArea } from "../dom.js";
import { commitField, focusBoard } from "../focus.js";
import { isProgram } from "../hunt/languages.js";
import { labelOf } from "../problems.js";
import { isBackup, restore } from "../store/backup.js";
import { remember } from "../store/settings.js";
import { newWork, switchTo } from "../store/work.js";
import { currentView, showView } from "../views.js";
import { describeFormat, faultLines, sentence } from "../words/describe.js";
import { t, wordsChanged } from "../words/language.js";
import { showExamples, showProblems, showStored } from "./cards.js";

/** @import { Chart, Problem, Reading } from "../shapes.js" */

/** A text area chokes on megabytes. */
const LONGEST_SHOWN = 200_000;

const box = dialog("open-dialog");
const [pasted, formats] = [textArea("pasted"), select("format")];
const readings = new api.Newest();

/** A chosen file, which is read in place of the text until that is edited. @type {File | null} */
let file = null;
/** Whether the format on show was chosen for an earlier input. */
let isFormatUsed = false;

function show() {
  showFault(null);
  showStored();
  showExamples();
  showProblems(openExample);
  if (!box.open) box.showModal();
  pasted.select();
}

/** @param {Error | null} error */
function showFault(error) {
  element("read-fault").replaceChildren(...(error ? faultLines(error) : []));
  element("read-chart").replaceChildren();
  say("restored", "good", "");
  if (error) element("read-fault").scrollIntoView({ block: "nearest" });
}

/** @param {File | null} chosen @param {string} [text] */
function setInput(chosen, text) {
  file = chosen;
  element("file-name").textContent = file?.name ?? "";
  if (text !== undefined) pasted.value = text;
  input("case").value = "1";
}

/** A map that is no level stays in the dialog, below its text. @param {Chart} chart */
function showChart(chart) {
  const { format, case: number, cases, answer } = chart;
  showFault(null);
  remember({ problem: format });
  element("read-chart").append(
    make("p", {}, t("chart-about", { format: describeFormat(format), number, cases })),
    chartImage(chart),
    make("h3", {}, t("chart-answer")),
    make("pre", {}, clipped(answer, LONGEST_SHOWN)),
  );
  box.scrollTo(0, 0);
}

/** @param {Parameters<typeof api.read>} what @param {(reading: Reading) => void} open */
function ask(what, open) {
  const request = () =>
    api
      .read(...what)
      .catch((error) => (error.code === "no_level" ? api.show(...what) : Promise.reject(error)));
  readings.ask(request, (reply) => {
    if (reply instanceof Error || "svg" in reply) {
      if (!box.open) show();
      return reply instanceof Error ? showFault(reply) : showChart(reply);
    }
    box.close();
    focusBoard();
    setInput(null, "");
    formats.value = "";
    open(reply);
  });
}

/** @param {Reading} reading @param {string} name @param {string} source */
function openReading(reading, name, source) {
  const { format, case: number, cases } = reading.origin;
  const message = () =>
    [
      t("read-as", { format: describeFormat(format), number, cases }),
      ...reading.notes.map(sentence),
    ].join(" ");
  switchTo(newWork(reading, name, source), message);
}

/** @param {Problem} problem */
function openExample({ example, name, has_levels }) {
  if (!has_levels) return openChart(example, name, 1);
  ask([example, name], (reading) => openReading(reading, name, "builtin"));
}

/** For a problem that has no levels. @param {string} text @param {string} format @param {number} number */
export function openChart(text, format, number) {
  setInput(null, text);
  [formats.value, input("case").value, isFormatUsed] = [format, String(number), true];
  read();
}

async function read() {
  const [source, fileName] = [file ?? new Blob([pasted.value]), file?.name];
  const format = /\.level$/i.test(fileName ?? "") ? "level" : formats.value;
  const number = input("case").validity.valid ? input("case").valueAsNumber : 1;
  isFormatUsed = true;
  if (await isBackup(source).catch(() => false)) return readBackup(source);
  // The engine would take an array in a program for its map.
  if (format !== "level" && (await isProgram(source).catch(() => false))) return offerHunt();
  ask([source, format, number], (reading) => {
    const { format: found } = reading.origin;
    openReading(reading, fileName ?? (found === "level" ? "" : found), "user");
  });
}

function offerHunt() {
  const onclick = () => {
    const program = file ?? pasted.value;
    box.close();
    setInput(null, "");
    showView("hunt");
    take(program);
  };
  readings.cancel();
  show();
  element("read-fault").append(
    make("p", {}, t("is-program")),
    make("button", { className: "link", onclick }, t("take-to-hunt")),
  );
}

/** @param {Blob} backup */
async function readBackup(backup) {
  const counts = await api.replyTo(restore(backup));
  setInput(null, "");
  show();
  if (counts instanceof Error) showFault(counts);
  else say("restored", "good", t("restored", counts));
}

/** Reads something new, in whatever format it is. @param {File | string} source */
function readAfresh(source) {
  commitField();
  if (source instanceof File) setInput(source, "");
  else if (source.length > LONGEST_SHOWN) setInput(new File([source], t("pasted")), "");
  else setInput(null, source);
  if (!box.open || isFormatUsed) formats.value = "";
  read();
}

/** The numbered level files of a campaign open as one. @param {File[]} files @returns {File | undefined} */
export function joined(files) {
  if (files.length < 2 || !files.every(({ name }) => /\.level$/i.test(name))) return files[0];
  files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  return new File(
    files.flatMap((it) => [it, "\n\n"]),
    `${t("campaign")}.level`,
  );
}

/** The view may have a use of its own for what comes from outside. @param {File | string} given */
export const take = (given) => ((!box.open && currentView().take) || readAfresh)(given);

for (const name of ["level", ...api.start.problems.map((problem) => problem.name)]) {
  formats.add(new Option(name, name));
}
wordsChanged.on(() => {
  for (const option of [...formats.options].slice(1)) {
    const problem = api.problemNamed(option.value);
    option.text = problem ? labelOf(problem) : t("as-level");
  }
});
formats.onchange = () => (isFormatUsed = false);
button("open").onclick = show;
button("read").onclick = read;
button("choose-file").onclick = () => input("file").click();
input("file").onchange = () => {
  const chosen = joined([...(input("file").files ?? [])]);
  if (chosen) readAfresh(chosen);
  input("file").value = "";
};
input("problem-search").oninput = () => showProblems(openExample);
pasted.oninput = () => setInput(null);
pasted.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) read();
};
box.onclose = () => box.open || readings.cancel();
