//! A story as frames, and frames as GIF.
//!
//! All frames share one palette, and each holds only the pixels that changed. A cell catches fire
//! once, so a whole animation costs little more than two stills.

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Result;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use gridescape::Outcome;

use super::look::Rgb;
use super::raster;
use super::scene::{Scene, channels};
use super::story::{Moment, Story, spread};

const MOST_FRAMES: usize = 150;
/// The pixels of all frames together, which bound the work.
const MOST_PIXELS: usize = 80_000_000;
/// Times are in hundredths of a second.
const LONGEST_BEAT: usize = 30;
const SHORTEST_FRAME: usize = 6;
const RUNNING_TIME: usize = 1000;
const OPENING_PAUSE: u16 = 100;
pub const CLOSING_PAUSE: u16 = 250;
const UNCHANGED: u8 = u8::MAX;

/// The moments to show on a page of `area` pixels, each with how long it stays.
pub fn frames(story: &Story<'_>, area: usize) -> Vec<(Moment, u16)> {
    let most = most_frames(area);
    let beats = story.beats(most);
    let beat_time = beat_time(beats.len());
    let parts = (beat_time / SHORTEST_FRAME).min(most / beats.len());
    let mut frames = vec![(beats[0], OPENING_PAUSE)];
    for (before, &after) in beats.iter().zip(&beats[1..]) {
        // The runner glides into the next cell, and only then do the fire and the clock move on.
        let parts = if after.steps == before.steps + 1 { parts } else { 1 };
        let Moment { second, charges, .. } = *before;
        let glide = (1..parts).map(|part| {
            let lag = 1.0 - part as f32 / parts as f32;
            Moment { lag, second, charges, outcome: Outcome::Unfinished, ..after }
        });
        frames.extend(glide.chain([after]).map(|moment| (moment, (beat_time / parts) as u16)));
    }
    frames.last_mut().into_iter().for_each(|(_, time)| *time = CLOSING_PAUSE);
    frames
}

/// The same for the seconds up to `last`, with nothing that glides.
pub fn seconds(last: u64, area: usize) -> Vec<(u64, u16)> {
    let seconds = Vec::from_iter(spread(last, most_frames(area)));
    let time = |second| match second {
        _ if second == last => CLOSING_PAUSE,
        0 => OPENING_PAUSE,
        _ => beat_time(seconds.len()) as u16,
    };
    seconds.iter().map(|&second| (second, time(second))).collect()
}

fn most_frames(area: usize) -> usize {
    (MOST_PIXELS / area).clamp(2, MOST_FRAMES)
}

fn beat_time(beats: usize) -> usize {
    (RUNNING_TIME / beats).clamp(SHORTEST_FRAME, LONGEST_BEAT)
}

/// A looping GIF of the scene of each frame. There is at least one, and all have the same size.
pub fn gif<T>(frames: &[(T, u16)], scene_of: impl Fn(&T) -> Scene) -> Result<Vec<u8>> {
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
