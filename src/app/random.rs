//! Randomness, all of it from the operating system.

use super::{Error, Result};
use crate::terms::Handful;

pub fn bytes<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Error::internal)?;
    Ok(bytes)
}

pub fn number() -> Result<u64> {
    bytes().map(u64::from_le_bytes)
}

/// A random secret for a session, a token or a link.
pub fn secret() -> Result<String> {
    bytes::<24>().map(hex::encode)
}

/// Hides the stones for a game's nigiri.
pub fn new_handful(game: i64) -> Result<Handful> {
    Ok(Handful::new(game, number()?, bytes()?))
}
