// The Share dialog, and opening the link that it gave.

import * as api from "./api.js";
import { openChart } from "./dialogs/open.js";
import { button, dialog, say, textArea } from "./dom.js";
import { commitField } from "./focus.js";
import { linkTo, unpackLink } from "./link.js";
import { notify } from "./notice.js";
import { remember, settings } from "./store/settings.js";
import { level, newWork, openDocument, switchTo } from "./store/work.js";
import { HOME, LINK_REACH } from "./transport.js";
import { currentView, showView } from "./views.js";
import { describeError } from "./words/describe.js";
import { t } from "./words/language.js";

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
  const text = await api.replyTo(unpackLink(fields.get("level") ?? ""));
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
  switchTo(newWork(reading, format === "level" ? "" : format, "user"), () => t("link-opened"));
}

export async function share() {
  commitField();
  const link = await api.replyTo((currentView().link ?? levelLink)());
  const field = textArea("share-link");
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
