//! An event's players, brought up to date from a rating list.

use std::collections::HashMap;

use super::search::plain;
use super::{Index, ListedPlayer};
use crate::text::one_line;
use crate::tournament::Player;

#[derive(Debug, PartialEq, Eq)]
pub enum Refresh {
    Same,
    /// Found by the office's id.
    Changed(Player),
    /// The player has no id, and was found by a name that is unique on the list, so a person must confirm the match.
    /// The string holds the list's club and country, to help with that.
    Likely(Player, String),
    Missing,
}

fn words(name: &str) -> Vec<&str> {
    let mut words: Vec<_> = name.split(' ').collect();
    words.sort_unstable();
    words
}

/// Returns one result for each of `players`. Ratings and ids are replaced. A rank is only filled in if it is missing,
/// since pairings may depend on it.
pub fn refresh(index: &Index, players: &[Player]) -> Vec<Refresh> {
    let office = index.list.office;
    let by_id: HashMap<_, _> = index.list.players.iter().map(|listed| (listed.id.as_str(), listed)).collect();
    let mut by_name = HashMap::<_, Option<&ListedPlayer>>::new();
    for (listed, name) in index.names() {
        by_name.entry(words(name)).and_modify(|only| *only = None).or_insert(Some(listed));
    }
    let refreshed = |player: &Player| {
        let id = office.id_of(player);
        let found = if id.is_empty() {
            by_name.get(&words(&plain(&player.name()))).copied().flatten()
        } else {
            by_id.get(id).copied()
        };
        let Some(listed) = found.map(|listed| listed.player(office)) else { return Refresh::Missing };
        let home = one_line(&format!("{} {}", listed.club, listed.country));
        let mut new =
            Player { rating: listed.rating.or(player.rating), rank: player.rank.or(listed.rank), ..player.clone() };
        for (current, from_list) in [(&mut new.club, listed.club), (&mut new.country, listed.country)] {
            if current.is_empty() {
                *current = from_list;
            }
        }
        new.federation.extend(listed.federation);
        match new {
            new if new == *player => Refresh::Same,
            new if id.is_empty() => Refresh::Likely(new, home),
            new => Refresh::Changed(new),
        }
    };
    players.iter().map(refreshed).collect()
}
