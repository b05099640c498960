//! The engine for ice without fire or items: Dijkstra's search over whole slides.
//!
//! Only the cells where a slide can stop are states. A player who has slid into a wall need only
//! turn: sliding back would pass the place that they came from, later than they left it. So a state
//! is a cell and the one axis by which to leave it.

mod calendar;
mod lanes;
mod scan;

use calendar::{Calendar, Stop};
use fearless_simd::{Simd, dispatch};
use lanes::{COST, EXIT, EXPANDED, IS_HOLE, IS_WALL, Lanes};
use scan::Scanner;

use super::trail::{Link, Trail};
use super::{Escape, Unfit, Wanted};
use crate::{Clock, Direction, Level, Route, Tile};

#[derive(Debug, Default)]
pub(super) struct Slide {
    lanes: Lanes,
    scanner: Scanner,
    calendar: Calendar,
    batch: Vec<Stop>,
    trail: Trail,
    clock: Clock,
}

impl Slide {
    pub fn search(
        &mut self,
        simd: fearless_simd::Level,
        level: &Level,
        wanted: Wanted,
    ) -> Result<Option<Escape>, Unfit> {
        dispatch!(simd, simd => self.lanes.lay(simd, level)).ok_or(Unfit)?;
        self.clock = level.clock();
        self.scanner.forget();
        self.trail.clear();
        self.calendar.reset(match self.clock {
            Clock::Cells => level.width().max(level.height()) * usize::from(Tile::MAX_COST),
            Clock::Moves => 1,
        });
        let start = level.grid.index(level.start()) as u32;
        for node in [start, self.lanes.turn(start).0] {
            self.calendar.add(0, (node, Link::ROOT), true);
        }
        let mut batch = std::mem::take(&mut self.batch);
        let found = dispatch!(simd, simd => self.run(simd, &mut batch, wanted));
        self.batch = batch;
        Ok(found.map(|(time, link)| Escape {
            time,
            route: if wanted == Wanted::Route { self.trail.route(link) } else { Route::new() },
        }))
    }

    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        batch: &mut Vec<Stop>,
        wanted: Wanted,
    ) -> Option<(u64, Link)> {
        loop {
            let time = self.calendar.take_next(batch)?;
            // Sifting the batch first, without a branch, lets its cache misses overlap.
            let mut fresh = 0;
            for i in 0..batch.len() {
                let (node, link) = batch[i];
                let byte = &mut self.lanes.bytes[node as usize];
                if *byte & EXIT != 0 {
                    return Some((time, link));
                }
                batch[fresh] = (node, link);
                fresh += usize::from(*byte & EXPANDED == 0);
                *byte |= EXPANDED;
            }
            for &(node, link) in &batch[..fresh] {
                let here = if wanted == Wanted::Route { self.trail.keep(link) } else { 0 };
                let turn = self.lanes.turn(node);
                self.slide::<S, false>(simd, node, turn, here);
                self.slide::<S, true>(simd, node, turn, here);
            }
        }
    }

    #[inline(always)]
    fn slide<S: Simd, const FORWARD: bool>(
        &mut self,
        simd: S,
        from: u32,
        (turned, stride): (u32, u32),
        here: u32,
    ) {
        let ice = self.scanner.scan::<S, FORWARD>(simd, &self.lanes.bytes, from as usize);
        let direction =
            Direction::ALL[2 * usize::from(!self.lanes.is_vertical(from)) + usize::from(FORWARD)];
        let link = Link::new(here, direction);
        let turned_at =
            |node: u32| turned.wrapping_add(node.wrapping_sub(from).wrapping_mul(stride));
        let delay = |cost: u32| if self.clock == Clock::Moves { 1 } else { cost };
        let end = self.lanes.bytes[ice.end as usize];
        if end | 1 == IS_WALL | IS_HOLE {
            let stop = if FORWARD { ice.end - 1 } else { ice.end + 1 };
            self.calendar.add(
                delay(ice.cost),
                (turned_at(stop), link),
                (end == IS_WALL) & (stop != from),
            );
        } else {
            // Floor, from which any way on may be new.
            let delay = delay(ice.cost + u32::from(end & COST));
            self.calendar.add(delay, (ice.end, link), end & EXPANDED == 0);
            self.calendar.add(delay, (turned_at(ice.end), link), end & EXPANDED == 0);
        }
    }
}
