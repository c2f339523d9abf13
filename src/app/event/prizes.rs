//! Changing one of an event's prizes.

use crate::app::{Actor, App, Error, Restricted, Result, fingerprint};
use crate::text::msg;
use crate::tournament::{Prize, Prizes};

/// Names one prize of the list as it now is. Equal prizes have different keys, and a key is good for one change.
pub fn prize_key(prizes: &Prizes, at: usize) -> i64 {
    fingerprint(&(at, &prizes.list))
}

pub fn find_prize(prizes: &Prizes, key: i64) -> Option<usize> {
    (0..prizes.list.len()).find(|&at| prize_key(prizes, at) == key)
}

impl App {
    /// Puts `new` in the place of the prize with this key, or with `None` removes that prize.
    pub fn replace_prize(&self, actor: &Actor, slug: &str, key: i64, new: Option<Prize>) -> Result<()> {
        let mut found = find_prize(&self.event(actor, slug)?.directed()?.settings().prizes, key);
        if found.is_some() {
            self.change_prizes(actor, slug, |prizes| {
                // Another desk may have changed the list since it was read.
                found = find_prize(prizes, key);
                if let Some(at) = found {
                    prizes.list.splice(at..=at, new);
                }
            })?;
        }
        found.map(drop).ok_or_else(|| Error::Conflict(msg!("error-prizes-changed")))
    }
}
