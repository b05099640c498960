//! The engine for ice without fire or items: Dijkstra's search over whole slides.
//!
//! Only the cells where a slide can stop are states. A player who has slid into a wall need only
//! turn: sliding back would pass the place that they came from, later than they left it. So a state
//! is a cell and the one axis by which to leave it.
//!
//! For a best route, the stops of one second are taken in the order of their moves.
//!
//! It wins by most on long slides. A lane with a stop in every cell is scanned once from each, so
//! it gives up on very long ones.

mod lanes;
mod scan;
mod trail;

use std::cmp::Reverse;

use fearless_simd::{Simd, dispatch};
use lanes::{Axes, COST, EXIT, EXPANDED, IS_HOLE, IS_WALL, Lanes};
use scan::scan;
use trail::{Link, NO_MOVES, Trail};

use super::bits::set_bits;
use super::buckets::Buckets;
use super::task::{Answer, Escape, Task, Unfit, Wanted};
use crate::{Clock, Direction};

/// A node, and the route that leads to it.
type Stop = (u32, Link);

/// To scan each node so many times takes about as long as the general engine does.
const MOST_SCANS: u64 = 512;
/// The stops that are expanded together: one for each bit of a word.
const GROUP: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Slide {
    lanes: Lanes,
    queue: Buckets<Stop>,
    batch: Vec<Stop>,
    /// The rest of this second's stops with their moves, the fewest last.
    ties: Vec<(u32, Stop)>,
    trail: Trail,
}

/// The slides from a group of stops, each with its cost. A stop has two, or four onto floor.
struct Slides {
    found: [(u32, Stop); 4 * GROUP],
    len: usize,
    /// The nodes that all slides so far have passed.
    scanned: u64,
}

impl Slide {
    pub fn escape(&mut self, task @ Task { level, simd, .. }: Task<'_>) -> Answer {
        dispatch!(simd, simd => self.lanes.lay(simd, level))?;
        self.trail.0.clear();
        self.ties.clear();
        self.queue.reset(task.clock);
        let start = level.grid.index(task.start) as u32;
        for node in [start, self.lanes.axes.turn(start).0] {
            self.queue.push(task.clock, (node, NO_MOVES));
        }
        dispatch!(simd, simd => self.run(simd, level.clock(), task.wanted))
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, clock: Clock, wanted: Wanted) -> Answer {
        let mut slides = Slides { found: [(0, Stop::default()); 4 * GROUP], len: 0, scanned: 0 };
        while slides.scanned <= MOST_SCANS * self.lanes.bytes.len() as u64 {
            let next = match wanted {
                Wanted::Time => self.queue.take_next(&mut self.batch).map(|time| (time, 0)),
                Wanted::Route => self.take_fewest_moves(),
            };
            let Some((time, moves)) = next else { return Ok(None) };
            let (bytes, axes) = (&mut self.lanes.bytes[..], self.lanes.axes);
            // Three short passes with no branch to mispredict let the cache misses overlap.
            for stops in self.batch.chunks(GROUP) {
                let mut fresh = 0;
                for (i, &(node, link)) in stops.iter().enumerate() {
                    let byte = &mut bytes[node as usize];
                    if *byte & EXIT != 0 {
                        return Ok(Some(Escape {
                            time,
                            route: wanted.route(|| self.trail.route(link)),
                        }));
                    }
                    fresh |= u64::from(*byte & EXPANDED == 0) << i;
                    *byte |= EXPANDED;
                }
                for (node, link) in set_bits(fresh).map(|i| stops[i]) {
                    let here =
                        if wanted == Wanted::Route { self.trail.keep(link, moves) } else { 0 };
                    slides.add::<S, false>(simd, bytes, axes, (node, here));
                    slides.add::<S, true>(simd, bytes, axes, (node, here));
                }
                for &(cost, stop) in &slides.found[..std::mem::take(&mut slides.len)] {
                    self.queue
                        .push(time + if clock == Clock::Moves { 1 } else { cost.into() }, stop);
                }
            }
        }
        Err(Unfit)
    }

    /// Fills the batch with the earliest stops that have the fewest moves, and returns both.
    fn take_fewest_moves(&mut self) -> Option<(u64, u32)> {
        let is_new_second = self.ties.is_empty();
        // Otherwise only free slides from the last batch have come, and no tie has fewer moves.
        let time = match is_new_second {
            true => self.queue.take_next(&mut self.batch)?,
            false => self.queue.take_again(&mut self.batch),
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
    /// `here` is what the trail gave for the node.
    #[inline(always)]
    fn add<S: Simd, const FORWARD: bool>(
        &mut self,
        simd: S,
        bytes: &[u8],
        axes: Axes,
        (from, here): (u32, u32),
    ) {
        let (turned, stride) = axes.turn(from);
        let turned_at =
            |node: u32| turned.wrapping_add(node.wrapping_sub(from).wrapping_mul(stride));
        let direction =
            Direction::ALL[2 * usize::from(!axes.is_vertical(from)) + usize::from(FORWARD)];
        let link = here + direction as u32;
        let (node, cost) = scan::<S, FORWARD>(simd, bytes, from as usize);
        self.scanned += u64::from(node.abs_diff(from));
        let end = bytes[node as usize];
        if end == IS_WALL || end == IS_HOLE {
            let stop = if FORWARD { node - 1 } else { node + 1 };
            self.add_if((end == IS_WALL) & (stop != from), cost, (turned_at(stop), link));
        } else if end & EXPANDED == 0 {
            // Floor, from which any way on may be new.
            for node in [node, turned_at(node)] {
                self.add_if(true, cost + u32::from(end & COST), (node, link));
            }
        }
    }

    #[inline(always)]
    fn add_if(&mut self, counts: bool, cost: u32, stop: Stop) {
        self.found[self.len % (4 * GROUP)] = (cost, stop);
        self.len += usize::from(counts);
    }
}
