//! A pass means that the range was tried, for the catalogue and for a file of the user's own.

mod files;
mod hunts;
mod random;

use std::sync::Arc;

use gridescape_problems::{Case, Problem};

/// A plain maze, with more rules, cells and limits.
fn maze(top: &str, legend: &str, limits: &str) -> Arc<Problem> {
    let cases = if limits.contains("cases") { "counted" } else { "one" };
    let text = format!(
        r##"{top}
        [input]
        cases = "{cases}"
        lines = ["height width", "rows"]
        [legend]
        "." = "floor"
        "#" = "wall"
        S = "start"
        E = {{ feature = "exit", count = 1 }}
        {legend}
        [limits]
        {limits}"##
    );
    Problem::read(text.as_bytes(), "maze").unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn count(problem: &Problem, case: &Case, text: &str) -> usize {
    case.board.cells.iter().filter(|&&it| problem.legend[usize::from(it)].text == text).count()
}
