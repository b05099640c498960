//! What the parser of lines knows so far.

use std::sync::Arc;

use gridescape::text::lines::Line;

use crate::input::numbers;
use crate::layout::{Field, Head, Slot};
use crate::problem::Problem;

/// How far the reading of a problem's input has come.
pub(in crate::input) struct LineParser {
    pub(super) problem: Arc<Problem>,
    /// Whether a number past the judge's limits is a fault.
    pub keeps_limits: bool,
    /// Whether the first line of the next case has been taken.
    pub(super) is_begun: bool,
    /// `None` until it is known.
    pub(super) total: Option<usize>,
    pub(super) done: usize,
    /// The line that gave the total, if one did.
    pub(super) count_line: Option<Line>,
    /// The case's first line, and each of its lines of numbers, by part.
    pub(super) kept: Vec<Line>,
    /// The part that gives the height, or else the first.
    pub(super) size_part: usize,
    /// The numbers of the last case.
    pub head: Head,
}

impl LineParser {
    pub fn new(problem: Arc<Problem>) -> Self {
        let parts = &problem.layout.parts;
        let is_height = |slot: &Slot| matches!(slot.field, Field::Height | Field::Side);
        Self {
            keeps_limits: false,
            is_begun: false,
            total: None,
            done: 0,
            count_line: None,
            kept: vec![Line::default(); parts.len()],
            size_part: parts.iter().position(|it| it.slots().iter().any(is_height)).unwrap_or(0),
            head: problem.layout.blank.clone(),
            problem,
        }
    }

    pub fn left(&self) -> Option<usize> {
        self.total.map(|total| total - self.done)
    }

    pub(super) fn is_first_line(&self, text: &str) -> bool {
        numbers::count(text) == Some(self.problem.layout.parts[0].slots().len())
    }
}
