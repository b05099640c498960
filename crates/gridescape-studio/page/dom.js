// Finding and making elements. Strings always become text nodes.

/**
 * @template {HTMLElement} T
 * @param {string} id @param {new () => T} type
 */
function typed(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`#${id} is not a ${type.name}`);
}

export const element = (/** @type {string} */ id) => typed(id, HTMLElement);
export const button = (/** @type {string} */ id) => typed(id, HTMLButtonElement);
export const input = (/** @type {string} */ id) => typed(id, HTMLInputElement);
export const select = (/** @type {string} */ id) => typed(id, HTMLSelectElement);
export const textArea = (/** @type {string} */ id) => typed(id, HTMLTextAreaElement);
export const dialog = (/** @type {string} */ id) => typed(id, HTMLDialogElement);
export const canvas = (/** @type {string} */ id) => typed(id, HTMLCanvasElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Has the element show the message of this code. @template {HTMLElement} T @param {T} made @param {string} code */
export function worded(made, code) {
  made.dataset.text = code;
  return made;
}

/** A control under its label, or a check box beside it. @param {string} code @param {HTMLElement} control */
export function field(code, control, className = "") {
  const text = worded(make("span"), code);
  return control.matches("[type=checkbox]")
    ? make("label", { className: "check" }, control, text)
    : make("label", { className }, text, control);
}

/** One of icons.svg. @param {string} name */
export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  use.setAttribute("href", `icons.svg#${name}`);
  svg.append(use);
  return svg;
}

/** The radio buttons or check boxes of one name. @param {string} name */
export const group = (name) => [
  .../** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName(name)),
];

/** Dims a button without taking the focus from it. @param {string} id @param {boolean} can */
export function allow(id, can) {
  button(id).ariaDisabled = String(!can);
}

/** @typedef {"good" | "warn" | "bad" | "plain"} Tone */

/**
 * Sets a message. The same text is left alone, so that a screen reader does not repeat it.
 * @param {string} id @param {Tone} tone @param {string} text
 */
export function say(id, tone, text) {
  element(id).dataset.tone = tone;
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** The engine puts code between backticks. @param {string} text */
export const withCode = (text) =>
  text.split(/`(.+?)`/).map((part, at) => (at % 2 ? make("code", {}, part) : part));

/** A page chokes on megabytes of text. @param {string} text @param {number} most */
export const clipped = (text, most) => (text.length > most ? `${text.slice(0, most)}…` : text);

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  element("announcer").textContent = text;
}

export const isTouched = () => matchMedia("(pointer: coarse)").matches;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
