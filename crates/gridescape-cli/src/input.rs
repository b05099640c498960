//! Finding the input, and opening it as a stream of levels.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridescape::Level;
use gridescape::format::{Format, Reader};
use gridescape::problem::{Layout, Problem};

use crate::report;
use crate::terminal::plural;

const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// The bytes of a file or of standard input.
pub struct Source {
    /// What to call it in messages.
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    is_typed: bool,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        if let Some(path) = named_file(path) {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
            return Ok(Self { name, bytes: Box::new(file), is_typed: false });
        }
        let is_typed = io::stdin().is_terminal();
        if is_typed {
            report::print_note(&format!("type or paste the input; {END_KEYS} ends it"));
        }
        Ok(Self { name: "<stdin>".into(), bytes: Box::new(io::stdin()), is_typed })
    }
}

/// The maps of one input. Its errors name the file, and its notes go to standard error.
pub struct Input {
    /// What to call the input in messages.
    pub name: String,
    pub format: Format,
    reader: Reader<Box<dyn Read + Send>>,
    is_typed: bool,
}

impl Input {
    /// No path, or `-`, is standard input. Without a format, a `.level` file is a level and
    /// anything else is detected.
    pub fn open(path: Option<&Path>, format: Option<Format>) -> Result<Self> {
        let Source { name, bytes, is_typed } = Source::open(path)?;
        let by_extension = path.is_some_and(is_level_file).then_some(Format::Level);
        let reader = match format.or(by_extension) {
            Some(format) => Reader::new(bytes, format),
            None => Reader::detect(bytes).map_err(|error| report::in_file(&name, error))?,
        };
        Ok(Self { name, format: reader.format(), reader, is_typed })
    }

    /// Whether the next map has arrived already, so that taking it will not wait.
    pub fn is_ready(&self) -> bool {
        self.reader.is_ready()
    }

    /// Hands back a level, so that a later one can use its memory.
    pub fn recycle(&mut self, level: Level) {
        self.reader.recycle(level);
    }
}

impl Iterator for Input {
    type Item = Result<Level>;

    fn next(&mut self) -> Option<Result<Level>> {
        // Someone who has typed the last case should not have to end the input as well.
        if self.is_typed && self.reader.maps_left() == Some(0) {
            return None;
        }
        let next = self.reader.next();
        for note in self.reader.take_notes() {
            report::print_skipped(&self.name, &note);
        }
        Some(next?.map_err(|error| report::in_file(&self.name, error)))
    }
}

/// An input ended before the map that was asked for.
#[derive(Debug)]
pub struct NoSuchCase {
    name: String,
    maps: usize,
    case: NonZeroUsize,
}

impl fmt::Display for NoSuchCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, maps, case } = self;
        write!(f, "{name} has {}, so there is no case {case}", plural(*maps, "map"))
    }
}

impl std::error::Error for NoSuchCase {}

/// Reads the input called `name` as far as the map numbered `case`.
pub fn take_case<E: From<NoSuchCase>>(
    mut levels: impl Iterator<Item = Result<Level, E>>,
    name: &str,
    case: NonZeroUsize,
) -> Result<Level, E> {
    let mut maps = 0;
    loop {
        let level = levels.next().ok_or_else(|| NoSuchCase { name: name.into(), maps, case })??;
        maps += 1;
        if maps == case.get() {
            return Ok(level);
        }
    }
}

/// Whether an input may hold several maps, so that each is known by its number.
pub fn has_cases(format: Format) -> bool {
    matches!(format, Format::Problem(Problem { layout: Layout::Cases { .. }, .. }))
}

pub fn format_names() -> impl Iterator<Item = &'static str> {
    [Format::Level.name()].into_iter().chain(Problem::all().iter().map(|problem| problem.name))
}

/// `None` if `path` stands for standard input.
pub fn named_file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != Path::new("-"))
}

/// `path` itself, or the .level files at any depth in that folder, by name.
pub fn level_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let (mut files, mut folders) = (Vec::new(), vec![path.to_owned()]);
    while let Some(folder) = folders.pop() {
        let cannot_list = || format!("cannot list {}", folder.display());
        for entry in folder.read_dir().with_context(cannot_list)? {
            let entry = entry.with_context(cannot_list)?;
            let found = entry.path();
            // Hidden names are editors' and version control's. A link to a folder could loop.
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            } else if entry.file_type().with_context(cannot_list)?.is_dir() {
                folders.push(found);
            } else if is_level_file(&found) {
                files.push(found);
            }
        }
    }
    ensure!(!files.is_empty(), "{} has no .level file in it", path.display());
    files.sort();
    Ok(files)
}

fn is_level_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("level"))
}
