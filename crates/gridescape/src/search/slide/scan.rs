//! Where a stretch of ice ends and what it costs: one look at 16 cells, then 64 at a time.
//!
//! A lane with a stop in every cell would be scanned once from each. So a long scan leaves its
//! result at each milestone that it passes, and no later scan goes past one.

use fearless_simd::{prelude::*, u8x16, u8x64, u16x8};

use super::lanes::{COST, NOT_ICE};

const MILESTONE_GAP: usize = 128;

/// The cells in a first look, which ends most slides among many rocks, and in each later one.
const NEAR: usize = 16;
const FAR: usize = 64;

/// A run of cost masks between two runs of zeros. A window on it keeps the costs at one end.
const KEEP: [u8; 3 * FAR] = {
    let mut masks = [0; 3 * FAR];
    let mut i = FAR;
    while i < 2 * FAR {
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
        let (ice, mut cost) = look_near::<S, FORWARD>(simd, bytes, from);
        let mut at = step::<FORWARD>(from, ice);
        if ice < NEAR {
            return Stretch { end: step::<FORWARD>(at, 1) as u32, cost };
        }
        for _ in 0..MILESTONE_GAP / FAR {
            let (ice, sum) = look_far::<S, FORWARD>(simd, bytes, at, FAR);
            (at, cost) = (step::<FORWARD>(at, ice), cost + sum);
            if ice < FAR {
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
            let to_boundary = if FORWARD { FAR - at % FAR } else { (at - 1) % FAR + 1 };
            let (ice, sum) = look_far::<S, FORWARD>(simd, bytes, at, to_boundary);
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

/// How many of the `NEAR` cells after `at` are ice in a row, and their cost.
#[inline(always)]
fn look_near<S: Simd, const FORWARD: bool>(simd: S, bytes: &[u8], at: usize) -> (usize, u32) {
    let cells = u8x16::from_slice(simd, after::<FORWARD>(bytes, at, NEAR));
    let ends = cells.simd_ge(NOT_ICE).to_bitmask() as u16;
    let ice = if FORWARD { ends.trailing_zeros() } else { ends.leading_zeros() } as usize;
    // At most 16 × 9, which fits a byte.
    (ice, (cells & u8x16::from_slice(simd, keep::<FORWARD>(ice, NEAR))).reduce_sum().into())
}

/// The same for up to `FAR` cells.
#[inline(always)]
fn look_far<S: Simd, const FORWARD: bool>(
    simd: S,
    bytes: &[u8],
    at: usize,
    most: usize,
) -> (usize, u32) {
    let cells = u8x64::from_slice(simd, after::<FORWARD>(bytes, at, FAR));
    let ends = cells.simd_ge(NOT_ICE).to_bitmask();
    let ice = most.min(if FORWARD { ends.trailing_zeros() } else { ends.leading_zeros() } as usize);
    let (low, high) = (cells & u8x64::from_slice(simd, keep::<FORWARD>(ice, FAR))).split();
    let (low, high) = (low + high).split();
    let pairs: u16x8<S> = (low + high).bitcast();
    (ice, ((pairs & 0xff) + (pairs >> 8)).reduce_sum().into())
}

#[inline(always)]
fn after<const FORWARD: bool>(bytes: &[u8], at: usize, len: usize) -> &[u8] {
    let first = if FORWARD { at + 1 } else { at - len };
    &bytes[first..first + len]
}

/// The masks that keep the costs of the nearest `ice` of `len` cells.
#[inline(always)]
fn keep<const FORWARD: bool>(ice: usize, len: usize) -> &'static [u8] {
    let first = if FORWARD { 2 * FAR - ice } else { FAR - len + ice };
    &KEEP[first..first + len]
}

#[inline(always)]
fn step<const FORWARD: bool>(at: usize, by: usize) -> usize {
    if FORWARD { at + by } else { at - by }
}
