//! A case as the questions see it: open cells and numbers, laid inside a frame.
//!
//! A *cell* is an index of the board, and a *spot* one of the framed copy. There every spot has all
//! its neighbours, so a search needs no bounds.

use gridescape::Feature;
use gridescape::internal::bit_rows::BitRows;

use super::finding::Finding;
use crate::case::Case;
use crate::problem::Problem;
use crate::symbol::Symbol;

/// In a table of steps: a spot that a search may enter, and one that it may not.
pub(super) const UNSEEN: u32 = Finding::NONE;
pub(super) const BLOCKED: u32 = UNSEEN - 1;

/// How much of a [`Finding`] a question must fill in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Reply,
    Whole,
}

pub(super) struct Ground<'a> {
    pub problem: &'a Problem,
    pub case: &'a Case,
    pub is_eight_way: bool,
    pub extent: Extent,
    /// What a step to each neighbour adds to a spot.
    steps: Vec<isize>,
    /// The spots of a row and of a floor, and the spot of the first cell.
    stride: usize,
    layer: usize,
    origin: usize,
}

impl<'a> Ground<'a> {
    pub fn new(problem: &'a Problem, case: &'a Case, is_eight_way: bool, extent: Extent) -> Self {
        let stride = case.board.width + 1;
        let layer = stride * (case.board.height + 1);
        let mut lengths = vec![1, stride];
        lengths.extend([stride - 1, stride + 1].into_iter().filter(|_| is_eight_way));
        lengths.extend((case.board.floors > 1).then_some(layer));
        let steps = lengths.iter().flat_map(|&length| [length as isize, -(length as isize)]);
        let origin = stride + 1 + if case.board.floors > 1 { layer } else { 0 };
        Self { problem, case, is_eight_way, extent, steps: steps.collect(), stride, layer, origin }
    }

    pub fn is_open(&self, cell: usize) -> bool {
        self.problem.legend[usize::from(self.case.board[cell])].tile.is_ground()
    }

    /// The cells whose entries of the legend pass `test`, which is given each with its index.
    pub fn bits(&self, test: impl Fn(usize, &Symbol) -> bool) -> BitRows {
        let entries = self.problem.legend.iter().enumerate().filter(|&(at, it)| test(at, it));
        let entries = Vec::from_iter(entries.map(|(entry, _)| entry as u8));
        let ranges =
            entries.chunk_by(|one, next| one + 1 == *next).map(|it| it[0]..=it[it.len() - 1]);
        BitRows::new(&self.case.board.cells, self.case.board.width, &Vec::from_iter(ranges))
    }

    /// The number in `cell`, which the file has been held to have.
    pub fn number(&self, cell: usize) -> i64 {
        self.problem.number_at(self.case, cell).unwrap_or(0)
    }

    /// The cells of the start and the goal, however the problem gives them.
    pub fn ends(&self) -> [Option<usize>; 2] {
        let (board, [start, goal]) = (&self.case.board, self.problem.places(self.case));
        [(start, Feature::Start), (goal, Feature::Exit)].map(|(place, mark)| {
            let is_marked = |&entry: &u8| self.problem.legend[usize::from(entry)].has(&mark);
            place.map(|it| board.index_of(it)).or_else(|| board.cells.iter().position(is_marked))
        })
    }

    pub fn neighbors(&self, spot: usize) -> impl Iterator<Item = usize> {
        self.steps.iter().map(move |&step| spot.wrapping_add_signed(step))
    }

    pub fn spot(&self, cell: usize) -> usize {
        self.row_start(cell / self.case.board.width) + cell % self.case.board.width
    }

    pub fn cell(&self, spot: usize) -> usize {
        let (board, offset) = (&self.case.board, spot - self.origin);
        let row = offset / self.layer * board.height + offset % self.layer / self.stride;
        row * board.width + offset % self.stride
    }

    fn row_start(&self, row: usize) -> usize {
        let height = self.case.board.height;
        self.origin + row / height * self.layer + row % height * self.stride
    }

    /// A value for each spot: that of its cell and the cell's entry, or else `outside`.
    pub fn lay<T: Clone>(&self, outside: T, value: impl Fn(usize, u8) -> T) -> Vec<T> {
        let board = &self.case.board;
        let mut spots = vec![outside; 2 * self.origin + board.floors * self.layer];
        for (row, entries) in board.rows().enumerate() {
            let values = (row * board.width..).zip(entries).map(|(cell, &it)| value(cell, it));
            spots[self.row_start(row)..].iter_mut().zip(values).for_each(|(spot, it)| *spot = it);
        }
        spots
    }

    /// A table of steps in which the open cells are unseen.
    pub fn unseen(&self) -> Vec<u32> {
        let is_open = self.problem.legend.iter().map(|symbol| symbol.tile.is_ground());
        let by_entry = Vec::from_iter(is_open.map(|it| if it { UNSEEN } else { BLOCKED }));
        self.lay(BLOCKED, |_, entry| by_entry[usize::from(entry)])
    }

    /// The marks of the cells, without the frame.
    pub fn strip(&self, spots: &[u32]) -> Vec<u32> {
        let board = &self.case.board;
        let mut cells = Vec::with_capacity(board.area());
        for row in 0..board.height * board.floors {
            let row = spots[self.row_start(row)..][..board.width].iter();
            cells.extend(row.map(|&mark| if mark == BLOCKED { Finding::NONE } else { mark }));
        }
        cells
    }

    /// Searches breadth-first from all of `queue`, and leaves in it every spot that it reaches, the
    /// nearest first.
    pub fn search(&self, steps: &mut [u32], queue: &mut Vec<u32>) {
        queue.iter().for_each(|&spot| steps[spot as usize] = 0);
        let mut done = 0;
        while let Some(&spot) = queue.get(done) {
            let further = steps[spot as usize] + 1;
            for next in self.neighbors(spot as usize) {
                if steps[next] == UNSEEN {
                    steps[next] = further;
                    queue.push(next as u32);
                }
            }
            done += 1;
        }
    }

    /// The spots from `spot` back to where a search began. Each is the first that will do.
    pub fn retrace(&self, steps: &[u32], spot: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(spot), |&spot| {
            let nearer = steps[spot].checked_sub(1)?;
            self.neighbors(spot).find(|&next| steps[next] == nearer)
        })
    }
}
