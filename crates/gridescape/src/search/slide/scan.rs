//! Where a stretch of ice ends and what it costs, 16 cells at a time.
//!
//! A lane with a stop in every cell would be scanned once from each. So a long scan leaves its
//! result at each milestone that it passes, and no later scan goes past one.

use fearless_simd::{prelude::*, u8x16};

use super::lanes::{COST, NOT_ICE};

const MILESTONE_GAP: usize = 128;

/// Sixteen bytes from `n` keep the costs of the last `n` cells; from `32 - n`, of the first `n`.
const KEEP: [u8; 48] = {
    let mut masks = [0; 48];
    let mut i = 16;
    while i < 32 {
        masks[i] = COST;
        i += 1;
    }
    masks
};

/// The ice after some node.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stretch {
    /// The first node that is not ice. Never 0, which is in the margin.
    pub end: u32,
    pub cost: u32,
}

#[derive(Debug, Default)]
pub(super) struct Scanner {
    /// The stretch backward and forward from each multiple of `MILESTONE_GAP`, where known.
    milestones: Vec<[Stretch; 2]>,
    /// The milestones that a scan has passed, and its cost up to each.
    passed: Vec<(usize, u32)>,
}

impl Scanner {
    pub fn forget(&mut self) {
        self.milestones.clear();
    }

    #[inline(always)]
    pub fn scan<S: Simd, const FORWARD: bool>(
        &mut self,
        simd: S,
        bytes: &[u8],
        from: usize,
    ) -> Stretch {
        let (mut at, mut cost) = (from, 0);
        for _ in 0..MILESTONE_GAP / 16 {
            let (ice, sum) = look::<S, FORWARD>(simd, bytes, at, 16);
            (at, cost) = (step::<FORWARD>(at, ice), cost + sum);
            if ice < 16 {
                return Stretch { end: step::<FORWARD>(at, 1) as u32, cost };
            }
        }
        self.scan_far::<S, FORWARD>(simd, bytes, at, cost)
    }

    #[inline(always)]
    fn scan_far<S: Simd, const FORWARD: bool>(
        &mut self,
        simd: S,
        bytes: &[u8],
        mut at: usize,
        mut cost: u32,
    ) -> Stretch {
        self.milestones.resize(bytes.len() / MILESTONE_GAP + 1, Default::default());
        let whole = loop {
            if at.is_multiple_of(MILESTONE_GAP) {
                let known = self.milestones[at / MILESTONE_GAP][usize::from(FORWARD)];
                if known.end != 0 {
                    break Stretch { end: known.end, cost: cost + known.cost };
                }
                self.passed.push((at / MILESTONE_GAP, cost));
            }
            let to_boundary = if FORWARD { 16 - at % 16 } else { (at - 1) % 16 + 1 };
            let (ice, sum) = look::<S, FORWARD>(simd, bytes, at, to_boundary);
            (at, cost) = (step::<FORWARD>(at, ice), cost + sum);
            if ice < to_boundary {
                break Stretch { end: step::<FORWARD>(at, 1) as u32, cost };
            }
        };
        for (milestone, before) in self.passed.drain(..) {
            self.milestones[milestone][usize::from(FORWARD)] =
                Stretch { end: whole.end, cost: whole.cost - before };
        }
        whole
    }
}

/// How many of the `most` cells after `at` are ice in a row, and their cost.
#[inline(always)]
fn look<S: Simd, const FORWARD: bool>(
    simd: S,
    bytes: &[u8],
    at: usize,
    most: usize,
) -> (usize, u32) {
    let first = if FORWARD { at + 1 } else { at - 16 };
    let cells = u8x16::from_slice(simd, &bytes[first..first + 16]);
    let ends = cells.simd_ge(NOT_ICE).to_bitmask() as u16;
    let ice = most.min(if FORWARD { ends.trailing_zeros() } else { ends.leading_zeros() } as usize);
    let keep = if FORWARD { 32 - ice } else { ice };
    // At most 16 × 9, which fits a byte.
    (ice, (cells & u8x16::from_slice(simd, &KEEP[keep..keep + 16])).reduce_sum().into())
}

#[inline(always)]
fn step<const FORWARD: bool>(at: usize, by: usize) -> usize {
    if FORWARD { at + by } else { at - by }
}
