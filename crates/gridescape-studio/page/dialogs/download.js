// The Download dialog: a judge's input, the level file, a picture, or all stored levels.

import * as api from "../api.js";
import { button, dialog, element, make, say, worded } from "../dom.js";
import { focusBoard } from "../focus.js";
import { copy, offerFile } from "../handover.js";
import { BACKUP_NAME, makeBackup } from "../store/backup.js";
import { nameOf, openDocument, stemOf, work, workProblem } from "../store/work.js";
import { describeError } from "../words/describe.js";
import { t } from "../words/language.js";

const box = dialog("download-dialog");
const making = new api.Newest();

/** @param {string} extension */
function fileName(extension) {
  const name = /\.(level|txt|in)\b/i.test(work.name) ? work.name : nameOf(work);
  const stem = stemOf(name).replace(/\.(level|txt|in)$/i, "");
  return `${stem.replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-").replace(/^-|-$/g, "") || "level"}.${extension}`;
}

/** @param {string} kind */
const written = (kind, extension = kind) => ({
  make: (/** @type {AbortSignal} */ signal) => api.write(openDocument(), kind, signal),
  hand: (/** @type {Blob} */ file) => offerFile(file, fileName(extension)),
});

/** @type {Record<string, { make: (signal: AbortSignal) => Promise<Blob>, hand: (file: Blob) => void }>} */
const CHOICES = {
  input: written("input", "txt"),
  copy: { ...written("input"), hand: async (file) => copy(await file.text()) },
  level: written("level"),
  svg: written("svg"),
  png: written("png"),
  gif: written("gif"),
  all: { make: makeBackup, hand: (file) => offerFile(file, BACKUP_NAME) },
};

for (const [name, choice] of Object.entries(CHOICES)) {
  const onclick = () => {
    say("download-message", "plain", t("preparing"));
    making.ask(choice.make, (file) => {
      if (file instanceof Error) return say("download-message", "bad", describeError(file));
      box.close();
      focusBoard();
      choice.hand(file);
    });
  };
  const texts = [worded(make("b"), `as-${name}`), worded(make("small"), `as-${name}-note`)];
  element("downloads").append(
    make(
      "li",
      { id: `choice-${name}` },
      make("button", { id: `download-${name}`, onclick }, ...texts),
    ),
  );
}

button("download").onclick = () => {
  const isProblem = workProblem() !== undefined;
  element("choice-input").hidden = element("choice-copy").hidden = !isProblem;
  say("download-message", "plain", "");
  box.showModal();
  button(isProblem ? "download-input" : "download-level").focus();
};
box.onclose = () => box.open || making.cancel();
