//! Scenes as GIF.
//!
//! All frames share one palette, and each holds only the pixels that changed. A cell catches fire
//! once, so a whole animation costs little more than two stills.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::look::Rgb;
use super::raster;
use super::scene::{Scene, channels};

const UNCHANGED: u8 = u8::MAX;

/// A looping GIF of the scene of each frame. There is at least one, and all have the same size.
pub fn write<T>(frames: &[(T, u16)], scene_of: impl Fn(&T) -> Scene) -> Result<Vec<u8>> {
    let last = frames.len() - 1;
    let samples = [0, last / 2, last].map(|index| scene_of(&frames[index].0));
    let (width, height) = (samples[0].width.try_into()?, samples[0].height.try_into()?);
    let mut palette = ColorTable::new(samples.iter().flat_map(raster::pixels));
    let mut encoder = Encoder::new(Vec::new(), width, height, palette.colors.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for (frame, delay) in frames {
        let next = palette.indices(&raster::pixels(&scene_of(frame)));
        encoder.write_frame(&Frame { delay: *delay, ..difference(&shown, &next, width.into()) })?;
        shown = next;
    }
    Ok(encoder.into_inner()?)
}

/// The band of rows that differ, transparent where they do not.
fn difference(shown: &[u8], next: &[u8], width: usize) -> Frame<'static> {
    let rows = || shown.chunks(width).zip(next.chunks(width));
    let top = rows().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = rows().rposition(|(old, new)| old != new).unwrap_or(0);
    let band = top * width..(bottom + 1) * width;
    let pairs = shown[band.clone()].iter().zip(&next[band]);
    Frame {
        top: top as u16,
        width: width as u16,
        height: (bottom + 1 - top) as u16,
        buffer: pairs.map(|(old, &new)| if *old == new { UNCHANGED } else { new }).collect(),
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

/// The commonest colours, exactly: a quantiser made for photographs would shift the flat ones.
struct ColorTable {
    /// The last is a stand-in for [`UNCHANGED`].
    colors: Vec<[u8; 3]>,
    nearest: HashMap<Rgb, u8>,
}

impl ColorTable {
    /// Nearer colours than this look alike, so only the commoner one is kept.
    const ALIKE: u32 = 8 * 8;

    fn new(pixels: impl Iterator<Item = Rgb>) -> Self {
        let mut counts = HashMap::<Rgb, usize>::new();
        for run in pixels.collect::<Vec<_>>().chunk_by(Rgb::eq) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(color, count)| (Reverse(count), color));
        let mut colors = Vec::new();
        for color in counts.into_iter().map(|(color, _)| channels(color)) {
            if colors.len() < UNCHANGED.into()
                && colors.iter().all(|&kept| distance(kept, color) > Self::ALIKE)
            {
                colors.push(color);
            }
        }
        colors.resize(usize::from(UNCHANGED) + 1, colors[0]);
        Self { colors, nearest: HashMap::new() }
    }

    fn indices(&mut self, pixels: &[Rgb]) -> Vec<u8> {
        let mut indices = Vec::with_capacity(pixels.len());
        for run in pixels.chunk_by(Rgb::eq) {
            let index = self.nearest.entry(run[0]).or_insert_with(|| {
                let gap = |&index: &u8| distance(self.colors[usize::from(index)], channels(run[0]));
                (0..UNCHANGED).min_by_key(gap).unwrap_or(0)
            });
            indices.resize(indices.len() + run.len(), *index);
        }
        indices
    }
}

/// Squared.
fn distance(one: [u8; 3], other: [u8; 3]) -> u32 {
    one.into_iter().zip(other).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
}
