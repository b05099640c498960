//! The engine for floor where walking is free: a breadth-first search over whole regions, 64 cells
//! at a time.
//!
//! Each round floods all that can be walked to for nothing, and then pays once to seed the next.
//! Where only turns cost, a region is a straight beam, and the seeds are its cells on the other axis.
//! Where only jumps cost, it is all the connected floor, and the seeds are where they land. Where
//! only cells cost, it is the floor that costs nothing.
//!
//! It wins by most where regions are large, and by least where cells cost.

mod landings;
mod stamps;
mod weights;

use fearless_simd::{dispatch, prelude::*, u8x64};
use landings::Landings;
use stamps::Stamps;
use weights::{MOST_COST, Weights};

use super::bits::{self, refill};
use super::moves;
use super::retrace::{Costs, Retrace, Stance};
use super::task::{Answer, Escape, Task, Unfit, Wanted};
use super::tiles::{ACROSS, ANY_WAY, DOWN, Extent, Patch, Plane};
use crate::level::palette::FLOOR;
use crate::{Clock, Jump, Offset, Position, Terrain, Tile};

#[derive(Debug, Default)]
pub(super) struct Regions {
    /// For beams there is one of each for each axis: a plane, what its last flood reached, and when.
    planes: [Plane; 2],
    flooded: [Vec<Patch>; 2],
    stamps: [Stamps; 2],
    retrace: Retrace,
    exits: Vec<Position>,
    landings: Landings,
    weights: Weights,
}

/// What takes time.
#[derive(Clone, Copy, PartialEq)]
enum Paid {
    Turns,
    Jumps,
    Cells,
}

impl Regions {
    pub fn escape(&mut self, task @ Task { simd, .. }: Task<'_>) -> Answer {
        let (paid, fee) = only_fee(task).ok_or(Unfit)?;
        task.list_exits(&mut self.exits)?;
        dispatch!(simd, simd => self.lay(simd, task, paid));
        let Some(rounds) = self.flood(simd, paid) else { return Ok(None) };
        let Self { planes: [plane, _], stamps, exits, retrace, .. } = self;
        let costs = match paid {
            Paid::Jumps => Costs::Jumps,
            _ => Costs::Cells { fee: 0, turn: u64::from(paid == Paid::Turns) },
        };
        let take = |Stance { cell, axis }, round| {
            stamps[axis].take(plane.patch((cell.column, cell.row)), round)
        };
        let route = task.wanted.route(|| retrace.route(task, (exits, rounds), costs, take));
        Ok(Some(Escape { time: task.clock + rounds * fee, route }))
    }

    /// The first round that floods an exit.
    fn flood(&mut self, simd: fearless_simd::Level, paid: Paid) -> Option<u64> {
        let Self { planes: [plane, other], flooded: [patches, others], weights, .. } = self;
        let exits = || self.exits.iter().map(|exit| (exit.column, exit.row));
        let is_won = |plane: &Plane| exits().any(|exit| plane.open(plane.patch(exit)) == 0);
        for round in 0.. {
            let is_won = match paid {
                Paid::Turns => {
                    plane.flood::<ACROSS>(patches, usize::MAX);
                    other.flood::<DOWN>(others, usize::MAX);
                    self.stamps[1].stamp(others, round);
                    is_won(plane) || is_won(other)
                }
                Paid::Jumps => {
                    plane.flood::<ANY_WAY>(patches, usize::MAX);
                    is_won(plane)
                }
                Paid::Cells => {
                    weights.flood(plane, patches);
                    let mut exits = exits().map(|exit| plane.patch(exit));
                    exits.any(|it| {
                        plane.open(it) | weights.waiting[it.tile as usize] & it.cells == 0
                    })
                }
            };
            self.stamps[0].stamp(patches, round);
            if is_won {
                return Some(round);
            }
            let is_going = match paid {
                Paid::Turns => {
                    patches.iter().for_each(|&patch| other.wet(patch));
                    others.iter().for_each(|&patch| plane.wet(patch));
                    !other.is_dry()
                }
                Paid::Jumps => {
                    self.landings.seed(simd, patches, plane);
                    false
                }
                Paid::Cells => {
                    weights.tick(plane);
                    !weights.listed.is_empty()
                }
            };
            if plane.is_dry() && !is_going {
                break;
            }
        }
        None
    }

    #[inline(always)]
    fn lay<S: Simd>(&mut self, simd: S, task @ Task { level, start, .. }: Task<'_>, paid: Paid) {
        let Self { planes, stamps, landings, weights, .. } = self;
        // Each row ends in enough shut cells to catch any move off either side.
        let words = (level.width() + moves::sideways_reach(level)).div_ceil(64);
        let size = Extent { rows: level.height(), words };
        for (plane, stamps) in
            planes.iter_mut().zip(stamps).take(1 + usize::from(paid == Paid::Turns))
        {
            stamps.reset(if task.wanted == Wanted::Route { size.tiles() } else { 0 });
            plane.lay(
                simd,
                size,
                #[inline(always)]
                |row, word| bits::matching(simd, level, (row, word), bits::is_ground),
            );
            plane.wet(plane.patch((start.column, start.row)));
        }
        landings.plan(level, &planes[0]);
        if paid == Paid::Cells {
            for (tiles, bit) in weights.seconds.iter_mut().zip([1, 2]) {
                tiles.clear();
                size.cut(
                    simd,
                    #[inline(always)]
                    |row, word| {
                        bits::matching(
                            simd,
                            level,
                            (row, word),
                            #[inline(always)]
                            |codes: u8x64<S>| ((codes - FLOOR) & bit).simd_eq(bit).to_bitmask(),
                        )
                    },
                    |eight| tiles.extend(eight),
                );
            }
            for (cell, code) in level.grid.specials() {
                let at = level.grid.position(cell);
                weights.set(planes[0].patch((at.column, at.row)), level.tile_of(code).cost());
            }
            weights.set(planes[0].patch((start.column, start.row)), 0);
            refill(&mut weights.waiting, size.tiles(), 0);
            weights.listed.clear();
        }
    }
}

/// What takes time and how much, if this engine handles the task.
fn only_fee(task @ Task { level, .. }: Task<'_>) -> Option<(Paid, u64)> {
    let rules = level.rules();
    (rules.walk == Some(0) && moves::jumps(level).all(|jump| jump.charges == 0)).then_some(())?;
    let mut fees = moves::jumps(level).map(|jump| u64::from(jump.cost));
    match (moves::even_floor(level), task.turn_fee().ok()?, fees.next()) {
        (Some(0), 0, None) => Some((Paid::Jumps, 0)),
        (Some(0), 0, Some(fee)) => {
            // A stamp tells a route only if rounds take time, and a jump can be made back.
            let can_undo = |it: &Jump| {
                moves::jumps(level).any(|back| back.to == Offset::new(-it.to.down, -it.to.right))
            };
            let suits = task.wanted == Wanted::Time || fee > 0 && moves::jumps(level).all(can_undo);
            (suits && fees.all(|other| other == fee)).then_some((Paid::Jumps, fee))
        }
        (Some(0), turn, None) => Some((Paid::Turns, turn)),
        (None, 0, None) if rules.clock == Clock::Cells => {
            let mut ground = level.palette.used().map(|it| it.1).filter(|tile| tile.is_ground());
            let is_light = |it: &Tile| it.terrain() == Terrain::Floor && it.cost() <= MOST_COST;
            ground.all(is_light).then_some((Paid::Cells, 1))
        }
        _ => None,
    }
}
