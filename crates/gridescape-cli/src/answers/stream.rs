//! Any input, read by one thread at a time.

use std::sync::Mutex;

use anyhow::Result;
use gridescape::Level;
use gridescape_hunt::locking::lock;

use super::in_order::Feed;
use crate::input::Input;

/// Small maps are batched up to this many cells, so that threads seldom meet at a lock.
const BATCH_CELLS: usize = 1 << 16;
/// What a map costs besides its cells, in cells.
const MAP_OVERHEAD: usize = 1 << 8;

pub struct Stream(Mutex<StreamState>);

struct StreamState {
    input: Input,
    maps_read: usize,
    is_done: bool,
}

impl Stream {
    /// The maps of `input` but for the first `skipped`.
    pub fn new(mut input: Input, skipped: usize) -> Result<Self> {
        for _ in 0..skipped {
            input.next().transpose()?.into_iter().for_each(|level| input.recycle(level));
        }
        Ok(Self(Mutex::new(StreamState { input, maps_read: skipped, is_done: false })))
    }
}

impl Feed for Stream {
    fn refill(&self, batch: &mut Vec<Level>) -> Option<(usize, Result<()>)> {
        let mut state = lock(&self.0);
        if state.is_done {
            return None;
        }
        batch.drain(..).for_each(|level| state.input.recycle(level));
        let (mut cells, mut read) = (0, Ok(()));
        // Maps in hand are answered before waiting for more, which may be typed one by one.
        while !state.is_done && (batch.is_empty() || cells < BATCH_CELLS && state.input.is_ready())
        {
            match state.input.next() {
                Some(Ok(level)) => {
                    cells += level.width() * level.height() + MAP_OVERHEAD;
                    batch.push(level);
                }
                Some(Err(error)) => (state.is_done, read) = (true, Err(error)),
                None => state.is_done = true,
            }
        }
        let before = state.maps_read;
        state.maps_read += batch.len();
        Some((before, read))
    }
}
