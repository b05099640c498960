//! The page's Hunt, as far as it is the same on every host. A host builds and runs the sources.

mod mix_up;
mod report;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use gridescape::message;
use gridescape_hunt::{Ending, EntryPoint, Phase, Program, Report, Settings, Test, Trial, Verdict};
use gridescape_problems::Problem;
use gridescape_words::Language;
pub use mix_up::ProgramFor;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::operations::problem::ProblemChoice;
use crate::refusal::Refusal;
use crate::reply::{by_language, language};

/// An example is small, and the hunt itself waits as long as the judge would.
const EXAMPLE_TIME: Duration = Duration::from_secs(1);

/// One small input is easily answered by chance. A solution that is wrong still gets half of these.
const SAMPLES: usize = 8;

/// A pasted program.
#[derive(Deserialize)]
pub struct PastedSource {
    /// As in the page's `hunt/languages.js`.
    pub language: String,
    /// The code.
    pub text: String,
}

/// Takes each piece of news for the page: a name, and what there is to say.
pub type Listener<'a> = &'a (dyn Fn(&str, Value) + Sync);

/// What the page asks for, and who is told how it goes.
pub struct HuntOrder<'a> {
    /// Of the catalogue, or the user's own.
    pub problem: Arc<Problem>,
    /// The solution.
    pub source: PastedSource,
    /// A program to compare it with.
    pub right: Option<PastedSource>,
    /// Of its progress and its refusals.
    pub language: Language,
    seed: u64,
    is_listed: bool,
    tell: Listener<'a>,
}

impl<'a> HuntOrder<'a> {
    /// Reads a request.
    pub fn read(query: &str, body: &[u8], tell: Listener<'a>) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Body {
            problem: ProblemChoice,
            source: PastedSource,
            right: Option<PastedSource>,
            #[serde(default)]
            seed: u64,
        }

        let Body { problem, source, right, seed } =
            serde_json::from_slice(body).map_err(Refusal::malformed)?;
        let (is_listed, problem) = (matches!(problem, ProblemChoice::Name(_)), problem.problem()?);
        Ok(Self { problem, source, right, language: language(query), seed, is_listed, tell })
    }

    /// Tells of its `progress`, of each `report` on the way, and of any problems that were `meant`.
    pub fn hunt(
        &self,
        program: &dyn Program,
        others: ProgramFor<'_, '_>,
        settings: Settings<'_>,
    ) -> Result<Report, Refusal> {
        let is_in_doubt = Cell::new(self.fails_example(program, &settings)?);
        if is_in_doubt.get()
            && self.problem.function.is_some()
            && self.ignores_input(program, &settings)?
        {
            return Err(self.lacks_function(others, &settings));
        }
        // The counterexample comes first, since the other problems take seconds.
        let found = |report: &Report| {
            (self.tell)("report", by_language(|language| self.describe(report, language)));
            if is_in_doubt.take() {
                self.suggest(others, &settings);
            }
        };
        let progress = &|phase| (self.tell)("progress", describe_phase(phase, self.language));
        let settings = Settings { seed: self.seed, progress, ..settings };
        Ok(gridescape_hunt::hunt_and_tell(&self.problem, program, &settings, &found)?)
    }

    /// Tells of the other problems that the source solves, if there are any.
    pub fn suggest(&self, others: ProgramFor<'_, '_>, settings: &Settings<'_>) {
        let names = mix_up::likelier(&self.problem, others, settings);
        if !names.is_empty() {
            (self.tell)("meant", names.into());
        }
    }

    /// For a source that is neither its problem's function nor a whole program.
    pub fn lacks_function(&self, others: ProgramFor<'_, '_>, settings: &Settings<'_>) -> Refusal {
        self.suggest(others, settings);
        let message = message!(
            "studio-no-function",
            "the judge calls a function named `{name}`, and this source has none. Give yours that name",
            name = self.problem.function.as_ref().map_or("", |it| &it.name)
        );
        Refusal::unanswerable("no_function", message)
    }

    /// Whether it is no function, and prints the same whatever it is given.
    fn ignores_input(&self, program: &dyn Program, settings: &Settings<'_>) -> Result<bool> {
        if program.entry() == EntryPoint::Function {
            return Ok(false);
        }
        let mut outputs = BTreeSet::new();
        for test in Test::samples(&self.problem, SAMPLES, settings.cancel)? {
            let Trial { run, .. } =
                test.run(program, settings.limits.within(EXAMPLE_TIME), settings.cancel)?;
            outputs.insert(run.output);
            if run.ending != Ending::Finished || outputs.len() > 1 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// With no example, it does not.
    fn fails_example(&self, program: &dyn Program, settings: &Settings<'_>) -> Result<bool> {
        let Some(example) = Test::example(&self.problem) else { return Ok(false) };
        let trial = example.run(program, settings.limits.within(EXAMPLE_TIME), settings.cancel)?;
        Ok(trial.verdict != Verdict::Passed)
    }
}

fn describe_phase(phase: Phase, language: Language) -> Value {
    let is_repair = matches!(phase, Phase::Repairing { .. } | Phase::Proving { .. });
    json!({ "text": language.say(&phase.into()), "done": phase.done(), "is_repair": is_repair })
}
