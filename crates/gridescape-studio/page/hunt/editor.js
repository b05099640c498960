// A code editor, and the choice of its language.

import { element, select } from "../dom.js";
import { Signal } from "../signal.js";
import * as cm from "../vendor/codemirror/codemirror.js";
import { t, wordsChanged } from "../words/language.js";
import { LANGUAGES, recognise } from "./languages.js";

/** @import { Code } from "./shapes.js" */

/** A longer history would crowd other code out of storage. */
const MOST_HISTORY_CHARACTERS = 100_000;
/** Or until another key is pressed. */
const PASSING_MILLISECONDS = 60_000;
const FIELDS = { history: cm.historyField };

const { tags } = cm;
const HIGHLIGHTS = cm.HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], color: "var(--keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.atom, tags.bool], color: "var(--warn)" },
  { tag: [tags.typeName, tags.standard(tags.variableName)], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
]);
const THEME = cm.EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.5" },
  "& .cm-content": { caretColor: "var(--ink)" },
  "& .cm-gutters": { border: "0", background: "var(--desk)", color: "var(--faint)" },
  ".cm-placeholder": { color: "var(--faint)" },
  ".suspect": { background: "color-mix(in srgb, var(--warn) 14%, transparent)" },
  ".faulty": {
    background: "color-mix(in srgb, var(--bad) 16%, transparent)",
    boxShadow: "inset 3px 0 var(--bad)",
  },
});

/** That of the first line that is indented, as Python wants the same throughout. @param {string} text */
const indentOf = (text) => /^(\t| {2,8})(?=[^\s*])/m.exec(text)?.[1] ?? "    ";

/** Code that is copied from a blog often has no-break spaces, which compilers refuse. @param {string} text */
export const withPlainSpaces = (text) => text.replaceAll("\u00a0", " ");

let isTabbing = false;
addEventListener("keydown", ({ key }) => (isTabbing = key === "Tab"), true);
addEventListener("pointerdown", () => (isTabbing = false), true);

export class Editor {
  /** The user has changed the code or its language. */
  changed = new Signal();
  /** Comes before that, if nothing of the earlier code is left. */
  renewed = new Signal();
  #setup = new cm.Compartment();
  #marks = new cm.Compartment();
  #extensions;
  #view;
  #languages;
  #name;

  /** @param {string} name The id of its place, and the code of its label. @param {() => void} run */
  constructor(name, run) {
    this.#name = name;
    this.#languages = select(`${name}-language`);
    for (const [id, { title }] of Object.entries(LANGUAGES))
      this.#languages.add(new Option(title, id));
    this.#languages.onchange = () => {
      this.#configure();
      this.changed.send();
    };
    const start = { key: "Mod-Enter", run: () => (run(), true) };
    this.#extensions = [
      cm.lineNumbers(),
      cm.history(),
      cm.highlightSpecialChars({ addSpecialChars: /\u3000/g }),
      cm.EditorView.clipboardInputFilter.of(withPlainSpaces),
      // Whoever is only tabbing past must not indent the code.
      cm.EditorView.domEventHandlers({
        focus: (_, view) => void (isTabbing && view.setTabFocusMode(PASSING_MILLISECONDS)),
      }),
      cm.indentOnInput(),
      cm.bracketMatching(),
      cm.syntaxHighlighting(HIGHLIGHTS),
      cm.keymap.of([start, ...cm.defaultKeymap, ...cm.historyKeymap, cm.indentWithTab]),
      cm.EditorView.updateListener.of(({ docChanged, startState, changes, transactions }) => {
        if (!docChanged) return;
        const before = startState.doc.toString();
        let kept = "";
        changes.iterGaps((from, _, length) => (kept += before.slice(from, from + length)));
        const isHistory = transactions.some(
          (it) => it.isUserEvent("undo") || it.isUserEvent("redo"),
        );
        if (!kept.trim() && !isHistory) this.renewed.send();
        this.#follow(before);
      }),
      THEME,
      this.#setup.of([]),
      this.#marks.of([]),
    ];
    // In a shadow tree CodeMirror needs no style element, which the page's policy forbids.
    const root = element(name).attachShadow({ mode: "open", delegatesFocus: true });
    this.#view = new cm.EditorView({ parent: root, root });
    wordsChanged.on(() => this.#configure());
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get language() {
    return this.#languages.value;
  }

  /** As a request has it. */
  get source() {
    return { text: this.text, language: this.language };
  }

  get isEmpty() {
    return !this.text.trim();
  }

  /** @returns {Code} */
  get code() {
    const { selection, history } = this.#view.state.toJSON(FIELDS);
    const isKept = JSON.stringify(history).length <= MOST_HISTORY_CHARACTERS;
    return { ...this.source, ...(isKept && { editor: { selection, history } }) };
  }

  /** Shows other code, with its own undo history. @param {Code} code */
  load({ text: doc, language, editor }) {
    const extensions = this.#extensions;
    this.#view.setState(
      editor
        ? cm.EditorState.fromJSON({ ...editor, doc }, { extensions }, FIELDS)
        : cm.EditorState.create({ doc, extensions }),
    );
    this.#languages.value = language;
    this.#configure();
  }

  /** One step of the undo history. Only what differs is replaced, so the view stays put. @param {string} text */
  replace(text) {
    const [old, next] = [this.text, this.#view.state.toText(text).toString()];
    let [from, kept] = [0, 0];
    const shorter = Math.min(old.length, next.length);
    while (from < shorter && old[from] === next[from]) from++;
    while (from + kept < shorter && old.at(-1 - kept) === next.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: next.slice(from, next.length - kept) };
    const annotations = cm.isolateHistory.of("full");
    this.#view.dispatch({
      changes,
      annotations,
      selection: { anchor: from },
    });
    this.reveal(this.#view.state.doc.lineAt(from).number);
  }

  undo() {
    cm.undo(this.#view);
  }

  redo() {
    cm.redo(this.#view);
  }

  focus() {
    this.#view.focus();
  }

  /** Lines count from 1, and the marks go with the next edit. @param {number[]} faulty @param {number[]} suspects */
  mark(faulty, suspects = []) {
    const { doc } = this.#view.state;
    const marks = [...faulty, ...suspects]
      .filter((line) => line >= 1 && line <= doc.lines)
      .map((line) => {
        const look = { class: faulty.includes(line) ? "faulty" : "suspect" };
        return cm.Decoration.line(look).range(doc.line(line).from);
      });
    const decorations = cm.EditorView.decorations.compute(["doc"], (state) =>
      cm.Decoration.set(state.doc === doc ? marks : [], true),
    );
    this.#view.dispatch({ effects: this.#marks.reconfigure(decorations) });
  }

  /** Scrolls the editor to a line, and not the page. @param {number} line */
  reveal(line) {
    const [view, { doc }] = [this.#view, this.#view.state];
    view.requestMeasure({
      read: () => view.lineBlockAt(doc.line(Math.min(line, doc.lines)).from).top,
      write: (top) => view.scrollDOM.scrollTo({ top: top - view.scrollDOM.clientHeight / 2 }),
    });
  }

  /** Puts the cursor on a line. @param {number} line */
  goTo(line) {
    const { from, text } = this.#view.state.doc.line(line);
    const anchor = from + Math.max(text.search(/\S/), 0);
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  /** A language that was chosen by hand stands until the code looks like another. @param {string} before */
  #follow(before) {
    const language = recognise(this.text);
    const isNew = language && language !== recognise(before);
    if (isNew && LANGUAGES[language].mode !== LANGUAGES[this.language].mode) {
      this.#languages.value = language;
    }
    if (isNew || indentOf(before) !== indentOf(this.text)) this.#configure();
    this.changed.send();
  }

  #configure() {
    const { text, language } = this;
    const setup = [
      cm.StreamLanguage.define(cm[LANGUAGES[language].mode]),
      cm.indentUnit.of(indentOf(text)),
      cm.placeholder(t(`${this.#name}-empty`)),
      cm.EditorView.contentAttributes.of({ "aria-label": `${t(this.#name)}. ${t("hunt-keys")}` }),
    ];
    this.#view.dispatch({ effects: this.#setup.reconfigure(setup) });
  }
}
