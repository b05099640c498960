// Pasting or dropping anywhere on the page.

import { joined, take } from "./dialogs/open.js";
import { isTyping } from "./keyboard.js";

addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (!text || isTyping(event)) return;
  event.preventDefault();
  take(text);
});
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener(
  "drop",
  (event) => {
    const dropped = joined([...(event.dataTransfer?.files ?? [])]);
    if (!dropped) return;
    event.preventDefault();
    // The code editor would put it in the middle of the code.
    event.stopPropagation();
    take(dropped);
  },
  true,
);
