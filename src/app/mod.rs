//! The use cases. Each checks the role, runs in one transaction, and writes the journal.
//!
//! All of them block, so the server calls them off its async workers.

mod access;
mod accounts;
mod admin;
mod chance;
mod club;
mod club_games;
mod club_import;
mod clubs;
mod competitions;
mod corrections;
mod desk;
mod draws;
mod ending;
mod entries;
mod error;
mod event;
mod events;
mod exports;
mod games;
mod imports;
mod journal;
mod ladder_facts;
mod matches;
mod members;
mod own_page;
mod parts;
mod passwords;
mod places;
mod player_lists;
mod players;
mod rating_lists;
mod recordings;
mod records;
mod reports;
mod resets;
mod results;
mod roster;
mod round_edits;
mod round_records;
mod rounds;
mod staff_links;
mod throttles;
mod undo;
mod whole_event;
mod wishes;

pub use access::{Access, Actor};
pub use accounts::{Credentials, Door};
pub use admin::AccountChange;
pub use club::{Club, Progress};
pub use club_games::{ClubGame, Entered, GameCorrection};
pub use competitions::{Found, check_slug};
pub use corrections::Shift;
pub use entries::Application;
pub use error::{Error, Result, fingerprint};
pub use event::{Event, Part};
pub use exports::ExportRequest;
pub use games::{FullGame, GameAddress, GameView, Place, TermsChange};
pub use journal::Told;
pub use matches::Match;
pub use own_page::OwnEntry;
pub use parts::Candidate;
pub use player_lists::Loaded;
pub use records::{Checked, RulingEntry};
pub use results::{Entry, ResultEntry};
pub use round_records::{Delivery, Leftover};
pub use rounds::PairRequest;
pub use whole_event::WholeEvent;

use crate::store::{self, Store};

#[derive(Clone)]
pub struct App {
    store: Store,
    lists: rating_lists::Shelf,
}

impl App {
    /// `database` is an SQLite file or a `postgres://` URL.
    pub fn open(database: &str) -> Result<Self> {
        Ok(Self { store: Store::open(database)?, lists: rating_lists::Shelf::default() })
    }

    /// What a server does by itself from time to time.
    pub fn do_chores(&self) -> Result<()> {
        let backed_up = self.store.keep_backups();
        self.store.write(store::throttles::forget_whole)?;
        self.renew_verdicts()?;
        Ok(backed_up?)
    }

    pub fn watcher(&self) -> store::Result<store::watcher::Watcher> {
        self.store.watcher()
    }

    pub fn is_healthy(&self) -> bool {
        self.store.read(store::site::sign_up).is_ok()
    }
}
