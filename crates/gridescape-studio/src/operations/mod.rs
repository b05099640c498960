//! What the page asks of the engine. docs/routes.md describes the routes, which are a promise.

pub mod check;
pub mod generate;
pub mod play;
pub mod problem;
pub mod read;
pub mod show;
pub mod trace;
pub mod write;

use std::sync::Arc;

use gridescape::Solver;
use gridescape_problems::{Format, Problem};

use crate::limits::MOST_STATES;
use crate::refusal::Refusal;

fn solver() -> Solver {
    Solver::with_state_budget(MOST_STATES)
}

/// The problem of the format called `name`, if it has one.
fn find_problem(name: Option<&str>) -> Result<Option<Arc<Problem>>, Refusal> {
    Ok(name.map(find_format).transpose()?.and_then(|format| format.problem().cloned()))
}

fn find_format(name: &str) -> Result<Format, Refusal> {
    Format::find(name).ok_or_else(|| Refusal::unknown(name, "a format"))
}
