//! Where generated levels and tests go: numbered files, standard output, or JSON.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use gridescape::{Level, Message, Solver, message};
use gridescape_problems::{Case, Problem};
use gridescape_words::Terms;
use serde::Serialize;

use super::batch::Shortfall;
use crate::files::{self, Claims, Kind};
use crate::language::{self, say, tell};
use crate::report;
use crate::terminal::{self, DANGER, MapView, printable};

pub struct Output<'a> {
    pub folder: Option<&'a Path>,
    pub force: bool,
    pub json: bool,
    pub problem: Option<Arc<Problem>>,
    /// How many there will be, which sets the width of their numbers.
    pub count: usize,
}

/// What is told of a file: a level's figures, or a test's kind.
#[derive(Clone, Copy)]
enum About<'a> {
    Level(&'a Level),
    Kind(&'a str),
}

/// A level, or a judge's test.
#[derive(Default, Serialize)]
struct Made<'a> {
    met: bool,
    number: usize,
    file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<&'a str>,
}

/// The last line of JSON for an order that was not met.
#[derive(Serialize)]
struct Unmet {
    met: bool,
    reason: String,
    nearest: Option<String>,
    faults: Vec<String>,
}

impl Output<'_> {
    /// Fails before any work is done if a file is in the way. `inputs` are those that the run reads.
    pub fn claim(&self, inputs: &[PathBuf]) -> Result<()> {
        let Some(folder) = self.folder else { return Ok(()) };
        let path = folder.display().to_string();
        ensure!(
            folder.is_dir() || !folder.exists(),
            message!("generate-no-folder", "{path} is not a folder", path)
        );
        let mut claims = Claims::default();
        inputs.iter().for_each(|path| claims.input(path, files::the_input()));
        let kinds = match &self.problem {
            Some(problem) => vec![Kind::input(&problem), Kind::answer(&problem)],
            None => vec![Kind::level()],
        };
        for number in 1..=self.count {
            for (path, kind) in self.free_paths(number)?.iter().zip(&kinds) {
                claims.output_in_any_folder(path, kind)?;
            }
        }
        Ok(())
    }

    /// Writes level number `number`, as a level file or as the problem's input and answer.
    pub fn write_level(&self, number: usize, level: &Level) -> Result<()> {
        let texts = match &self.problem {
            Some(problem) => {
                let fewest = *problem.limits.cases.start();
                test_files(&problem, &vec![problem.case(level)?; fewest.max(1)])?
            }
            None => vec![level.to_string()],
        };
        self.write(number, &texts, About::Level(level))
    }

    /// Writes a suite's test, which may hold several maps.
    pub fn write_test(
        &self,
        number: usize,
        problem: &Problem,
        cases: &[Case],
        kind: &str,
    ) -> Result<()> {
        self.write(number, &test_files(problem, cases)?, About::Kind(kind))
    }

    fn write(&self, number: usize, texts: &[String], about: About<'_>) -> Result<()> {
        let paths = self.free_paths(number)?;
        if let Some(folder) = self.folder {
            let path = folder.display().to_string();
            fs::create_dir_all(folder)
                .with_context(|| say!("generate-folder", "cannot make the folder {path}", path))?;
            let contents = texts.iter().map(String::as_bytes);
            files::replace_together(&Vec::from_iter(
                paths.iter().map(PathBuf::as_path).zip(contents),
            ))?;
        }

        let file = paths.first().map(|path| path.display().to_string());
        let (level, kind) = match about {
            About::Level(level) => (Some(level).filter(|_| self.json || file.is_some()), None),
            About::Kind(kind) => (None, Some(kind)),
        };
        let report = level.map(gridescape_design::check).transpose()?;
        let (best, difficulty) = report.map(|it| (it.best, it.difficulty)).unwrap_or_default();
        let mut out: Box<dyn Write> = match self.folder {
            // The files are the work, which a reader of their list must not cut short by leaving.
            Some(_) => Box::new(terminal::optional_stdout()),
            None => Box::new(terminal::stdout()),
        };
        if self.json {
            let mut made = Made { met: true, number, file, kind, difficulty, ..Made::default() };
            (made.time, made.moves) = best.map(|it| (it.time, it.route.to_string())).unzip();
            match texts {
                [input, answer] => {
                    (made.input, made.answer) = (Some(&input[..]), Some(&answer[..]))
                }
                _ => made.level = Some(&texts[0]),
            }
            terminal::write_json(&mut out, &made)?;
        } else if let Some(file) = file {
            let totals =
                best.zip(level).map(|(it, level)| Terms::of(level).totals(it.time, it.route.len()));
            let difficulty = difficulty.map(|it| {
                message!("generate-difficulty", "difficulty {figure}", figure = format!("{it:.2}"))
            });
            let about = kind.map(Message::from).or(totals).unwrap_or_else(Terms::no_escape);
            let about = tell(Message::series([about].into_iter().chain(difficulty)));
            writeln!(out, "{}: {about}", printable(&file))?;
        } else {
            write!(out, "{}{}", if number == 1 { "" } else { "\n" }, texts[0])?;
        }
        Ok(out.flush()?)
    }

    /// The text goes to standard error, so that whatever is printed as a level meets the order.
    pub fn write_shortfall(&self, shortfall: &Shortfall, made: usize) -> Result<()> {
        let Shortfall { reason, nearest } = shortfall;
        let faults = nearest.as_ref().map_or(&[][..], |miss| &miss.causes);
        if self.json {
            let say = |message| language::for_json().say(message);
            let (reason, faults) = (say(reason), faults.iter().map(say).collect());
            let nearest = nearest.as_ref().map(|miss| miss.level.to_string());
            let mut out = terminal::optional_stdout();
            terminal::write_json(&mut out, &Unmet { met: false, reason, nearest, faults })?;
            return Ok(out.flush()?);
        }
        let unmet = say!("generate-unmet", "The order was not met");
        let tally = say!("generate-tally", "{made} of {count} made", made, count = self.count);
        let mut lines = vec![format!("{DANGER}{unmet}{DANGER:#} ({tally}): {}.", tell(reason))];
        if let Some(miss) = nearest {
            let faults = Vec::from_iter(faults.iter().map(tell)).join("; ");
            lines.push(say!("generate-nearest", "The nearest miss: {faults}.", faults) + "\n");
            lines.extend(MapView::new(&miss.level).iter().flat_map(MapView::rows));
        }
        report::print(&lines.join("\n"));
        Ok(())
    }

    /// The files of number `number`, unless one is in the way.
    fn free_paths(&self, number: usize) -> Result<Vec<PathBuf>> {
        let Some(folder) = self.folder else { return Ok(Vec::new()) };
        let extensions = if self.problem.is_some() { &["in", "ans"][..] } else { &["level"] };
        let digits = self.count.to_string().len().max(3);
        let path = |extension| folder.join(format!("{number:0digits$}.{extension}"));
        let paths = Vec::from_iter(extensions.iter().map(path));
        if let Some(path) = paths.iter().find(|it| !self.force && it.symlink_metadata().is_ok()) {
            let path = path.display().to_string();
            bail!(message!(
                "generate-exists",
                "{path} exists; --force replaces an earlier output",
                path
            ));
        }
        Ok(paths)
    }
}

/// The input and its answer.
fn test_files(problem: &Problem, cases: &[Case]) -> Result<Vec<String>> {
    let mut solver = Solver::new();
    let answer = |(number, case)| -> Result<String> {
        Ok(problem.answer_case(&mut solver, &problem.level(case)?, number)? + "\n")
    };
    let answers = (1..).zip(cases).map(answer).collect::<Result<_>>()?;
    Ok(vec![problem.write_cases(cases)?, answers])
}
