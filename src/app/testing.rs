//! A site in a temporary SQLite file, for unit tests of use cases.

use chrono::{Days, NaiveDate};

use super::{Actor, App, ClubGame};
use crate::exchange::sheet::{self, PastGame};
use crate::ladder::{ClubRules, LadderKind};
use crate::rules::{Outcome, Preset, Reason, Side};
use crate::store::competitions::{Listing, Visibility};
use crate::store::{self, GameId, PlayerId, accounts};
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

pub fn days_ago(days: usize) -> NaiveDate {
    store::now().date() - Days::new(days as u64)
}

/// Five a day, up to yesterday, among the first `members` players.
pub fn past_games(count: usize, members: usize) -> Vec<PastGame> {
    let row = |n: usize| {
        let white = (n + 1 + n / members % (members - 1)) % members;
        let winner = if n % 7 < 4 { 'B' } else { 'W' };
        format!("{},Player {},Player {white},{winner}+R\n", days_ago((count - 1 - n) / 5 + 1), n % members)
    };
    sheet::read_text(&format!("date,black,white,result\n{}", (0..count).map(row).collect::<String>())).unwrap()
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

    /// Creates the club `club`, with the members Player 0, Player 1…
    pub fn club(&self, kind: LadderKind, members: usize) -> Vec<PlayerId> {
        self.app.create_club(&self.director, listing("Club"), &ClubRules::new(kind, Preset::Japanese)).unwrap();
        (0..members).map(|n| self.app.add_member(&self.director, "club", player(n)).unwrap()).collect()
    }

    /// The first of the two wins.
    pub fn club_win(&self, players: [PlayerId; 2], day: Option<NaiveDate>) -> GameId {
        let (_, next, _) = self.app.next_club_game(&self.director, "club", players).unwrap();
        let outcome = Some(Outcome::Win(Side::First, Reason::Resignation));
        let game = ClubGame { outcome, day, is_another: true, ..next.between(players) };
        self.app.enter_club_game(&self.director, "club", &game).unwrap().0
    }
}
