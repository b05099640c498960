//! Leaping along straight corridors one cell wide, a word at a time where they run along a row.

use super::BlockBfs;
use crate::Direction;
use crate::search::bits::get;
use crate::search::task::Wanted;
use crate::search::walk::bitmap::{Bitmap, Place, moved};
use crate::search::walk::query::RUNNER;

const MOST_LEAPERS: usize = 8;
const SHORTEST_LEAP: usize = 32;

/// Whose cell it is, where, and its one way on.
type Leaper = (usize, Place, Direction);

impl BlockBfs {
    /// Moves both fronts by up to `most` steps, if all their cells are in straight corridors.
    ///
    /// The cells leapt over stay open, so two that meet head on may pass each other. Each then
    /// finds no goal and no turning before the cell by which the other came in, and that is closed.
    #[inline(never)]
    pub(super) fn leap(&mut self, bitmap: &Bitmap, most: u64) -> bool {
        let Some((leapers, len)) = self.leapers(bitmap) else { return false };
        let len = most.min(len as u64) as usize;
        if len < SHORTEST_LEAP {
            return false;
        }
        self.fronts.iter_mut().for_each(|front| front.seeds.clear());
        let mut landings = [None; MOST_LEAPERS];
        for (landing, &(whose, from, way)) in landings.iter_mut().zip(leapers.iter().flatten()) {
            let to = moved(from, way, len);
            self.open.replace(moved(from, way, len - 1), false);
            if self.open.replace(to, false) {
                self.fronts[whose].add(to);
                *landing = (whose == RUNNER).then_some((bitmap.cell_at(to), way));
            }
        }
        if self.wanted == Some(Wanted::Route) {
            self.history.add_leaps(landings.into_iter().flatten(), len);
        }
        (self.color, self.time) = ((self.color + len) % 2, self.time + len as u64);
        true
    }

    /// Each cell of the fronts with its one way on, and how far all of them can run.
    fn leapers(&self, bitmap: &Bitmap) -> Option<([Option<Leaper>; MOST_LEAPERS], usize)> {
        let mut leapers = [None; MOST_LEAPERS];
        let mut slots = leapers.iter_mut();
        for (whose, front) in self.fronts.iter().enumerate() {
            for seeds in &front.seeds {
                let from = seeds.lone_cell(self.layout, self.color)?;
                let is_open = |&way: &Direction| {
                    let next = bitmap.cell_at(from).wrapping_add(bitmap.offsets()[way as usize]);
                    get(&bitmap.open, next) && self.open.contains(moved(from, way, 1))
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
                length(bitmap, &self.landmarks, bitmap.cell_at(from), way, most)
            });
            if len < most || leapers[0].is_none() {
                return Some((leapers, len));
            }
            most *= 8;
        }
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
