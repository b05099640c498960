//! A priority queue for whole slides: a bucket for each of the next seconds, and a heap for the
//! few slides that take longer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::search::trail::Link;

const MOST_BUCKETS: usize = 2048;

/// A node, and the route that leads to it.
pub(super) type Stop = (u32, Link);

#[derive(Debug, Default)]
pub(super) struct Calendar {
    now: u64,
    /// A ring of `span` buckets, a power of two, and after them a bin for unwanted stops.
    buckets: Vec<Vec<Stop>>,
    span: usize,
    /// No bucket after this second holds anything.
    latest: u64,
    later: BinaryHeap<Reverse<(u64, Stop)>>,
}

impl Calendar {
    /// Empties the calendar, for delays of up to about `longest`.
    pub fn reset(&mut self, longest: usize) {
        self.span = (longest + 1).next_power_of_two().min(MOST_BUCKETS);
        self.buckets.resize_with(self.buckets.len().max(self.span + 1), Vec::new);
        self.buckets[..=self.span].iter_mut().for_each(Vec::clear);
        self.later.clear();
        (self.now, self.latest) = (0, 0);
    }

    /// Adds `stop` for `delay` seconds from now, if it `is_wanted`; a branch on that would often
    /// be mispredicted.
    #[inline(always)]
    pub fn add(&mut self, delay: u32, stop: Stop, is_wanted: bool) {
        let time = self.now + u64::from(delay);
        if (delay as usize) < self.span {
            let bucket = std::hint::select_unpredictable(
                is_wanted,
                time as usize & (self.span - 1),
                self.span,
            );
            self.buckets[bucket].push(stop);
            self.latest = self.latest.max(time);
        } else if is_wanted {
            self.later.push(Reverse((time, stop)));
        }
    }

    /// Puts the earliest stops in `batch`, and returns their time.
    #[inline(always)]
    pub fn take_next(&mut self, batch: &mut Vec<Stop>) -> Option<u64> {
        self.buckets[self.span].clear();
        batch.clear();
        loop {
            let bucket = &mut self.buckets[self.now as usize & (self.span - 1)];
            batch.append(bucket);
            while let Some(&Reverse((time, stop))) = self.later.peek()
                && time == self.now
            {
                batch.push(stop);
                self.later.pop();
            }
            if !batch.is_empty() {
                return Some(self.now);
            }
            self.now = if self.now < self.latest { self.now + 1 } else { self.later.peek()?.0.0 };
        }
    }
}
