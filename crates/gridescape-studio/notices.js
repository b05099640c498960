// Gathers the licences of what crates are built from. Run alone, it remakes the root's
// LICENSE-THIRD-PARTY.txt, which the binary and the wheel carry.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** @typedef {{ about: string, texts: string[] }} Notice */
/**
 * @typedef {object} Package As `cargo metadata` has it.
 * @property {string} name
 * @property {string} version
 * @property {string | null} source None for the workspace's own.
 * @property {string | null} license
 * @property {string | null} repository
 * @property {string[]} authors
 * @property {string} manifest_path
 */

const VENDORS = ["../gridescape-run/vendor", "page/vendor"].map((it) =>
  join(import.meta.dirname, it),
);
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)(?!.*\.rs$)/i;
const RULE = `\n\n${"=".repeat(80)}\n`;
const HEADING =
  "gridescape is built with the work of others, named here with their licences. Where a work has no\n" +
  "text of its own, the standard text of its licence applies.";
/** @type {Notice} */
const STANDARD_LIBRARY = {
  about: "The Rust standard library (MIT OR Apache-2.0) https://github.com/rust-lang/rust",
  texts: [],
};

/** @param {string[]} args */
export const cargo = (...args) =>
  execFileSync("cargo", args, {
    cwd: import.meta.dirname,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });

/** @returns {{ target_directory: string, packages: Package[] }} */
export const metadata = () => JSON.parse(cargo("metadata", "--locked", "--format-version=1"));

/** At any depth, since a crate's data may have its own, as a font does. @param {string} folder */
const licencesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => readFileSync(path, "utf8"));

/** @param {string[]} crates @param {string} target @returns {Notice[]} */
function ofCrates(crates, target) {
  const options = ["--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--format={p}"];
  const tree = cargo("tree", ...options, `--target=${target}`, ...crates.map((it) => `-p=${it}`));
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = metadata();
  return packages
    .filter(({ name, version, source }) => source && used.has(`${name} v${version}`))
    .map(({ name, version, license, repository, authors, manifest_path }) => {
      const texts = licencesIn(dirname(manifest_path));
      if (!license && texts.length === 0) throw new Error(`${name} has no licence`);
      const by = texts.length === 0 && authors.length > 0 && `by ${authors.join(", ")}`;
      const parts = [name, version, license && `(${license})`, by, repository];
      return { about: parts.filter(Boolean).join(" "), texts };
    });
}

/** @returns {Notice[]} */
function ofVendored() {
  const entries = VENDORS.filter(existsSync).flatMap((it) =>
    readdirSync(it, { withFileTypes: true }),
  );
  return entries
    .filter((entry) => entry.isDirectory())
    .map(({ name, parentPath }) => ({
      about: name,
      texts: [readFileSync(join(parentPath, name, "LICENSE"), "utf8")],
    }));
}

/**
 * Each text comes once, however it is wrapped, below all the works that have it.
 * @param {string[]} crates @param {string} target @param {Notice[]} others
 */
export function notices(crates, target, others = []) {
  /** @type {Map<string, { text: string, names: Set<string> }>} */
  const works = new Map();
  for (const notice of [
    STANDARD_LIBRARY,
    ...others,
    ...ofVendored(),
    ...ofCrates(crates, target),
  ]) {
    for (const text of notice.texts.length > 0 ? notice.texts : [""]) {
      const words = text.trim().replace(/\s+/g, " ");
      const known = works.get(words) ?? { text: text.replaceAll("\r\n", "\n"), names: new Set() };
      known.names.add(notice.about);
      works.set(words, known);
    }
  }
  const sections = [...works.values()].map(({ text, names }) =>
    `${[...names].join("\n")}\n\n${text.trim()}`.trim(),
  );
  return `${[HEADING, ...sections].join(RULE)}\n`;
}

if (basename(process.argv[1]) === basename(import.meta.filename)) {
  const file = join(import.meta.dirname, "../../LICENSE-THIRD-PARTY.txt");
  writeFileSync(file, notices(["gridescape-cli", "gridescape-python"], "all"));
}
