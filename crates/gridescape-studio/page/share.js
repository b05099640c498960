// A level in a link's fragment, which no server sees: `#format=NAME&case=N&level=DATA`. DATA is the
// level's text, deflated and in URL-safe base 64. It comes last, so its checksum shows a cut anywhere.

import * as api from "./api.js";
import { nameOfCase } from "./cases.js";
import { openChart } from "./dialogs/open.js";
import { button, dialog, say, textArea } from "./dom.js";
import { commitField } from "./focus.js";
import { notify } from "./notice.js";
import { remember, settings } from "./store/settings.js";
import { level, newWork, openDocument, switchTo } from "./store/work.js";
import { HOME, LINK_REACH } from "./transport.js";
import { currentView, showView } from "./views.js";
import { describeError } from "./words/describe.js";
import { t } from "./words/language.js";

/** @typedef {{ fragment: string, holds: "level" | "failure" | "problem" }} Link */

/** Browsers take longer links, but little that they are pasted into does. */
const MOST_CHARACTERS = 32_000;
const MOST_BYTES = 8 * 2 ** 20;

/** @param {Blob} text @param {Record<string, string>} fields @returns {Promise<Link>} */
export async function linkTo(text, fields) {
  if (text.size > MOST_BYTES) throw new Error(t("share-too-large"));
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream("deflate")))
    .arrayBuffer()
    .then((buffer) => Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)));
  const data = btoa(packed.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (data.length > MOST_CHARACTERS) throw new Error(t("share-too-large"));
  return { fragment: String(new URLSearchParams({ ...fields, level: data })), holds: "level" };
}

/** @param {string} data */
async function unpack(data) {
  if (data.length > MOST_CHARACTERS) throw new RangeError();
  const packed = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const stream = new Blob([Uint8Array.from(packed, (byte) => byte.charCodeAt(0))]).stream();
  const reader = stream.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0; ;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    if ((size += value.length) > MOST_BYTES) throw new RangeError();
    chunks.push(value);
  }
}

/** A judge's input goes as that, unless it is too long or its map has left the problem's rules. */
async function levelLink() {
  const document = openDocument();
  const { format = "level", case: number = 1 } = document.origin ?? {};
  try {
    return await linkTo(await api.rewrite(document), { format, case: String(number) });
  } catch {
    return linkTo(await api.write({ level: level() }, "level"), {});
  }
}

const forgetLink = () =>
  history.replaceState(history.state, "", location.pathname + location.search);

/** Opens the map or the problem in the page's address, if it has one. */
export async function openLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (fields.has("hunt")) {
    remember({ problem: api.problemNamed(fields.get("hunt") ?? "")?.name ?? settings.problem });
    forgetLink();
    return showView("hunt");
  }
  if (!fields.has("level") && !fields.has("format")) return;
  const text = await api.replyTo(unpack(fields.get("level") ?? ""));
  const [format, number] = [fields.get("format") ?? "level", Number(fields.get("case") ?? 1)];
  if (text instanceof Blob && api.problemNamed(format)?.has_levels === false) {
    forgetLink();
    return openChart(await text.text(), format, number);
  }
  const reading = text instanceof Error ? text : await api.replyTo(api.read(text, format, number));
  // The level is now stored work, which a reload must not open a second time.
  if (!api.isPassing(reading)) forgetLink();
  if (reading instanceof RangeError) return notify(() => t("link-too-large"));
  if (reading instanceof Error) {
    const cause = () => (reading instanceof api.Refusal ? describeError(reading) : t("link-cut"));
    return notify(() => t("link-broken", { cause: cause() }));
  }
  // Edit would give the route away.
  showView("play");
  const name = nameOfCase(format === "level" ? "" : format, reading.origin);
  switchTo(newWork(reading, name, "user"), () => t("link-opened"));
}

export async function share() {
  commitField();
  const [link, field] = [
    await api.replyTo((currentView().link ?? levelLink)()),
    textArea("share-link"),
  ];
  field.hidden = link instanceof Error;
  dialog("share-dialog").showModal();
  if (link instanceof Error) return say("share-message", "bad", describeError(link));
  field.value = `${HOME}#${link.fragment}`;
  field.focus();
  field.select();
  const about = `${t("share-holds", { holds: link.holds })} ${t(LINK_REACH)}`;
  say("share-message", "plain", `${t("share-copy")} ${about}`);
  try {
    await navigator.clipboard.writeText(field.value);
    say("share-message", "good", `${t("share-copied")} ${about}`);
  } catch {
    // The link is selected, and the message says to copy it.
  }
}

button("share").onclick = share;
