//! Dial's priority queue, for keys that never fall below the one last taken.
//!
//! Near keys each have a bucket in a ring, and a word tells which are in use. Far keys, which only
//! dear turns and jumps make, wait in a sorted map.

use std::collections::BTreeMap;

const RING: usize = u64::BITS as usize;

#[derive(Debug)]
pub struct Buckets<T> {
    ring: [Vec<T>; RING],
    is_used: u64,
    far: BTreeMap<u64, Vec<T>>,
    now: u64,
}

impl<T> Default for Buckets<T> {
    fn default() -> Self {
        Self { ring: std::array::from_fn(|_| Vec::new()), is_used: 0, far: BTreeMap::new(), now: 0 }
    }
}

impl<T> Buckets<T> {
    /// Empties the queue, for keys from `least` up.
    pub fn reset(&mut self, least: u64) {
        super::bits::set_bits(self.is_used).for_each(|bucket| self.ring[bucket].clear());
        self.far.clear();
        (self.is_used, self.now) = (0, least);
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, value: T) {
        if key - self.now < RING as u64 {
            self.ring[key as usize % RING].push(value);
            self.is_used |= 1 << (key % RING as u64);
        } else {
            self.push_far(key, value);
        }
    }

    /// Adds `values`, which all have one key.
    pub fn extend(&mut self, key: u64, values: &[T])
    where
        T: Copy,
    {
        if let Some((&first, rest)) = values.split_first() {
            self.push(key, first);
            match key - self.now < RING as u64 {
                true => self.ring[key as usize % RING].extend_from_slice(rest),
                false => self.far.entry(key).or_default().extend_from_slice(rest),
            }
        }
    }

    /// Adds `values`, each with the key `least` plus its `extra`, which is below 16.
    #[inline(always)]
    pub fn scatter(&mut self, least: u64, values: &[T], extra: impl Fn(&T) -> u8)
    where
        T: Copy,
    {
        if least + 16 - self.now > RING as u64 {
            return values.iter().for_each(|it| self.push(least + u64::from(extra(it)), *it));
        }
        let mut is_used = 0_u64;
        for value in values {
            let bucket = (least as usize + usize::from(extra(value))) % RING;
            self.ring[bucket].push(*value);
            is_used |= 1 << bucket;
        }
        self.is_used |= is_used;
    }

    /// Replaces `batch` with all that has the least key, and returns that key.
    pub fn take_next(&mut self, batch: &mut Vec<T>) -> Option<u64> {
        let wait = self.is_used.rotate_right((self.now % RING as u64) as u32).trailing_zeros();
        let near = (self.is_used != 0).then(|| self.now + u64::from(wait));
        let far = self.far.first_key_value().map(|(&key, _)| key);
        self.now = near.into_iter().chain(far).min()?;
        batch.clear();
        if near == Some(self.now) {
            batch.append(&mut self.ring[self.now as usize % RING]);
            self.is_used &= !(1 << (self.now % RING as u64));
        }
        if far == Some(self.now) {
            batch.extend(self.far.remove(&self.now).into_iter().flatten());
        }
        Some(self.now)
    }

    #[inline(never)]
    fn push_far(&mut self, key: u64, value: T) {
        self.far.entry(key).or_default().push(value);
    }
}
