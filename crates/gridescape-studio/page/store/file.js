// The command line's file: opening the page with it the first time, and saving over it.

import * as api from "../api.js";
import { button } from "../dom.js";
import { commitField } from "../focus.js";
import { hasModifier, keyOf } from "../keyboard.js";
import { isSameLevel } from "../level.js";
import { notify, RELOAD } from "../notice.js";
import { describeError } from "../words/describe.js";
import { t } from "../words/language.js";
import { remember, settings } from "./settings.js";
import * as shelf from "./shelf.js";
import { amend, level, levelChanged, newWork, open, openDocument, switchTo, work } from "./work.js";

/** @import { NamedFile } from "../shapes.js" */

/** The same name and contents always give the same fingerprint. @param {object} file */
async function fingerprintOf(file) {
  const text = new TextEncoder().encode(JSON.stringify(file));
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", text))));
}

let fingerprint = api.start.file ? await fingerprintOf(api.start.file) : "";
let isSaving = false;

/** @param {NamedFile} file */
export const openFile = (file) => switchTo(newWork(file, file.name, fingerprint));

/** Opens the last work, and then the file unless this tab has opened it already. */
export async function resume() {
  const summaries = (await shelf.list()).filter(shelf.canOpen);
  const last = (await shelf.load(settings.work)) ?? (await shelf.load(summaries[0]?.id ?? ""));
  const { file, examples } = api.start;
  open(last ?? newWork(examples[0], examples[0].name, "builtin"));
  if (api.start.withheld) notify(() => t("advice-no-secret"));
  if (!file || settings.file === fingerprint) return;
  remember({ file: fingerprint });

  // Records of version 1 know a file by its level and name alone, and have no origin.
  const older = await fingerprintOf({ level: file.level, name: file.name });
  const known = summaries.filter(({ source }) => source === fingerprint || source === older);
  const stored = await shelf.load((known.find(({ id }) => id === last?.id) ?? known[0])?.id ?? "");
  if (!stored) return openFile(file);
  switchTo({ ...stored, origin: stored.origin ?? file.origin, source: fingerprint });
  if (!isSameLevel(file.level, level())) {
    notify(() => t("edits-restored", { name: file.name }), {
      label: () => t("open-unedited"),
      run: () => openFile(file),
    });
  }
}

/** Only work that began from the file, as the page last saw it, may replace it. */
const canSave = () => api.start.writable && work.source === fingerprint;

/** @param {NamedFile} file */
async function replace(file) {
  const { id } = work;
  const saved = await api.save(await api.rewrite(openDocument()), file.revision);
  [api.start.file, fingerprint] = [saved, await fingerprintOf(saved)];
  remember({ file: fingerprint });
  if (work.id === id) amend({ source: fingerprint });
}

async function save() {
  const { file } = api.start;
  if (!file || isSaving) return;
  commitField();
  isSaving = true;
  const error = await api.replyTo(replace(file));
  isSaving = false;
  if (!error) return notify(() => t("saved", { name: file.name }));
  const isChanged = api.isRefusal(error, "changed_on_disk");
  const reload = { ...RELOAD, label: () => t("open-changed") };
  notify(() => t("not-saved", { cause: describeError(error) }), isChanged ? reload : undefined);
}

button("save").onclick = save;
levelChanged.on(() => (button("save").hidden = !canSave()));
addEventListener("keydown", (event) => {
  if (keyOf(event) !== "s" || !hasModifier(event) || event.altKey || !canSave()) return;
  event.preventDefault();
  save();
});
