//! Moving a narrow front for as long as each of its cells has just one way on.
//!
//! With no other cells to work on, the trickle waits for each step's lookups. A leap skips a whole
//! straight stretch. A lone runner crawls round bends by branches, which the processor can guess.

use super::corridor::Corridors;
use super::{Leap, RUNNER, Trickle, half};
use crate::Direction;
use crate::search::walk::plan::Plan;

const WIDEST: usize = 8;
const SHORTEST_LEAP: usize = 8;
/// After a crawl of so many cells, another is worth trying once as many have been expanded.
const GOOD_CRAWL: usize = 16;

impl Trickle {
    /// Moves the front along straight corridors for as long as it is all in them.
    #[inline(always)]
    pub(super) fn leap(&mut self, plan: &Plan) -> bool {
        let before = self.time;
        // Looking further only after a full leap keeps the looking in step with the leaping.
        let mut reach = 64;
        while (1..=WIDEST).contains(&(self.tail - self.head)) {
            let mut corridors = Corridors { open: &mut self.open, goals: self.goals.words(), plan };
            let mut runs = [(0, Direction::Up); WIDEST];
            let front = &self.queue[self.head..self.tail];
            let mut len = reach;
            for (run, &entry) in runs.iter_mut().zip(front) {
                let Some((direction, clear)) = corridors.ahead((entry & !RUNNER) as usize, len)
                else {
                    return self.time > before;
                };
                (*run, len) = ((entry, direction), clear);
            }
            if len < SHORTEST_LEAP {
                break;
            }
            let runs = &runs[..front.len()];
            self.tail = self.head;
            for &(entry, direction) in runs {
                let from = (entry & !RUNNER) as usize;
                // Two that meet head on both end there, whichever takes the last cell.
                let Some(to) = corridors.close(from, direction, len) else { continue };
                self.queue[self.tail] = to as u32 | entry & RUNNER;
                self.tail += 1;
                if entry & RUNNER != 0 && !self.trace.is_empty() {
                    self.trace[from / 64][half(self.time)] |= 1 << (from % 64);
                    self.leaps.push(Leap { to, arrival: self.time + len as u64, direction, len });
                }
            }
            (self.second_end, self.time) = (self.tail, self.time + len as u64);
            reach = len * 8;
        }
        self.time > before
    }

    /// Moves a runner who is the whole front by up to `most` steps. Returns how many entries to
    /// expand before the next look at the front.
    #[inline(never)]
    pub(super) fn crawl(&mut self, plan: &Plan, most: usize) -> usize {
        let [entry] = &mut self.queue[self.head..self.tail] else { return most };
        let mut corridors = Corridors { open: &mut self.open, goals: self.goals.words(), plan };
        let from = (*entry & !RUNNER) as usize;
        let (to, steps) = match &mut self.trace[..] {
            [] => corridors.follow(from, most, |_, _, _| {}),
            trace => corridors.follow(from, most, |word, bit, step| {
                trace[word][half(self.time + step as u64)] |= bit;
            }),
        };
        (*entry, self.time) = (to as u32 | RUNNER, self.time + steps as u64);
        if steps >= GOOD_CRAWL { GOOD_CRAWL.min(most - steps) } else { most - steps }
    }
}
