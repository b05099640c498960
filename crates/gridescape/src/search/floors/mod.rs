//! The engine for floors: maps whose only jumps go one fixed number of rows up and down.
//!
//! A jump then keeps a cell's column, so whole rows of bits move at once. It wins where the front is
//! wide, and gives up on a maze, where a queue is quicker. It gives times alone.

mod row_bfs;
mod sweep;

use fearless_simd::dispatch;
use row_bfs::RowBfs;
use sweep::Sweep;

use super::moves;
use super::task::{Task, Unfit};
use crate::{Feature, Level};

#[derive(Debug, Default)]
pub(super) struct Floors {
    row_bfs: RowBfs,
    sweep: Sweep,
}

impl Floors {
    pub fn time(&mut self, Task { level, simd, .. }: Task<'_>) -> Result<Option<u64>, Unfit> {
        let (jump, seconds) = stairs(level).zip(moves::seconds(level)).ok_or(Unfit)?;
        let mut exits = level.cells_with(&Feature::Exit);
        let (Some(exit), None) = (exits.next(), exits.next()) else { return Err(Unfit) };
        let moves = match level.width() {
            ..=64 => dispatch!(simd, simd => self.row_bfs.moves(simd, level, exit, jump)),
            _ => dispatch!(simd, simd => self.sweep.moves(simd, level, exit, jump)),
        };
        Ok(moves?.map(|moves| moves * seconds))
    }
}

/// How many rows a floor lies from the next, if this engine handles the level.
fn stairs(level: &Level) -> Option<usize> {
    let rules = level.rules();
    let [one, other] = rules.jumps[..] else { return None };
    let are_stairs = [one, other].iter().all(|it| it.charges == 0 && it.to.right == 0)
        && one.to.down == -other.to.down;
    (are_stairs && rules.walk.is_some() && !rules.edge_is_exit())
        .then_some((one.to.down.unsigned_abs() as usize).min(level.height()))
}
