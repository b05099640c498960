//! A set of a board's cells, as rows of bits.

use std::ops::RangeInclusive;

use fearless_simd::{Level as InstructionSet, dispatch, prelude::*, u8x64};

use super::bits::in_row;
use crate::level::alphabet::padded;

/// Each row is whole words, and ends in at least one spare bit.
#[derive(Clone, Debug)]
pub struct BitRows {
    pub(super) width: usize,
    pub(super) words: Vec<u64>,
}

impl BitRows {
    /// Those of `cells`, in rows of `width`, whose value is in one of the ranges.
    pub fn new(cells: &[u8], width: usize, members: &[RangeInclusive<u8>]) -> Self {
        Self::with(InstructionSet::new(), cells, width, members)
    }

    pub(super) fn with(
        simd: InstructionSet,
        cells: &[u8],
        width: usize,
        members: &[RangeInclusive<u8>],
    ) -> Self {
        let (per_row, height) = (width / 64 + 1, cells.len() / width.max(1));
        let mut words = vec![0; per_row * height];
        dispatch!(simd, simd => for (row, words) in words.chunks_mut(per_row).enumerate() {
            for (at, word) in words[..width.div_ceil(64)].iter_mut().enumerate() {
                let rest = &cells[row * width + at * 64..];
                let values = match rest.first_chunk() {
                    Some(values) => u8x64::load_array_ref(simd, values),
                    None => u8x64::load_array(simd, padded(rest)),
                };
                for range in members {
                    *word |= (values - *range.start()).simd_le(range.end() - range.start()).to_bitmask();
                }
                *word &= in_row(width, at);
            }
        });
        Self { width, words }
    }

    pub(super) fn words_per_row(&self) -> usize {
        self.width / 64 + 1
    }

    pub(super) fn height(&self) -> usize {
        self.words.len() / self.words_per_row()
    }
}
