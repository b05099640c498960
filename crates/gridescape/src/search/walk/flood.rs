//! The search for wide fronts: A* in layers, 64 cells at a time.
//!
//! A cell's *rank* is its time plus its height on a slope towards the goals. Downhill steps keep
//! the rank, so a whole layer is one flood; uphill steps start the next layer, 2 higher. These are
//! Hadlock's detour numbers.
//!
//! In any one cell, rank order is time order. So the fire runs in the same search, ahead of the
//! runner in each layer, and whoever comes first keeps the cell. A fire far from the goals has a
//! high rank, and is never lit.

use super::plan::{Plan, set_bits};
use super::slope::Slope;
use super::tiles::{Patch, Tiles};
use super::{Arrival, Leg};
use crate::search::Wanted;
use crate::{Direction, Route};

/// A visit to a tile that floods fewer cells than this would be better spent on the trickle.
const CELLS_PER_VISIT: i64 = 4;
/// One source in this many tiles is the most that is worth sorting by rank.
const TILES_PER_SOURCE: usize = 1;

/// The front is too thin for tiles to pay.
pub(super) struct TooThin;

#[derive(Debug, Default)]
pub(super) struct Flood {
    columns: Slope,
    rows: Slope,
    tiles: Tiles,
    /// The goals in each tile. All zero between searches.
    goals: Vec<u64>,
    /// The rank and cell of each source not yet lit, highest first.
    sources: Vec<(i64, usize)>,
    /// What each flooded in the last layer.
    fire: Vec<Patch>,
    runner: Vec<Patch>,
    /// The runner's cells in each tile, by bit 1 of their rank. Neighbours' times differ by 1, so
    /// this tells the cell before from the cell after.
    trace: Vec<[u64; 2]>,
    /// Cells flooded, less what the visits should have flooded.
    credit: i64,
}

impl Flood {
    /// Gives up once it has flooded `patience` cells fewer than its visits should have.
    #[inline(always)]
    pub fn search(
        &mut self,
        plan: &Plan,
        leg: &Leg<'_>,
        patience: i64,
    ) -> Result<Option<Arrival>, TooThin> {
        self.columns.lay(plan.stride(), leg.goals.iter().map(|&goal| plan.coordinates(goal).0));
        self.rows.lay(plan.rows(), leg.goals.iter().map(|&goal| plan.coordinates(goal).1));
        self.rank_sources(plan, leg)?;
        self.tiles.lay(plan, &self.columns, &self.rows);
        self.fire.clear();
        self.runner.clear();
        self.trace.clear();
        if leg.wanted == Wanted::Route {
            self.trace.resize(self.tiles.len(), [0; 2]);
        }
        self.credit = patience;

        if self.goals.len() < self.tiles.len() {
            self.goals = vec![0; self.tiles.len()];
        }
        let mut goal_count = 0;
        for &goal in leg.goals {
            let Patch { tile, cells } = self.tiles.patch(plan.coordinates(goal));
            goal_count += u32::from(self.goals[tile] & cells == 0);
            self.goals[tile] |= cells;
        }
        let found = self.flood_layers(plan, leg, goal_count);
        leg.goals
            .iter()
            .for_each(|&goal| self.goals[self.tiles.patch(plan.coordinates(goal)).tile] = 0);

        Ok(found?.map(|(time, (x, y))| {
            let route = if leg.wanted == Wanted::Route {
                self.trace_back((x, y), time, leg)
            } else {
                Route::new()
            };
            Arrival { cell: y * plan.stride() + x, time: time as u64, route }
        }))
    }

    fn rank_sources(&mut self, plan: &Plan, leg: &Leg<'_>) -> Result<(), TooThin> {
        self.sources.clear();
        for source in plan.fire_sources().take_while(|_| leg.has_fire) {
            if self.sources.len() * TILES_PER_SOURCE > plan.open.len() {
                return Err(TooThin);
            }
            self.sources.push((self.height(plan.coordinates(source)), source));
        }
        self.sources.sort_unstable_by(|a, b| b.cmp(a));
        Ok(())
    }

    /// The time and place of the first goal that the runner reaches.
    #[inline(always)]
    fn flood_layers(
        &mut self,
        plan: &Plan,
        leg: &Leg<'_>,
        mut goals_left: u32,
    ) -> Result<Option<(i64, (usize, usize))>, TooThin> {
        let start = plan.coordinates(leg.from);
        let start_rank = leg.clock as i64 + self.height(start);
        let mut rank = i64::MIN;
        while goals_left > 0 && (rank <= start_rank || !self.runner.is_empty()) {
            if self.fire.is_empty() && rank < start_rank {
                // Nothing is moving. A source of the other parity counts from the layer above it:
                // the runner could not be in its cells in between.
                let next =
                    self.sources.last().map_or(start_rank, |source| source.0.min(start_rank));
                rank = next + ((next ^ start_rank) & 1);
            }
            goals_left -= self.flood_fire(plan, rank)?;
            if rank == start_rank {
                self.tiles.pour(self.tiles.patch(start));
            }
            if let Some(found) = self.flood_runner(rank)? {
                return Ok(Some(found));
            }
            rank += 2;
        }
        Ok(None)
    }

    /// Returns the number of goals burnt.
    #[inline(always)]
    fn flood_fire(&mut self, plan: &Plan, rank: i64) -> Result<u32, TooThin> {
        while let Some((_, source)) = self.sources.pop_if(|source| source.0 <= rank) {
            self.tiles.ignite(self.tiles.patch(plan.coordinates(source)));
        }
        for patch in self.fire.drain(..) {
            self.tiles.pour_around(patch);
        }
        let mut burnt = 0;
        while let Some(patch) = self.tiles.flood_next() {
            self.pay_for(patch)?;
            self.fire.push(patch);
            burnt += (patch.cells & self.goals[patch.tile]).count_ones();
        }
        Ok(burnt)
    }

    #[inline(always)]
    fn flood_runner(&mut self, rank: i64) -> Result<Option<(i64, (usize, usize))>, TooThin> {
        for patch in self.runner.drain(..) {
            self.tiles.pour_around(patch);
        }
        let mut best: Option<(i64, (usize, usize))> = None;
        while let Some(patch) = self.tiles.flood_next() {
            self.pay_for(patch)?;
            self.runner.push(patch);
            if let Some(trace) = self.trace.get_mut(patch.tile) {
                trace[(rank >> 1 & 1) as usize] |= patch.cells;
            }
            for bit in set_bits(patch.cells & self.goals[patch.tile]) {
                // A goal's height is 0, -1 or -2, so this layer may hold a better one, but no
                // later layer does.
                let place = self.tiles.coordinates(patch.tile, bit);
                let found = (rank - self.height(place), place);
                if found.0 == rank {
                    return Ok(Some(found));
                }
                best = Some(best.map_or(found, |best| best.min(found)));
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn pay_for(&mut self, visit: Patch) -> Result<(), TooThin> {
        self.credit += i64::from(visit.cells.count_ones()) - CELLS_PER_VISIT;
        if self.credit < 0 { Err(TooThin) } else { Ok(()) }
    }

    #[inline(always)]
    fn height(&self, (x, y): (usize, usize)) -> i64 {
        self.columns.height(x) + self.rows.height(y)
    }

    fn trace_back(&self, mut place: (usize, usize), arrival: i64, leg: &Leg<'_>) -> Route {
        let mut backwards = Route::new();
        for time in (leg.clock as i64..arrival).rev() {
            let came_by = |direction: Direction| {
                let (down, right) = direction.delta();
                let before =
                    (place.0.checked_add_signed(-right)?, place.1.checked_add_signed(-down)?);
                let Patch { tile, cells } = self.tiles.patch(before);
                let rank = time + self.height(before);
                (self.trace[tile][(rank >> 1 & 1) as usize] & cells != 0)
                    .then_some((direction, before))
            };
            let (direction, before) = Direction::ALL
                .into_iter()
                .find_map(came_by)
                .expect("a traced cell has one before it");
            backwards.push(direction);
            place = before;
        }
        backwards.reversed()
    }
}
