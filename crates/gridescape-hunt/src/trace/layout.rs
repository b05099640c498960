//! The ways in which a program's numbers may name a cell.

use gridescape::Board;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    axes: Axes,
    /// The number of the first row and column: 1 where there is a frame.
    base: i64,
}

/// Each is the place of a value in a note.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Axes {
    Apart {
        floor: Option<usize>,
        row: usize,
        column: usize,
    },
    /// A row times a stride, plus a column.
    Flat(usize, Stride),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stride {
    /// The map's width, and so much more.
    Width(i64),
    Fixed(i64),
}

impl Layout {
    /// For notes of so many values, from a source that has these `numbers` in it.
    pub fn all(slots: usize, has_floors: bool, numbers: &[i64]) -> Vec<Self> {
        let mut axes = Vec::new();
        for (row, column) in (0..slots).flat_map(|row| (0..slots).map(move |column| (row, column)))
        {
            let floors = (0..slots).filter(|it| ![row, column].contains(it)).map(Some);
            let floors = if has_floors { floors.collect() } else { vec![None] };
            let apart = floors.into_iter().map(|floor| Axes::Apart { floor, row, column });
            axes.extend(apart.filter(|_| row != column));
        }
        let strides = (0..3).map(Stride::Width).chain(numbers.iter().copied().map(Stride::Fixed));
        axes.extend(strides.flat_map(|stride| (0..slots).map(move |it| Axes::Flat(it, stride))));
        axes.into_iter().flat_map(|axes| [0, 1].map(|base| Self { axes, base })).collect()
    }

    pub fn uses(self, slot: usize) -> bool {
        match self.axes {
            Axes::Apart { floor, row, column } => {
                [floor, Some(row), Some(column)].contains(&Some(slot))
            }
            Axes::Flat(own, _) => own == slot,
        }
    }

    /// The cell that `values` name, unless one is unknown. All outside is the cell after the last.
    pub fn cell(self, values: &[Option<i64>], board: &Board<u8>) -> Option<usize> {
        let value = |slot: usize| *values.get(slot)?;
        let [width, height, floors] = [board.width, board.height, board.floors].map(|it| it as i64);
        let (floor, row, column, rows) = match self.axes {
            Axes::Apart { floor, row, column } => {
                (floor.map_or(Some(self.base), value)?, value(row)?, value(column)?, height)
            }
            Axes::Flat(slot, stride) => {
                let stride = match stride {
                    Stride::Width(more) => width + more,
                    Stride::Fixed(stride) => stride,
                };
                (self.base, value(slot)? / stride, value(slot)? % stride, height * floors)
            }
        };
        let [floor, row, column] = [floor, row, column].map(|it| it.saturating_sub(self.base));
        let sides = [(floor, floors), (row, rows), (column, width)];
        let is_inside = sides.iter().all(|(at, side)| (0..*side).contains(at));
        Some(if is_inside {
            ((floor * height + row) * width + column) as usize
        } else {
            board.area()
        })
    }
}
