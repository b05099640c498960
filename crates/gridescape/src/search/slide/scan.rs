//! Where a stretch of ice ends and what it costs, a vector at a time.

use fearless_simd::{prelude::*, u8x32, u16x8};

use super::lanes::{COST, NOT_ICE};

/// The cells in one look.
const LOOK: usize = 32;

/// The first node after `at` that is not ice, and the cost of the ice before it.
#[inline(always)]
pub(super) fn scan<S: Simd, const FORWARD: bool>(
    simd: S,
    bytes: &[u8],
    mut at: usize,
) -> (u32, u32) {
    let gaps = u8x32::from_fn(simd, |lane| if FORWARD { lane } else { LOOK - 1 - lane } as u8);
    let step = |at: usize, by: usize| if FORWARD { at + by } else { at - by };
    let mut cost = 0;
    loop {
        let cells =
            u8x32::from_slice(simd, &bytes[if FORWARD { at + 1 } else { at - LOOK }..][..LOOK]);
        let ends = cells.simd_ge(NOT_ICE).to_bitmask() as u32;
        let ice = if FORWARD { ends.trailing_zeros() } else { ends.leading_zeros() };
        let (low, high) =
            gaps.simd_lt(ice as u8).select(cells & COST, u8x32::splat(simd, 0)).split();
        let pairs: u16x8<S> = (low + high).bitcast();
        cost += u32::from(((pairs & 0xff) + (pairs >> 8)).reduce_sum());
        if ends != 0 {
            return (step(at, ice as usize + 1) as u32, cost);
        }
        at = step(at, LOOK);
    }
}
