//! Seeded random numbers. Events store their seeds, so these values must never change between releases.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Hashes `part` into `state`. Fold it over several parts to get a random number that depends on them all.
pub fn mix(state: u64, part: usize) -> u64 {
    SplitMix64::seed_from_u64(state ^ part as u64).next_u64()
}

/// A sequence of random numbers, in which each number is the seed of the next.
pub struct SeededRng(pub u64);

impl SeededRng {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = mix(self.0, 0);
        (self.0 % limit as u64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_seed_gives_the_released_numbers() {
        assert_eq!(
            [mix(0, 0), mix(42, 7), mix(u64::MAX, 1)],
            [16294208416658607535, 17864077645780634326, 17519071339639777313]
        );
        let mut rng = SeededRng(42);
        assert_eq!([1000; 4].map(|limit| rng.below(limit)), [413, 668, 950, 243]);
    }
}
