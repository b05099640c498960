// Hunt and its code editor are loaded when the view is first shown.

import { Refusal } from "../api.js";
import { notify, RELOAD } from "../notice.js";
import { describeError } from "../words/describe.js";

const load = () => import("./view.js");

/** A browser does not try a module again once it has failed to load. */
function explain() {
  notify(() => describeError(new Refusal({ error: "offline", message: "" })), RELOAD);
}

/** @type {import("../views.js").View} */
export const huntView = {
  enter: () => load().then((view) => view.enter(), explain),
  take: (given) => load().then((view) => view.take(given), explain),
  link: () => load().then((view) => view.link()),
};
