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

use super::bits::set_bits;
use super::trail::{Link, Trail};
use super::{Escape, Unfit, Wanted};
use crate::{Clock, Direction, Level, Tile};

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
        Ok(found
            .map(|(time, link)| Escape { time, route: wanted.route(|| self.trail.route(link)) }))
    }

    #[inline(always)]
    fn run<S: Simd>(
        &mut self,
        simd: S,
        batch: &mut Vec<Stop>,
        wanted: Wanted,
    ) -> Option<(u64, Link)> {
        let mut slides = [(0, Stop::default(), false); 128];
        loop {
            let time = self.calendar.take_next(batch)?;
            // Three passes, so that no cache miss waits for a store whose address is not yet known.
            for stops in batch.chunks(64) {
                let mut fresh = 0_u64;
                let bytes = &mut self.lanes.bytes[..];
                for (i, &(node, link)) in stops.iter().enumerate() {
                    let byte = bytes[node as usize];
                    if byte & EXIT != 0 {
                        return Some((time, link));
                    }
                    bytes[node as usize] = byte | EXPANDED;
                    fresh |= u64::from(byte & EXPANDED == 0) << i;
                }
                let mut count = 0;
                for (node, link) in set_bits(fresh).map(|i| stops[i]) {
                    let here = if wanted == Wanted::Route { self.trail.keep(link) } else { 0 };
                    let turn = self.lanes.turn(node);
                    slides[count] = self.slide::<S, false>(simd, node, turn, here);
                    slides[count + 1] = self.slide::<S, true>(simd, node, turn, here);
                    count += 2;
                }
                for &(delay, stop, is_wanted) in &slides[..count] {
                    self.calendar.add(delay, stop, is_wanted);
                }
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
    ) -> (u32, Stop, bool) {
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
            (delay(ice.cost), (turned_at(stop), link), (end == IS_WALL) & (stop != from))
        } else {
            // Floor, from which any way on may be new.
            let delay = delay(ice.cost + u32::from(end & COST));
            self.calendar.add(delay, (ice.end, link), end & EXPANDED == 0);
            (delay, (turned_at(ice.end), link), end & EXPANDED == 0)
        }
    }
}
