// Where a solution goes wrong: a repair as a diff, and its own search beside a right one.

import { make, withCode } from "../dom.js";
import { t } from "../words/language.js";

/** @import { Patch, Trace } from "./shapes.js" */

/** A diff begins with the file's name, twice. A pasted source has none. */
const NAME_LINES = 2;
/** @type {Record<string, "ins" | "del">} */
const CHANGES = { "+": "ins", "-": "del" };

export const paragraph = (/** @type {string} */ text) => make("p", {}, ...withCode(text));

/** @template T @param {T[]} items @param {number} size */
const chunks = (items, size) =>
  Array.from({ length: items.length / size }, (_, at) => items.slice(at * size, (at + 1) * size));

/** @param {Patch} patch */
export function describeDiff({ diff }) {
  const lines = diff.split(/(?<=\n)/).slice(NAME_LINES);
  const marked = lines
    // Such a line only says that the source ends with no newline.
    .filter((line) => !line.startsWith("\\"))
    .map((line) => make(CHANGES[line[0]] ?? "span", {}, line));
  return make("pre", { id: "hunt-diff", tabIndex: 0 }, ...marked);
}

/** @param {Trace} trace @param {string} caption @param {(string | null)[]} texts */
function table({ width, height, walls, parting }, caption, texts) {
  const cells = texts.map((text, at) => {
    const shown = text ?? (walls[at] ? "#" : "-");
    const className = walls[at] ? "wall" : "";
    return make("td", { className }, at === parting?.cell ? make("mark", {}, shown) : shown);
  });
  const rows = chunks(cells, width).map((row) => make("tr", {}, ...row));
  const floors = chunks(rows, height).map((floor) => make("tbody", {}, ...floor));
  const grid = make("div", {}, make("table", { ariaLabel: caption }, ...floors));
  return make("figure", {}, make("figcaption", {}, ...withCode(caption)), grid);
}

/** @param {Trace} trace */
export function describeTrace(trace) {
  const { sentences, input, captions, own, truth } = trace;
  const place = make("div", { id: "hunt-trace", className: "stack" }, ...sentences.map(paragraph));
  if (input !== null) {
    const caption = make("figcaption", {}, t("hunt-recorded"));
    place.append(make("figure", {}, caption, make("pre", {}, input)));
  }
  const tables = [own, truth].map((texts, side) => table(trace, captions[side], texts));
  place.append(make("div", { id: "hunt-tables" }, ...tables));
  return place;
}
