//! The search for wide fronts: A* in layers, 64 cells at a time.
//!
//! A cell's *rank* is its time plus its height on a slope towards the goals. Downhill steps keep
//! the rank, so a whole layer is one flood; uphill steps start the next layer, 2 higher. These are
//! Hadlock's detour numbers.
//!
//! In any one cell, rank order is time order. So the fire runs in the same search, ahead of the
//! runner in each layer, and whoever comes first keeps the cell. A fire far from the goals has a
//! high rank, and is never lit.

use fearless_simd::Simd;

use super::plan::{Place, Plan};
use super::slope::Slopes;
use super::tiles::{Patch, Patches, Tiles};
use super::{Arrival, Leg};
use crate::search::Wanted;
use crate::search::bits::{Marks, set_bits};
use crate::{Direction, Route};

/// A visit to a tile that floods fewer cells than this would be better spent on the trickle.
const CELLS_PER_VISIT: i64 = 4;
/// Sorting more sources would cost about as much as the trickle's search.
const MOST_SOURCES_A_TILE: usize = 4;
/// With so few goals, it pays to start again on a new slope when one of them burns.
const FEW_GOALS: usize = 4;

/// The front is too thin for tiles to pay.
pub(super) struct TooThin;

/// Why a flood ends.
enum End {
    Reached { time: i64, goal: Place },
    GoalBurnt(Place),
    NoEscape,
    TooThin,
}

#[derive(Debug, Default)]
pub(super) struct Flood {
    /// The goals that are not known to burn.
    aims: Vec<Place>,
    slopes: Slopes,
    tiles: Tiles,
    /// The aims in each tile.
    goals: Marks,
    /// The rank and cell of each source not yet lit, highest first.
    sources: Vec<(i64, usize)>,
    /// Where each enters the next layer.
    fire: Patches,
    runner: Patches,
    /// The runner's cells in each tile, by bit 1 of their rank. Neighbours' times differ by 1, so
    /// this tells the cell before from the cell after.
    trace: Vec<[u64; 2]>,
    /// Cells flooded, less what the visits should have flooded.
    credit: i64,
}

impl Flood {
    /// Gives up once it has flooded `patience` cells fewer than its visits should have.
    #[inline(always)]
    pub fn search<S: Simd>(
        &mut self,
        simd: S,
        plan: &Plan,
        leg: &Leg<'_>,
        patience: i64,
    ) -> Result<Option<Arrival>, TooThin> {
        self.credit = patience;
        self.aims.clear();
        self.aims.extend(leg.goals.iter().map(|&goal| plan.place(goal)));
        while !self.aims.is_empty() {
            self.prepare(simd, plan, leg)?;
            match self.flood_layers(plan, leg) {
                End::Reached { time, goal } => {
                    let route = leg.wanted.route(|| self.trace_back(goal, time, leg));
                    return Ok(Some(Arrival {
                        cell: plan.cell_at(goal),
                        time: time as u64,
                        route,
                    }));
                }
                End::GoalBurnt(goal) => self.aims.retain(|&aim| aim != goal),
                End::NoEscape => break,
                End::TooThin => return Err(TooThin),
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, plan: &Plan, leg: &Leg<'_>) -> Result<(), TooThin> {
        if leg.has_fire && plan.fires.len() > MOST_SOURCES_A_TILE * plan.open.len() {
            return Err(TooThin);
        }
        self.slopes.lay(plan, &self.aims);
        self.sources.clear();
        let sources = plan.fires.iter().take_while(|_| leg.has_fire);
        self.sources.extend(sources.map(|cell| (self.slopes.height(plan.place(cell)), cell)));
        self.sources.sort_unstable_by(|a, b| b.cmp(a));
        self.tiles.lay(simd, plan, &self.slopes);
        self.fire.take();
        self.runner.take();
        self.trace.clear();
        if leg.wanted == Wanted::Route {
            self.trace.resize(self.tiles.len(), [0; 2]);
        }
        let patches = self.aims.iter().map(|&aim| self.tiles.layout().patch(aim));
        self.goals.mark(self.tiles.len(), patches.map(|patch| (patch.tile.index(), patch.cells)));
        Ok(())
    }

    #[inline(always)]
    fn flood_layers(&mut self, plan: &Plan, leg: &Leg<'_>) -> End {
        let start = plan.place(leg.from);
        let start_rank = leg.clock as i64 + self.slopes.height(start);
        let (mut rank, mut goals_left) = (i64::MIN, self.aims.len());
        while goals_left > 0 && (rank <= start_rank || !self.runner.is_empty()) {
            if self.fire.is_empty() && rank < start_rank {
                // Nothing is moving. A source of the other parity counts from the layer above it:
                // the runner could not be in its cells in between.
                let next =
                    self.sources.last().map_or(start_rank, |source| source.0.min(start_rank));
                rank = next + ((next ^ start_rank) & 1);
            }
            if let Some(end) = self.flood_fire(plan, rank, &mut goals_left) {
                return end;
            }
            if rank == start_rank {
                self.runner.push(self.tiles.layout().patch(start));
            }
            if let Some(end) = self.flood_runner(rank) {
                return end;
            }
            rank += 2;
        }
        End::NoEscape
    }

    #[inline(always)]
    fn flood_fire(&mut self, plan: &Plan, rank: i64, goals_left: &mut usize) -> Option<End> {
        let layout = self.tiles.layout();
        let mut layer = self.tiles.layer();
        while let Some((_, source)) = self.sources.pop_if(|source| source.0 <= rank) {
            layer.ignite(layout.patch(plan.place(source)));
        }
        self.fire.take().iter().for_each(|&patch| layer.pour(patch));
        layer.flood(
            &mut self.fire,
            #[inline(always)]
            |Patch { tile, cells }| {
                for bit in set_bits(cells & self.goals.words()[tile.index()]) {
                    if self.aims.len() <= FEW_GOALS {
                        return Some(End::GoalBurnt(tile.place(bit)));
                    }
                    *goals_left -= 1;
                }
                pay(&mut self.credit, cells)
            },
        )
    }

    #[inline(always)]
    fn flood_runner(&mut self, rank: i64) -> Option<End> {
        let mut layer = self.tiles.layer();
        self.runner.take().iter().for_each(|&patch| layer.pour(patch));
        let mut best: Option<(i64, Place)> = None;
        let end = layer.flood(
            &mut self.runner,
            #[inline(always)]
            |Patch { tile, cells }| {
                if let Some(trace) = self.trace.get_mut(tile.index()) {
                    trace[(rank >> 1 & 1) as usize] |= cells;
                }
                for goal in
                    set_bits(cells & self.goals.words()[tile.index()]).map(|bit| tile.place(bit))
                {
                    // A goal's height is 0, -1 or -2, so this layer may hold a better one, but no
                    // later layer does.
                    let time = rank - self.slopes.height(goal);
                    if time == rank {
                        return Some(End::Reached { time, goal });
                    }
                    best = Some(best.map_or((time, goal), |best| best.min((time, goal))));
                }
                pay(&mut self.credit, cells)
            },
        );
        end.or(best.map(|(time, goal)| End::Reached { time, goal }))
    }

    fn trace_back(&self, mut place: Place, arrival: i64, leg: &Leg<'_>) -> Route {
        let mut backwards = Route::new();
        for time in (leg.clock as i64..arrival).rev() {
            let came_by = |direction: Direction| {
                let (down, right) = direction.delta();
                let before =
                    (place.0.checked_add_signed(-right)?, place.1.checked_add_signed(-down)?);
                let Patch { tile, cells } = self.tiles.layout().patch(before);
                let rank = time + self.slopes.height(before);
                (self.trace[tile.index()][(rank >> 1 & 1) as usize] & cells != 0)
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

/// Accounts for a visit that flooded `cells`.
#[inline(always)]
fn pay(credit: &mut i64, cells: u64) -> Option<End> {
    *credit += i64::from(cells.count_ones()) - CELLS_PER_VISIT;
    (*credit < 0).then_some(End::TooThin)
}
