//! The ground of a map whose cells are too small for icons: one colour for each block of cells.
//!
//! The cells are read once, so a frame of a huge map costs no more than one of a large map.

use gridescape::{Position, Terrain, Tile};

use super::footprints::{Passage, Stretch};
use super::look::{self, Rgb};
use super::scale::Scale;
use super::scene::{Shape, channels, from_channels, mix};
use super::story::Story;

/// Blends are rounded to multiples of this, since fewer colours make smaller files.
const COLOR_STEP: u8 = 12;

pub struct Mosaic {
    columns: usize,
    blocks: Vec<Block>,
}

#[derive(Clone, Copy)]
struct Block {
    cold: Rgb,
    burning: Rgb,
    /// Shaded by the runner's time, or else by the fire's.
    forecast: Rgb,
    /// When its first cell ignites.
    ignition: Option<u32>,
}

impl Mosaic {
    /// `side` is that of a block, in cells.
    pub fn new(story: &Story<'_>, side: usize, color_of: impl Fn(&Tile) -> Rgb) -> Self {
        let (width, height) = (story.level.width(), story.level.height());
        let span = |first: usize, end: usize| first..end.min(first + side);
        let mut blocks = Vec::new();
        for top in (0..height).step_by(side) {
            blocks.extend((0..width).step_by(side).map(|left| {
                let row_of = |row| span(left, width).map(move |column| Position::new(row, column));
                Block::new(story, &color_of, span(top, height).flat_map(row_of))
            }));
        }
        Self { columns: width.div_ceil(side), blocks }
    }

    /// The ground with the fire as it is at `second`, or else shaded by ignition time, and with
    /// `inlay` painted into it.
    pub fn draw(
        &self,
        scale: &Scale,
        second: Option<u64>,
        inlay: impl Iterator<Item = (Stretch, Rgb)>,
    ) -> Shape {
        let color_of = |block: &Block| match (block.ignition, second) {
            (_, None) => block.forecast,
            (Some(ignition), Some(second)) if u64::from(ignition) <= second => block.burning,
            _ => block.cold,
        };
        let mut pixels: Vec<Rgb> = self.blocks.iter().map(color_of).collect();
        let last = (self.blocks.len() / self.columns - 1, self.columns - 1);
        for (stretch, color) in inlay {
            let span = |from: usize, sign: isize, last: usize| {
                let to = from.saturating_add_signed(sign * stretch.length as isize);
                from.min(to) / scale.block..=last.min(from.max(to) / scale.block)
            };
            let (down, right) = match stretch.way {
                Passage::Step(direction) => direction.delta(),
                Passage::Leap(to) => {
                    pixels[to.row / scale.block * self.columns + to.column / scale.block] = color;
                    (0, 0)
                }
            };
            for row in span(stretch.from.row, down, last.0) {
                pixels[row * self.columns..][span(stretch.from.column, right, last.1)].fill(color);
            }
        }
        Shape::Bitmap { area: scale.area, columns: self.columns, pixels }
    }
}

impl Block {
    fn new(
        story: &Story<'_>,
        color_of: impl Fn(&Tile) -> Rgb,
        cells: impl Iterator<Item = Position>,
    ) -> Self {
        let (mut sums, mut count, mut first) = ([[0u64; 3]; 3], 0, None);
        let mut latest = [look::PAPER; 3];
        for cell in cells {
            let (tile, ignition) = (story.level.tile(cell), story.ignition(cell));
            let cold = color_of(tile);
            latest = match story.reach(cell).or_else(|| story.heat(cell)) {
                Some(shade) if tile.feature().is_none() => {
                    let share_of_ice = if tile.terrain() == Terrain::Ice { 0.5 } else { 0.0 };
                    let burning = ignition.map_or(cold, |_| story.spread().ground);
                    [cold, burning, mix(shade, cold, share_of_ice)]
                }
                _ => [cold; 3],
            };
            let values = latest.map(channels);
            let pairs = sums.as_flattened_mut().iter_mut().zip(values.as_flattened());
            pairs.for_each(|(sum, &value)| *sum += u64::from(value));
            count += 1;
            first = first.into_iter().chain(ignition).min();
        }
        let round = |value: u8| value.saturating_add(COLOR_STEP / 2) / COLOR_STEP * COLOR_STEP;
        let [cold, burning, forecast] = [0, 1, 2].map(|layer| {
            let average = sums[layer].map(|sum| (sum / count) as u8);
            let is_one_color = average == channels(latest[layer]);
            from_channels(if is_one_color { average } else { average.map(round) })
        });
        Self { cold, burning, forecast, ignition: first.map(|second| second as u32) }
    }
}
