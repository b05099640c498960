//! Saying why a program fails, from its behaviour alone.
//!
//! The plainest cause that the experiments bear out is told, and no other. A sentence states what
//! was seen, and what that suggests of the source is put as a question.

mod cause;
mod condition;
mod curve;
mod growth;
mod infinity;
mod known;
mod manner;
mod output;
mod sequence;
mod slip;
mod stall;
mod variants;

use std::time::Duration;

use anyhow::Result;
pub use curve::Curve;
use gridescape::{Message, message};
pub use known::suspects;

use crate::checker::{Symptom, Verdict};
use crate::program::CrashSite;
use crate::settings::Phase;
use crate::suite;
use crate::tester::{Failure, Tester};

/// The effort for one experiment.
const ALLOWANCE: Duration = Duration::from_millis(1200);
/// A slow starter gets so many runs all the same, if they take no more than so much longer.
const FEWEST_RUNS: usize = 60;
const MOST_DELAY: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Explanation {
    /// A wrong rule that gives every answer of the program's, and on how many maps.
    pub mistake: Option<(Message, usize)>,
    /// Sentences, where there is no such rule.
    pub pattern: Vec<Message>,
    /// A mirror image of the failing input, on which the program is right.
    pub nearest: Option<String>,
    /// Where it crashed.
    pub line: Option<usize>,
    /// How many of the last sentences only hint at a cause.
    hints: usize,
}

impl Explanation {
    fn of(sentences: impl IntoIterator<Item = Message>) -> Self {
        Self { pattern: Vec::from_iter(sentences), ..Self::default() }
    }

    fn hinting(sentences: impl IntoIterator<Item = Message>) -> Self {
        let explanation = Self::of(sentences);
        Self { hints: explanation.pattern.len(), ..explanation }
    }

    /// Beside a repair, a hint can only mislead.
    pub fn drop_hints(&mut self) {
        self.pattern.truncate(self.pattern.len() - std::mem::take(&mut self.hints));
        self.nearest = None;
    }
}

pub fn explain(tester: &Tester<'_>, failure: &Failure) -> Result<Explanation> {
    (tester.settings.progress)(Phase::Explaining);
    let Failure { test, fault, run, .. } = failure;
    let site = match fault.verdict {
        Verdict::Crash => tester.program.locate_crash(&test.inputs, run, tester.settings.limits)?,
        _ => None,
    };
    let mut explanation = match output::describe(tester, failure) {
        Some(sentence) => Explanation::of([sentence]),
        None => experiment(tester, failure)?,
    };
    explanation.pattern.splice(..0, output::late_answer(failure));
    explanation.line = site.as_ref().map(|it| it.line);
    explanation.pattern.splice(..0, site.map(describe_crash));
    Ok(explanation)
}

fn experiment(tester: &Tester<'_>, failure: &Failure) -> Result<Explanation> {
    // Each run of a program that hangs may take a whole short limit.
    let runs = if failure.fault.verdict.is_exhaustion() { 0 } else { FEWEST_RUNS };
    let (spec, deadline) = (tester.spec, || tester.deadline(ALLOWANCE).granting(runs, MOST_DELAY));
    let has_cases = failure.test.maps.len() > 1;
    let mut sentence = if has_cases { sequence::describe(tester, failure)? } else { None };
    if sentence.is_none() && failure.fault.verdict.is_exhaustion() {
        let stall = stall::describe(tester, failure, tester.deadline(4 * ALLOWANCE))?;
        if stall.is_some() {
            return Ok(Explanation::hinting(stall));
        }
    }
    if has_cases || sentence.is_some() {
        return Ok(Explanation::of(sentence));
    }

    let every_kind = suite::first_round(spec, tester.settings.seed.wrapping_add(1));
    let every_kind = every_kind.iter().take_while(|_| !(tester.settings.cancel)());
    let every_kind = Vec::from_iter(every_kind.filter_map(|recipe| recipe.make(spec)));
    tester.survey(every_kind.clone(), deadline())?;
    let is_answer = !matches!(failure.fault.symptom, Symptom::Crash | Symptom::Exhaustion);
    if is_answer {
        known::tell_from_constant(tester, every_kind, deadline())?;
        if let Some(mistake) = known::mistake(tester, deadline)? {
            return Ok(Explanation { mistake: Some(mistake), ..Explanation::default() });
        }
        sentence = manner::constant(tester, failure).or_else(|| manner::of_route(tester));
    }
    if is_answer && sentence.is_none() {
        sentence = known::resemblance(tester, &failure.shrinking, deadline())?;
    }
    if sentence.is_some() {
        return Ok(Explanation::of(sentence));
    }
    let condition = condition::describe(tester, failure, deadline())?;
    if !is_answer || condition.is_some() {
        return Ok(Explanation::hinting(condition));
    }
    let (nearest, image) = manner::image(tester, &failure.test.maps[0])?.unzip();
    Ok(Explanation {
        nearest,
        ..Explanation::hinting(manner::of_answers(tester).into_iter().chain(image))
    })
}

fn describe_crash(CrashSite { file, line, code, error }: CrashSite) -> Message {
    let code = code.trim();
    match error {
        Some(error) => message!(
            "pattern-crash-error",
            "It crashes at line {line} of {file}, `{code}`, with {error}.",
            file,
            line,
            code,
            error = error.trim_end_matches('.')
        ),
        None => message!(
            "pattern-crash",
            "It crashes at line {line} of {file}, `{code}`.",
            file,
            line,
            code
        ),
    }
}
