//! The row and the column of a grid index, by a multiplication where a division would be slow.

use crate::Level;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ruler {
    origin: u32,
    stride: u32,
    /// 2⁶⁴ over the stride, rounded up, which is exact for 32 bits (Lemire, Kaser and Kurz, 2019).
    reciprocal: u64,
}

impl Ruler {
    pub fn of(level: &Level) -> Self {
        let (origin, stride) = (level.grid.origin() as u32, level.grid.stride() as u32);
        Self { origin, stride, reciprocal: u64::MAX / u64::from(stride) + 1 }
    }

    #[inline(always)]
    pub fn lines(self, cell: u32) -> [u32; 2] {
        let offset = cell.wrapping_sub(self.origin);
        let row = ((u128::from(self.reciprocal) * u128::from(offset)) >> 64) as u32;
        [row, offset - row * self.stride]
    }
}
