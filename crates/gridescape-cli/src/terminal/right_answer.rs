//! The right answer to a hunt's failing map, on a terminal.

use std::io::Write;

use anyhow::Result;
use gridescape::{Level, Solver, message};
use gridescape_draw::chart::Chart;
use gridescape_hunt::{Counterexample, Report};
use gridescape_problems::Measure;
use gridescape_words::{Floors, Terms, spelling};

use super::map_view::MapView;
use super::output::write_paragraph;
use super::phrases::MOST_MOVES_SHOWN;
use super::{attempt, chart, times};

/// Nobody follows a route or a table over a larger map.
const MOST_CELLS: usize = 900;
const MOST_ROWS: usize = 40;

pub fn is_readable(found: &Counterexample) -> bool {
    let board = &found.failing_case().board;
    board.area() <= MOST_CELLS && board.height * board.floors <= MOST_ROWS
}

pub fn write(out: &mut impl Write, report: &Report, found: &Counterexample) -> Result<()> {
    if !report.problem.has_levels() {
        let failing = Chart::new(&report.problem, found.failing_case(), found.case() + 1);
        if failing.answer.is_some() {
            writeln!(out)?;
            chart::write_finding(out, &failing)?;
        }
        // A bare map would only repeat the input's rows.
        if failing.answer.is_some() || !report.problem.lists().is_empty() {
            chart::write_maps(out, &failing, &[None])?;
        }
    } else if report.problem.output.measure != Measure::Table {
        // Read back from the text, the map has the problem's own characters.
        let level = report.problem.parse(&found.map_input()?)?.swap_remove(0);
        let mut solver = Solver::new();
        write_route(out, &level, &mut solver)?;
        times::write(out, &level, &mut solver)?;
    }
    Ok(())
}

fn write_route(out: &mut impl Write, level: &Level, solver: &mut Solver) -> Result<()> {
    let (terms, floors) = (Terms::of(level), Floors::of(level));
    let Some(escape) = solver.solve(level)? else {
        if let Ok(Some(obstacle)) = solver.obstacle(level) {
            let reason = terms.obstacle(obstacle);
            write_paragraph(
                out,
                message!("hunt-no-escape", "There is no escape: {reason}.", reason),
            )?;
        }
        // An attempt is told in the level's own rows, which run through all the floors.
        if floors.is_none() {
            attempt::write(out, level, solver)?;
        }
        return Ok(());
    };
    if escape.route.is_empty() {
        let note = message!("hunt-already-out", "The start is already a way out.");
        return Ok(write_paragraph(out, note)?);
    }
    let totals = terms.totals(escape.time, escape.route.len());
    let moves = match floors {
        Some(floors) => floors.route(level, &escape.route, MOST_MOVES_SHOWN),
        None => spelling::route(&escape.route, MOST_MOVES_SHOWN),
    };
    write_paragraph(
        out,
        message!("hunt-route", "A best route ({totals}): {moves}", totals, moves),
    )?;
    if let Some(mut view) = MapView::new(level) {
        view.route(&escape.route);
        view.write(out)?;
    }
    Ok(())
}
