// Giving the user a file, or a text on the clipboard.

import { make } from "./dom.js";
import { notify } from "./notice.js";
import { t } from "./words/language.js";

/** @param {Blob} file @param {string} name */
export function offerFile(file, name) {
  // As plain text, some browsers would add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    notify(() => t("copied"));
  } catch {
    notify(() => t("not-copied"));
  }
}
