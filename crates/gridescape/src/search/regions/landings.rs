//! A level's jumps as masked rotations from one tile into others.

use fearless_simd::dispatch;

use crate::Level;
use crate::search::moves;
use crate::search::tiles::{LEFT_COLUMN, Patch, Plane};

/// The tiles that move together, which the compiler puts in vectors.
const LANES: usize = 16;

/// The cells that one move takes into one tile.
#[derive(Clone, Copy, Debug)]
struct Share {
    /// Added to the tile that they leave, with wrapping.
    offset: u32,
    cells: u64,
    rotation: u32,
}

#[derive(Debug, Default)]
pub(super) struct Landings {
    /// In the order of their offsets.
    shares: Vec<Share>,
}

impl Landings {
    pub fn plan(&mut self, level: &Level, plane: &Plane) {
        self.shares.clear();
        for (down, across) in moves::jumps(level).map(|it| (it.to.down, it.to.right)) {
            for (tile_down, rows, down) in split(down) {
                let rows = u64::from_le_bytes(std::array::from_fn(|row| 0xff * (rows >> row & 1)));
                self.shares.extend(split(across).map(|(tile_right, columns, right)| Share {
                    offset: (tile_down * plane.per_row as i32 + tile_right) as u32,
                    cells: rows & (LEFT_COLUMN * u64::from(columns)),
                    rotation: (down * 8 + right).rem_euclid(64) as u32,
                }));
            }
        }
        self.shares.sort_unstable_by_key(|share| share.offset);
    }

    /// Wets every cell that a move from `flooded` lands on.
    pub fn seed(&self, simd: fearless_simd::Level, flooded: &[Patch], plane: &mut Plane) {
        dispatch!(simd, _ => for from in flooded.chunks(LANES) {
            self.land(from, plane);
        });
    }

    #[inline(always)]
    fn land(&self, from: &[Patch], plane: &mut Plane) {
        let mut cells = [0; LANES];
        cells.iter_mut().zip(from).for_each(|(lane, patch)| *lane = patch.cells);
        for shares in self.shares.chunk_by(|one, two| one.offset == two.offset) {
            let mut landed = [0; LANES];
            for share in shares {
                for lane in 0..LANES {
                    landed[lane] |= (cells[lane] & share.cells).rotate_left(share.rotation);
                }
            }
            for (patch, &cells) in from.iter().zip(&landed) {
                plane.wet(Patch { tile: patch.tile.wrapping_add(shares[0].offset), cells });
            }
        }
    }
}

/// The one or two tiles that a move `by` some lines takes them into: how far off each is, the lines
/// that go there as bits, and how far they move within it.
fn split(by: i32) -> impl Iterator<Item = (i32, u8, i32)> {
    let (tile, within) = (by.div_euclid(8), by.rem_euclid(8));
    let staying = 0xff >> within;
    [(tile, staying, within), (tile + 1, !staying, within - 8)].into_iter().filter(|it| it.1 != 0)
}
