//! What must hold for any input, in any format.

use std::io::{self, Read};
use std::sync::Arc;

use gridescape::format::ReadError;
use gridescape::{Level, Solver};
use gridescape_problems::{Format, Problem, Reader};

/// Gives a byte a read, as a slow pipe might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// The maps of `input`, which must not depend on how its bytes arrive. Only CP949 whose first
/// line passes for UTF-8 may be refused in pieces and read at once.
pub fn read(input: &[u8], format: Format) -> Option<Vec<Level>> {
    let at_once = format.parse(input).map_err(place);
    let trickled: Result<Vec<Level>, _> = Reader::new(Trickle(input), format).collect();
    if trickled.is_ok() || str::from_utf8(input).is_ok() {
        assert_eq!(at_once.as_ref().ok(), trickled.as_ref().ok());
    }
    at_once.ok()
}

/// What is read survives being written and read again, and is answered. What the validator accepts
/// is read, and is what the writer writes but for spaces after commas.
pub fn read_input(input: &[u8], problem: &Arc<Problem>) {
    let levels = read(input, Format::Problem(problem.clone()));
    let is_small = |level: &Level| level.width() * level.height() <= 1 << 12;
    if levels.iter().flatten().all(is_small) {
        let is_valid = problem.validate(input).map_err(place).is_ok();
        let Some(levels) = levels else { return assert!(!is_valid) };
        let written = problem.write(&levels).unwrap();
        assert_eq!(problem.parse(&written).unwrap(), levels);
        if is_valid {
            let written = problem.write_cases(&problem.parse_cases(input).unwrap()).unwrap();
            let written = written.replace(", ", ",");
            assert_eq!(written, String::from_utf8_lossy(input).replace(", ", ","));
        }
        let mut solver = Solver::with_state_budget(1 << 16);
        levels.iter().for_each(|level| _ = problem.answer(&mut solver, level));
    }
}

/// The line and column of a fault, whose span must lie in its text.
pub fn place(error: ReadError) -> (usize, usize) {
    let ReadError::Invalid(fault) = error else { panic!("{error}") };
    assert!(fault.line >= 1 && fault.text.get(fault.span.clone()).is_some(), "{fault:?}");
    (fault.line, fault.column)
}
