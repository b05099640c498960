//! Hadlock's search as sweeps over rows of bits.
//!
//! Each move goes one nearer to the exit or one farther from it, as if there were no walls, so the
//! best route is the one with the fewest *detours*. The rows are swept farthest first. Each carries
//! its new cells towards the exit's column, and seeds its neighbours. The nearer ones have their
//! turn in this sweep and the farther in the next, so a sweep adds one detour.

use fearless_simd::Simd;

use crate::search::bits::{self, refill};
use crate::search::task::{Task, Unfit, Wanted};
use crate::{Level, Position};

/// The place of every row that is off the map or has no ground. Nothing in it is open.
const NOWHERE: u32 = 0;
const EXIT_PLACE: usize = 1;
/// What a row costs besides its words, in words.
const ROW_OVERHEAD: usize = 2;

#[derive(Debug, Default)]
pub(super) struct Sweep {
    /// The rows that lead to the exit's, nearest first. A row's index here is its *place*.
    order: Vec<u32>,
    /// For each row of the map, its place and its distance from the exit's.
    places: Vec<(u32, u32)>,
    /// By place: the places that a step or a jump leads to.
    neighbors: Vec<[u32; 4]>,
    /// By place: the words of the ground that is not reached, and then those of its seeds.
    rows: Vec<u64>,
    /// The places that have seeds, as bits.
    due: Vec<u64>,
    /// What the row that is being swept has gained.
    gained: Vec<u64>,
    /// For a route: the words of each place, by bit 1 of their cells' moves and distance together.
    /// Neighbours' moves differ by 1, so this tells the cell before from the cell after.
    trace: [Vec<u64>; 2],
}

impl Sweep {
    /// Whether `cell` took so many `moves`, given that it is next to one that took one more.
    #[inline(always)]
    pub fn is_reached(&self, cell: Position, moves: u64, exit: Position) -> bool {
        let (place, rows_away) = self.places[cell.row];
        let rank = moves as usize + rows_away as usize + cell.column.abs_diff(exit.column);
        bits::get(&self.trace[rank >> 1 & 1][place as usize * self.gained.len()..], cell.column)
    }

    /// The fewest moves to `exit`, where a floor lies `jump` rows from the next.
    #[inline(always)]
    pub fn moves<S: Simd>(
        &mut self,
        simd: S,
        Task { level, start, wanted, .. }: Task<'_>,
        exit: Position,
        jump: usize,
    ) -> Result<Option<u64>, Unfit> {
        self.order_rows(level, exit.row, jump as isize)?;
        let (place, rows_away) = self.places[start.row];
        let words = level.width().div_ceil(64);
        refill(&mut self.rows, self.order.len() * 2 * words, 0);
        for (open, &row) in self.rows.chunks_mut(2 * words).zip(&self.order).skip(EXIT_PLACE) {
            for (at, open) in open[..words].iter_mut().enumerate() {
                *open = bits::matching(simd, level, (row as usize, at), bits::is_ground);
            }
        }
        bits::mark(&mut self.due, self.order.len().div_ceil(64), [place as usize].into_iter());
        bits::set(&mut self.rows[(2 * place as usize + 1) * words..], start.column);
        self.gained.resize(words, 0);
        let traced = if wanted == Wanted::Route { self.order.len() * words } else { 0 };
        self.trace.iter_mut().for_each(|trace| refill(trace, traced, 0));

        // Past two words swept for each cell, the map is a maze.
        let mut effort = 2 * level.width() * level.height();
        let mut moves = u64::from(rows_away) + start.column.abs_diff(exit.column) as u64;
        while self.due.iter().any(|&places| places != 0) {
            for word in (0..self.due.len()).rev() {
                let mut nearer = u64::MAX;
                while let Some(bit) = (self.due[word] & nearer).checked_ilog2() {
                    let place = word * 64 + bit as usize;
                    self.sweep_row(place, exit.column);
                    if let Some(trace) =
                        self.trace[moves as usize >> 1 & 1].get_mut(place * words..)
                    {
                        trace.iter_mut().zip(&self.gained).for_each(|(word, new)| *word |= new);
                    }
                    if place == EXIT_PLACE && bits::get(&self.gained, exit.column) {
                        return Ok(Some(moves));
                    }
                    (nearer, effort) =
                        ((1 << bit) - 1, effort.saturating_sub(words + ROW_OVERHEAD));
                }
            }
            (moves, effort) = (moves + 2, effort.checked_sub(self.due.len()).ok_or(Unfit)?);
        }
        Ok(None)
    }

    /// A breadth-first search over the rows that have any ground.
    fn order_rows(&mut self, level: &Level, exit: usize, jump: isize) -> Result<(), Unfit> {
        let Self { order, places, neighbors, .. } = self;
        let has_ground =
            |row| (0..level.width()).any(|at| level.tile(Position::new(row, at)).is_ground());
        refill(places, level.height(), (NOWHERE, 0));
        places[exit] = (EXIT_PLACE as u32, 0);
        order.clear();
        order.extend([0, exit as u32]);
        refill(neighbors, 1, [NOWHERE; 4]);
        while let Some(&row) = order.get(neighbors.len()) {
            let (away, mut next_places) = (places[row as usize].1, [NOWHERE; 4]);
            for (down, next_place) in [-1, 1, -jump, jump].into_iter().zip(&mut next_places) {
                let next = (row as usize).wrapping_add_signed(down);
                let Some((place, distance)) = places.get_mut(next) else { continue };
                if *place == NOWHERE && has_ground(next) {
                    (*place, *distance) = (order.len() as u32, away + 1);
                    order.push(next as u32);
                } else if *place != NOWHERE && *distance == away {
                    // Such a move would be half a detour.
                    return Err(Unfit);
                }
                *next_place = *place;
            }
            neighbors.push(next_places);
        }
        Ok(())
    }

    /// Carries the seeds of a row towards the column `goal`, and seeds all that is next to them.
    #[inline(always)]
    fn sweep_row(&mut self, place: usize, goal: usize) {
        let Self { neighbors, rows, due, gained, .. } = self;
        let words = gained.len();
        let (open, seeds) = rows[2 * words * place..][..2 * words].split_at_mut(words);
        run_towards(goal, seeds, open, gained);
        let mut any = 0;
        for at in 0..words {
            let beside = |at: usize| gained.get(at).copied().unwrap_or(0);
            let ends = beside(at.wrapping_sub(1)) >> 63 | beside(at + 1) << 63;
            open[at] &= !gained[at];
            seeds[at] = (gained[at] << 1 | gained[at] >> 1 | ends) & open[at];
            any |= seeds[at];
        }
        due[place / 64] ^= u64::from(any == 0) << (place % 64);
        for next in neighbors[place].map(|next| next as usize) {
            let (open, seeds) = rows[2 * words * next..][..2 * words].split_at_mut(words);
            let mut any = 0;
            for at in 0..words {
                seeds[at] |= gained[at] & open[at];
                any |= gained[at] & open[at];
            }
            due[next / 64] |= u64::from(any != 0) << (next % 64);
        }
    }
}

/// Sets `gained` to the `seeds`, and all that is `open` on their way to the column `goal`.
#[inline(always)]
fn run_towards(goal: usize, seeds: &[u64], open: &[u64], gained: &mut [u64]) {
    let (middle, words) = (goal / 64, gained.len());
    let (left, right) = (u64::MAX >> (63 - goal % 64), u64::MAX << (goal % 64));
    let mut carry = 0;
    for at in 0..words {
        let way = if at == middle { left } else { u64::from(at < middle).wrapping_neg() };
        gained[at] = run_up(seeds[at] | carry, open[at] & way);
        carry = gained[at] >> 63;
    }
    carry = 0;
    for at in (0..words).rev().filter(|&at| at >= middle) {
        let cells =
            run_down(seeds[at] | carry, open[at] & if at == middle { right } else { u64::MAX });
        (gained[at], carry) = (gained[at] | cells, cells << 63);
    }
}

/// The carry of an addition runs through the open cells above each seed.
#[inline(always)]
fn run_up(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds & open) ^ open | seeds) & open
}

/// Kogge and Stone's fill.
#[inline(always)]
fn run_down(seeds: u64, mut open: u64) -> u64 {
    let mut cells = seeds & open;
    for by in [1, 2, 4, 8, 16, 32] {
        (cells, open) = (cells | cells >> by & open, open & open >> by);
    }
    cells
}
