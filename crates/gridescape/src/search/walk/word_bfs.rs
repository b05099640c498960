//! Breadth-first search on a map so small that all its cells are the bits of one number.
//!
//! The bits lie as the grid's codes do, so there is nothing to set up. It gives the time alone.

use fearless_simd::{dispatch, prelude::*, u8x64};

use crate::level::palette::{FLOOR, OUTSIDE, SPECIAL};
use crate::search::bits::is_ground;
use crate::search::task::{Task, Unfit, Wanted};
use crate::{Edge, Feature, Level, Terrain, Win};

type Cells = u128;

pub(in crate::search) fn time(task: Task<'_>) -> Result<Option<u64>, Unfit> {
    let Task { level, state: None, wanted: Wanted::Time, .. } = task else { return Err(Unfit) };
    let row = level.grid.stride();
    if row >= 64 || row * level.height() > Cells::BITS as usize || level.rules().win != Win::Exit {
        return Err(Unfit);
    }
    dispatch!(task.simd, simd => search(simd, level))
}

#[inline(always)]
fn search<S: Simd>(simd: S, level: &Level) -> Result<Option<u64>, Unfit> {
    let (grid, frame) = (&level.grid, [OUTSIDE; 64]);
    let blocks = grid.codes()[grid.origin()..].as_chunks().0;
    let codes = [
        u8x64::load_array_ref(simd, &blocks[0]),
        u8x64::load_array_ref(simd, blocks.get(1).unwrap_or(&frame)),
    ];

    let (mut open, mut fireproof, mut fire, mut goals) = (matching(codes, FLOOR + 1), 0, 0, 0);
    for (code, tile) in (SPECIAL..=u8::MAX).zip(&level.palette.tiles()[SPECIAL.into()..]) {
        let cells = matching(codes, code);
        match tile.feature() {
            _ if tile.terrain() != Terrain::Floor || tile.cost() != 1 => continue,
            None | Some(Feature::Start) => {}
            Some(Feature::Exit) => goals |= cells,
            Some(Feature::Fire) => fire |= cells,
            Some(_) => continue,
        }
        open |= cells;
        fireproof |= if tile.is_fireproof() { cells } else { 0 };
    }
    // Any tile that was passed over leaves a gap here.
    if open != join(is_ground(codes[0]), is_ground(codes[1])) {
        return Err(Unfit);
    }

    let (row, inside) = (grid.stride(), !matching(codes, OUTSIDE));
    let border = inside & !(inside << 1 & inside >> 1 & inside << row & inside >> row);
    let doorsteps = if level.edge() == Edge::Exit { border } else { 0 };
    goals |= if level.edge() == Edge::Border { border } else { 0 };

    let neighbors =
        |cells: Cells| cells << 1 | cells >> 1 | cells << (row % 64) | cells >> (row % 64);
    let (mut runner, mut time) = (1 << (grid.index(level.start()) - grid.origin()), 0);
    let mut unburnt = open & !fireproof;
    while runner & (goals | doorsteps) == 0 {
        if runner == 0 {
            return Ok(None);
        }
        (unburnt, open) = (unburnt & !fire, open & !(fire | runner));
        fire = neighbors(fire) & unburnt;
        (runner, time) = (neighbors(runner) & open & !fire, time + 1);
    }
    Ok(Some(time + u64::from(runner & goals == 0)))
}

#[inline(always)]
fn matching<S: Simd>([low, high]: [u8x64<S>; 2], code: u8) -> Cells {
    join(low.simd_eq(code).to_bitmask(), high.simd_eq(code).to_bitmask())
}

fn join(low: u64, high: u64) -> Cells {
    Cells::from(high) << 64 | Cells::from(low)
}
