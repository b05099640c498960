//! Floor that costs up to three seconds: each cell that is entered counts down before it floods on.

use fearless_simd::{dispatch, prelude::*};

use super::plane::{ANY_WAY, Plane, beside, lay_tiles};
use crate::level::palette::FLOOR;
use crate::search::exits::Exits;
use crate::{Level, Position};

/// The cells of one tile.
#[derive(Clone, Copy, Debug, Default)]
struct Timers {
    /// The two bits of the seconds that each still takes.
    low: u64,
    high: u64,
    /// Those that are counting down.
    waiting: u64,
}

#[derive(Debug, Default)]
pub(super) struct Weights {
    timers: Vec<Timers>,
    /// Room for one bit of each cell's cost.
    bits: Vec<u64>,
    /// The tiles that have cells waiting.
    listed: Vec<u32>,
}

impl Weights {
    pub const MOST_COST: u8 = 3;

    /// The least time to an exit, from a `plane` with the start wet.
    pub fn time(
        &mut self,
        simd: fearless_simd::Level,
        level: &Level,
        plane: &mut Plane,
        exits: &Exits,
    ) -> Option<u64> {
        self.lay(simd, level, plane);
        dispatch!(simd, _ => self.run(plane, exits))
    }

    #[inline(always)]
    fn run(&mut self, plane: &mut Plane, exits: &Exits) -> Option<u64> {
        let (timers, listed, mut count) = (&mut self.timers[..], &mut self.listed[..], 0);
        for time in 0.. {
            plane.flood_by::<ANY_WAY>(
                #[inline(always)]
                |tile, wet, open| {
                    let Timers { low, high, waiting } = &mut timers[tile as usize];
                    let free = !(*low | *high);
                    // Free cells mostly lie in twos and threes, which a few steps flood sooner than a fill.
                    let step = |reached: u64| reached | beside(reached & free) & *open;
                    let mut reached = step(step(wet));
                    while reached != step(reached) {
                        reached = step(step(step(reached)));
                    }
                    *open &= !reached;
                    listed[count] = tile;
                    count += usize::from((*waiting == 0) & (reached & !free != 0));
                    *waiting |= reached & !free;
                    reached & free
                },
            );
            let is_passed = |exit| {
                let (tile, bit) = plane.locate(exit);
                !plane.is_open(exit) && timers[tile as usize].waiting & bit == 0
            };
            if exits.iter().any(is_passed) {
                return Some(time);
            } else if count == 0 {
                break;
            }
            for index in 0..std::mem::take(&mut count) {
                let tile = listed[index];
                let Timers { low, high, waiting } = &mut timers[tile as usize];
                *low ^= *waiting;
                *high ^= *waiting & *low;
                let due = *waiting & !(*low | *high);
                *waiting ^= due;
                plane.wet_again(tile, due);
                listed[count] = tile;
                count += usize::from(*waiting != 0);
            }
        }
        None
    }

    fn lay(&mut self, simd: fearless_simd::Level, level: &Level, plane: &Plane) {
        let Self { timers, bits, listed } = self;
        timers.clear();
        for bit in [1, 2] {
            dispatch!(simd, simd => lay_tiles(
                simd,
                level,
                plane.per_row,
                bits,
                #[inline(always)]
                |codes| ((codes - FLOOR) & bit).simd_eq(bit).to_bitmask(),
                |cells| cells,
            ));
            timers.resize(bits.len(), Timers::default());
            // The first bit moves down as the second comes in.
            timers
                .iter_mut()
                .zip(&*bits)
                .for_each(|(it, &cells)| (it.low, it.high) = (it.high, cells));
        }
        let mut set = |cell: Position, cost: u8| {
            let (tile, bit) = plane.locate(cell);
            let Timers { low, high, .. } = &mut timers[tile as usize];
            *low = *low & !bit | (bit * u64::from(cost & 1));
            *high = *high & !bit | (bit * u64::from(cost >> 1));
        };
        for (cell, code) in level.grid.specials() {
            set(level.grid.position(cell), level.tile_of(code).cost() as u8);
        }
        set(level.start(), 0);
        listed.resize(bits.len() + 1, 0);
    }
}
