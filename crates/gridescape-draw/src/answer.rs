//! The picture of a case with its right answer.

use anyhow::Result;
use gridescape::Solver;
use gridescape_problems::{Case, Measure, Problem};
use gridescape_words::Language;

use crate::chart::Chart;
use crate::{Encoding, Picture, Plot, View};

/// `case`, which has this `number` in its input, with what its question finds. A level has its
/// arrival times, and its best route or else its best attempt.
pub fn render_answer(
    problem: &Problem,
    (case, number): (&Case, usize),
    language: Language,
    encoding: Encoding,
) -> Result<Vec<u8>> {
    if !problem.has_levels() {
        return Chart::new(problem, case, number).render(View::Whole, language, encoding);
    }
    let (level, mut solver) = (problem.level(case)?, Solver::new());
    let escape = solver.solve(&level)?;
    let attempt = solver.best_attempt(&level).ok().flatten().filter(|_| level.floors() == 1);
    let plot = match &escape {
        _ if problem.output.measure == Measure::Table => Plot::Puzzle,
        Some(escape) => Plot::Route(&escape.route),
        None => Plot::NoEscape(attempt.as_ref()),
    };
    let arrivals = solver.distances(&level).ok();
    Picture { arrivals: arrivals.as_ref(), language, ..Picture::new(&level, plot) }.render(encoding)
}
