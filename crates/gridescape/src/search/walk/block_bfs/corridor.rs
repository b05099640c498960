//! Finding straight corridors one cell wide, a word at a time where they run along a row.

use super::front::Front;
use super::window::{Blocks, Tiling};
use crate::Direction;
use crate::search::bits::get;
use crate::search::walk::bitmap::{Bitmap, Place, moved};

pub(super) const MOST_LEAPERS: usize = 8;
pub(super) const SHORTEST_LEAP: usize = 32;

/// Whose cell it is, where, and its one way on.
type Leaper = (usize, Place, Direction);

/// Each cell of the fronts with its one way on, and how far all of them can run.
pub(super) fn leapers(
    bitmap: &Bitmap,
    landmarks: &[u64],
    open: &Blocks,
    fronts: &[Front; 2],
    color: usize,
) -> Option<([Option<Leaper>; MOST_LEAPERS], usize)> {
    let mut leapers = [None; MOST_LEAPERS];
    let mut slots = leapers.iter_mut();
    for (whose, front) in fronts.iter().enumerate() {
        for seeds in &front.seeds {
            let from = seeds.lone_cell(Tiling::of(bitmap), color)?;
            let is_open = |&way: &Direction| {
                let next = bitmap.cell_at(from).wrapping_add(bitmap.offsets()[way as usize]);
                get(&bitmap.open, next) && open.contains(moved(from, way, 1))
            };
            let mut ways = Direction::ALL.into_iter().filter(is_open);
            let (Some(way), None) = (ways.next(), ways.next()) else { return None };
            *slots.next()? = Some((whose, from, way));
        }
    }
    // Looking further only when all are clear keeps the looking in step with the leap.
    let mut most = 8 * SHORTEST_LEAP;
    loop {
        let len = leapers.iter().flatten().fold(most, |most, &(_, from, way)| {
            length(bitmap, landmarks, bitmap.cell_at(from), way, most)
        });
        if len < most || leapers[0].is_none() {
            return Some((leapers, len));
        }
        most *= 8;
    }
}

/// How many cells after `cell`, up to `most`, are open, no landmark, and walled on both sides.
fn length(
    bitmap: &Bitmap,
    landmarks: &[u64],
    mut cell: usize,
    direction: Direction,
    most: usize,
) -> usize {
    let (open, row) = (&bitmap.open[..], bitmap.words_per_row);
    let offset = bitmap.offsets()[direction as usize];
    if matches!(direction, Direction::Up | Direction::Down) {
        let is_bare = |_: &usize| {
            cell = cell.wrapping_add(offset);
            get(open, cell) && !(get(open, cell - 1) | get(open, cell + 1) | get(landmarks, cell))
        };
        return (0..most).take_while(is_bare).count();
    }
    let mut count = 0;
    loop {
        let next = cell.wrapping_add(offset.wrapping_mul(count + 1));
        let (word, bit) = (next / 64, next % 64);
        let bare = open[word] & !(landmarks[word] | open[word - row] | open[word + row]);
        let (run, in_word) = match direction {
            Direction::Right => ((bare >> bit).trailing_ones() as usize, 64 - bit),
            _ => ((bare << (63 - bit)).leading_ones() as usize, bit + 1),
        };
        count += run;
        if run < in_word || count >= most {
            return count.min(most);
        }
    }
}
