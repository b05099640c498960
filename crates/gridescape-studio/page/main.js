// Starts the page, and hands out the shortcuts.

import { button, element, icon } from "./dom.js";
import { editView } from "./edit/view.js";
import { huntView } from "./hunt/lazy.js";
import { hasModifier, isTyping, keyOf } from "./keyboard.js";
import { gridOf } from "./level.js";
import { playView } from "./play/view.js";
import { openLink } from "./share.js";
import { CAMERA_KEYS } from "./stage.js";
import { resume } from "./store/file.js";
import { settings } from "./store/settings.js";
import { level, levelChanged, nameOf, work, workProblem } from "./store/work.js";
import { addView, currentView, showView, viewChanged } from "./views.js";
import { watchView } from "./watch/view.js";
import { setLanguage, setTerms, t, wordsChanged } from "./words/language.js";
import "./dialogs/download.js";
import "./dialogs/generate.js";
import "./dialogs/open.js";
import "./paste.js";
import "./strip.js";

function showName() {
  const { width, height } = gridOf(level());
  const name = settings.view === "hunt" ? t("view-hunt") : nameOf(work);
  element("name").textContent = nameOf(work);
  element("size").textContent = `${width}×${height}`;
  document.title = `${name} · gridescape`;
}

const VIEWS = { hunt: huntView, edit: editView, play: playView, watch: watchView };
for (const [name, view] of Object.entries(VIEWS)) addView(name, view);
for (const holder of document.querySelectorAll("[data-icon]")) {
  holder.append(icon(holder.getAttribute("data-icon") ?? ""));
}
levelChanged.on(() => {
  const unit = level().clock === "moves" ? "moves" : "seconds";
  setTerms(workProblem()?.terms ?? { unit, hazard: "fire" });
});
for (const signal of [levelChanged, wordsChanged, viewChanged]) signal.on(showName);
await resume();
setLanguage(settings.language);
await openLink();
showView(settings.view);
addEventListener("hashchange", openLink);

button("language").onclick = () => setLanguage(settings.language === "ko" ? "en" : "ko");
for (const close of document.querySelectorAll("dialog .close")) {
  close.addEventListener("click", () => close.closest("dialog")?.close());
}
addEventListener("keydown", (event) => {
  if (event.defaultPrevented || isTyping(event)) return;
  const key = keyOf(event);
  if (key in CAMERA_KEYS && !hasModifier(event) && settings.view !== "hunt") CAMERA_KEYS[key]();
  else if (!currentView().key?.(key, event)) return;
  event.preventDefault();
});
