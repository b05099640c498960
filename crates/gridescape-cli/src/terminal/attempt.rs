//! The best attempt at a level with no escape.

use std::io::{self, Write};

use gridescape::{Level, Outcome, Solver};
use gridescape_words::{Terms, spelling};

use super::map_view::MapView;
use super::output::ROUTE;
use super::phrases::MOST_MOVES_SHOWN;
use crate::language::tell;

/// Writes where and when it ends, its moves, and the map if that fits. Returns whether there is
/// one: a level with an escape, or past the budget, has none.
pub fn write(out: &mut impl Write, level: &Level, solver: &mut Solver) -> io::Result<bool> {
    let Ok(Some(attempt)) = solver.best_attempt(level) else { return Ok(false) };
    let ending = tell(Terms::of(level).attempt(&attempt));
    let moves = tell(spelling::route(&attempt.route, MOST_MOVES_SHOWN));
    writeln!(out, "{ending}{}{moves}", if attempt.route.is_empty() { "." } else { ": " })?;
    if let Some(mut view) = MapView::new(level) {
        view.route(&attempt.route);
        match attempt.outcome {
            Outcome::Unfinished => view.highlight(attempt.cell, ROUTE.invert()),
            _ => view.death(attempt.cell),
        }
        view.write(out)?;
    }
    Ok(true)
}
