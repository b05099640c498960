// A level in a link's fragment, which no server sees: `#format=NAME&case=N&level=DATA`. DATA is the
// level's text, deflated and in URL-safe base 64. It comes last, so its checksum shows a cut anywhere.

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

/** Throws a `RangeError` if it is too large. @param {string} data */
export async function unpackLink(data) {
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
