//! A file or a pasted text, out of which one map is taken and into which it is put back.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::NonZeroUsize;
use std::sync::Arc;

use gridescape::format::Diagnostic;
use gridescape::{Level, Message, message};
use gridescape_design::LevelFile;
use gridescape_problems::{DetectError, Format, Problem, Reader, WriteError};
use serde::{Deserialize, Serialize};

use crate::json::JsonLevel;
use crate::limits;
use crate::posed::Posed;
use crate::refusal::Refusal;

/// Of the map numbered `case`, among so many `maps`.
pub fn index_of(case: NonZeroUsize, maps: usize) -> Result<usize, Refusal> {
    let case = case.get();
    if case <= maps {
        return Ok(case - 1);
    }
    let message = message!(
        "studio-no-such-case",
        "the input has {maps} map{s}, so there is no case {case}",
        maps,
        s = Message::plural(maps),
        case,
    );
    Err(Refusal::unanswerable("no_such_case", message))
}

/// The text that a level was read from, so that it can be put back in its place.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct JsonOrigin {
    pub format: String,
    pub case: NonZeroUsize,
    #[serde(default)]
    cases: usize,
    pub text: String,
}

impl JsonOrigin {
    /// Its map as it was read.
    pub fn level(&self, problem: &Arc<Problem>) -> Result<Level, Refusal> {
        let mut levels = problem.parse(&self.text).map_err(DetectError::from)?;
        Ok(levels.swap_remove(index_of(self.case, levels.len())?))
    }
}

/// The one map that the command line names.
#[derive(Clone, Debug, Serialize)]
pub struct NamedFile {
    name: String,
    level: JsonLevel,
    origin: JsonOrigin,
    revision: String,
}

impl NamedFile {
    /// Reads the map numbered `case` of the file called `name`. It may be unfinished.
    pub fn read(
        name: &str,
        bytes: &[u8],
        format: Option<Format>,
        case: NonZeroUsize,
    ) -> Result<Self, Refusal> {
        let input = Document::read_drafts(bytes, format)?;
        let (level, origin) = (input.level(case)?, input.origin(case)?);
        let name = match origin.cases {
            1 => name.into(),
            cases => format!("{name} ({case}/{cases})"),
        };
        Ok(Self { name, level, origin, revision: Self::revision(bytes) })
    }

    /// The format that it was read in.
    pub fn format(&self) -> Option<Format> {
        Format::find(&self.origin.format)
    }

    /// What the page calls these contents of a file, when it asks to replace them.
    pub fn revision(bytes: &[u8]) -> String {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        format!("{:x}", hasher.finish())
    }
}

/// Every map of a text: as files if it is a level file, and else as a problem's levels.
pub struct Document {
    pub format: Format,
    files: Vec<LevelFile>,
    levels: Vec<Level>,
    pub notes: Vec<Diagnostic>,
}

impl Document {
    /// Refuses an unfinished level, as the command line does.
    pub fn read(bytes: &[u8], format: Option<Format>) -> Result<Self, Refusal> {
        let mut reader = match format {
            Some(format) => Reader::new(bytes, format),
            None => Reader::detect(bytes)?,
        };
        if let Some(problem) = reader.format().problem().filter(|it| !it.has_levels()) {
            let message = message!(
                "studio-no-level",
                "`{name}` asks for no escape, so its maps cannot be edited or played. `gridescape \
                 solve` and `gridescape draw` show them",
                name = &problem.name
            );
            return Err(Refusal::unanswerable("no_level", message));
        }
        let levels = reader.by_ref().collect::<Result<_, _>>().map_err(DetectError::from)?;
        let (format, notes) = (reader.format().clone(), reader.take_notes());
        Ok(match format {
            Format::Level => Self { notes, ..Self::level_file(bytes)? },
            _ => Self { format, files: Vec::new(), levels, notes },
        })
    }

    pub fn read_drafts(bytes: &[u8], format: Option<Format>) -> Result<Self, Refusal> {
        Self::read(bytes, format.clone()).or_else(|refusal| {
            match (format, refusal.fault.as_deref().and_then(DetectError::fault)) {
                (Some(Format::Level), _) => Ok(Self::level_file(bytes)?),
                (None, Some(_)) => Self::level_file(bytes).or(Err(refusal)),
                _ => Err(refusal),
            }
        })
    }

    fn level_file(bytes: &[u8]) -> Result<Self, DetectError> {
        let files = LevelFile::read_all(bytes)?;
        Ok(Self { format: Format::Level, files, levels: Vec::new(), notes: Vec::new() })
    }

    pub fn cases(&self) -> usize {
        self.files.len() + self.levels.len()
    }

    pub fn level(&self, case: NonZeroUsize) -> Result<JsonLevel, Refusal> {
        let index = index_of(case, self.cases())?;
        let Some(level) = self.levels.get(index) else {
            return JsonLevel::of(self.files[index].clone());
        };
        limits::check_size(level.width(), level.height())?;
        JsonLevel::of(level.into())
    }

    pub fn origin(&self, case: NonZeroUsize) -> Result<JsonOrigin, Refusal> {
        Ok(JsonOrigin {
            format: self.format.name().into(),
            case,
            cases: self.cases(),
            text: self.text()?,
        })
    }

    /// Puts `level` in the place of the map numbered `case`.
    pub fn replace(&mut self, case: NonZeroUsize, level: JsonLevel) -> Result<(), Refusal> {
        let index = index_of(case, self.cases())?;
        if let Format::Problem(problem) = &self.format {
            let posed = Posed::new(level, Some(problem), Some(&self.levels[index]))?;
            let case = posed.case.expect("it has a problem")?;
            self.levels[index] = problem.level(&case).map_err(WriteError::Unfit)?;
        } else {
            self.files[index] = level.overwrite(self.files[index].clone())?;
        }
        Ok(())
    }

    /// A level file as it was written, or a problem's input as its judge would give it.
    pub fn text(&self) -> Result<String, Refusal> {
        match &self.format {
            Format::Problem(problem) => {
                let inputs =
                    self.levels.chunks(if problem.has_cases() { self.levels.len() } else { 1 });
                Ok(inputs
                    .map(|levels| problem.write(levels))
                    .collect::<Result<Vec<_>, _>>()?
                    .join("\n"))
            }
            _ => Ok(LevelFile::join(&self.files)?),
        }
    }
}
