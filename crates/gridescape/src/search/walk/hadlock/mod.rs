//! Hadlock's search, for maps that leave a fairly straight way: A* in layers, 64 cells at a time.
//!
//! A cell's *rank* is its time plus its height on a slope towards the goals. Downhill steps keep
//! the rank, so a whole layer is one flood; uphill steps start the next layer, 2 higher.
//!
//! In any one cell, rank order is time order. So the fire runs in the same search, ahead of the
//! runner in each layer, and whoever comes first keeps the cell. A fire far from the goals has a
//! high rank, and is never lit.

mod flood;
mod slopes;

use fearless_simd::Simd;
use flood::flood;
use slopes::Slopes;

use super::bitmap::{Bitmap, Place};
use super::query::{Arrival, Leg};
use crate::search::bits::{refill, set_bits};
use crate::search::task::{Unfit, Wanted};
use crate::search::tiles::{ANY_WAY, Extent, Patch, Plane};
use crate::{Direction, Route};

/// With a source in fewer tiles, sorting them would cost about as much as a breadth-first search.
const TILES_A_SOURCE: usize = 16;
const FEW_SOURCES: usize = 64;
/// With so few goals, it pays to start again on a new slope when one of them burns.
const FEW_GOALS: usize = 4;
/// With so few, it pays to look whether each is walled in, with one visit for so many tiles.
const MOST_GOALS_TO_PROBE: usize = 16;
const TILES_A_PROBE_VISIT: usize = 64;
/// The near goals are those within half as far again as the nearest, and so many steps more.
const SPARE_REACH: usize = 16;

/// Why a search ends.
enum Stop {
    Reached { time: i64, goal: Place },
    GoalBurnt(Place),
    NoEscape,
    GaveUp,
}

#[derive(Debug, Default)]
pub(super) struct Hadlock {
    /// The goals that are not known to burn.
    aims: Vec<Place>,
    slopes: Slopes,
    plane: Plane,
    /// The aims in each tile.
    goals: Vec<u64>,
    /// The rank and cell of each source not yet lit, highest first.
    sources: Vec<(i64, usize)>,
    /// Where each enters the next layer.
    fire: Vec<Patch>,
    runner: Vec<Patch>,
    /// The runner's cells in each tile, by bit 1 of their rank. Neighbours' times differ by 1, so
    /// this tells the cell before from the cell after.
    trace: Vec<[u64; 2]>,
}

impl Hadlock {
    /// Gives up on a fire with many sources, and after `detours` steps away from the goals.
    #[inline(always)]
    pub fn search<S: Simd>(
        &mut self,
        simd: S,
        bitmap: &Bitmap,
        leg: &Leg<'_>,
        detours: i64,
    ) -> Result<Option<Arrival>, Unfit> {
        // Goals on every side leave no slope, so the search first aims at the nearest alone.
        if let Some(reach) = self.aim_near(bitmap, leg)
            && let Ok(Some(near)) =
                self.search_aims(simd, bitmap, leg, detours.min(reach as i64 / 2))
            && near.time - leg.clock <= reach as u64
        {
            return Ok(Some(near));
        }
        self.aims.clear();
        self.aims.extend(leg.goals.iter().map(|&goal| bitmap.place(goal)));
        self.search_aims(simd, bitmap, leg, detours)
    }

    /// Aims at the near goals, if they are few of many, and returns the most steps away that they lie.
    fn aim_near(&mut self, bitmap: &Bitmap, leg: &Leg<'_>) -> Option<usize> {
        let (start, goals) = (bitmap.position(leg.from), leg.goals);
        let away = |goal: &usize| bitmap.position(*goal).distance(start);
        let nearest = goals.iter().map(away).min().filter(|_| goals.len() > MOST_GOALS_TO_PROBE)?;
        let reach = nearest + nearest / 2 + SPARE_REACH;
        self.aims.clear();
        self.aims
            .extend(goals.iter().filter(|goal| away(goal) <= reach).map(|&it| bitmap.place(it)));
        (self.aims.len() <= goals.len() / 4).then_some(reach)
    }

    #[inline(always)]
    fn search_aims<S: Simd>(
        &mut self,
        simd: S,
        bitmap: &Bitmap,
        leg: &Leg<'_>,
        detours: i64,
    ) -> Result<Option<Arrival>, Unfit> {
        while self.prepare(simd, bitmap, leg)? {
            match self.flood_layers(bitmap, leg, detours) {
                Stop::Reached { time, goal } => {
                    let route = leg.wanted.route(|| self.trace_back(goal, time, leg));
                    return Ok(Some(Arrival {
                        cell: bitmap.cell_at(goal),
                        time: time as u64,
                        route,
                    }));
                }
                Stop::GoalBurnt(goal) => self.aims.retain(|&aim| aim != goal),
                Stop::NoEscape => break,
                Stop::GaveUp => return Err(Unfit),
            }
        }
        Ok(None)
    }

    /// Returns whether any goal is left to aim at.
    #[inline(always)]
    fn prepare<S: Simd>(&mut self, simd: S, bitmap: &Bitmap, leg: &Leg<'_>) -> Result<bool, Unfit> {
        let most_sources = (bitmap.open.len() / TILES_A_SOURCE).max(FEW_SOURCES);
        let sources = || bitmap.fires().take_while(|_| leg.has_fire);
        if sources().nth(most_sources).is_some() {
            return Err(Unfit);
        }
        let size = Extent { rows: bitmap.rows(), words: bitmap.words_per_row };
        self.plane.lay(simd, size, |row, word| bitmap.open[row * size.words + word]);
        if self.aims.len() <= MOST_GOALS_TO_PROBE {
            self.drop_walled_aims(bitmap.place(leg.from), size.tiles() / TILES_A_PROBE_VISIT + 8);
        }
        self.slopes.lay(bitmap, &self.aims);
        self.sources.clear();
        self.sources.extend(sources().map(|cell| (self.slopes.height(bitmap.place(cell)), cell)));
        self.sources.sort_unstable_by(|a, b| b.cmp(a));
        self.fire.clear();
        self.runner.clear();
        refill(&mut self.trace, if leg.wanted == Wanted::Route { size.tiles() } else { 0 }, [0; 2]);
        refill(&mut self.goals, size.tiles(), 0);
        for Patch { tile, cells } in self.aims.iter().map(|&aim| self.plane.patch(aim)) {
            self.goals[tile as usize] |= cells;
        }
        Ok(!self.aims.is_empty())
    }

    /// A search for a goal that is walled in would cover everything else before it gave up. A flood
    /// from the goal finds such a pocket in a few `visits`.
    fn drop_walled_aims(&mut self, start: Place, visits: usize) {
        let Self { aims, plane, runner: flooded, .. } = self;
        aims.retain(|&aim| {
            plane.wet(plane.patch(aim));
            plane.flood::<ANY_WAY>(flooded, visits);
            let is_walled_in = flooded.len() < visits && plane.open(plane.patch(start)) != 0;
            flooded.iter().for_each(|&patch| plane.reopen(patch));
            !is_walled_in
        });
    }

    #[inline(always)]
    fn flood_layers(&mut self, bitmap: &Bitmap, leg: &Leg<'_>, detours: i64) -> Stop {
        let start = bitmap.place(leg.from);
        let start_rank = leg.clock as i64 + self.slopes.height(start);
        let (mut rank, mut goals_left) = (i64::MIN, self.aims.len());
        // Late in a game, a fire in a maze has had to make many detours too.
        let mut layers_left = bitmap.stride() + bitmap.rows();
        while goals_left > 0 && (rank <= start_rank || !self.runner.is_empty()) {
            if self.fire.is_empty() && rank < start_rank {
                // Nothing is moving. A source of the other parity counts from the layer above it:
                // the runner could not be in its cells in between.
                let next =
                    self.sources.last().map_or(start_rank, |source| source.0.min(start_rank));
                rank = next + ((next ^ start_rank) & 1);
            }
            if let Some(end) = self.flood_fire(bitmap, rank, &mut goals_left) {
                return end;
            }
            if rank == start_rank {
                self.runner.push(self.plane.patch(start));
            }
            if let Some(end) = self.flood_runner(rank) {
                return end;
            }
            (rank, layers_left) = (rank + 2, layers_left - 1);
            if layers_left == 0 || rank - start_rank > 2 * detours && !self.runner.is_empty() {
                return Stop::GaveUp;
            }
        }
        Stop::NoEscape
    }

    #[inline(always)]
    fn flood_fire(&mut self, bitmap: &Bitmap, rank: i64, goals_left: &mut usize) -> Option<Stop> {
        while let Some((_, source)) = self.sources.pop_if(|source| source.0 <= rank) {
            let source = self.plane.patch(bitmap.place(source));
            self.plane.reopen(source);
            self.plane.wet(source);
        }
        let per_row = self.plane.per_row;
        flood(
            &mut self.plane,
            &self.slopes,
            &mut self.fire,
            #[inline(always)]
            |Patch { tile, cells }| {
                for bit in set_bits(cells & self.goals[tile as usize]) {
                    if self.aims.len() <= FEW_GOALS {
                        return Some(Stop::GoalBurnt(place(tile, per_row, bit)));
                    }
                    *goals_left -= 1;
                }
                None
            },
        )
    }

    #[inline(always)]
    fn flood_runner(&mut self, rank: i64) -> Option<Stop> {
        let (per_row, mut best) = (self.plane.per_row, None::<(i64, Place)>);
        let end = flood(
            &mut self.plane,
            &self.slopes,
            &mut self.runner,
            #[inline(always)]
            |Patch { tile, cells }| {
                if let Some(trace) = self.trace.get_mut(tile as usize) {
                    trace[(rank >> 1 & 1) as usize] |= cells;
                }
                for goal in
                    set_bits(cells & self.goals[tile as usize]).map(|bit| place(tile, per_row, bit))
                {
                    // A goal's height is 0, -1 or -2, so this layer may hold a better one, but no
                    // later layer does.
                    let time = rank - self.slopes.height(goal);
                    if time == rank {
                        return Some(Stop::Reached { time, goal });
                    }
                    best = Some(best.map_or((time, goal), |best| best.min((time, goal))));
                }
                None
            },
        );
        end.or(best.map(|(time, goal)| Stop::Reached { time, goal }))
    }

    fn trace_back(&self, mut place: Place, arrival: i64, leg: &Leg<'_>) -> Route {
        let mut backwards = Route::new();
        for time in (leg.clock as i64..arrival).rev() {
            let came_by = |direction: Direction| {
                let (down, right) = direction.delta();
                let before =
                    (place.0.checked_add_signed(-right)?, place.1.checked_add_signed(-down)?);
                let Patch { tile, cells } = self.plane.patch(before);
                let rank = time + self.slopes.height(before);
                (self.trace[tile as usize][(rank >> 1 & 1) as usize] & cells != 0)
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

/// The column and row of one of a tile's cells.
fn place(tile: u32, per_row: u32, bit: usize) -> Place {
    ((tile % per_row) as usize * 8 + bit % 8, (tile / per_row) as usize * 8 + bit / 8)
}
