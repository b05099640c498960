//! A check's report for programs.

use gridescape::{Level, Position, Route};
use gridescape_design::Analysis;
use serde::{Serialize, Serializer};

use super::Failure;
use gridescape_words::spelling::Cell;

#[derive(Serialize)]
pub struct Findings<'a> {
    solvable: bool,
    time: Option<u64>,
    moves: Option<String>,
    routes: u64,
    routes_capped: bool,
    second_route: Option<String>,
    trap: Option<String>,
    slack: Option<u64>,
    forced: Option<f64>,
    difficulty: Option<f64>,
    par: Option<u64>,
    failures: &'a [Failure],
    file: &'a str,
    case: usize,
    #[serde(serialize_with = "cells")]
    trap_cells: &'a [Position],
    #[serde(serialize_with = "cells")]
    unused: &'a [Position],
    #[serde(serialize_with = "cells")]
    unreachable: &'a [Position],
    #[serde(serialize_with = "cells")]
    cut_off: &'a [Position],
}

fn cells<S: Serializer>(positions: &[Position], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(positions.iter().copied().map(Cell::from))
}

pub fn findings<'a>(
    (file, case): (&'a str, usize),
    level: &Level,
    report: &'a Analysis,
    failures: &'a [Failure],
) -> Findings<'a> {
    Findings {
        solvable: report.best.is_some(),
        time: report.best.as_ref().map(|best| best.time),
        moves: report.best.as_ref().map(|best| best.route.to_string()),
        routes: report.routes,
        routes_capped: report.routes_capped,
        second_route: report.second_route.as_ref().map(Route::to_string),
        trap: report.trap.as_ref().map(Route::to_string),
        slack: report.slack,
        forced: report.forced,
        difficulty: report.difficulty,
        par: level.par(),
        failures,
        file,
        case,
        trap_cells: &report.trap_cells,
        unused: &report.unused,
        unreachable: &report.unreachable,
        cut_off: &report.cut_off,
    }
}
