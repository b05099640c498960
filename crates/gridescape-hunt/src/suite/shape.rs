//! The sizes of maps: those that a judge allows, and those that each family asks for.

use gridescape_design::Random;
use gridescape_problems::{Measure, Promise};

use super::grid::Size;
use super::kit::Kit;
use super::solved::MOST_RIGHT_OUTPUT;
use crate::evidence::MOST_SMALL_CELLS;

/// The longest side of a map with a pattern. A plain one goes on to the problem's own limit.
const MOST_SIDE: usize = 100_000;
/// The same for the cells, of which each takes some fifty bytes while a pattern is furnished.
pub(super) const MOST_CELLS: usize = 10_000_000;
/// A distance and the space after it take about so many bytes, at most.
const BYTES_A_DISTANCE: usize = 9;

/// The sizes of a family's maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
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

use Shape::*;

impl Shape {
    pub fn applies(self, kit: &Kit) -> bool {
        match self {
            Small | Least | Medium | Roomy | Largest => true,
            Wide | Tall | Flat | Narrow | Widest | Tallest | Row | Column => {
                !kit.problem.limits.is_square
            }
            Deepest => kit.largest().floors > 1,
        }
    }

    /// Each round of a suite takes its turn at a different scale.
    pub fn size(self, kit: &Kit, random: &mut Random, round: usize) -> Size {
        let (smallest, has_floors) = (kit.smallest(), Deepest.applies(kit));
        let least = smallest.width.min(smallest.height);
        let margin = match has_floors {
            true => 0,
            false => kit.stride() + 2 * usize::from(kit.keeps(Promise::WalledBorder)),
        };
        let short = random.within([3..=4, 5..=7, 2..=3, 4..=5, 7..=11][round % 5].clone());
        let short = (short + margin).max(least);
        let (across, along) = match self {
            Small | Deepest => (short, short + random.one_of([0, 1, 1, 2, 3])),
            Wide | Tall => (short, random.within(2 * short..=3 * short)),
            Flat | Narrow => (least, random.within(least + 2..=least + 12)),
            Least if round == 0 => (least, least.max(kit.fewest_cells().div_ceil(least))),
            Least => (least + random.below(2), least + random.below(3)),
            Medium => {
                let sides = [24..=40, 10..=20, 41..=130][round % 3].clone();
                (random.within(sides.clone()), random.within(sides))
            }
            Roomy => (MOST_SMALL_CELLS.isqrt(), MOST_SMALL_CELLS.isqrt()),
            Widest | Tallest => (least.max(3) + random.below(1 + 2 * (round % 4)), MOST_SIDE),
            Row | Column => (least, MOST_SIDE),
            Largest => return kit.largest(),
        };
        let floors = match self {
            Small | Medium => random.within(2..=3),
            Deepest => kit.largest().floors,
            _ => 1 + round % 2,
        };
        let size = Size { width: across, height: along, floors };
        kit.fit(match self {
            Wide | Flat | Widest | Row => size.transposed(),
            Small | Least if random.chance(50) => size.transposed(),
            _ => size,
        })
    }
}

impl Kit {
    /// The size within the judge's limits that is nearest to this one.
    pub fn fit(&self, size: Size) -> Size {
        let limits = &self.problem.limits;
        let clamp = |side: usize, range: &std::ops::RangeInclusive<usize>| {
            side.min(MOST_SIDE).clamp(*range.start(), *range.end())
        };
        let floors = clamp(size.floors, &limits.floors);
        let fewest = limits.cells.start().div_ceil(floors);
        let most = self.most_cells() / floors;
        if limits.is_square {
            let side = size.width.max(size.height).min(most.isqrt());
            let side = side.max(fewest.saturating_sub(1).isqrt() + 1);
            let side = clamp(clamp(side, &limits.width), &limits.height);
            return Size { width: side, height: side, floors };
        }
        // The longer side gives way, so that a thin map stays thin.
        let beside = |side: usize, other: usize, range| {
            clamp(side.min(most / other).max(fewest.div_ceil(other)), range)
        };
        let (mut width, mut height) =
            (clamp(size.width, &limits.width), clamp(size.height, &limits.height));
        if width >= height {
            width = beside(width, height, &limits.width);
        }
        height = beside(height, width, &limits.height);
        width = beside(width, height, &limits.width);
        Size { width, height, floors }
    }

    /// The most cells of a map whose answer can be read.
    pub(super) fn most_printable(&self) -> usize {
        match self.measures(Measure::Table) {
            true => MOST_RIGHT_OUTPUT / BYTES_A_DISTANCE,
            false => usize::MAX,
        }
    }

    /// The most cells of a map with a pattern.
    pub(super) fn most_cells(&self) -> usize {
        MOST_CELLS.min(self.most_printable()).min(*self.problem.limits.cells.end())
    }

    pub fn smallest(&self) -> Size {
        self.fit(Size { width: 1, height: 1, floors: 1 })
    }

    /// Where the limit is on the cells, this is about square.
    pub fn largest(&self) -> Size {
        let limits = &self.problem.limits;
        let floors = (*limits.floors.end()).min(MOST_CELLS.isqrt());
        let side = (self.most_cells() / floors).isqrt();
        let height = self.fit(Size { width: MOST_SIDE, height: side, floors }).height;
        let width = self.fit(Size { width: MOST_SIDE, height, floors }).width;
        self.fit(Size { width, height: MOST_SIDE, floors })
    }

    /// The allowed sizes with fewer cells than `size`, least first. Long thin maps are left out,
    /// unless it is one.
    pub fn sizes_below(&self, size: Size) -> Vec<Size> {
        let sides = || 1..=size.width.max(size.height) + 2;
        let planes = sides().flat_map(|width| sides().map(move |height| (width, height)));
        let all = planes.flat_map(|(width, height)| {
            (1..=size.floors).map(move |floors| Size { width, height, floors })
        });
        let areas = self.fewest_cells()..size.area();
        let mut sizes: Vec<Size> =
            all.filter(|it| areas.contains(&it.area()) && self.fit(*it) == *it).collect();
        sizes.sort_by_key(|size| size.area());
        sizes
    }
}
