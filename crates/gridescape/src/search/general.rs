//! The engine for every level: A* with a bucket queue over single steps.
//!
//! Fire only puts upper bounds on the clock, so the first arrival at a state beats every later one
//! and each state is expanded once. A state's *rank* is its clock plus the estimate of the time
//! left. No step raises that by more than 18, so a small ring of buckets is the whole priority
//! queue. Time and memory are linear in the states reached.

use super::estimate::Estimate;
use super::rules::{Rules, State};
use super::slots::Slots;
use super::trail::{Link, Trail};
use super::{Escape, TooLarge, Wanted};
use crate::Direction;

const RING: usize = 32;
const AT_REST: u8 = 1 << 4;

#[derive(Debug, Default)]
pub(super) struct General {
    estimate: Estimate,
    slots: Slots,
    /// For each slot, a bit for each heading that has been expanded.
    expanded: Vec<u8>,
    buckets: [Vec<(State, Link)>; RING],
    trail: Trail,
}

impl General {
    /// The fastest escape from `start`, where the clock reads `clock`.
    pub fn search(
        &mut self,
        rules: &mut Rules<'_>,
        (start, clock): (State, u64),
        budget: usize,
        wanted: Wanted,
    ) -> Result<Option<Escape>, TooLarge> {
        self.slots.reset(rules.level(), budget);
        self.expanded.clear();
        self.trail.clear();
        self.buckets.iter_mut().for_each(Vec::clear);
        self.estimate.reset(rules.level());
        let mut rank = clock + self.estimate.time_left(rules.items, start);
        self.buckets[rank as usize % RING].push((start, Link::ROOT));
        let mut latest = rank;
        while rank <= latest {
            while let Some((state, link)) = self.buckets[rank as usize % RING].pop() {
                latest = rank + RING as u64;
                let slot = self.slots.assign(state, rules.items)?;
                if slot >= self.expanded.len() {
                    self.expanded.resize(self.slots.len(), 0);
                }
                if self.expanded[slot] & heading_bit(state) != 0 {
                    continue;
                }
                self.expanded[slot] |= heading_bit(state);
                let clock = rank - self.estimate.time_left(rules.items, state);
                if let Some(direction) = state.sliding {
                    self.offer(rules, (state, clock), direction, link);
                } else if rules.is_win(state) {
                    let route = wanted.route(|| self.trail.route(link));
                    return Ok(Some(Escape { time: clock, route }));
                } else {
                    let here = if wanted == Wanted::Route { self.trail.keep(link) } else { 0 };
                    if here as usize == Trail::CAPACITY {
                        return Err(TooLarge { budget: Trail::CAPACITY });
                    }
                    for direction in Direction::ALL {
                        self.offer(rules, (state, clock), direction, Link::new(here, direction));
                    }
                }
            }
            rank += 1;
        }
        Ok(None)
    }

    /// The cells that the last search entered, each with whether it came to rest there. A cell
    /// appears once for each item set.
    pub fn entered(&self) -> impl Iterator<Item = (usize, bool)> + '_ {
        let headings = self.slots.iter().map(|(cell, slot)| (cell, self.expanded[slot]));
        headings.filter(|&(_, bits)| bits != 0).map(|(cell, bits)| (cell, bits & AT_REST != 0))
    }

    #[inline(always)]
    fn offer(
        &mut self,
        rules: &mut Rules<'_>,
        (from, clock): (State, u64),
        direction: Direction,
        link: Link,
    ) {
        let Some((next, cost)) = rules.step(from, direction) else { return };
        let arrival = clock + u64::from(cost);
        let is_expanded = |slot: usize| self.expanded[slot] & heading_bit(next) != 0;
        if !self.slots.get(next).is_some_and(is_expanded)
            && arrival < rules.burn.deadline(next.cell)
        {
            let rank = arrival + self.estimate.time_left(rules.items, next);
            self.buckets[rank as usize % RING].push((next, link));
        }
    }
}

#[inline(always)]
fn heading_bit(state: State) -> u8 {
    state.sliding.map_or(AT_REST, |direction| 1 << direction as u8)
}
