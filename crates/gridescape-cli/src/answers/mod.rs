//! The judge's answers to the maps of one input.

mod in_order;
#[cfg(unix)]
mod slices;
mod stream;

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use gridescape::Solver;
use gridescape_problems::{Format, Problem};
use in_order::Printer;
use stream::Stream;

use crate::flags::VerboseFlag;
use crate::input::{self, Input};

/// No path, or `-`, is standard input.
pub fn print(
    problem: &Arc<Problem>,
    path: Option<&Path>,
    verbose: VerboseFlag,
    threads: impl FnOnce() -> usize,
    solver: impl Fn() -> Solver + Sync,
) -> Result<()> {
    let input = Input::open(path, Some(Format::Problem(problem.clone())))?;
    let threads = if input::has_cases(&input.format) { threads() } else { 1 };
    let name = input.name.clone();
    let printer = Printer::new(problem, &name, verbose);
    #[cfg(unix)]
    if threads > 1
        && let Some(slices) = slices::Slices::open(problem, path)
    {
        match printer.print(&slices, threads, &solver) {
            Err(error) if error.is::<slices::Unsliceable>() => {}
            result => return result,
        }
    }
    printer.print(&Stream::new(input, printer.maps_printed())?, threads, solver)
}
