//! What fails a level, and the library's report on it as text or JSON.

pub mod hint;
pub mod json;
pub mod text;

use gridescape::{Feature, Level, Message, Position, message};
use gridescape_design::Analysis;
use serde::Serialize;

/// What a level must have besides an escape and a true par.
pub struct Demands {
    pub unique: bool,
    pub no_traps: bool,
}

/// Why a level gives exit status 1.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Failure {
    Unsolvable,
    WrongPar,
    NotUnique,
    Trap,
}

impl Demands {
    pub fn failures(&self, level: &Level, report: &Analysis) -> Vec<Failure> {
        let time = report.best.as_ref().map(|best| best.time);
        let tests = [
            (time.is_none(), Failure::Unsolvable),
            (level.par().zip(time).is_some_and(|(par, time)| par != time), Failure::WrongPar),
            (self.unique && report.routes > 1, Failure::NotUnique),
            (self.no_traps && report.trap.is_some(), Failure::Trap),
        ];
        tests.into_iter().filter_map(|(fails, failure)| fails.then_some(failure)).collect()
    }
}

/// `key gold at row 1, column 2`, or the ground of a cell that carries nothing.
pub fn thing_at(level: &Level, cell: Position) -> Message {
    let tile = level.tile(cell);
    let noun = tile.feature().map_or_else(|| tile.terrain().noun(), |it| it.kind().noun());
    match tile.feature().and_then(Feature::color) {
        Some(color) => message!("check-colored", "{noun} {color} at {cell}", noun, color, cell),
        None => message!("check-thing", "{noun} at {cell}", noun, cell),
    }
}
