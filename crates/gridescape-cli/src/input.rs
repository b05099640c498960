//! Opening a file or standard input as a stream of levels.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};
use gridescape::Level;
use gridescape::format::{Format, Reader};

use crate::report;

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
        if let Some(path) = path.filter(|path| *path != Path::new("-")) {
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
        let extension = path.and_then(Path::extension).unwrap_or_default();
        let by_extension = extension.eq_ignore_ascii_case("level").then_some(Format::Level);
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
