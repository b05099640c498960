//! The round in which each cell was flooded, modulo 7, in three bits.
//!
//! That tells which neighbour came just before a cell, since none is more than six rounds later.

use crate::search::bits::refill;
use crate::search::tiles::Patch;

#[derive(Debug, Default)]
pub(super) struct Stamps {
    /// For each tile, or none if no route is wanted. A cell that has no stamp has 0 in all three.
    tiles: Vec<[u64; 3]>,
}

impl Stamps {
    pub fn reset(&mut self, tiles: usize) {
        refill(&mut self.tiles, tiles, [0; 3]);
    }

    pub fn stamp(&mut self, patches: &[Patch], round: u64) {
        let bits = bits_of(round);
        for patch in if self.tiles.is_empty() { &[] } else { patches } {
            let words = self.tiles[patch.tile as usize].iter_mut();
            words.zip(bits).for_each(|(word, bit)| *word |= patch.cells & bit);
        }
    }

    /// Whether the cell has the stamp of `round`. If so, it loses it.
    #[inline(always)]
    pub fn take(&mut self, Patch { tile, cells }: Patch, round: u64) -> bool {
        let words = &mut self.tiles[tile as usize];
        let differing =
            words.iter().zip(bits_of(round)).fold(0, |all, (word, bit)| all | word ^ bit);
        let is_stamped = differing & cells == 0;
        if is_stamped {
            words.iter_mut().for_each(|word| *word &= !cells);
        }
        is_stamped
    }
}

#[inline(always)]
fn bits_of(round: u64) -> [u64; 3] {
    [0, 1, 2].map(|bit| ((round % 7 + 1) >> bit & 1).wrapping_neg())
}
