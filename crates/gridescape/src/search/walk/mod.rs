//! The engine for walking, where every step takes a second.
//!
//! An escape is a chain of shortest legs: from item to item, and then to an exit. `tour` puts the
//! items in order, and `legs` picks the search for each leg. All of them work on one bitmap, which
//! only the smallest maps do without. Time and moves are the same thing here, so any fastest route
//! is a best one.
//!
//! It wins by most on open ground, and by least in narrow, winding corridors.

mod bitmap;
mod block_bfs;
mod hadlock;
mod held_karp;
mod legs;
mod pickups;
mod query;
mod tour;
pub(super) mod word_bfs;

use bitmap::Bitmap;
use block_bfs::BlockBfs;
use fearless_simd::dispatch;
use hadlock::Hadlock;
use legs::Legs;
use pickups::Pickups;
use query::Arrival;
use tour::Tour;

use super::bits::refill;
use super::task::{Answer, Escape, Task, Wanted};
use crate::level::palette::{HOLE, OUTSIDE, SPECIAL, WALL};
use crate::{Feature, Win};

/// On a map of fewer cells, there is too little for a heuristic to save.
const FEWEST_CELLS_TO_STEER: usize = 1 << 14;
/// Past one detour for so many rows and columns, a map is a maze, where steering only costs.
const LINES_A_DETOUR: usize = 12;
/// The most cells in a pocket around the start that is looked for.
const POCKET: usize = 32;

#[derive(Debug, Default)]
pub(super) struct Walk {
    bitmap: Bitmap,
    items: Pickups,
    pocket: Vec<usize>,
    tour: Tour,
    bfs: BlockBfs,
    hadlock: Hadlock,
}

impl Walk {
    pub fn escape(&mut self, task: Task<'_>) -> Answer {
        if let Ok(time) = word_bfs::time(task) {
            return Ok(time.map(Escape::without_route));
        }
        let (width, height) = (task.level.width(), task.level.height());
        let detours = ((width + height) / LINES_A_DETOUR) as i64;
        self.escape_by(task, (width * height >= FEWEST_CELLS_TO_STEER).then_some(detours))
    }

    /// With Hadlock's search first, if it may make some `detours`.
    pub fn escape_by(&mut self, task: Task<'_>, detours: Option<i64>) -> Answer {
        let Self { bitmap, items, pocket, tour, bfs, hadlock } = self;
        if detours.is_some() && is_walled_in(task, pocket) {
            return Ok(None);
        }
        dispatch!(task.simd, simd => bitmap.draw(simd, task.level, task.start))?;
        items.number(bitmap, task)?;
        bitmap.find_goals(task.level, !items.levers.is_empty())?;
        if bitmap.goals.is_empty() && !items.are_the_win {
            return Ok(None);
        }
        let arrival =
            tour.escape(&mut Legs { simd: task.simd, bitmap, bfs, hadlock, detours }, items, task)?;
        Ok(arrival.map(|Arrival { cell, time, mut route }| {
            if bitmap.ends_on_doorstep && task.wanted == Wanted::Route {
                route.push(bitmap.way_out(task.level, cell));
            }
            Escape { time: time + u64::from(bitmap.ends_on_doorstep), route }
        }))
    }
}

/// Whether the start lies in a small pocket with nothing else, which spares a large map its bitmap.
fn is_walled_in(Task { level, start, .. }: Task<'_>, pocket: &mut Vec<usize>) -> bool {
    let needs_a_way_out =
        level.rules().win == Win::Exit && level.tile(start).feature() == Some(&Feature::Start);
    refill(pocket, 1, level.grid.index(start));
    for done in 0..POCKET {
        let Some(&cell) = pocket.get(done) else { return needs_a_way_out };
        for next in level.grid.offsets().map(|offset| cell.wrapping_add(offset)) {
            match level.grid.codes()[next] {
                _ if pocket.contains(&next) => {}
                WALL | HOLE => {}
                OUTSIDE | SPECIAL.. => return false,
                _ => pocket.push(next),
            }
        }
    }
    false
}
