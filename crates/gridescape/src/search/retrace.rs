//! A best route from an engine that has found only when each cell is first reached.
//!
//! The moves that lose no time lead back from the exit along just the fastest routes, which are
//! most often a small part of what was searched. A breadth-first search over them finds the one with
//! the fewest moves. Where every move takes the same time, any of them will do.

use super::moves;
use super::task::Task;
use crate::{Move, Offset, Position, Route};

/// What moves cost, in the unit of the engine's times.
#[derive(Clone, Copy)]
pub(super) enum Costs {
    /// Each move costs 1.
    Even,
    /// A jump costs 1, and a walk nothing.
    Jumps,
    /// A move costs its fee and its cell. A change of axis adds `turn`, unless that is 0.
    Cells { fee: u64, turn: u64 },
}

/// A cell, and the axis of the moves in it where turns cost: 0 across, or 1 down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stance {
    pub cell: Position,
    pub axis: usize,
}

/// A stance on a fastest route, kept small.
#[derive(Clone, Copy, Debug)]
struct Waypoint {
    time: u64,
    row: u32,
    column: u32,
    axis: u8,
    /// The index of the move that goes on, and that of the waypoint where it ends, or `EXIT`.
    action: u16,
    onward: u32,
}

const EXIT: u32 = u32::MAX;

impl Waypoint {
    fn new(Stance { cell, axis }: Stance, time: u64, action: usize, onward: u32) -> Self {
        let (row, column) = (cell.row as u32, cell.column as u32);
        Self { time, row, column, axis: axis as u8, action: action as u16, onward }
    }

    fn cell(self) -> Position {
        Position::new(self.row as usize, self.column as usize)
    }
}

#[derive(Debug, Default)]
pub(super) struct Retrace {
    /// Each move, and the offset that undoes it.
    moves: Vec<(Move, Offset)>,
    queue: Vec<Waypoint>,
}

impl Retrace {
    /// A best route to one of `exits`, which is reached at `time`. `take` tells whether a stance is
    /// first reached at a time. Unless the costs are even, it must say so only once.
    #[inline(always)]
    pub fn route(
        &mut self,
        Task { level, start, .. }: Task<'_>,
        (exits, time): (&[Position], u64),
        costs: Costs,
        mut take: impl FnMut(Stance, u64) -> bool,
    ) -> Route {
        let Self { moves, queue } = self;
        let free = moves::all(level).filter(|&(.., charges)| charges == 0);
        moves.clear();
        moves.extend(free.map(|(action, to, _)| (action, Offset::new(-to.down, -to.right))));
        let turn = if let Costs::Cells { turn, .. } = costs { turn } else { 0 };

        queue.clear();
        for &cell in exits {
            let stances = (0..=usize::from(turn > 0)).map(|axis| Stance { cell, axis });
            let reached = stances.filter(|&stance| take(stance, time));
            queue.extend(reached.map(|stance| Waypoint::new(stance, time, 0, EXIT)));
        }
        let mut done = 0;
        while queue[done].cell() != start {
            let (cell, axis, time) =
                (queue[done].cell(), queue[done].axis.into(), queue[done].time);
            let cost = match costs {
                Costs::Even => 1,
                Costs::Jumps => 0,
                Costs::Cells { fee, .. } => fee + moves::entry(level, level.tile(cell)),
            };
            for (index, &(action, back)) in moves.iter().enumerate() {
                let is_dear = matches!((costs, action), (Costs::Jumps, Move::Jump(_)));
                let before = level.shifted(cell, back).zip(time.checked_sub(cost + is_dear as u64));
                let is_along = turn == 0 || usize::from(back.right == 0) == axis;
                let Some((cell, time)) = before.filter(|_| is_along) else { continue };
                let mut reach = |axis, time| {
                    let stance = Stance { cell, axis };
                    if take(stance, time) {
                        queue.push(Waypoint::new(stance, time, index, done as u32));
                    }
                };
                reach(axis, time);
                if turn > 0 && time >= turn {
                    reach(1 - axis, time - turn);
                } else if matches!(costs, Costs::Even) && queue.len() > done + 1 {
                    break;
                }
            }
            done += 1;
        }
        let way = std::iter::successors(queue.get(done), |it| queue.get(it.onward as usize));
        way.filter(|it| it.onward != EXIT).map(|it| moves[usize::from(it.action)].0).collect()
    }
}
