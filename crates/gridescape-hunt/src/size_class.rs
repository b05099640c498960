//! The sizes that each family of maps asks for.

use gridescape_design::cases::{MOST_SIDE, Random, Size, Spec};
use gridescape_problems::Promise;

use crate::solved::MOST_SMALL_CELLS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeClass {
    /// A few cells a side, and seldom square.
    Small,
    /// At least twice as wide as high.
    Wide,
    Tall,
    /// As low as the judge allows.
    Flat,
    Narrow,
    /// Hardly more cells than a map must hold.
    Least,
    /// Tens of cells a side.
    Medium,
    /// About as large as a map can be and still be answered at once.
    Roomy,
    /// Low, and as wide as the judge allows.
    Widest,
    Tallest,
    /// As low and as wide as the judge allows.
    Row,
    Column,
    /// Small floors, and as many as the judge allows.
    Deepest,
    /// Exactly the judge's limit.
    Largest,
}

use SizeClass::*;

impl SizeClass {
    pub fn applies(self, spec: &Spec) -> bool {
        match self {
            Small | Least | Medium | Roomy | Largest => true,
            Deepest => spec.largest().floors > 1,
            _ => !spec.limits.is_square,
        }
    }

    /// Each round of a suite takes its turn at a different scale.
    pub fn size(self, spec: &Spec, random: &mut Random, round: usize) -> Size {
        let (smallest, has_floors) = (spec.smallest(), Deepest.applies(spec));
        let least = smallest.width.min(smallest.height);
        let margin = match has_floors {
            true => 0,
            false => spec.stride() + 2 * usize::from(spec.keeps(Promise::WalledBorder)),
        };
        let short = random.within([3..=4, 5..=7, 2..=3, 4..=5, 7..=11][round % 5].clone());
        let short = (short + margin).max(least);
        let (across, along) = match self {
            Small | Deepest => (short, short + random.one_of([0, 1, 1, 2, 3])),
            Wide | Tall => (short, random.within(2 * short..=3 * short)),
            Flat | Narrow => (least, random.within(least + 2..=least + 12)),
            Least if round == 0 => (least, least.max(spec.fewest_cells().div_ceil(least))),
            Least => (least + random.below(2), least + random.below(3)),
            Medium => {
                let sides = [24..=40, 10..=20, 41..=130][round % 3].clone();
                (random.within(sides.clone()), random.within(sides))
            }
            Roomy => (MOST_SMALL_CELLS.isqrt(), MOST_SMALL_CELLS.isqrt()),
            Widest | Tallest => (least.max(3) + random.below(1 + 2 * (round % 4)), MOST_SIDE),
            Row | Column => (least, MOST_SIDE),
            Largest => return spec.largest(),
        };
        let floors = match self {
            Small | Medium => random.within(2..=3),
            Deepest => spec.largest().floors,
            _ => 1 + round % 2,
        };
        match self {
            Wide | Flat | Widest | Row => spec.fit(along, across, floors),
            Small | Least if random.chance(50) => spec.fit(along, across, floors),
            _ => spec.fit(across, along, floors),
        }
    }
}
