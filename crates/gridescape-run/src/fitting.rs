//! Finding out how a source wants to be run, by trying it on a few small inputs.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use gridescape::{Message, message};
use gridescape_hunt::calls::Signature;
use gridescape_hunt::{Ending, Program, Test, Trial, Verdict};
use gridescape_problems::Problem;

use crate::build::{BuildPlan, CompileError};
use crate::companions::Companion;
use crate::executable::Executable;

const SAMPLE_TIME: Duration = Duration::from_secs(2);
/// Enough that a program which reads its input does not answer all alike.
pub const SAMPLES: usize = 6;
/// What Python and Node print when an import fails.
const MISSING_MODULE_SIGNS: [&str; 3] =
    ["ModuleNotFoundError", "ImportError", "Cannot find module"];

pub struct Fitting<'a> {
    pub problem: &'a Problem,
    /// The source alone, with no harness.
    pub plan: BuildPlan,
    pub companions: &'a [Companion],
    pub samples: &'a [Test],
}

impl Fitting<'_> {
    /// Where the judge calls a function, so does the result. But a source may have only a helper of
    /// that name and read standard input itself, which shows when it is tried both ways.
    pub fn build_to_fit(&self) -> Result<Executable> {
        let source = &self.plan.source;
        let Some(function) = Signature::of(self.problem) else { return self.build(None) };
        let refusal = function.uncalled();
        let plain = || {
            let mut plain = self.build(None)?;
            plain.artifact.refusals.push(refusal.clone());
            Ok(plain)
        };
        if !source.may_have_main() {
            return self.build(Some(function));
        }
        if source.function_names(self.problem).is_empty() {
            return plain();
        }
        let wrapped = match self.build(Some(function)) {
            Ok(wrapped) => wrapped,
            Err(error) => return plain().map_err(|_| error),
        };
        if self.passes(&wrapped)? {
            return Ok(wrapped);
        }
        match plain() {
            Ok(plain) if !wrapped.seen.call.load(Relaxed) || self.passes(&plain)? => Ok(plain),
            _ => Ok(wrapped),
        }
    }

    /// What it says as it crashes on the first input, if it does.
    pub fn crash(&self, executable: &Executable) -> Result<Option<String>> {
        let first = self.trials(executable).next().transpose()?;
        Ok(first.filter(|it| it.verdict == Verdict::Crash).map(|it| it.run.errors))
    }

    /// The source is tried alone, as the judge would, and then with the files that it needs.
    fn build(&self, function: Option<Signature>) -> Result<Executable> {
        let plan = BuildPlan { function, ..self.plan.clone() };
        let alone = self.build_with_files(plan.clone());
        if self.companions.is_empty() || !self.lacks_something(&alone)? {
            return alone;
        }
        let mut whole =
            self.build_with_files(BuildPlan { companions: self.companions.into(), ..plan })?;
        let paths = self.companions.iter().map(|it| &it.source.path);
        whole.artifact.refusals.push(message!(
            "program-several-files",
            "It was built with {files}. The judge takes one file, so copy their code into it.",
            files = Message::all_of(paths)
        ));
        Ok(whole)
    }

    fn lacks_something(&self, built: &Result<Executable>) -> Result<bool> {
        Ok(match built {
            Ok(executable) => self
                .crash(executable)?
                .is_some_and(|errors| MISSING_MODULE_SIGNS.iter().any(|it| errors.contains(it))),
            Err(error) => error.is::<CompileError>(),
        })
    }

    /// The files that a source names are supplied only if it fails without them, since most
    /// sources name one only for their author's machine.
    fn build_with_files(&self, plan: BuildPlan) -> Result<Executable> {
        let named = &Vec::from_iter(plan.sources().flat_map(|it| &it.data_files).cloned());
        let mut executable = Executable::build(plan)?;
        if named.is_empty() || self.passes(&executable)? {
            return Ok(executable);
        }
        let without = self.answers(&executable)?;
        executable.supplied.clone_from(named);
        let with = self.answers(&executable)?;

        let files = Message::all_of(named.iter().map(|file| format!("`{}`", file.name)));
        let reads_input = without.iter().any(|it| it.words != without[0].words);
        let score = |answers: &[SampleAnswer]| answers.iter().filter(|it| it.is_right).count();
        if reads_input && score(&with) <= score(&without) {
            executable.supplied.clear();
        } else if with == without {
            executable.artifact.refusals.push(message!(
                "program-may-need-files",
                "The source names {files}. The judge will not supply that, so the program must not \
                 open it there.",
                files
            ));
        } else {
            executable.artifact.refusals.push(message!(
                "program-named-files",
                "The program depends on {files}. That was supplied here, but the judge will not \
                 supply it: use standard input and output before you submit.",
                files
            ));
        }
        Ok(executable)
    }

    fn passes(&self, executable: &Executable) -> Result<bool> {
        for trial in self.trials(executable).take(SAMPLES / 2) {
            if trial?.verdict != Verdict::Passed {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// They end with the first run that has to be stopped.
    fn answers(&self, executable: &Executable) -> Result<Vec<SampleAnswer>> {
        let mut answers = Vec::new();
        for trial in self.trials(executable) {
            let Trial { verdict, run, .. } = trial?;
            let was_stopped = !matches!(run.ending, Ending::Finished | Ending::Crashed(_));
            let words = (run.ending == Ending::Finished).then_some(run.output);
            answers.push(SampleAnswer { is_right: verdict == Verdict::Passed, words });
            if was_stopped {
                break;
            }
        }
        Ok(answers)
    }

    fn trials(&self, program: &dyn Program) -> impl Iterator<Item = Result<Trial>> {
        let limits = self.plan.limits.within(SAMPLE_TIME);
        self.samples.iter().map(move |test| test.run(program, limits, &|| false))
    }
}

#[derive(PartialEq)]
struct SampleAnswer {
    is_right: bool,
    /// What it printed, if it finished.
    words: Option<String>,
}
