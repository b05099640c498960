//! The moves of a level as a careful programmer would write them for a general search: flat arrays,
//! a fire search first, and whole slides as edges.

use std::collections::{BTreeSet, VecDeque};

use gridescape::{Color, Edge, Feature, Level, Terrain};

use crate::searches::{Graph, State};

#[derive(Clone, Copy, Default)]
struct Cell {
    is_ground: bool,
    is_ice: bool,
    is_exit: bool,
    catches_fire: bool,
    cost: u32,
    gives: u8,
    needs: u8,
}

/// Knows what the benchmark's maps have: no holes, up to eight items, and a wall or exits around. A
/// state is a cell, above the bits of the items held.
pub struct Model {
    cells: Vec<Cell>,
    stride: usize,
    sources: Vec<usize>,
    levers: Vec<(usize, u8)>,
    exit: Option<usize>,
    start: State,
    states: usize,
    is_uniform: bool,
    cheapest: u32,
    item_bits: usize,
}

impl Model {
    pub fn new(level: &Level) -> Self {
        let stride = level.width() + 2;
        let is_open = level.edge() == Edge::Exit;
        let outside = Cell { is_ground: is_open, is_exit: is_open, cost: 1, ..Cell::default() };
        let mut cells = vec![outside; stride * (level.height() + 2)];
        let (mut sources, mut levers, mut exit, mut start) = (Vec::new(), Vec::new(), None, 0);
        let colors = BTreeSet::from_iter(level.features().filter_map(|(_, it)| it.color()));
        let key = |color| 1 << colors.range::<&Color, _>(..color).count();
        for position in level.positions() {
            let (tile, index) =
                (level.tile(position), (position.row + 1) * stride + position.column + 1);
            let (is_ground, is_ice) = (tile.is_ground(), tile.terrain() == Terrain::Ice);
            let catches_fire = is_ground && !tile.is_fireproof();
            let cell = &mut cells[index];
            *cell = Cell { is_ground, is_ice, catches_fire, cost: tile.cost(), ..Cell::default() };
            match tile.feature() {
                Some(Feature::Start) => start = index,
                Some(Feature::Fire) => sources.push(index),
                Some(Feature::Exit) => (cell.is_exit, exit) = (true, Some(index)),
                Some(Feature::Key(color)) => cell.gives = key(color),
                Some(Feature::Door(color)) => cell.needs = key(color),
                Some(Feature::Lever) => {
                    cell.gives = 1 << (levers.len() + colors.len());
                    levers.push((index, cell.gives));
                }
                _ => {}
            }
        }
        let ground = || cells.iter().filter(|cell| cell.is_ground);
        let is_uniform = ground().all(|cell| !cell.is_ice && cell.cost == 1);
        let cheapest = ground().map(|cell| cell.cost).min().unwrap_or(0);
        let item_bits = levers.len() + colors.len();
        let (start, states) = (start << item_bits, cells.len() << item_bits);
        Self {
            cells,
            stride,
            sources,
            levers,
            exit,
            start,
            states,
            is_uniform,
            cheapest,
            item_bits,
        }
    }

    #[inline]
    fn split(&self, state: State) -> (usize, u8) {
        (state >> self.item_bits, (state & ((1 << self.item_bits) - 1)) as u8)
    }
}

impl Graph for Model {
    type Moves = [Option<(State, u32)>; 4];

    fn start(&self) -> State {
        self.start
    }

    fn states(&self) -> usize {
        self.states
    }

    fn is_uniform(&self) -> bool {
        self.is_uniform
    }

    fn burn(&self) -> Vec<u32> {
        let mut burn = vec![u32::MAX; if self.sources.is_empty() { 0 } else { self.cells.len() }];
        self.sources.iter().for_each(|&source| burn[source] = 0);
        let mut queue = VecDeque::from(self.sources.clone());
        while let Some(cell) = queue.pop_front() {
            for next in [cell - self.stride, cell - 1, cell + 1, cell + self.stride] {
                if self.cells[next].catches_fire && burn[next] == u32::MAX {
                    burn[next] = burn[cell] + 1;
                    queue.push_back(next);
                }
            }
        }
        burn
    }

    #[inline]
    fn moves(&self, burn: &[u32], state: State, clock: u32) -> Self::Moves {
        let (from, held) = self.split(state);
        [-(self.stride as isize), -1, 1, self.stride as isize].map(|step| {
            let (mut at, mut held, mut clock) = (from, held, clock);
            loop {
                let next = self.cells[at.wrapping_add_signed(step)];
                if !next.is_ground || next.needs & !held != 0 {
                    break;
                }
                (at, held, clock) =
                    (at.wrapping_add_signed(step), held | next.gives, clock + next.cost);
                if burn.get(at).is_some_and(|&second| clock >= second) {
                    return None;
                }
                if !next.is_ice {
                    break;
                }
            }
            (at != from).then(|| (at << self.item_bits | usize::from(held), clock))
        })
    }

    #[inline]
    fn is_win(&self, state: State) -> bool {
        let (cell, held) = self.split(state);
        self.cells[cell].is_exit && self.levers.iter().all(|(_, lever)| held & lever != 0)
    }

    /// The straight-line time to the way out, by way of the worst lever left.
    fn estimate(&self, state: State) -> u32 {
        let (cell, held) = self.split(state);
        let (row, column) = (cell / self.stride, cell % self.stride);
        let between = |a: usize, b: usize| {
            (a / self.stride).abs_diff(b / self.stride)
                + (a % self.stride).abs_diff(b % self.stride)
        };
        let steps =
            self.exit.map_or(row.min(column).min(self.stride - 1 - row.max(column)), |exit| {
                let unpulled = self.levers.iter().filter(|(_, lever)| held & lever == 0);
                unpulled
                    .map(|&(lever, _)| between(cell, lever) + between(lever, exit))
                    .max()
                    .unwrap_or(between(cell, exit))
            });
        steps as u32 * self.cheapest
    }
}
