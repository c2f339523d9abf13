//! Draws colours for an even game, with a hash commitment that anyone can check.

use sha2::{Digest, Sha256};

use crate::text::keywords;

const MOST_STONES: u64 = 20;

keywords! {
    ColourMethod, "colours" {
        /// The pairing balances each player's Black and White games.
        Assigned = "assigned",
        Lots = "lots",
        /// A right guess takes Black.
        Nigiri = "nigiri",
        /// Whoever wins the guess chooses.
        NigiriChoice = "nigiri-choice",
    }
}

keywords! {
    Parity, "parity" {
        Odd = "odd",
        Even = "even",
    }
}

/// The hidden stones of a nigiri. The hash of `preimage` is published before the guess, and the text itself afterwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Handful {
    preimage: String,
    stones: u8,
}

impl Handful {
    /// `chance` picks the number of stones. The nonce keeps the hash from giving that number away.
    pub fn new(game: i64, chance: u64, nonce: [u8; 16]) -> Self {
        let stones = 1 + (chance % MOST_STONES) as u8;
        Self { preimage: format!("teai-nigiri-v1|game-{game}|{stones}|{}", hex::encode(nonce)), stones }
    }

    pub fn from_preimage(preimage: String) -> Option<Self> {
        let stones = preimage.split('|').nth(2)?.parse().ok()?;
        Some(Self { preimage, stones })
    }

    pub fn preimage(&self) -> &str {
        &self.preimage
    }

    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(&self.preimage))
    }

    pub fn stones(&self) -> u8 {
        self.stones
    }

    pub fn parity(&self) -> Parity {
        if self.stones % 2 == 1 { Parity::Odd } else { Parity::Even }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_commitment_is_the_hash_of_the_published_text() {
        let handful = Handful::new(42, 16, std::array::from_fn(|i| i as u8));
        assert_eq!(handful.preimage(), "teai-nigiri-v1|game-42|17|000102030405060708090a0b0c0d0e0f");
        assert_eq!(handful.commitment(), "1e70a1e7c8acf7be915577d536547a92cf9756ea9cd1172283b90b80785d12e6");
        assert_eq!(handful.parity(), Parity::Odd);
        assert_eq!(Handful::from_preimage(handful.preimage().to_owned()), Some(handful));
    }
}
