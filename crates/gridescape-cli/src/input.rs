//! Opening a file or standard input as a stream of levels.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result};
use gridescape::Level;
use gridescape::format::{Format, Reader};

/// The maps of one input. Its errors name the file, and its notes go to standard error.
pub struct Input {
    /// What to call the input in messages.
    pub name: String,
    pub format: Format,
    reader: Reader<Box<dyn Read + Send>>,
}

impl Input {
    /// No path, or `-`, is standard input. Without a format, a `.level` file is a level and
    /// anything else is detected.
    pub fn open(path: Option<&Path>, format: Option<Format>) -> Result<Self> {
        let path = path.filter(|path| *path != Path::new("-"));
        let name = path.map_or_else(|| "<stdin>".into(), |path| path.display().to_string());
        let mut source: Box<dyn Read + Send> = match path {
            Some(path) => {
                Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?)
            }
            None => Box::new(io::stdin()),
        };
        let is_level_file =
            path.and_then(Path::extension).is_some_and(|extension| extension == "level");
        let format = match format.or(is_level_file.then_some(Format::Level)) {
            Some(format) => format,
            None => {
                let mut bytes = Vec::new();
                source.read_to_end(&mut bytes).with_context(|| name.clone())?;
                let format = Format::detect(&bytes).with_context(|| name.clone())?;
                source = Box::new(Cursor::new(bytes));
                format
            }
        };
        Ok(Self { name, format, reader: Reader::new(source, format) })
    }

    /// Hands back a level, so that the next one can use its memory.
    pub fn recycle(&mut self, level: Level) {
        self.reader.recycle(level);
    }
}

impl Iterator for Input {
    type Item = Result<Level>;

    fn next(&mut self) -> Option<Result<Level>> {
        Some(self.reader.next()?.with_context(|| self.name.clone()))
    }
}
