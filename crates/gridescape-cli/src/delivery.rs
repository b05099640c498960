//! Where generated levels and tests go: numbered files, standard output, or JSON.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use gridescape::{Level, Message, Solver, message};
use gridescape_design::NearestMiss;
use gridescape_hunt::{Doubts, Test};
use gridescape_problems::{Case, Problem};
use gridescape_words::Terms;

use crate::files::{self, Claims, FileType};
use crate::language::{self, say, tell};
use crate::report;
use crate::terminal::{self, DANGER, MapView, printable, record};

pub struct Delivery<'a> {
    pub folder: Option<&'a Path>,
    pub force: bool,
    pub json: bool,
    pub problem: Option<&'a Arc<Problem>>,
    /// How many there will be, which sets the width of their numbers.
    pub count: usize,
}

impl Delivery<'_> {
    /// Fails before any work is done if a file is in the way. `claims` has those that the run reads.
    pub fn claim(&self, mut claims: Claims) -> Result<()> {
        let Some(folder) = self.folder else { return Ok(()) };
        ensure!(
            folder.is_dir() || !folder.exists(),
            message!("generate-no-folder", "{path} is not a folder", path = folder)
        );
        let kinds = match self.problem {
            Some(problem) => vec![FileType::input(problem), FileType::answer(problem)],
            None => vec![FileType::level()],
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
        let texts = match self.problem {
            Some(problem) => {
                let fewest = *problem.limits.cases.start();
                test_files(problem, &vec![problem.case(level)?; fewest.max(1)])?
            }
            None => vec![level.to_string()],
        };
        // Only its line of text or JSON needs the analysis.
        self.write(number, &texts, Some(level).filter(|_| self.json || self.folder.is_some()), None)
    }

    pub fn write_test(&self, number: usize, test: &Test) -> Result<()> {
        self.write(number, &[test.input(), test.expected() + "\n"], None, Some(test.kind()))
    }

    /// Writes the `texts` of number `number`, and tells the figures of its `level` or else its `kind`.
    fn write(
        &self,
        number: usize,
        texts: &[String],
        level: Option<&Level>,
        kind: Option<&str>,
    ) -> Result<()> {
        let paths = self.free_paths(number)?;
        if let Some(path) = self.folder {
            fs::create_dir_all(path)
                .with_context(|| say!("generate-folder", "cannot make the folder {path}", path))?;
            let files = paths.iter().zip(texts).map(|(path, text)| (&**path, text.as_bytes()));
            files::replace_together(&Vec::from_iter(files))?;
        }

        let file = paths.first().map(|path| path.display().to_string());
        let report = level.map(gridescape_design::check).transpose()?;
        let (best, difficulty, decoys) =
            report.map(|it| (it.best, it.difficulty, it.decoys)).unwrap_or_default();
        let mut out: Box<dyn Write> = match self.folder {
            // The files are the work, which a reader of their list must not cut short by leaving.
            Some(_) => Box::new(terminal::optional_stdout()),
            None => Box::new(terminal::stdout()),
        };
        if self.json {
            let (time, moves) = best.map(|it| (it.time, it.route.to_string())).unzip();
            let (level, input) =
                if self.problem.is_some() { (None, texts.first()) } else { (texts.first(), None) };
            let made = record! {
                met: true, number, file;
                kind, time, moves, difficulty, decoys, level, input, answer: texts.get(1),
            };
            terminal::write_json(&mut out, &made)?;
        } else if let Some(file) = file {
            let totals =
                best.zip(level).map(|(it, level)| Terms::of(level).totals(it.time, it.route.len()));
            let difficulty = difficulty.map(|it| {
                message!("generate-difficulty", "difficulty {figure}", figure = format!("{it:.2}"))
            });
            let about = kind.map(Message::from).or(totals).unwrap_or_else(Terms::no_escape);
            let decoys = decoys.map(|count| {
                message!(
                    "generate-decoys",
                    "{count} decoy{s}",
                    count,
                    s = Message::plural(count as usize)
                )
            });
            let title = level.and_then(Level::title).map(Message::from);
            let about = tell(Message::series(
                title.into_iter().chain([about]).chain(difficulty).chain(decoys),
            ));
            writeln!(out, "{}: {about}", printable(&file))?;
        } else {
            write!(out, "{}{}", if number == 1 { "" } else { "\n" }, texts[0])?;
        }
        Ok(out.flush()?)
    }

    /// The text goes to standard error, so that whatever is printed as a level meets the order.
    pub fn write_shortfall(
        &self,
        reason: &Message,
        nearest: Option<&NearestMiss>,
        made: usize,
    ) -> Result<()> {
        let faults = Vec::from_iter(nearest.iter().flat_map(|miss| &miss.causes).map(tell));
        let reason = tell(reason);
        if self.json {
            let nearest = nearest.map(|miss| miss.level.to_string());
            let mut out = terminal::optional_stdout();
            terminal::write_json(&mut out, &record! { met: false, reason, nearest, faults })?;
            return Ok(out.flush()?);
        }
        let unmet = say!("generate-unmet", "The order was not met");
        let tally = say!("generate-tally", "{made} of {count} made", made, count = self.count);
        let mut lines = vec![format!("{DANGER}{unmet}{DANGER:#} ({tally}): {reason}.")];
        if let Some(miss) = nearest {
            let faults = faults.join("; ");
            lines.push(say!("generate-nearest", "The nearest miss: {faults}.", faults) + "\n");
            lines.extend(MapView::new(&miss.level).iter().flat_map(MapView::rows));
        }
        report::print(&lines.join("\n"));
        Ok(())
    }

    /// The text goes to standard error, since the tests may be on standard output.
    pub fn write_doubts(&self, doubts: &Doubts) -> Result<()> {
        if doubts.iter().next().is_none() {
            return Ok(());
        }
        if self.json {
            let [unanswered, disagreement] = doubts.json(language::current());
            let mut out = terminal::optional_stdout();
            terminal::write_json(&mut out, &record! { unanswered, disagreement })?;
            return Ok(out.flush()?);
        }
        let mut text = Vec::new();
        terminal::hunt::write_doubts(&mut text, doubts)?;
        report::print(String::from_utf8_lossy(&text).trim_end());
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
            bail!(say!(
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
