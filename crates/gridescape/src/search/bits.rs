//! Sets of numbers as words of bits, and other small parts of inner loops.

use fearless_simd::{prelude::*, u8x64};

use crate::level::palette::{OUTSIDE, WALL};
use crate::{Level, Position};

/// The cells in a word of a row of the map whose codes pass `test`.
#[inline(always)]
pub(super) fn matching<S: Simd>(
    simd: S,
    level: &Level,
    (row, word): (usize, usize),
    test: impl Fn(u8x64<S>) -> u64,
) -> u64 {
    if word * 64 >= level.width() {
        return 0;
    }
    let codes = &level.grid.codes()[level.grid.index(Position::new(row, word * 64))..];
    test(u8x64::from_slice(simd, &codes[..64])) & in_row(level.width(), word)
}

/// The bits of a row's `word` that are within `width`. There must be one.
#[inline(always)]
pub(super) fn in_row(width: usize, word: usize) -> u64 {
    u64::MAX >> (64 - (width - word * 64).min(64))
}

/// Which of `codes` are floor or ice.
#[inline(always)]
pub(super) fn is_ground<S: Simd>(codes: u8x64<S>) -> u64 {
    (codes - WALL).simd_gt(OUTSIDE - WALL).to_bitmask()
}

#[inline(always)]
pub(super) fn get(bits: &[u64], cell: usize) -> bool {
    bits[cell / 64] >> (cell % 64) & 1 != 0
}

#[inline(always)]
pub(super) fn set(bits: &mut [u64], cell: usize) {
    bits[cell / 64] |= 1 << (cell % 64);
}

/// Clears a bit, and returns whether it was set.
#[inline(always)]
pub(super) fn take(bits: &mut [u64], cell: usize) -> bool {
    let was_set = get(bits, cell);
    bits[cell / 64] &= !(1 << (cell % 64));
    was_set
}

#[inline(always)]
pub(super) fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// Makes `bits` hold just `members`, in `len` words.
pub(super) fn mark(bits: &mut Vec<u64>, len: usize, members: impl Iterator<Item = usize>) {
    refill(bits, len, 0);
    members.for_each(|member| set(bits, member));
}

/// Makes `list` hold `len` of `value`, in the memory that it has.
#[inline(always)]
pub(super) fn refill<T: Clone>(list: &mut Vec<T>, len: usize, value: T) {
    list.clear();
    list.resize(len, value);
}

/// A push with no branch, for a condition that cannot be predicted.
#[inline(always)]
pub(super) fn push_if<T>(list: &mut Vec<T>, value: T, counts: bool) {
    let len = list.len();
    list.push(value);
    list.truncate(len + usize::from(counts));
}
