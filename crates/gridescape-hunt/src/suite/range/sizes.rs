//! The sizes among which the ends of every range are looked for.

use std::ops::RangeInclusive;

use gridescape_design::cases::{Size, Spec};

use super::stock::Stock;

/// A limit on the cells is met exactly only by some sides, so this many are tried at each end.
const SIDES_AT_AN_END: usize = 1024;
const FLOORS_AT_AN_END: usize = 16;
/// A side is tried with up to so many lines more than it needs, for a border or a start.
const SPARE_LINES: usize = 3;

/// Allowed sizes: those at the ends of each side's range, and those at which the cells just meet a
/// limit or just hold the pieces.
pub fn candidates(spec: &Spec) -> Vec<Size> {
    let (limits, stock) = (&spec.limits, Stock::new(spec));
    let (fewest, most) = limits.cells.clone().into_inner();
    let need = stock.need(spec.smallest());
    let areas =
        [fewest, need, roomy(need), most, stock.capacity().min(most), spec.most_printable()];
    let near = |length: usize| length..=length.saturating_add(SPARE_LINES);

    let planes = near(*limits.width.start())
        .flat_map(|width| near(*limits.height.start()).map(move |height| width * height));
    let mut sizes = Vec::new();
    for floors in ladder(&limits.floors, FLOORS_AT_AN_END).chain(planes.map(|it| most / it)) {
        if !limits.floors.contains(&floors) {
            continue;
        }
        let sized = |width, height| Size { width, height, floors };
        let roots = areas.into_iter().flat_map(|area| near((area / floors).isqrt()));
        let sides =
            |range| ladder(range, SIDES_AT_AN_END).chain(roots.clone().filter(|&it| it > 0));
        let beside = |side: usize, range: &RangeInclusive<usize>| {
            let inside = side.saturating_sub(2).max(1);
            let lengths = areas.map(|area| area / floors / side).into_iter();
            lengths.chain([need / floors / inside, *range.start(), *range.end()]).flat_map(near)
        };
        if limits.is_square {
            sizes.extend(sides(&limits.width).map(|side| sized(side, side)));
        } else {
            for width in sides(&limits.width) {
                sizes.extend(beside(width, &limits.height).map(|height| sized(width, height)));
            }
            for height in sides(&limits.height) {
                sizes.extend(beside(height, &limits.width).map(|width| sized(width, height)));
            }
        }
    }
    let is_allowed =
        |it: &Size| limits.width.contains(&it.width) && limits.height.contains(&it.height);
    let area = |it: &Size| it.width.saturating_mul(it.height).saturating_mul(it.floors);
    sizes.retain(|it| is_allowed(it) && limits.cells.contains(&area(it)));
    // Of equal areas the squarest comes first, since it is the likeliest to have an escape.
    sizes.sort_unstable_by_key(|it| (it.area(), it.width.abs_diff(it.height), it.width, it.floors));
    sizes.dedup();
    sizes
}

/// The cells of a small map on which so many pieces leave room to move.
pub fn roomy(pieces: usize) -> usize {
    pieces.saturating_mul(3).max(36)
}

/// Some numbers at each end of `range`, and doublings between them.
fn ladder(range: &RangeInclusive<usize>, run: usize) -> impl Iterator<Item = usize> {
    let doublings = std::iter::successors(Some(*range.start()), |it| it.checked_mul(2));
    let ends = range.clone().take(run).chain((range.start() + run..=*range.end()).rev().take(run));
    ends.chain(doublings.take_while(|it| it < range.end()))
}
