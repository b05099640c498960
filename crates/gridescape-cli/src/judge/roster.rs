//! Who has handed in what.
//!
//! Each entry of a class's folder is one student's: a file, or a folder of their files.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Result, ensure};
use gridescape::{Message, message};
use gridescape_problems::Problem;
use gridescape_run::{Companion, SourceFile, is_header, is_source, source_endings};

use super::folders::{RULE, TABLE_FILE, files_below, is_litter};
use crate::files::{begins_with, entries, has_extension, in_real_folder};
use crate::language::say;

/// Files that lie about in a class's folder and are nobody's solution.
const OTHER_ENDINGS: [&str; 12] =
    ["md", "in", "out", "ans", "toml", "csv", "tsv", "xlsx", "log", "class", "o", "ini"];
const OTHER_NAMES: [&str; 7] =
    ["readme", "license", "makefile", "notes", "input", "output", "thumbs"];

const TEST_FOLDERS: [&str; 6] = ["test", "tests", "testcases", "data", "inputs", "samples"];

/// One row of the table.
pub struct Submission {
    /// The file or the folder that the student handed in.
    pub student: PathBuf,
    pub path: PathBuf,
    pub source: Result<SourceFile>,
    pub companions: Vec<Companion>,
    /// The other students' sources that differ from it only in comments and spacing.
    pub twins: Vec<String>,
}

/// Why there is nothing to build.
#[derive(Debug, thiserror::Error)]
pub enum Lack {
    Source(Message),
    Language(Message),
}

impl fmt::Display for Lack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Source(name) => say!("judge-no-sources", "{name} holds no source", name),
            Self::Language(name) => say!(
                "judge-unknown-language",
                "cannot tell the language of {name}: a source ends in {endings}",
                name,
                endings = source_endings()
            ),
        })
    }
}

pub struct Roster<'a> {
    pub problem: &'a Problem,
    pub tools: &'a [PathBuf],
    /// The tests and the results, which may be in the class's folder.
    pub others: Vec<&'a Path>,
    /// The source of the right program and then its companions, which are no student's.
    pub right: Vec<&'a Path>,
}

impl Roster<'_> {
    /// The rows for the files among `paths`, and for the students in the folders, each once.
    pub fn gather(&self, paths: &[PathBuf]) -> Result<Vec<Submission>> {
        let mut all: Vec<Submission> = Vec::new();
        for path in paths {
            let mut found = match path.is_dir() {
                true => self.class(path)?,
                // A pattern such as `*.py` may take it in. Only alone is it meant.
                false if self.is_of_right(path) && paths.len() > 1 => continue,
                false if self.is_of_right(path) => {
                    let source = SourceFile::read(path, self.tools);
                    vec![Submission::new(path, path, source).with_companions(&|_| true)]
                }
                false => vec![self.loose(path, &|it| self.is_only_a_part(it, paths))],
            };
            if found.is_empty() {
                let lack = Lack::Source(path.into());
                ensure!(paths.len() > 1, lack);
                found.push(Submission::new(path, path, Err(lack.into())));
            }
            found.retain(|new| all.iter().all(|it| it.path != new.path));
            all.extend(found);
        }
        ensure!(!all.is_empty(), Lack::Source(Message::series(paths)));
        find_twins(&mut all);
        Ok(all)
    }

    fn class(&self, folder: &Path) -> Result<Vec<Submission>> {
        let mut rows = Vec::new();
        for entry in entries(folder, is_litter)? {
            if self.others.iter().any(|it| is_same_file(it, &entry)) {
                continue;
            }
            if entry.is_dir() {
                rows.extend(self.student(&entry));
            } else if may_be_work(&entry) && !self.is_of_right(&entry) {
                rows.push(self.loose(&entry, &|it| is_header(&it.path)));
            }
        }
        Ok(rows)
    }

    /// A source with no folder of its own. Of the files beside it, it `may_use` only some.
    fn loose(&self, path: &Path, may_use: &dyn Fn(&SourceFile) -> bool) -> Submission {
        let row = Submission::new(path, path, self.read(path));
        let beside = fs::canonicalize(path.with_file_name(".")).ok();
        row.with_companions(&|it| {
            fs::canonicalize(&it.path).is_ok_and(|real| real.parent() == beside.as_deref())
                && may_use(it)
                && !self.is_right(&it.path)
        })
    }

    /// Whether `source` is none of those `named`, and could be nobody's solution.
    fn is_only_a_part(&self, source: &SourceFile, named: &[PathBuf]) -> bool {
        let is_given = named.iter().any(|it| is_same_file(it, &source.path));
        is_header(&source.path)
            || !is_given && !source.may_have_main() && !self.has_function(source)
    }

    fn student(&self, folder: &Path) -> Vec<Submission> {
        let lone = |error| vec![Submission::new(folder, folder, Err(error))];
        if folder.is_symlink() {
            return lone(stray_link(folder));
        }
        let (rights, files): (Vec<_>, Vec<_>) = match files_below(folder) {
            Ok(files) => files.into_iter().partition(|it| self.is_of_right(it)),
            Err(error) => return lone(error),
        };
        let home = fs::canonicalize(folder).unwrap_or_default();
        let is_own = |path: &Path| fs::canonicalize(path).is_ok_and(|real| real.starts_with(&home));
        let row = |path: &PathBuf| {
            let source = if is_own(path) { self.read(path) } else { Err(stray_link(path)) };
            let may_use = |it: &SourceFile| is_own(&it.path) && !self.is_right(&it.path);
            Submission::new(folder, path, source).with_companions(&may_use)
        };
        let mut rows = Vec::from_iter(files.iter().filter(|it| is_source(it)).map(row));
        if rows.is_empty() {
            let mut works = files.iter().filter(|it| may_be_work(it)).peekable();
            return match works.peek() {
                _ if !rights.is_empty() => Vec::new(),
                _ if is_named(folder, &TEST_FOLDERS) || folder.join(TABLE_FILE).exists() => {
                    Vec::new()
                }
                Some(_) => lone(Lack::Language(Message::series(works.take(3))).into()),
                None => lone(Lack::Source(folder.into()).into()),
            };
        }
        let used = rows.iter().flat_map(|it| &it.companions).map(|it| &it.source.path);
        let used = Vec::from_iter(used.flat_map(fs::canonicalize));
        let is_part = |row: &Submission| {
            let is_used = fs::canonicalize(&row.path).is_ok_and(|real| used.contains(&real));
            row.source.as_ref().is_ok_and(|it| {
                let could_run = !is_used && it.may_have_main() && !it.own_tokens().is_empty();
                !(could_run || it.looks_whole() || self.has_function(it))
            })
        };
        // With no program among them, each says what it lacks.
        if !rows.iter().all(is_part) {
            rows.retain(|row| !is_part(row));
        }
        rows
    }

    fn has_function(&self, source: &SourceFile) -> bool {
        !source.function_names(self.problem).is_empty()
    }

    /// Whether `path` is the very name of one of the right program's files, and no link to it.
    fn is_of_right(&self, path: &Path) -> bool {
        let place = |path: &Path| in_real_folder(path).unwrap_or_else(|| path.into());
        let real = |path: &Path| fs::canonicalize(path).unwrap_or_default();
        self.right.iter().any(|it| [place(it), real(it)].contains(&place(path)))
    }

    /// Whether `path` leads to the source of the right program, under any name.
    fn is_right(&self, path: &Path) -> bool {
        self.right.first().is_some_and(|it| is_same_file(it, path))
    }

    fn read(&self, path: &Path) -> Result<SourceFile> {
        ensure!(
            !self.is_right(path),
            message!("judge-link-to-right", "{name} is a link to the right program", name = path)
        );
        ensure!(is_source(path) || !path.exists(), Lack::Language(path.into()));
        SourceFile::read(path, self.tools)
    }
}

impl Submission {
    fn new(student: &Path, path: &Path, source: Result<SourceFile>) -> Self {
        let (student, path) = (student.to_owned(), path.to_owned());
        Self { student, path, source, companions: Vec::new(), twins: Vec::new() }
    }

    fn with_companions(self, may_use: &dyn Fn(&SourceFile) -> bool) -> Self {
        Self {
            companions: self.source.iter().flat_map(|it| it.companions(may_use)).collect(),
            ..self
        }
    }

    /// Whether it refers to more files, which are not its student's.
    pub fn reaches_out(&self) -> bool {
        self.source.iter().any(|it| it.companions(&|_| true).len() > self.companions.len())
    }

    /// The source, if it could be read, and its companions.
    fn sources(&self) -> impl Iterator<Item = &SourceFile> {
        self.source.iter().chain(self.companions.iter().map(|it| &it.source))
    }

    pub fn name(&self) -> String {
        self.path.display().to_string()
    }
}

fn find_twins(all: &mut [Submission]) {
    let code = Vec::from_iter(
        all.iter().map(|it| Vec::from_iter(it.sources().flat_map(SourceFile::own_tokens))),
    );
    let twins = Vec::from_iter(all.iter().zip(&code).map(|(row, own)| {
        let same = all.iter().zip(&code).filter(|(_, other)| !own.is_empty() && *other == own);
        same.filter(|(it, _)| it.student != row.student).map(|(it, _)| it.name()).collect()
    }));
    all.iter_mut().zip(twins).for_each(|(row, twins)| row.twins = twins);
}

fn may_be_work(file: &Path) -> bool {
    let is_other =
        is_header(file) || has_extension(file, &OTHER_ENDINGS) || is_named(file, &OTHER_NAMES);
    is_source(file) || !(is_other || begins_with(file, RULE))
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or(false)
}

fn is_named(path: &Path, names: &[&str]) -> bool {
    path.file_stem().is_some_and(|stem| names.iter().any(|name| stem.eq_ignore_ascii_case(name)))
}

fn stray_link(path: &Path) -> anyhow::Error {
    message!("judge-stray-link", "{name} is a link out of the student's folder", name = path).into()
}
