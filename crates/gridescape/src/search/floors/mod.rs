//! The engine for floors: maps whose only jumps go one fixed number of rows up and down.
//!
//! A jump then keeps a cell's column, so whole rows of bits move at once. It wins where the front is
//! wide, and gives up on a maze, where a queue is quicker.

mod row_bfs;
mod sweep;

use fearless_simd::dispatch;
use row_bfs::RowBfs;
use sweep::Sweep;

use super::moves;
use super::retrace::{Costs, Retrace, Stance};
use super::task::{Answer, Escape, Task, Unfit};
use crate::{Feature, Level};

#[derive(Debug, Default)]
pub(super) struct Floors {
    row_bfs: RowBfs,
    sweep: Sweep,
    retrace: Retrace,
}

impl Floors {
    pub fn escape(&mut self, task @ Task { level, simd, .. }: Task<'_>) -> Answer {
        let Self { row_bfs, sweep, retrace } = self;
        let (jump, seconds) = stairs(level).zip(moves::seconds(level)).ok_or(Unfit)?;
        let mut exits = level.cells_with(&Feature::Exit);
        let (Some(exit), None) = (exits.next(), exits.next()) else { return Err(Unfit) };
        let is_narrow = level.width() <= 64;
        let moves = match is_narrow {
            true => dispatch!(simd, simd => row_bfs.moves(simd, task, exit, jump))?,
            false => dispatch!(simd, simd => sweep.moves(simd, task, exit, jump))?,
        };
        let is_reached = |Stance { cell, .. }, moves| match is_narrow {
            true => row_bfs.is_reached(cell, moves),
            false => sweep.is_reached(cell, moves, exit),
        };
        Ok(moves.map(|moves| Escape {
            time: task.clock + moves * seconds,
            route: (task.wanted)
                .route(|| retrace.route(task, (&[exit], moves), Costs::Even, is_reached)),
        }))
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
