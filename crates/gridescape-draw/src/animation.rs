//! Which moments an animation shows, and for how long.

use gridescape::Outcome;

use super::story::{Moment, Story, evenly};

const MOST_FRAMES: usize = 150;
/// The pixels of all frames together, which bound the work.
const MOST_PIXELS: usize = 80_000_000;
/// Times are in hundredths of a second.
const LONGEST_BEAT: usize = 30;
const SHORTEST_FRAME: usize = 6;
const RUNNING_TIME: usize = 1000;
const OPENING_PAUSE: u16 = 100;
pub const CLOSING_PAUSE: u16 = 250;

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
    let seconds = Vec::from_iter(evenly(last, most_frames(area)));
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
