//! Which game goes to which table.

use std::collections::{HashMap, HashSet};

use super::Pairing;
use crate::tournament::{Game, Tournament, Wish};

/// Assigns tables. Pinned and fixed tables are given out first, and the other games take the free tables in order.
pub fn give(mut pairing: Pairing, event: &Tournament, round: usize, taken: &HashSet<u32>) -> Pairing {
    let mut wanted = HashMap::<usize, Vec<_>>::new();
    for wish in event.wishes.iter().filter(|wish| wish.round().is_none_or(|pinned| pinned == round)) {
        if let Some(table) = wish.table() {
            wanted.entry(wish.players()[0]).or_default().push((wish, table));
        }
    }
    let mut taken = taken.clone();
    for (game, _) in &mut pairing.games {
        let holds = |wish: &Wish| wish.players().iter().all(|player| game.players.contains(player));
        let mut wishes = game.players.iter().filter_map(|player| wanted.get(player)).flatten();
        game.table = wishes.find(|(wish, table)| holds(wish) && taken.insert(*table)).map_or(0, |&(_, table)| table);
    }
    let free = (event.settings.tables_before + 1..=<Game>::LAST_TABLE).filter(|table| !taken.contains(table));
    for ((game, _), table) in pairing.games.iter_mut().filter(|(game, _)| game.table == 0).zip(free) {
        game.table = table;
    }
    pairing.games.sort_by_key(|(game, _)| game.table);
    pairing
}
