//! A picture as a list of shapes, back to front, which each file format draws in its own way.

use gridescape::Direction;

use super::look::{INK, Pictogram, Rgb};

/// Pixels from the left and from the top.
pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub corner: Point,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub color: Rgb,
    pub is_bold: bool,
    pub anchor: Anchor,
}

/// Lines have round ends and corners.
#[derive(Clone, Copy)]
pub struct Pen {
    pub color: Rgb,
    pub width: f32,
    pub opacity: f32,
    /// The lengths of a dash and of a gap.
    pub dash: Option<[f32; 2]>,
}

pub enum Shape {
    Rect(Area, Rgb),
    Lines(Vec<Vec<Point>>, Pen),
    /// `tint` colours the layers that have no colour of their own.
    Icon {
        icon: Pictogram,
        centre: Point,
        size: f32,
        tint: Rgb,
        /// Where its right side is turned.
        toward: Direction,
    },
    /// The point is on the baseline.
    Text(String, Point, TextStyle),
    /// Rows of `columns` colours, stretched over the area without smoothing.
    Bitmap {
        area: Area,
        columns: usize,
        pixels: Vec<Rgb>,
    },
}

pub struct Scene {
    pub width: u32,
    pub height: u32,
    /// What it shows, for those who cannot see it.
    pub description: String,
    pub shapes: Vec<Shape>,
}

impl Area {
    pub fn square(centre: Point, side: f32) -> Self {
        Self { corner: (centre.0 - side / 2.0, centre.1 - side / 2.0), width: side, height: side }
    }

    /// Its edge, moved outwards by `margin`, as a closed line.
    pub fn outline(self, margin: f32) -> Vec<Point> {
        let (left, top) = (self.corner.0 - margin, self.corner.1 - margin);
        let (right, bottom) = (left + self.width + 2.0 * margin, top + self.height + 2.0 * margin);
        vec![(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    }
}

impl TextStyle {
    pub const fn plain(size: f32, color: Rgb) -> Self {
        Self { size, color, is_bold: false, anchor: Anchor::Start }
    }

    pub const fn bold(size: f32, color: Rgb) -> Self {
        Self { is_bold: true, ..Self::plain(size, color) }
    }

    pub const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }
}

impl Pen {
    pub const fn solid(color: Rgb, width: f32) -> Self {
        Self { color, width, opacity: 1.0, dash: None }
    }
}

impl Shape {
    pub fn icon(icon: Pictogram, centre: Point, size: f32) -> Self {
        Self::turned(icon, centre, size, Direction::Right)
    }

    pub fn turned(icon: Pictogram, centre: Point, size: f32, toward: Direction) -> Self {
        Self::Icon { icon, centre, size, tint: INK, toward }
    }

    /// Digits and capitals are centred on the point both ways.
    pub fn centred(text: String, (x, y): Point, style: TextStyle) -> Self {
        Self::Text(text, (x, y + (style.size * 0.36).round()), style.anchored(Anchor::Middle))
    }
}

/// How far clockwise `direction` is from the right.
pub fn degrees(direction: Direction) -> f32 {
    match direction {
        Direction::Right => 0.0,
        Direction::Down => 90.0,
        Direction::Left => 180.0,
        Direction::Up => 270.0,
    }
}

pub fn channels(color: Rgb) -> [u8; 3] {
    let [_, red, green, blue] = color.to_be_bytes();
    [red, green, blue]
}

pub fn from_channels([red, green, blue]: [u8; 3]) -> Rgb {
    Rgb::from_be_bytes([0, red, green, blue])
}

/// The colour that lies `share` of the way from `from` to `to`.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let (from, to) = (channels(from).map(f32::from), channels(to).map(f32::from));
    from_channels([0, 1, 2].map(|i| (from[i] + (to[i] - from[i]) * share + 0.5) as u8))
}
