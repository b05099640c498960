//! Floor that costs up to three seconds: each cell that is entered counts down before it floods on.

use crate::search::bits::push_if;
use crate::search::tiles::{Patch, Plane, beside};

pub(super) const MOST_COST: u32 = 3;

#[derive(Debug, Default)]
pub(super) struct Weights {
    /// For each tile, the low and the high bit of the seconds that each cell still takes.
    pub seconds: [Vec<u64>; 2],
    /// For each tile, the cells that are counting down; and the tiles that have any.
    pub waiting: Vec<u64>,
    pub listed: Vec<u32>,
}

impl Weights {
    pub fn set(&mut self, Patch { tile, cells }: Patch, cost: u32) {
        for (bits, bit) in self.seconds.iter_mut().zip([cost & 1, cost >> 1]) {
            bits[tile as usize] = bits[tile as usize] & !cells | (cells * u64::from(bit));
        }
    }

    /// Floods through the cells that are free, and into those that are not. It replaces `passed`
    /// with the former.
    #[inline(never)]
    pub fn flood(&mut self, plane: &mut Plane, passed: &mut Vec<Patch>) {
        passed.clear();
        let Self { seconds: [low, high], waiting, listed } = self;
        let fill = |Patch { tile, cells }, open| {
            let free = !(low[tile as usize] | high[tile as usize]);
            // Free cells mostly lie in twos and threes, which a few steps flood sooner than a fill.
            let step = |reached: u64| reached | beside(reached & free) & open;
            let mut reached = step(step(cells));
            while reached != step(reached) {
                reached = step(step(step(reached)));
            }
            reached
        };
        while let Some(Patch { tile, cells }) = plane.visit(fill) {
            let (dear, waiting) =
                (cells & (low[tile as usize] | high[tile as usize]), &mut waiting[tile as usize]);
            push_if(listed, tile, (*waiting == 0) & (dear != 0));
            *waiting |= dear;
            let free = Patch { tile, cells: cells ^ dear };
            passed.push(free);
            for crossing in plane.crossings(free) {
                plane.wet(crossing);
            }
        }
    }

    /// Lets a second pass, and wets the cells whose time is up.
    #[inline(never)]
    pub fn tick(&mut self, plane: &mut Plane) {
        let Self { seconds: [low, high], waiting, listed } = self;
        let mut kept = 0;
        for index in 0..listed.len() {
            let tile = listed[index];
            let [low, high, waiting] = [&mut *low, high, waiting].map(|it| &mut it[tile as usize]);
            *low ^= *waiting;
            *high ^= *waiting & *low;
            let cells = *waiting & !(*low | *high);
            *waiting ^= cells;
            plane.reopen(Patch { tile, cells });
            plane.wet(Patch { tile, cells });
            listed[kept] = tile;
            kept += usize::from(*waiting != 0);
        }
        listed.truncate(kept);
    }
}
