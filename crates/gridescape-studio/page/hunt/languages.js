// The languages of a solution, and telling them from its text.

/**
 * @typedef {object} Language
 * @property {string} title
 * @property {"c" | "cpp" | "csharp" | "go" | "java" | "javascript" | "kotlin" | "python" | "rust"} mode
 * @property {RegExp[]} signs The language with the most of its own in a source is taken for it.
 */

/** A function of C, with a type before its name. */
const C_FUNCTION = /^(?:static )?(?:int|void|bool|char|long|double)\b[\w *]*\w+\s*\([^)]*\)\s*\{/m;
const INCLUDE = /^\s*#\s*include\s*[<"]/m;
const PUBLIC_METHOD = /\b(?:public|private|static) [\w<>[\], ]+ \w+\s*\(/;

/** Of two with as many signs, the first wins. @type {Record<string, Language>} */
export const LANGUAGES = {
  python: {
    title: "Python",
    mode: "python",
    signs: [
      /^\s*def \w+\(/m,
      /^\s*(?:if|elif|while|class|for .+ in) .*:[ \t]*(?:#.*)?$/m,
      /^(?:from [\w.]+ import |import \w+(?:, *\w+)*(?: as \w+)?[ \t]*$)/m,
      /\b(?:input\(\)|sys\.stdin|open\(0\))/,
      /^\s*print\(.*[^;\s][ \t]*$/m,
    ],
  },
  pypy: { title: "PyPy", mode: "python", signs: [] },
  javascript: {
    title: "JavaScript",
    mode: "javascript",
    signs: [
      /\bfunction\b[ \w]*\(/,
      /\b(?:const|let) (?:[\w$]+|[[{].*[\]}]) *(?:=|of )/,
      /\brequire\(["']|^import .* from ["']/m,
      /\bconsole\.log\(|\bprocess\.std/,
      /[=!]==/,
      /\bconst \w+ = (?:async )?\(?[\w, ]*\)? =>/,
    ],
  },
  java: {
    title: "Java",
    mode: "java",
    signs: [
      /^\s*import (?:static )?java[\w.*]+;/m,
      /\bSystem\.(?:out|in)\b/,
      /\b(?:String|boolean)(?:\[\])* \w+/,
      /\]\.length\b(?!\()/,
      PUBLIC_METHOD,
      /^(?:public )?class \w+\s*\{/m,
    ],
  },
  c: {
    title: "C",
    mode: "c",
    signs: [INCLUDE, C_FUNCTION, /\b(?:scanf|printf|[mc]alloc)\(/, /\bint\s*\*+\s*\w+Size\b/],
  },
  cpp: {
    title: "C++",
    mode: "cpp",
    signs: [
      INCLUDE,
      C_FUNCTION,
      /\b(?:scanf|printf|[mc]alloc)\(/,
      /#\s*include\s*<(?:\w+|bits\/.*)>/,
      /\busing namespace\b|\bstd::(?:c|v|q|s|m|d|p)\w+\b(?!::)/,
      /\b(?:vector|queue|deque|pair)\s*</,
      /^\s*public:/m,
      /^(?![^]*stdbool)[^]*\bbool\b/,
      /\bcin\s*>>|\bcout\s*<</,
    ],
  },
  csharp: {
    title: "C#",
    mode: "csharp",
    signs: [
      /^\s*using System\b/m,
      /\bConsole\.\w/,
      /\.(?:Length|Enqueue|Dequeue|Count)\b/,
      /\b(?:public|static) [\w<>[\], ]+ [A-Z]\w+\s*\(/,
      /\bstring\[\]|\[,+\]|\bforeach\b/,
      PUBLIC_METHOD,
      /^(?:public )?class \w+\s*\{/m,
    ],
  },
  kotlin: {
    title: "Kotlin",
    mode: "kotlin",
    signs: [
      /\bfun \w+\(/,
      /\bval [\w(]/,
      /\b(?:readln|readLine)\(\)(?:!!|\.[\w.()" ]*\{)/,
      /: (?:Int|Array<)/,
      /\bin .* until\b/,
    ],
  },
  go: {
    title: "Go",
    mode: "go",
    signs: [/^package main\s*$/m, /^func /m, /\w := /, /\bfmt\.\w/, /\[\](?:int|string|byte)\b/],
  },
  rust: {
    title: "Rust",
    mode: "rust",
    signs: [
      /\bfn \w+[(<]/,
      /\blet mut\b/,
      /^use \w+::|^impl /m,
      /\b(?:println|vec)!/,
      /\b(?:usize|i32)\b/,
    ],
  },
};

/** A comment may hold anything, such as the same program in another language. */
const COMMENTS = /\/\*[^]*?\*\/|^\s*\/\/.*|"""[^]*?"""|^\s*# .*/gm;
/** The head of a source tells enough, and a pattern may be slow on a long line. */
const MOST_CHARACTERS = 20_000;
const LONG_LINE = /^(.{300}).+$/gm;

const STATEMENT = /^[ \t]*(?:for|while|if|return)\b/m;

/** The language with the most signs in a text, and their count. @param {string} source */
function likeliest(source) {
  const head = source.slice(0, MOST_CHARACTERS).replace(COMMENTS, "").replace(LONG_LINE, "$1");
  const scores = Object.values(LANGUAGES).map(
    ({ signs }) => signs.filter((it) => it.test(head)).length,
  );
  const count = Math.max(...scores);
  return { language: Object.keys(LANGUAGES)[scores.indexOf(count)], count };
}

/** `undefined` if it has no sign of any. @param {string} source */
export function recognise(source) {
  const { language, count } = likeliest(source);
  return count > 0 ? language : undefined;
}

/**
 * A map may have a sign by chance, and several if it is an array in some language, but no statement.
 * @param {Blob} file
 */
export async function isProgram(file) {
  const head = await file.slice(0, MOST_CHARACTERS).text();
  return STATEMENT.test(head) && likeliest(head).count > 1;
}
