//! Where generated levels and tests go: numbered files, standard output, or JSON.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gridescape::problem::Problem;
use gridescape::{Level, Solver, design};
use serde::Serialize;

use crate::terminal::{self, plural, printable};

pub struct Output<'a> {
    pub folder: Option<&'a Path>,
    pub force: bool,
    pub json: bool,
    pub problem: Option<&'static Problem>,
    /// How many there will be, which sets the width of their numbers.
    pub count: usize,
}

/// A level, or a judge's test.
#[derive(Default, Serialize)]
struct Made<'a> {
    met: bool,
    number: usize,
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    family: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
}

impl Output<'_> {
    /// Fails before any work is done if a file is in the way.
    pub fn check_free(&self) -> Result<()> {
        let Some(folder) = self.folder else { return Ok(()) };
        ensure!(folder.is_dir() || !folder.exists(), "{} is not a folder", folder.display());
        for path in (1..=self.count).flat_map(|number| self.paths(number)) {
            let is_free = self.force || path.symlink_metadata().is_err();
            ensure!(is_free, "{} exists; --force overwrites it", path.display());
        }
        Ok(())
    }

    /// Writes number `number`. A suite's test has a `family`, and may hold several maps.
    pub fn write(&self, number: usize, levels: &[Level], family: Option<&str>) -> Result<()> {
        let texts = match self.problem {
            Some(problem) => vec![problem.write(levels)?, answers(problem, levels)?],
            None => vec![levels[0].to_string()],
        };
        let paths = self.paths(number);
        for (path, text) in paths.iter().zip(&texts) {
            self.save(path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }

        let file = paths.first().map(|path| path.display().to_string());
        let best = if family.is_none() { design::check(&levels[0])?.best } else { None };
        let mut out = Vec::new();
        if self.json {
            let mut made = Made { met: true, number, file, family, ..Made::default() };
            (made.time, made.moves) = best.map(|it| (it.time, it.route.to_string())).unzip();
            match &texts[..] {
                [input, answer] => {
                    (made.input, made.answer) = (Some(&input[..]), Some(&answer[..]))
                }
                _ => made.level = Some(&texts[0]),
            }
            terminal::write_json(&mut out, &made)?;
        } else if let Some(file) = file {
            let about = match best {
                Some(best) => {
                    format!("{}, {}", plural(best.time, "second"), plural(best.route.len(), "move"))
                }
                None => family.unwrap_or_default().into(),
            };
            writeln!(out, "{}: {about}", printable(&file))?;
        } else {
            write!(out, "{}{}", if number == 1 { "" } else { "\n" }, texts[0])?;
        }
        let mut stdout = terminal::stdout();
        match stdout.write_all(&out).and_then(|()| stdout.flush()) {
            // The files are the work, which a reader of their list must not cut short by leaving.
            Err(error) if error.kind() == ErrorKind::BrokenPipe && self.folder.is_some() => Ok(()),
            printed => Ok(printed?),
        }
    }

    fn paths(&self, number: usize) -> Vec<PathBuf> {
        let extensions = if self.problem.is_some() { &["in", "ans"][..] } else { &["level"] };
        let digits = self.count.to_string().len().max(3);
        let name = |extension| format!("{number:0digits$}.{extension}");
        extensions.iter().filter_map(|extension| Some(self.folder?.join(name(extension)))).collect()
    }

    fn save(&self, path: &Path, text: &str) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = if self.force { File::create(path) } else { File::create_new(path) }?;
        file.write_all(text.as_bytes())
    }
}

fn answers(problem: &Problem, levels: &[Level]) -> Result<String> {
    let mut solver = Solver::new();
    levels.iter().map(|level| Ok(problem.answer(&mut solver, level)? + "\n")).collect()
}
