//! A map as one case of a judge's problem.

use std::sync::Arc;

use gridescape::{Level, Message};
use gridescape_design::LevelFile;
use gridescape_problems::{Case, Measure, Number, Problem, Promise, Purpose, WriteError};

use crate::json::JsonLevel;
use crate::refusal::Refusal;

/// A level as the page has it now, beside the case that it began as.
pub struct Posed {
    /// Spoken of as its problem would, if it is still a map of that problem.
    pub level: Level,
    /// `None` where it has no problem.
    pub case: Option<Result<Case, WriteError>>,
}

impl Posed {
    /// `old` is the level as it was read, which knows what its JSON does not show.
    pub fn new(
        json: JsonLevel,
        problem: Option<&Arc<Problem>>,
        old: Option<&Level>,
    ) -> Result<Self, Refusal> {
        let file = json.overwrite(LevelFile::default())?;
        let Some(problem) = problem else {
            return Ok(Self { level: file.to_level()?, case: None });
        };
        let level = file.to_level_with_any_exits()?;
        let case = match old {
            Some(old) if *old == level => problem.case(old),
            Some(old) => edited(problem, old, &level),
            None => problem.case(&level),
        };
        let level = match case.as_ref().map(|case| problem.level(case)) {
            Ok(Ok(own)) if own == level => own,
            Err(_) if problem.output.measure != Measure::Table => file.to_level()?,
            _ => level,
        };
        Ok(Self { level, case: Some(case) })
    }

    /// The first way in which it is not an input that the judge could give.
    pub fn violation(&self, problem: &Problem, has_escape: bool) -> Option<Message> {
        let case = self.case.clone()?.map_err(Message::from);
        let is_unfair = problem.keeps(Promise::Solvable) && !has_escape;
        let fault = case.and_then(|case| problem.check(&case)).err();
        fault.or_else(|| is_unfair.then(|| Promise::Solvable.demand()))
    }
}

/// What the judge adds to a time on `level`, if it asks for one.
pub fn addend(problem: &Problem, level: &Level) -> i128 {
    let is_total =
        problem.output.measure == Measure::Time && problem.output.success.contains("{n}");
    if is_total { problem.total(level, 0) } else { 0 }
}

/// Whether no level shows it.
pub fn is_hidden(number: &Number) -> bool {
    matches!(number.purpose, Purpose::Cap | Purpose::Other)
}

/// The case of `level`, which is `old` after an edit.
fn edited(problem: &Problem, old: &Level, level: &Level) -> Result<Case, WriteError> {
    let (old, mut case) = (problem.case(old)?, problem.case(level)?);
    for (index, _) in problem.numbers.iter().enumerate().filter(|(_, it)| is_hidden(it)) {
        case.numbers[index] = old.numbers[index];
    }
    Ok(case)
}
