//! Seeded random choices that are the same on every machine.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub struct Random(SplitMix64);

impl Random {
    pub fn new(seed: usize) -> Self {
        Self(SplitMix64::seed_from_u64(seed as u64))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    /// A number from `least` to `most`, inclusive.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// `None` if there is nothing to pick.
    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    pub fn one_of<T, const N: usize>(&mut self, items: [T; N]) -> T {
        self.pick(items).unwrap()
    }

    pub fn rank(&mut self) -> &'static str {
        self.one_of(["4d", "2d", "1d", "1k", "2k", "3k", "5k", "8k", "12k", "20k"])
    }

    /// A one-word name that a rating file does not respell. Duplicates are rare.
    pub fn name(&mut self) -> String {
        let first = self.one_of(["Ba", "De", "Fi", "Go", "Ha", "Ke", "Lu", "Mo", "Ni", "Pa", "Ro", "Su", "Te", "Vi"]);
        let syllables = ["ba", "de", "fi", "go", "la", "me", "ni", "po", "ra", "se", "ti", "vo", "wa", "zu"];
        [first, self.one_of(syllables), self.one_of(syllables), self.one_of(syllables)].concat()
    }
}
