//! The addresses of pages.

pub use crate::app::paths::competition;
use crate::app::{PersonId, WholeEvent};

pub fn sign_in(next: &str) -> String {
    match next {
        "/" => "/sign-in".to_owned(),
        _ => format!("/sign-in?{}", query(&[("next", next)])),
    }
}

pub fn set_up(secret: &str) -> String {
    format!("/set-up/{secret}")
}

pub fn own_page(key: &str) -> String {
    format!("/me/{key}")
}

pub fn query(pairs: &[(&str, &str)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

pub fn person(id: PersonId) -> String {
    format!("/people/{id}")
}

impl WholeEvent {
    /// The page of one of `paired`: a team's is its first player's.
    pub fn entrant_path(&self, entrant: usize) -> String {
        self.event.access.competition.player_path(self.id_of(self.members(entrant)[0]))
    }

    /// The page of the game at a table. `round` counts from 0.
    pub fn table_path(&self, round: usize, table: u32, is_match: bool) -> String {
        let competition = &self.event.access.competition;
        let games = &self.games[round];
        match games.binary_search_by_key(&table, |stored| stored.game.table) {
            Ok(at) if !is_match => competition.game_path(games[at].id),
            _ => format!("{}#table-{table}", competition.round_path(round + 1)),
        }
    }
}
