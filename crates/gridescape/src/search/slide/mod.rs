//! The engine for ice without fire or items: Dijkstra's search over whole slides.
//!
//! Only the cells where a slide can stop are states. A player who has slid into a wall need only
//! turn: sliding back would pass the place that they came from, later than they left it. So a state
//! is a cell and the one axis by which to leave it.
//!
//! For a best route, the stops of one second are taken in the order of their moves.

mod bucket_queue;
mod lanes;
mod scan;
mod trail;

use std::cmp::Reverse;

use bucket_queue::{BucketQueue, Stop};
use fearless_simd::{Simd, dispatch};
use lanes::{Axes, COST, EXIT, EXPANDED, IS_HOLE, IS_WALL, Lanes, prefetch};
use scan::Scanner;

use super::bits::set_bits;
use super::needs::Needs;
use super::{Escape, Task, Unfit, Wanted};
use crate::{Clock, Direction};
use trail::{Link, Trail};

const HANDLED: Needs = Needs::NONE;
/// The stops that are expanded together: one for each bit of a word.
const GROUP: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Slide {
    lanes: Lanes,
    scanner: Scanner,
    queue: BucketQueue,
    batch: Vec<Stop>,
    /// The rest of this second's stops with their moves, the fewest last.
    ties: Vec<(u32, Stop)>,
    trail: Trail,
}

/// The slides from a group of stops, each with its cost. A stop has two, or four onto floor.
struct Slides {
    found: [(u32, Stop); 4 * GROUP],
    len: usize,
}

impl Slide {
    pub fn search(
        &mut self,
        simd: fearless_simd::Level,
        task: Task<'_>,
    ) -> Result<Option<Escape>, Unfit> {
        let Task { level, wanted, .. } = task;
        if !Needs::of_rules(level.rules()).is_within(HANDLED)
            || Needs::of(level).has_any(Needs::HIGH_COSTS)
        {
            return Err(Unfit);
        }
        dispatch!(simd, simd => self.lanes.lay(simd, level))?;
        self.scanner.forget();
        self.trail.clear();
        self.ties.clear();
        self.queue.reset(match level.clock() {
            Clock::Cells => {
                level.width().max(level.height())
                    * usize::from(crate::level::palette::MAX_DIGIT_COST)
            }
            Clock::Moves => 1,
        });
        let start = level.grid.index(task.position()) as u32;
        for node in [start, self.lanes.axes.turn(start).0] {
            self.queue.add(0, (node, Link::ROOT));
        }
        let found = dispatch!(simd, simd => self.run(simd, level.clock(), wanted));
        Ok(found.map(|(time, link)| Escape {
            time: task.clock() + time,
            route: wanted.route(|| self.trail.route(link)),
        }))
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, clock: Clock, wanted: Wanted) -> Option<(u64, Link)> {
        let mut slides = Slides { found: [(0, Stop::default()); 4 * GROUP], len: 0 };
        loop {
            let (time, moves) = match wanted {
                Wanted::Time => (self.queue.take_next(&mut self.batch)?, 0),
                Wanted::Route => self.take_fewest_moves()?,
            };
            let (bytes, axes) = (&mut self.lanes.bytes[..], self.lanes.axes);
            // Three short passes with no branch to mispredict let the cache misses overlap.
            for stops in self.batch.chunks(GROUP) {
                let mut fresh = 0;
                for (i, &(node, link)) in stops.iter().enumerate() {
                    let byte = &mut bytes[node as usize];
                    if *byte & EXIT != 0 {
                        return Some((time, link));
                    }
                    fresh |= u64::from(*byte & EXPANDED == 0) << i;
                    *byte |= EXPANDED;
                }
                for (node, link) in set_bits(fresh).map(|i| stops[i]) {
                    let here =
                        if wanted == Wanted::Route { self.trail.keep(link, moves) } else { 0 };
                    slides.add::<S, false>(simd, &mut self.scanner, bytes, axes, (node, here));
                    slides.add::<S, true>(simd, &mut self.scanner, bytes, axes, (node, here));
                }
                for &(cost, stop) in &slides.found[..std::mem::take(&mut slides.len)] {
                    prefetch(simd, bytes, stop.0);
                    self.queue.add(if clock == Clock::Moves { 1 } else { cost }, stop);
                }
            }
        }
    }

    /// Fills the batch with the earliest stops that have the fewest moves, and returns both.
    fn take_fewest_moves(&mut self) -> Option<(u64, u32)> {
        let is_new_second = self.ties.is_empty();
        // Otherwise only free slides from the last batch have come, and no tie has fewer moves.
        let time = match is_new_second {
            true => self.queue.take_next(&mut self.batch)?,
            false => self.queue.take_due(&mut self.batch),
        };
        let fresh = self
            .batch
            .drain(..)
            .filter(|&(node, _)| self.lanes.bytes[node as usize] & EXPANDED == 0);
        self.ties.extend(fresh.map(|stop| (self.trail.moves(stop.1), stop)));
        if is_new_second {
            self.ties.sort_unstable_by_key(|&(moves, _)| Reverse(moves));
        }
        let fewest = self.ties.last().map_or(0, |&(moves, _)| moves);
        while let Some((_, stop)) = self.ties.pop_if(|(moves, _)| *moves == fewest) {
            self.batch.push(stop);
        }
        Some((time, fewest))
    }
}

impl Slides {
    /// Adds where the slide from a node ends, if it moves the player and does not kill them.
    /// `here` is the node's number in the trail.
    #[inline(always)]
    fn add<S: Simd, const FORWARD: bool>(
        &mut self,
        simd: S,
        scanner: &mut Scanner,
        bytes: &[u8],
        axes: Axes,
        (from, here): (u32, u32),
    ) {
        let (turned, stride) = axes.turn(from);
        let turned_at =
            |node: u32| turned.wrapping_add(node.wrapping_sub(from).wrapping_mul(stride));
        let direction =
            Direction::ALL[2 * usize::from(!axes.is_vertical(from)) + usize::from(FORWARD)];
        let link = Link::new(here, direction);
        let ice = scanner.scan::<S, FORWARD>(simd, bytes, from as usize);
        let end = bytes[ice.end as usize];
        if end == IS_WALL || end == IS_HOLE {
            let stop = if FORWARD { ice.end - 1 } else { ice.end + 1 };
            self.add_if((end == IS_WALL) & (stop != from), ice.cost, (turned_at(stop), link));
        } else if end & EXPANDED == 0 {
            // Floor, from which any way on may be new.
            for node in [ice.end, turned_at(ice.end)] {
                self.add_if(true, ice.cost + u32::from(end & COST), (node, link));
            }
        }
    }

    #[inline(always)]
    fn add_if(&mut self, counts: bool, cost: u32, stop: Stop) {
        self.found[self.len % (4 * GROUP)] = (cost, stop);
        self.len += usize::from(counts);
    }
}
