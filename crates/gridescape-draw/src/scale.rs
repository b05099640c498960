//! How large a map is drawn, and where each cell lands.

use gridescape::{Direction, Position};

use super::scene::{Area, Point};

/// The most pixels that a side of a map may take.
pub const ROOM: usize = 1000;
/// The same, where that makes room for the runner's times, or other numbers.
pub const ROOM_FOR_TIMES: usize = 2400;
pub const LARGEST_CELL: usize = 48;
/// Smaller cells than this are plain colours.
pub const SMALLEST_FOR_ICONS: usize = 14;
pub const SMALLEST_FOR_NUMBERS: usize = 24;
/// The size of a marker on a map of plain colours, and the least that such a map is stretched to.
const MARKER: usize = 22;
const LARGEST_OUTSIDE: usize = 34;

#[derive(Clone, Copy)]
pub struct Scale {
    /// The map itself. Its gutter lies around it.
    pub area: Area,
    pub columns: usize,
    pub rows: usize,
    /// The width and height of a cell.
    pub cell: Point,
    /// The side of the square of cells that is averaged into one colour: 1 unless the map is huge.
    pub block: usize,
    /// The size of an icon.
    pub icon: f32,
    /// The size of the runner off the map.
    pub outside: f32,
    /// On each side, by [`Direction`]: room for the frame, for markers that overhang it, and for
    /// the runner.
    gutters: [f32; 4],
}

impl Scale {
    /// The largest scale with whole pixels at which a map fits in a square of side `room`.
    /// `way_out` is the side over which the route leaves, if it does.
    pub fn new((columns, rows): (usize, usize), room: usize, way_out: Option<Direction>) -> Self {
        let longest = columns.max(rows);
        let block = longest.div_ceil(room);
        let pixels = (room / longest).clamp(1, LARGEST_CELL);
        let has_icons = pixels >= SMALLEST_FOR_ICONS;
        let icon = if has_icons { pixels } else { MARKER };
        let side = |cells: usize| {
            let blocks = cells.div_ceil(block);
            (blocks * pixels.max(icon.div_ceil(blocks))) as f32
        };
        let (width, height) = (side(columns), side(rows));
        let outside = icon.min(LARGEST_OUTSIDE);
        let gutter = |side| match way_out {
            Some(way) if way == side => outside + 6,
            _ if has_icons => 4,
            _ => icon / 2,
        };
        Self {
            area: Area { corner: (0.0, 0.0), width, height },
            columns,
            rows,
            cell: (width / columns as f32, height / rows as f32),
            block,
            icon: icon as f32,
            outside: outside as f32,
            gutters: Direction::ALL.map(|side| gutter(side) as f32),
        }
    }

    /// This scale with the top left corner of its gutter at `corner`.
    pub fn at(mut self, corner: Point) -> Self {
        let [top, _, left, _] = self.gutters;
        self.area.corner = (corner.0 + left, corner.1 + top);
        self
    }

    /// The width and height, with the gutter.
    pub fn size(&self) -> Point {
        let [top, bottom, left, right] = self.gutters;
        (left + self.area.width + right, top + self.area.height + bottom)
    }

    /// The shorter side of a cell, which is stretched on a thin map.
    pub fn cell_side(&self) -> f32 {
        self.cell.0.min(self.cell.1)
    }

    pub fn has_icons(&self) -> bool {
        self.cell_side() >= SMALLEST_FOR_ICONS as f32
    }

    pub fn has_numbers(&self) -> bool {
        self.cell_side() >= SMALLEST_FOR_NUMBERS as f32
    }

    pub fn centre(&self, cell: Position) -> Point {
        self.ahead(cell, Direction::Right, 0.0)
    }

    /// The point `steps` on from the centre of `cell`. A step off the map ends mid-gutter.
    pub fn ahead(&self, cell: Position, direction: Direction, steps: f32) -> Point {
        let (down, right) = direction.delta();
        let along = |index: usize, sign: isize, cell: f32, side: f32| {
            let offset = (index as f32 + 0.5 + sign as f32 * steps) * cell;
            let beyond = offset - offset.clamp(0.0, side);
            offset - beyond + beyond / cell * self.gutters[direction as usize]
        };
        let Area { corner, width, height } = self.area;
        let x = along(cell.column, right, self.cell.0, width);
        (corner.0 + x, corner.1 + along(cell.row, down, self.cell.1, height))
    }
}
