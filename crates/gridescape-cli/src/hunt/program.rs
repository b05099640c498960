//! The program under test: a command that takes maps and gives answers.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::language::{Entry, Source};
use super::process::{self, Cancel, Ending, Limits};

/// How much is kept of each end of standard error.
const ERROR_BYTES: u64 = 4096;

#[derive(Clone)]
pub struct Program<'a> {
    pub entry: Entry,
    command: Vec<OsString>,
    /// `None` for the user's own command.
    source: Option<&'a Source>,
    /// Holds what was built, and a folder for each run.
    folder: PathBuf,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    /// What it printed, or else what `solution` returned, a line a call.
    pub output: String,
    /// The start and the end of its standard error.
    pub errors: String,
    pub elapsed: Duration,
    /// False if the harness did not get as far as a `solution` that it can call.
    pub has_begun: bool,
}

impl<'a> Program<'a> {
    /// It runs in the current folder, so that relative paths hold.
    pub fn of_command(command: &[OsString], folder: &Path) -> Self {
        Self { entry: Entry::Main, command: command.to_vec(), source: None, folder: folder.into() }
    }

    pub fn build(source: &'a Source, entry: Entry, parent: &Path, limits: Limits) -> Result<Self> {
        let folder = parent.join(format!("{entry:?}"));
        fs::create_dir(&folder)?;
        let command = source.build(entry, &folder, limits.memory)?;
        Ok(Self { entry, command, source: Some(source), folder })
    }

    /// `input` is the judge's text, or for [`Entry::Solution`] what the harness reads.
    pub fn run(&self, input: &str, limits: Limits, cancel: Cancel<'_>) -> Result<Run> {
        let folder = tempfile::tempdir_in(&self.folder)?;
        let path = |name| folder.path().join(name);
        let create = |name| File::options().create(true).append(true).open(path(name));
        fs::write(path("maps"), input)?;
        let (output, errors) = (create("answers")?, create("errors")?);

        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stderr(errors.try_clone()?);
        match self.entry {
            Entry::Main => command.stdin(File::open(path("maps"))?).stdout(output.try_clone()?),
            Entry::Solution => command.stdin(Stdio::null()).stdout(Stdio::null()),
        };
        if self.source.is_some() {
            command.current_dir(folder.path()).env("TMPDIR", folder.path());
        }
        let (mut printed, mut complaints) =
            (File::open(path("answers"))?, File::open(path("errors"))?);
        let start = Instant::now();
        let ending = process::run(&mut command, (&output, &errors), limits, cancel)?;
        let elapsed = start.elapsed();

        let printed = read_text(&mut printed, process::MOST_OUTPUT)?;
        let output = match self.entry {
            Entry::Main => Some(printed),
            Entry::Solution => printed.split_once('\n').map(|(_ready, rest)| rest.to_owned()),
        };
        let mut errors = read_both_ends(&mut complaints)?;
        if let Some(source) = self.source {
            errors = source.with_own_name(&errors, &self.folder);
        }
        let has_begun = output.is_some();
        Ok(Run { ending, output: output.unwrap_or_default(), errors, elapsed, has_begun })
    }
}

fn read_text(file: &mut File, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Java names the error at the start of a long trace, and Python at the end.
fn read_both_ends(file: &mut File) -> io::Result<String> {
    let length = file.metadata()?.len();
    if length <= 2 * ERROR_BYTES {
        return read_text(file, length);
    }
    let start = read_text(file, ERROR_BYTES)?;
    file.seek(SeekFrom::Start(length - ERROR_BYTES))?;
    Ok(format!("{start}\n…\n{}", read_text(file, ERROR_BYTES)?))
}
