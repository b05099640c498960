//! The runner's arrival times beside the fire's, as grids of numbers.

use std::io::{self, Write};

use anstyle::Style;
use gridescape::{Game, Level, Position, Solver, Terrain};
use gridescape_words::Terms;

use super::layout::{self, write_panels};
use super::map_view::{MapView, by_floor};
use super::output::{BOLD, DANGER, ROUTE};
use crate::language::say;

/// Returns whether it wrote them: it does not if they are too large for the screen or the budget.
pub fn write(out: &mut impl Write, level: &Level, solver: &mut Solver) -> io::Result<bool> {
    let Some(distances) = MapView::new(level).and_then(|_| solver.distances(level).ok()) else {
        return Ok(false);
    };
    let (game, hazard) = (Game::new(level), Terms::of(level).hazard());
    let runner = say!("times-runner", "Earliest stop of the runner");
    let mut grids = vec![grid(level, &runner, ROUTE, |cell| distances.get(cell))];
    if level.positions().any(|cell| game.ignition(cell).is_some()) {
        let caption = say!("times-hazard", "Arrival of {hazard}", hazard);
        grids.push(grid(level, &caption, DANGER, |cell| game.ignition(cell)));
    }
    let Some(grids) = grids.into_iter().collect::<Option<Vec<_>>>() else { return Ok(false) };
    write_panels(out, &grids).map(|()| true)
}

/// A wall is `#` in any problem, since its own character may be a digit.
fn grid(
    level: &Level,
    caption: &str,
    style: Style,
    time: impl Fn(Position) -> Option<u64>,
) -> Option<Vec<String>> {
    let cells = Vec::from_iter(level.positions().map(|cell| match time(cell) {
        Some(time) => (time.to_string(), style),
        None if level.tile(cell).terrain() == Terrain::Wall => ("#".into(), Style::new()),
        None => ("-".into(), Style::new().dimmed()),
    }));
    let rows = by_floor(level, layout::grid(&cells, level.width(), " ")?);
    Some([format!("{BOLD}{caption}{BOLD:#}")].into_iter().chain(rows).collect())
}
