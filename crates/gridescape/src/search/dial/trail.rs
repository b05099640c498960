//! The cells that a search moved from, round by round, and a route back through them.

use super::board::{Board, Entry};
use crate::Route;

#[derive(Debug, Default)]
pub(super) struct Trail {
    /// Each with the charges spent so far, its own barrier included.
    entries: Vec<Entry>,
    firsts: Vec<usize>,
}

impl Trail {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.firsts.clear();
    }

    pub fn add_round(&mut self, entries: &[Entry]) {
        self.firsts.push(self.entries.len());
        self.entries.extend_from_slice(entries);
    }

    /// A route that spends at most `charges`, to a cell that the last round entered. It looks through
    /// each round once, which costs less than a link for every entry would.
    pub fn route(&self, board: &Board, mut cell: u32, mut charges: u32) -> Route {
        let (mut backwards, mut end) = (Route::new(), self.entries.len());
        for &first in self.firsts.iter().rev() {
            let mut round = self.entries[first..end].iter();
            let before = round.find_map(|entry| {
                let left = charges.checked_sub(entry.byte.into())?;
                Some((entry, board.move_between(entry.cell, cell, left)?))
            });
            let (entry, made) = before.expect("every cell was entered from the round before");
            backwards.push(made);
            (cell, end) = (entry.cell, first);
            charges = u32::from(entry.byte - board.toll(cell as usize));
        }
        backwards.reversed()
    }
}
