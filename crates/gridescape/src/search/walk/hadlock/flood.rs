//! One layer of the search: a flood downhill.

use super::slopes::{Downhill, Slopes};
use crate::search::bits::push_if;
use crate::search::tiles::{LEFT_COLUMN, Patch, Plane, RIGHT_COLUMN, TOP_ROW, beside};

/// Floods from `front` and the wet cells as far downhill as they go, unless `visit` breaks off.
/// The steps uphill that this leaves are the new `front`.
#[inline(never)]
pub(super) fn flood<T>(
    plane: &mut Plane,
    slopes: &Slopes,
    front: &mut Vec<Patch>,
    mut visit: impl FnMut(Patch) -> Option<T>,
) -> Option<T> {
    front.drain(..).for_each(|patch| plane.wet(patch));
    let (per_row, mut across, mut down) = (plane.per_row, Downhill::default(), Downhill::default());
    while let Some(patch) = plane.visit(
        #[inline(always)]
        |Patch { tile, cells }, open| {
            across = slopes.columns.masks[(tile % per_row) as usize];
            down = slopes.rows.masks[(tile / per_row) as usize];
            fill(cells, open, across, down)
        },
    ) {
        if let Some(result) = visit(patch) {
            return Some(result);
        }
        let within = Patch { cells: beside(patch.cells), ..patch };
        push_if(front, within, plane.open(within) != 0);
        // The cells on a side all step the same way over it, and so do those of the tiles nearby,
        // which makes these branches easy to predict.
        let [left, right, above, below] = plane.crossings(patch);
        for (crossing, downhill) in [
            (left, across.backward & LEFT_COLUMN),
            (right, across.forward & RIGHT_COLUMN),
            (above, down.backward & TOP_ROW),
            (below, down.forward >> 56),
        ] {
            match downhill {
                0 => push_if(front, crossing, plane.open(crossing) != 0),
                _ => plane.wet(crossing),
            }
        }
    }
    None
}

/// All that `cells` reach by steps downhill over the `open` cells of one tile.
#[inline(always)]
fn fill(cells: u64, open: u64, across: Downhill, down: Downhill) -> u64 {
    // A step is a rotation of the word, and the cells that it may enter.
    let left = (63, (across.backward & !LEFT_COLUMN) >> 1);
    let right = (1, (across.forward & !RIGHT_COLUMN) << 1);
    let (up, down) = ((56, down.backward >> 8), (8, down.forward << 8));
    let only =
        |a: (u32, u64), b: (u32, u64)| if a.1 == 0 { Some(b) } else { (b.1 == 0).then_some(a) };
    match (only(left, right), only(up, down)) {
        (Some(sideways), Some(upright)) => fill_by(cells, open, [sideways, upright]),
        _ => fill_by(cells, open, [left, right, up, down]),
    }
}

#[inline(always)]
fn fill_by<const N: usize>(mut cells: u64, open: u64, steps: [(u32, u64); N]) -> u64 {
    let grow = |cells: u64| {
        steps.iter().fold(cells, |cells, &(by, into)| cells | cells.rotate_left(by) & (into & open))
    };
    loop {
        let before = grow(grow(cells));
        cells = grow(before);
        if cells == before {
            return cells;
        }
    }
}
