//! The runner's front before each round, from which a route is found by playing rounds again.

use fearless_simd::Simd;

use super::window::{Blocks, LONGEST_STRIDE, Seeds, Tiling, Wave, color};
use crate::search::walk::bitmap::{Bitmap, Place, moved};
use crate::{Direction, Route};

#[derive(Clone, Copy, Debug)]
enum Advance {
    /// Cells that spread for some steps.
    Spread(Seeds, u8),
    /// A run along a corridor, to a cell.
    Leap { to: u32, direction: Direction, len: u32 },
    /// What follows belongs to the next round.
    Round,
}

#[derive(Debug, Default)]
pub(super) struct History {
    entries: Vec<Advance>,
    open: Blocks,
}

impl History {
    pub fn clear(&mut self) {
        self.entries.clear();
    }

    pub fn add_spread(&mut self, seeds: &[Seeds], steps: u64) {
        self.entries.push(Advance::Round);
        self.entries.extend(seeds.iter().map(|&seeds| Advance::Spread(seeds, steps as u8)));
    }

    /// `leaps` are where each ends, and its direction.
    pub fn add_leaps(&mut self, leaps: impl Iterator<Item = (usize, Direction)>, len: usize) {
        self.entries.push(Advance::Round);
        let len = len as u32;
        self.entries.extend(leaps.map(|(to, direction)| Advance::Leap {
            to: to as u32,
            direction,
            len,
        }));
    }

    /// The route to a cell of the last front. Any way of the right length from one front to the
    /// next will do: had the fire cut it, the fire would have its end too.
    #[inline(always)]
    pub fn route<S: Simd>(&mut self, simd: S, bitmap: &Bitmap, cell: usize) -> Route {
        self.open.copy(bitmap);
        let (tiling, mut place) = (Tiling::of(bitmap), bitmap.place(cell));
        let mut backwards = Route::new();
        let mut waves = [Wave::empty(simd); LONGEST_STRIDE as usize + 1];
        let mut is_round_done = false;
        for &entry in self.entries.iter().rev() {
            match entry {
                Advance::Round => is_round_done = false,
                _ if is_round_done => {}
                Advance::Leap { to, direction, len } => {
                    is_round_done = to as usize == bitmap.cell_at(place);
                    if is_round_done {
                        backwards.push_run(direction, len as usize);
                        place = moved(place, direction.opposite(), len as usize);
                    }
                }
                Advance::Spread(seeds, steps) => {
                    let Some(end) = tiling.within(seeds.window as usize, place) else { continue };
                    let waves = &mut waves[..=usize::from(steps)];
                    replay(simd, &self.open, seeds, (color(place) + usize::from(steps)) % 2, waves);
                    is_round_done = waves[usize::from(steps)].contains(end);
                    if is_round_done {
                        place = descend(&waves[..usize::from(steps)], end, place, &mut backwards);
                    }
                }
            }
        }
        backwards.reversed()
    }
}

/// Fills `waves` with where `seeds`, of `color`, can be after each number of steps.
#[inline(always)]
fn replay<S: Simd>(simd: S, open: &Blocks, seeds: Seeds, color: usize, waves: &mut [Wave<S>]) {
    let window = seeds.window as usize;
    let open = [Wave::of(open.load(simd, window, 0)), Wave::of(open.load(simd, window, 1))];
    let mut wave = Wave::in_core(simd, &seeds.cells);
    for (color, slot) in (color..).zip(waves) {
        *slot = wave;
        wave = wave
            .without(Wave::border(simd, color % 2))
            .neighbors(color % 2)
            .and(open[(color + 1) % 2]);
    }
}

/// Steps back through `waves` from `place`, which is `end` in their window.
#[inline(always)]
fn descend<S: Simd>(
    mut waves: &[Wave<S>],
    mut end: Place,
    mut place: Place,
    backwards: &mut Route,
) -> Place {
    while let Some(last) = waves.last() {
        let back = Direction::ALL.into_iter().find(|&way| last.contains(moved(end, way, 1)));
        let back = back.expect("each cell of a wave has a neighbour in the one before");
        let is_on_line =
            |&(wave, steps): &(&Wave<S>, usize)| wave.contains(moved(end, back, steps));
        let steps = 1 + waves.iter().rev().zip(1..).skip(1).take_while(is_on_line).count();
        (end, place) = (moved(end, back, steps), moved(place, back, steps));
        waves = &waves[..waves.len() - steps];
        backwards.push_run(back.opposite(), steps);
    }
    place
}
