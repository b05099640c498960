//! What must hold for any input, in any format.

use std::io::{self, Read};

use gridescape::Level;
use gridescape::format::{Format, ReadError, Reader};

/// Gives a byte a read, as a slow pipe might.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

/// The maps of `input`, which must not depend on how its bytes arrive.
pub fn read(input: &[u8], format: Format) -> Option<Vec<Level>> {
    let at_once = format.parse(input).map_err(place);
    let trickled: Result<Vec<Level>, _> = Reader::new(Trickle(input), format).collect();
    assert_eq!(at_once.as_ref().ok(), trickled.as_ref().ok());
    at_once.ok()
}

/// The line and column of a fault, whose span must lie in its text.
pub fn place(error: ReadError) -> (usize, usize) {
    let ReadError::Invalid(fault) = error else { panic!("{error}") };
    assert!(fault.line >= 1 && fault.text.get(fault.span.clone()).is_some(), "{fault:?}");
    (fault.line, fault.column)
}
