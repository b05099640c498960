//! A bucket queue, for keys that never fall below the one last taken.
//!
//! Near keys each have a bucket in a ring, and far keys wait in a heap. Buckets are chains of small
//! chunks from one pool, and the chunk freed last is used first, so the queue stays in the cache.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use memchr::memchr;

use super::bits::refill;

const RING: usize = 2048;
const CHUNK: usize = 32;

#[derive(Debug, Default)]
pub struct Buckets<T: Ord> {
    now: u64,
    /// For each bucket, where it ends in `pool` and 1; or 0 in both, if it has no chunk.
    ends: Vec<u32>,
    is_used: Vec<u8>,
    /// Chunk 0 is never used.
    pool: Vec<T>,
    /// For each chunk, where the one before it in its bucket ends.
    earlier: Vec<u32>,
    /// Where the free chunks begin.
    free: Vec<u32>,
    far: BinaryHeap<Reverse<(u64, T)>>,
}

impl<T: Copy + Default + Ord> Buckets<T> {
    /// Empties the queue, for keys from `least` up.
    pub fn reset(&mut self, least: u64) {
        self.now = least;
        refill(&mut self.ends, RING, 0);
        refill(&mut self.is_used, RING, 0);
        refill(&mut self.earlier, 1, 0);
        self.free.clear();
        self.far.clear();
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, value: T) {
        if key - self.now >= RING as u64 {
            return self.far.push(Reverse((key, value)));
        }
        let bucket = key as usize % RING;
        let mut end = self.ends[bucket];
        if (end as usize).is_multiple_of(CHUNK) {
            end = self.add_chunk(bucket);
        }
        self.pool[end as usize] = value;
        self.ends[bucket] = end + 1;
    }

    /// Replaces `batch` with all that has the least key, and returns that key.
    pub fn take_next(&mut self, batch: &mut Vec<T>) -> Option<u64> {
        let (wrapped, ahead) = self.is_used.split_at(self.now as usize % RING);
        let wait = memchr(1, ahead).or_else(|| Some(ahead.len() + memchr(1, wrapped)?));
        let far = self.far.peek().map(|&Reverse((key, _))| key);
        self.now = wait.map(|wait| self.now + wait as u64).into_iter().chain(far).min()?;
        Some(self.take_again(batch))
    }

    /// Replaces `batch` with all that has the key last taken, and returns that key.
    pub fn take_again(&mut self, batch: &mut Vec<T>) -> u64 {
        batch.clear();
        let bucket = self.now as usize % RING;
        self.is_used[bucket] = 0;
        let mut end = std::mem::take(&mut self.ends[bucket]) as usize;
        while end != 0 {
            let chunk = (end - 1) / CHUNK;
            batch.extend_from_slice(&self.pool[chunk * CHUNK..end]);
            self.free.push((chunk * CHUNK) as u32);
            end = self.earlier[chunk] as usize;
        }
        while self.far.peek().is_some_and(|&Reverse((key, _))| key == self.now) {
            batch.extend(self.far.pop().map(|Reverse((_, value))| value));
        }
        self.now
    }

    /// Returns where the new chunk begins.
    #[inline(never)]
    fn add_chunk(&mut self, bucket: usize) -> u32 {
        let start = self.free.pop().unwrap_or_else(|| {
            self.earlier.push(0);
            self.pool.resize(self.pool.len().max(self.earlier.len() * CHUNK), T::default());
            ((self.earlier.len() - 1) * CHUNK) as u32
        });
        self.earlier[start as usize / CHUNK] = self.ends[bucket];
        self.is_used[bucket] = 1;
        start
    }
}
