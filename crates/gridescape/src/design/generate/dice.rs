//! Random choices that are the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64, index: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&index.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to `bound`, which must fit 32 bits; 0 if `bound` is.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    /// One of `choices`, each as likely as its weight.
    pub fn weighted<T: Copy>(&mut self, choices: &[(usize, T)]) -> T {
        let mut left = self.below(choices.iter().map(|(weight, _)| weight).sum());
        let chosen = choices.iter().find(|&&(weight, _)| {
            let is_hit = left < weight;
            left = left.saturating_sub(weight);
            is_hit
        });
        chosen.expect("some weight is above 0").1
    }

    /// A number that is half as likely to pass each further `half_life`.
    pub fn decaying(&mut self, half_life: u64) -> u64 {
        let halvings = self.0.next_u32().trailing_zeros();
        u64::from(halvings) * half_life + self.below(half_life as usize) as u64
    }
}
