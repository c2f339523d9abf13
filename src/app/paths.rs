//! The addresses of a competition's pages, which mails link to as well as pages.

use std::fmt::Display;

use super::{Competition, Kind};

pub fn competition(kind: Kind, slug: &str) -> String {
    match kind {
        Kind::Event => format!("/events/{slug}"),
        Kind::Match => format!("/matches/{slug}"),
        Kind::Club => format!("/clubs/{slug}"),
        Kind::Circuit => format!("/circuits/{slug}"),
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
