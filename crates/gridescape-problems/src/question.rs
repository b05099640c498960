//! What a problem asks of a board. Each [`Measure`] has one arm here.

use gridescape::{Distances, Level, Route, Solver, TooLarge};

use crate::output::{Measure, Output};

/// What a question finds, for `[answer]` to print.
pub(crate) enum Answer {
    /// `None` is a failure.
    Number(Option<u64>),
    /// A time, and the moves that take it.
    Route(u64, Route),
    Table(Distances),
}

pub(crate) fn ask(output: &Output, solver: &mut Solver, level: &Level) -> Result<Answer, TooLarge> {
    Ok(match output.measure {
        Measure::Time if output.has_route() => match solver.solve(level)? {
            Some(escape) => Answer::Route(escape.time, escape.route),
            None => Answer::Number(None),
        },
        Measure::Time => Answer::Number(solver.time(level)?),
        Measure::Slack => Answer::Number(solver.slack(level)?),
        Measure::Table => Answer::Table(solver.distances(level)?),
    })
}
