//! A map as one case of a judge's problem.

use gridescape::{Level, Message};
use gridescape_problems::{Case, Format, Problem, Purpose, WriteError};

/// The same level, spoken of as its problem would, if it is still a map of that problem.
pub fn in_own_words(level: Level, format: Option<Format>) -> Level {
    let Some(Format::Problem(problem)) = format else { return level };
    let own = problem.case(&level).ok().and_then(|case| problem.level(&case).ok());
    own.filter(|own| *own == level).unwrap_or(level)
}

/// The first way in which `level` is not an input that the judge could give.
pub fn violation(level: &Level, format: Option<Format>) -> Option<Message> {
    let Format::Problem(problem) = format? else { return None };
    problem.case(level).map_err(Message::from).and_then(|case| problem.check(&case)).err()
}

/// The case of `level`, which is `old` after an edit. It keeps the numbers that no level shows.
pub fn edited(problem: &Problem, old: &Case, level: &Level) -> Result<Case, WriteError> {
    let mut case = problem.case(level)?;
    for (index, number) in problem.numbers.iter().enumerate() {
        if matches!(number.purpose, Purpose::Cap | Purpose::Other) {
            case.numbers[index] = old.numbers[index];
        }
    }
    Ok(case)
}
