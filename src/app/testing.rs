//! A site in a temporary SQLite file, for unit tests of use cases.

use super::{Actor, App};
use crate::rules::Preset;
use crate::store::competitions::{Listing, Visibility};
use crate::store::{PlayerId, accounts};
use crate::tournament::{Details, Format, Player, Settings};

pub struct Site {
    pub app: App,
    pub director: Actor,
    _folder: tempfile::TempDir,
}

pub fn player(number: usize) -> Player {
    Player { last_name: format!("Player {number}"), rating: Some(2000 - 50 * number as i32), ..Player::default() }
}

pub fn listing(name: &str) -> Listing {
    Listing::new(Details { name: name.to_owned(), ..Details::default() }, Visibility::Public)
}

impl Site {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let app = App::open(folder.path().join("teai.db").to_str().unwrap()).unwrap();
        let account = app.store.write(|conn| accounts::insert(conn, "dora", "", false)).unwrap();
        Self { app, director: Actor::Person(account), _folder: folder }
    }

    /// Creates the event `cup`.
    pub fn event(&self, format: Format, players: &[Player]) -> Vec<PlayerId> {
        self.app
            .create_event(&self.director, listing("Cup"), Settings::new(format, Preset::Japanese), Vec::new())
            .unwrap();
        players.iter().map(|player| self.app.add_player(&self.director, "cup", player.clone()).unwrap()).collect()
    }
}
