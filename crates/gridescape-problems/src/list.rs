//! Cells that an input lists by their coordinates, or as rectangles, in place of rows.

use std::ops::{Range, RangeInclusive};

use gridescape::Board;

/// One line of a list: the cells that it covers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    /// The entry of the legend that they get.
    pub entry: u8,
    /// Its rows, from the top.
    pub rows: Range<usize>,
    /// Its columns.
    pub columns: Range<usize>,
}

/// The lines of an input that give the cells of one entry of the legend.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct List {
    /// That entry.
    pub entry: u8,
    /// How many lines it may have.
    pub lines: RangeInclusive<usize>,
    pub(crate) notation: Notation,
    /// Which of the notation's words each number of a line is.
    pub(crate) order: Vec<usize>,
}

/// A number of a line that is off the board: its place on the line, its word, and what it may be.
pub(crate) struct Stray {
    pub at: usize,
    pub word: &'static str,
    pub range: RangeInclusive<u64>,
}

/// How a line gives its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Cell,
    /// By its first and last rows and columns.
    Corners,
    /// By the grid lines around it, with y upwards.
    GridLines,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::Cell, Self::Corners, Self::GridLines];

    /// Rows come before columns, and the first of each before the last.
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Self::Cell => &["row", "column"],
            Self::Corners => &["top", "left", "bottom", "right"],
            Self::GridLines => &["y1", "x1", "y2", "x2"],
        }
    }
}

impl Patch {
    /// The index of each of its cells, on a board of this width.
    pub fn cells(&self, width: usize) -> impl Iterator<Item = usize> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |row| columns.clone().map(move |it| row * width + it))
    }
}

impl List {
    /// The most lines that one may have.
    pub const MOST_LINES: usize = 1 << 24;

    /// Whether a line may cover several cells, and so may overlap another.
    pub fn has_rectangles(&self) -> bool {
        self.notation != Notation::Cell
    }

    /// The words for the numbers of a line.
    pub(crate) fn line(&self) -> String {
        Vec::from_iter(self.order.iter().map(|&word| self.notation.words()[word])).join(" ")
    }

    /// The patch that a line of `numbers` gives on a board of this height and width.
    pub(crate) fn read(
        &self,
        numbers: &[u64],
        base: u64,
        sides: [usize; 2],
    ) -> Result<Patch, Stray> {
        let is_between = u64::from(self.notation == Notation::GridLines);
        let span = |axis: usize| {
            let mut ends = [0; 2];
            for (end, word) in [axis, (axis + 2) % self.order.len()].into_iter().enumerate() {
                let at = self.order.iter().position(|&it| it == word).unwrap_or(0);
                let (least, most) = match end {
                    0 => (base, base + sides[axis] as u64 - 1),
                    _ => (ends[0] + is_between, base + sides[axis] as u64 - 1 + is_between),
                };
                if !(least..=most).contains(&numbers[at]) {
                    let word = self.notation.words()[word];
                    return Err(Stray { at, word, range: least..=most });
                }
                ends[end] = numbers[at];
            }
            Ok((ends[0] - base) as usize..(ends[1] + 1 - is_between - base) as usize)
        };
        Ok(Patch { entry: self.entry, rows: self.upright(span(0)?, sides[0]), columns: span(1)? })
    }

    /// The numbers of the line for `patch`, on a board of this height.
    pub(crate) fn spell(&self, patch: &Patch, base: u64, height: usize) -> Vec<u64> {
        let (rows, columns) = (self.upright(patch.rows.clone(), height), &patch.columns);
        let inward = usize::from(self.notation != Notation::GridLines);
        let values = [rows.start, columns.start, rows.end - inward, columns.end - inward];
        self.order.iter().map(|&word| base + values[word] as u64).collect()
    }

    fn upright(&self, rows: Range<usize>, height: usize) -> Range<usize> {
        match self.notation {
            Notation::GridLines => height - rows.end..height - rows.start,
            _ => rows,
        }
    }

    /// Gives its entry to the cells of its `patches`. Sums of their corners keep the time linear.
    pub(crate) fn paint(&self, patches: &[Patch], board: &mut Board<u8>) {
        let stride = board.width + 1;
        let mut corners = vec![0_i32; stride * (board.height + 1)];
        for Patch { rows, columns, .. } in patches.iter().filter(|it| it.entry == self.entry) {
            for (row, sign) in [(rows.start, 1), (rows.end, -1)] {
                corners[row * stride + columns.start] += sign;
                corners[row * stride + columns.end] -= sign;
            }
        }
        let mut depths = vec![0; board.width];
        for (cells, corners) in board.cells.chunks_mut(board.width).zip(corners.chunks(stride)) {
            let mut change = 0;
            for ((cell, depth), corner) in cells.iter_mut().zip(&mut depths).zip(corners) {
                change += corner;
                *depth += change;
                *cell = if *depth > 0 { self.entry } else { *cell };
            }
        }
    }

    /// The lines that give `board` this list's cells: those of `hints` that still fit, and then new
    /// ones. They may cover the entries of `later` lists too.
    pub(crate) fn cover(&self, hints: &[Patch], board: &Board<u8>, later: &[List]) -> Vec<Patch> {
        let may_cover = |cell: usize| {
            board[cell] == self.entry || later.iter().any(|list| list.entry == board[cell])
        };
        let is_on_board =
            |patch: &Patch| patch.rows.end <= board.height && patch.columns.end <= board.width;
        let fits = |patch: &Patch| is_on_board(patch) && patch.cells(board.width).all(may_cover);
        let is_shaped = |patch: &&Patch| match patch.rows.len() * patch.columns.len() {
            0 => false,
            cells => cells == 1 || self.has_rectangles(),
        };
        let hints = hints.iter().filter(|it| it.entry == self.entry && is_on_board(it));
        let mut patches = Vec::from_iter(hints.filter(is_shaped).cloned());
        // A covered cell has this list's entry.
        let mut covered = Board::new(board.width, board.height, board.floors, !self.entry);
        if self.has_rectangles() {
            patches.retain(has_only(board, may_cover));
            self.paint(&patches, &mut covered);
        } else {
            let mut take =
                |cell: usize| std::mem::replace(&mut covered[cell], self.entry) != self.entry;
            patches.retain(|it| it.cells(board.width).all(|cell| may_cover(cell) && take(cell)));
        }
        for cell in board.find_all(self.entry) {
            if covered[cell] == self.entry {
                continue;
            }
            let (row, column) = (cell / board.width, cell % board.width);
            let patch = |rows, columns| Patch { entry: self.entry, rows, columns };
            let (mut bottom, mut right) = (row + 1, column + 1);
            while self.has_rectangles() && fits(&patch(row..bottom, right..right + 1)) {
                right += 1;
            }
            while self.has_rectangles() && fits(&patch(bottom..bottom + 1, column..right)) {
                bottom += 1;
            }
            patches.push(patch(row..bottom, column..right));
            patches[patches.len() - 1].cells(board.width).for_each(|it| covered[it] = self.entry);
        }
        if let Some(last) = patches.last().cloned().filter(|_| self.has_rectangles()) {
            patches.resize(patches.len().max(*self.lines.start()), last);
        }
        patches
    }
}

/// Tells in constant time whether all the cells of a patch on `board` pass `test`.
fn has_only(board: &Board<u8>, test: impl Fn(usize) -> bool) -> impl Fn(&Patch) -> bool {
    // At each corner, the cells above it and to its left that fail.
    let stride = board.width + 1;
    let mut sums = vec![0_u32; stride * (board.height + 1)];
    for row in 0..board.height {
        let mut in_row = 0;
        for column in 0..board.width {
            in_row += u32::from(!test(row * board.width + column));
            sums[(row + 1) * stride + column + 1] = sums[row * stride + column + 1] + in_row;
        }
    }
    move |Patch { rows, columns, .. }| {
        let above =
            |row: usize| sums[row * stride + columns.end] - sums[row * stride + columns.start];
        above(rows.end) == above(rows.start)
    }
}
