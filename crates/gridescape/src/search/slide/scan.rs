//! Where a stretch of ice ends and what it costs, a vector at a time.

use fearless_simd::{prelude::*, u8x32, u16x8};

use super::lanes::{COST, NOT_ICE};

/// The cells in one look.
const LOOK: usize = 32;
const STRIDE: usize = 4 * LOOK;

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
        cost += sum(gaps.simd_lt(ice as u8).select(cells & COST, u8x32::splat(simd, 0)));
        if ends != 0 {
            return (step(at, ice as usize + 1) as u32, cost);
        }
        at = step(at, LOOK);
        // On a long stretch, the costs of several looks are added before their lanes are.
        while let Some(cells) = stride::<FORWARD>(bytes, at) {
            let (mut ends, mut costs) = (u8x32::splat(simd, 0), u8x32::splat(simd, 0));
            for cells in cells.as_chunks().0 {
                let cells = u8x32::load_array_ref(simd, cells);
                (ends, costs) = (ends | cells, costs + (cells & COST));
            }
            if ends.simd_ge(NOT_ICE).any_true() {
                break;
            }
            (cost, at) = (cost + sum(costs), step(at, STRIDE));
        }
    }
}

#[inline(always)]
fn stride<const FORWARD: bool>(bytes: &[u8], at: usize) -> Option<&[u8; STRIDE]> {
    if FORWARD { bytes[at + 1..].first_chunk() } else { bytes[..at].last_chunk() }
}

/// Each lane must be below 128.
#[inline(always)]
fn sum<S: Simd>(costs: u8x32<S>) -> u32 {
    let (low, high) = costs.split();
    let pairs: u16x8<S> = (low + high).bitcast();
    ((pairs & 0xff) + (pairs >> 8)).reduce_sum().into()
}
