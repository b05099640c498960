//! The engine for floor where walking is free: a breadth-first search over whole regions, 64 cells
//! at a time.
//!
//! Each round floods all that can be walked to for nothing, and then pays once to seed the next.
//! Where only turns cost, a region is a straight beam, and the seeds are its cells on the other axis.
//! Where only jumps cost, it is all the connected floor, and the seeds are where they land. Where
//! only cells cost, it is the floor that costs nothing.
//!
//! It wins by most where regions are large, and by least where cells cost. It gives times alone.

mod landings;
mod weights;

use fearless_simd::{dispatch, prelude::*, u8x64};
use landings::Landings;
use weights::{MOST_COST, Weights};

use super::bits::{self, refill};
use super::moves;
use super::task::{Task, Unfit};
use super::tiles::{ACROSS, ANY_WAY, DOWN, Extent, Patch, Plane};
use crate::level::palette::FLOOR;
use crate::{Clock, Level, Position, Terrain, Tile, Turn};

#[derive(Debug, Default)]
pub(super) struct Regions {
    /// For beams there is one of each for each axis: a plane, and what its last flood reached.
    planes: [Plane; 2],
    flooded: [Vec<Patch>; 2],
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
    pub fn time(
        &mut self,
        task @ Task { level, simd, .. }: Task<'_>,
    ) -> Result<Option<u64>, Unfit> {
        let (paid, fee) = only_fee(level).ok_or(Unfit)?;
        task.list_exits(&mut self.exits)?;
        dispatch!(simd, simd => self.lay(simd, level, paid));
        let Self { planes: [plane, other], flooded: [patches, others], exits, landings, weights } =
            self;
        let exits = || exits.iter().map(|exit| (exit.column, exit.row));
        let is_won = |plane: &Plane| exits().any(|exit| plane.open(plane.patch(exit)) == 0);
        let mut time = 0;
        match paid {
            Paid::Turns => {
                while !(plane.is_dry() && other.is_dry()) {
                    plane.flood::<ACROSS>(patches, usize::MAX);
                    other.flood::<DOWN>(others, usize::MAX);
                    if is_won(plane) || is_won(other) {
                        return Ok(Some(time));
                    }
                    patches.iter().for_each(|&patch| other.wet(patch));
                    others.iter().for_each(|&patch| plane.wet(patch));
                    time += fee;
                }
            }
            Paid::Jumps => {
                while !plane.is_dry() {
                    plane.flood::<ANY_WAY>(patches, usize::MAX);
                    if is_won(plane) {
                        return Ok(Some(time));
                    }
                    landings.seed(simd, patches, plane);
                    time += fee;
                }
            }
            Paid::Cells => {
                while !(plane.is_dry() && weights.listed.is_empty()) {
                    weights.flood(plane);
                    let is_passed = |it: Patch| {
                        plane.open(it) | weights.waiting[it.tile as usize] & it.cells == 0
                    };
                    if exits().any(|exit| is_passed(plane.patch(exit))) {
                        return Ok(Some(time));
                    }
                    weights.tick(plane);
                    time += fee;
                }
            }
        }
        Ok(None)
    }

    #[inline(always)]
    fn lay<S: Simd>(&mut self, simd: S, level: &Level, paid: Paid) {
        let Self { planes, landings, weights, .. } = self;
        // Each row ends in enough shut cells to catch any move off either side.
        let words = (level.width() + moves::sideways_reach(level)).div_ceil(64);
        let (size, start) = (Extent { rows: level.height(), words }, level.start());
        for plane in &mut planes[..if paid == Paid::Turns { 2 } else { 1 }] {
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

/// What takes time and how much, if this engine handles the level.
fn only_fee(level: &Level) -> Option<(Paid, u64)> {
    let rules = level.rules();
    moves::jumps(level).all(|jump| jump.charges == 0).then_some(())?;
    let mut fees = moves::jumps(level).map(|jump| u64::from(jump.cost));
    match (moves::even_floor(level), rules.walk, rules.turn, fees.next()) {
        (Some(0), Some(0), Turn::FREE, fee) => {
            fees.all(|other| Some(other) == fee).then_some((Paid::Jumps, fee.unwrap_or(0)))
        }
        // With no heading at the start, going back along a beam gains nothing, whatever it costs.
        (Some(0), Some(0), Turn { straight: Some(0), quarter, .. }, None)
            if rules.facing.is_none() =>
        {
            Some((Paid::Turns, quarter?.into()))
        }
        (None, Some(0), Turn::FREE, None) if rules.clock == Clock::Cells => {
            let mut ground = level.palette.used().map(|it| it.1).filter(|tile| tile.is_ground());
            let is_light = |it: &Tile| it.terrain() == Terrain::Floor && it.cost() <= MOST_COST;
            ground.all(is_light).then_some((Paid::Cells, 1))
        }
        _ => None,
    }
}
