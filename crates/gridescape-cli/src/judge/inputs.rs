//! The tests: the problem's suite, or the user's own inputs.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use gridescape::{Message, format, message};
use gridescape_hunt::{Doubts, RightProgram, Test};
use gridescape_problems::{Case, Problem};

use super::folders::files_below;
use crate::files::has_extension;
use crate::language::say;
use crate::terminal::layout::clipped;
use crate::{against, report};

/// A folder's inputs are its files with the first of these endings that any has.
const INPUT_ENDINGS: [&str; 2] = ["in", "txt"];
const ANSWER_ENDINGS: [&str; 2] = ["out", "ans"];
/// Of an answer that differs, so many characters are shown.
const MOST_SHOWN: usize = 40;

pub struct NamedTest {
    /// Its file, or the kind of its maps.
    pub name: String,
    pub test: Test,
}

#[derive(Default)]
pub struct Tests {
    pub all: Vec<NamedTest>,
    /// The files that were read.
    pub files: Vec<PathBuf>,
    /// Whole sentences that bear on every verdict.
    pub notes: Vec<Message>,
    pub doubts: Doubts,
    beside: Vec<AnswerFile>,
}

/// The user's own answer for the input of this `name`.
struct AnswerFile {
    name: String,
    path: PathBuf,
    text: String,
}

impl From<Test> for NamedTest {
    fn from(test: Test) -> Self {
        Self { name: test.kind().into(), test }
    }
}

impl Tests {
    pub fn suite(problem: &Arc<Problem>, seed: u64) -> Result<Self> {
        let (tests, notes) = Test::suite(problem, seed)?;
        Ok(Self { all: tests.map(Into::into).collect(), notes, ..Self::default() })
    }

    /// The input at `path`, or those in that folder.
    pub fn read(problem: &Arc<Problem>, path: &Path) -> Result<Self> {
        let (inputs, files) = match path.is_dir() {
            true => files_below(path).and_then(|files| Ok((inputs_among(&files, path)?, files)))?,
            false => {
                (vec![path.to_owned()], ANSWER_ENDINGS.map(|it| path.with_extension(it)).into())
            }
        };
        let mut tests = Self::default();
        for input in inputs {
            let (read, name) = (read_input(problem, &input)?, input.display().to_string());
            let is_its_answer = |file: &&PathBuf| {
                has_extension(file, &ANSWER_ENDINGS)
                    && file.with_extension("") == input.with_extension("")
                    && **file != input
                    && file.is_file()
            };
            for answer in files.iter().filter(is_its_answer) {
                let (name, path, text) = (name.clone(), answer.clone(), read_text(answer)?);
                tests.beside.push(AnswerFile { name, path, text });
                tests.files.push(answer.clone());
            }
            tests.all.extend(read.into_iter().map(|test| NamedTest { name: name.clone(), test }));
            tests.files.push(input);
        }
        Ok(tests)
    }

    /// Leaves out those that `right` does not answer, and holds the answer files to the rest.
    pub fn settle(&mut self, right: Option<&RightProgram<'_>>, threads: usize) -> Result<()> {
        let mut left_out = Vec::new();
        if let Some(right) = right {
            let (names, tests): (Vec<_>, _) =
                self.all.drain(..).map(|it| (it.name, it.test)).unzip();
            let (tests, doubts) = against::answer(right, tests, threads)?;
            self.doubts = doubts;
            for (name, test) in names.into_iter().zip(tests) {
                match test {
                    Some(test) => self.all.push(NamedTest { name, test }),
                    None => left_out.push(name),
                }
            }
        }
        for file in self.beside.iter().filter(|it| !left_out.contains(&it.name)) {
            let tests = self.all.iter().filter(|it| it.name == file.name).map(|it| &it.test);
            self.notes.extend(difference(&Vec::from_iter(tests), file));
        }
        left_out.dedup();
        self.notes.extend((!left_out.is_empty()).then(|| {
            message!(
                "judge-left-out",
                "Tests that the right program did not answer were left out: {names}.",
                names = Message::series(left_out)
            )
        }));
        Ok(())
    }
}

fn inputs_among(files: &[PathBuf], folder: &Path) -> Result<Vec<PathBuf>> {
    let with =
        |ending| Vec::from_iter(files.iter().filter(|it| has_extension(it, &[ending])).cloned());
    INPUT_ENDINGS.into_iter().map(with).find(|inputs| !inputs.is_empty()).with_context(|| {
        say!(
            "judge-no-tests",
            "{name} holds no input: end their names in .in or .txt",
            name = folder
        )
    })
}

/// One test, or one for each call in it.
fn read_input(problem: &Arc<Problem>, path: &Path) -> Result<Vec<Test>> {
    let name = path.display().to_string();
    let in_file = |error| report::in_file(&name, error);
    let cases = problem.parse_cases(read_text(path)?).map_err(in_file)?;
    let read = |cases: &[Case]| {
        // A right program may fail on an input that its judge would never give.
        let refused = || say!("judge-invalid-test", "the judge would not give {name}", name);
        let clean = problem.write_cases(cases).with_context(refused)?;
        problem.validate(clean.as_bytes()).map_err(in_file).with_context(refused)?;
        Test::read(problem, &clean)
    };
    cases.chunks(if problem.has_cases() { cases.len() } else { 1 }).map(read).collect()
}

/// A sentence, unless the judge would take what the file holds.
fn difference(tests: &[&Test], file: &AnswerFile) -> Option<Message> {
    let theirs = &file.text;
    let agrees = match tests {
        [test] => test.accepts(&format!("{theirs}\n")),
        _ => {
            theirs.trim().lines().count() == tests.len()
                && theirs.trim().lines().zip(tests).all(|(line, test)| test.accepts(line))
        }
    };
    if agrees {
        return None;
    }
    let ours = Vec::from_iter(tests.iter().map(|it| it.expected())).join("\n");
    let [theirs, ours] = [theirs, &ours].map(|it| Vec::from_iter(it.trim().lines().map(str::trim)));
    let at = theirs.iter().zip(&ours).take_while(|(one, other)| one == other).count();
    let [theirs, ours] =
        [theirs, ours].map(|lines| clipped(lines.get(at).unwrap_or(&""), MOST_SHOWN));
    Some(message!(
        "judge-answer-differs",
        "The answer in {name} differs from ours, which the sources were held to: line {line} \
         has `{theirs}` where ours has `{ours}`.",
        name = &file.path,
        line = at + 1,
        theirs,
        ours
    ))
}

fn read_text(path: &Path) -> Result<String> {
    let text = File::open(path).map_err(Into::into).and_then(format::decode);
    text.map_err(|error| report::in_file(&path.to_string_lossy(), error))
}
