//! A bucket queue, for keys that never fall below the one last taken.
//!
//! Near keys each have a bucket in a ring, and far keys wait in a radix heap. Buckets are chains of
//! small chunks from one pool, and the chunk freed last is used first, so the queue stays in the cache.

use memchr::{memchr, memchr_iter};

use super::bits::{refill, set_bits};

const RING: usize = 2048;
const CHUNK: usize = 32;

#[derive(Debug, Default)]
pub struct Buckets<T> {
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
    /// By the highest bit in which their keys differ from `far_base`. Each has its least key first.
    far: Vec<Vec<(u64, T)>>,
    far_base: u64,
    /// A bit for each of those that has any.
    far_used: u64,
}

impl<T: Copy + Default> Buckets<T> {
    /// Empties the queue, for keys from `least` up.
    pub fn reset(&mut self, least: u64) {
        self.ends.resize(RING, 0);
        self.is_used.resize(RING, 0);
        for bucket in memchr_iter(1, &self.is_used) {
            self.ends[bucket] = 0;
        }
        self.is_used.fill(0);
        refill(&mut self.earlier, 1, 0);
        self.free.clear();
        set_bits(self.far_used).for_each(|bit| self.far[bit].clear());
        (self.now, self.far_base, self.far_used) = (least, least, 0);
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, value: T) {
        if key - self.now >= RING as u64 {
            return self.push_far(key, value);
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
        let lowest = self.far_used.trailing_zeros() as usize;
        let far = self.far.get(lowest).map(|list| list[0].0);
        self.now = wait.map(|wait| self.now + wait as u64).into_iter().chain(far).min()?;
        if far == Some(self.now) {
            self.bring_near(lowest);
        }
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
        self.now
    }

    fn push_far(&mut self, key: u64, value: T) {
        let bit = (key ^ self.far_base).ilog2() as usize;
        if self.far.len() <= bit {
            self.far.resize_with(bit + 1, Vec::new);
        }
        let list = &mut self.far[bit];
        let last = list.len();
        list.push((key, value));
        if key < list[0].0 {
            list.swap(0, last);
        }
        self.far_used |= 1 << bit;
    }

    /// Shares out the far list whose least key is due among the ring and the lists below it.
    fn bring_near(&mut self, bit: usize) {
        let mut list = std::mem::take(&mut self.far[bit]);
        (self.far_base, self.far_used) = (self.now, self.far_used ^ 1 << bit);
        list.drain(..).for_each(|(key, value)| self.push(key, value));
        self.far[bit] = list;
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::Buckets;

    #[test]
    fn batches_are_those_of_a_sorted_map() {
        let (mut random, mut queue, mut batch) =
            (ChaCha8Rng::seed_from_u64(1), Buckets::default(), Vec::new());
        for reach in [3, 2049, 5000, 1 << 20, 1 << 40].repeat(20) {
            let (mut now, mut plain) = (random.next_u64() >> 20, BTreeMap::<_, Vec<_>>::new());
            queue.reset(now);
            for value in 0..2000 {
                let key = now + random.next_u64() % reach / [1, 1, 4096][value % 3];
                queue.push(key, value);
                plain.entry(key).or_default().push(value);
                if random.next_u32() % 5 < 2 {
                    now = queue.take_next(&mut batch).unwrap();
                    batch.sort_unstable();
                    assert_eq!(Some((now, batch.clone())), plain.pop_first());
                }
            }
        }
    }
}
