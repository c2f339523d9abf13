//! The addresses of pages.

use std::fmt::Display;

use crate::app::{Competition, Kind, WholeEvent};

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

pub fn competition(kind: Kind, slug: &str) -> String {
    match kind {
        Kind::Event => format!("/events/{slug}"),
        Kind::Match => format!("/matches/{slug}"),
        Kind::Club => format!("/clubs/{slug}"),
    }
}

impl Competition {
    pub fn path(&self) -> String {
        competition(self.kind, &self.address())
    }

    /// The event's own address, whichever stage is in view.
    pub fn whole_path(&self) -> String {
        self.stage_path(0)
    }

    /// The address of one stage and no other.
    pub fn path_of_only(&self, stage_position: usize) -> String {
        competition(self.kind, &self.slug_of_only(stage_position))
    }

    pub fn stage_path(&self, stage_position: usize) -> String {
        competition(self.kind, &self.slug_of(stage_position))
    }

    pub fn round_path(&self, number: impl Display) -> String {
        format!("{}/rounds/{number}", self.path())
    }

    pub fn players_path(&self) -> String {
        format!("{}/players", self.path())
    }

    pub fn player_path(&self, id: impl Display) -> String {
        if self.kind == Kind::Match { self.path() } else { format!("{}/players/{id}", self.path()) }
    }

    pub fn game_path(&self, id: impl Display) -> String {
        format!("{}/games/{id}", self.path())
    }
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
