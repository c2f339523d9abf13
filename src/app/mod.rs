//! The use cases. Each checks the role, runs in one transaction, and writes the journal.
//!
//! All of them block, so the server calls them off its async workers.

mod access;
mod account;
mod address;
mod cache;
mod chance;
mod change;
mod club;
mod competitions;
mod consequences;
mod error;
mod event;
mod game;
mod lines;
mod matches;
mod places;
mod player_lists;
mod players;
mod rating_lists;
mod restricted;
mod rows;
mod slugs;
mod staff;
mod submissions;
#[cfg(test)]
mod testing;
mod transaction;
mod upkeep;
mod versions;

pub use access::{Access, Actor};
pub use account::Credentials;
pub use account::admin::AccountChange;
pub use account::sign_up::Door;
pub use chance::secret;
pub use change::Affected;
pub use club::Club;
pub use club::events::ClubEvent;
pub use club::games::{ClubGame, Entered, GameCorrection};
pub use club::member_record::MemberRecord;
pub use competitions::Found;
pub use consequences::{Consent, Consequences};
pub use error::{Error, Result};
pub use event::all_sections::SectionRound;
pub use event::candidates::{Candidate, Choosing};
pub use event::draft::RoundCheck;
pub use event::entries::Application;
pub use event::exports::ExportRequest;
pub use event::journal::JournalLine;
pub use event::own_page::{OwnEntry, OwnPage};
pub use event::prizes::{find_prize, prize_key};
pub use event::round_records::{Delivery, Leftover};
pub use event::rounds::PairRequest;
pub use event::whole::WholeEvent;
pub use event::{Event, StageOutline};
pub use game::full::FullGame;
pub use game::records::{Checked, RulingEntry};
pub use game::results::{Entry, ResultEntry};
pub use game::terms::TermsChange;
pub use game::{GameAddress, GameView, Place};
pub use lines::required_line;
pub use matches::Match;
pub use player_lists::{Elsewhere, ListPlan, Loaded};
pub use restricted::Restricted;
pub use rows::*;
pub use slugs::check_slug;
pub use versions::fingerprint;

pub use crate::ladder::Progress;
use crate::store::{self, Store};

#[derive(Clone)]
pub struct App {
    store: Store,
    caches: std::sync::Arc<cache::Caches>,
    agreement: consequences::Agreement,
    submission: Option<submissions::Submission>,
}

impl App {
    /// `database` is an SQLite file or a `postgres://` URL.
    pub fn open(database: &str) -> Result<Self> {
        Ok(Self {
            store: Store::open(database)?,
            caches: Default::default(),
            agreement: Default::default(),
            submission: None,
        })
    }

    /// What a server does by itself from time to time.
    pub fn do_chores(&self) -> Result<()> {
        let backed_up = self.store.keep_backups();
        self.store.write(store::throttles::forget_whole)?;
        self.renew_verdicts()?;
        self.settle()?;
        Ok(backed_up?)
    }

    /// Leaves an SQLite file fit to be copied.
    pub fn settle(&self) -> Result<()> {
        Ok(self.store.settle()?)
    }

    pub fn watcher(&self) -> store::Result<store::watcher::Watcher> {
        self.store.watcher()
    }

    pub fn is_healthy(&self) -> bool {
        self.store.read(store::site::sign_up).is_ok()
    }
}
