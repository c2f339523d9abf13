//! Numbers that look random, but follow from a seed.

/// SplitMix64's mixing.
pub fn mix(state: u64, part: usize) -> u64 {
    let mixed = (state ^ part as u64).wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, sides: usize) -> usize {
        self.0 = mix(self.0, 0);
        (self.0 % sides as u64) as usize
    }
}
