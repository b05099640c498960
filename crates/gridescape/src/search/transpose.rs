//! Turning rows of bytes into columns.

use fearless_simd::{prelude::*, u8x16};

/// The 16 columns of `N` rows, one after another. `N` is a power of two.
#[inline(always)]
pub(super) fn transposed<S: Simd, const N: usize>(mut rows: [u8x16<S>; N]) -> [u8x16<S>; N] {
    for _ in 0..N.ilog2() {
        let before = rows;
        for i in 0..N / 2 {
            (rows[2 * i], rows[2 * i + 1]) = before[i].interleave(before[i + N / 2]);
        }
    }
    rows
}
