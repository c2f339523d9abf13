//! The use cases. Each checks the role, runs in one transaction, and writes the journal.
//!
//! All of them block, so the server calls them off its async workers.

mod access;
mod account;
mod address;
mod cache;
mod change;
mod circuit;
mod club;
mod competitions;
mod consequences;
mod error;
mod event;
mod front_page;
mod game;
mod lifecycle;
mod lines;
mod matches;
mod outbox;
pub mod paths;
mod people;
mod places;
mod player_lists;
mod players;
mod random;
mod rating_lists;
mod restricted;
mod rows;
mod site_look;
mod slugs;
mod staff;
mod submissions;
#[cfg(test)]
mod testing;
mod transaction;
mod versions;

pub use access::{Access, Actor};
pub use account::Credentials;
pub use account::admin::AccountChange;
pub use account::sign_up::SignUpMethod;
pub use change::Affected;
pub use circuit::{Circuit, CircuitStop, StopState};
pub use club::Club;
pub use club::events::ClubEvent;
pub use club::games::{ClubGame, ClubGameStatus, GameCorrection};
pub use club::import_plan::{GamesPreview, RowFate};
pub use club::member_record::MemberRecord;
pub use competitions::CompetitionLists;
pub use consequences::{Consent, Consequences};
pub use error::{Error, Result};
pub use event::all_sections::SectionRound;
pub use event::candidates::{Candidate, SelectionMode};
pub use event::draft::RoundCheck;
pub use event::entries::EntryRequest;
pub use event::exports::ExportRequest;
pub use event::find::FoundPlayers;
pub use event::group_plan::GroupList;
pub use event::journal::JournalLine;
pub use event::own_page::{OwnEntry, OwnPage};
pub use event::pairing::{PairRequest, Unpaired};
pub use event::placings::{Phase, Placing, Placings};
pub use event::prizes::{find_prize, prize_key};
pub use event::promotions::Promoted;
pub use event::round_records::{UnplacedRecord, UploadSummary};
pub use event::whole::WholeEvent;
pub use event::whole_events::WholeEvents;
pub use event::{Event, StageOutline};
pub use front_page::{FeaturedEvent, FrontPage};
pub use game::clocks::{HeldClock, Presses};
pub use game::full::FullGame;
pub use game::photos::{CheckedPhoto, PhotoCount, PictureSource, can_read_photo_of, parse_corners, photo_refusal};
pub use game::records::{CheckedRecord, RulingEntry};
pub use game::results::{ResultEntry, ResultInput, count_refusal};
pub use game::slips::SlipKeys;
pub use game::terms::TermsChange;
pub use game::{GameAddress, GameContext, GameView};
pub use lines::required_line;
pub use matches::Match;
pub use outbox::{DeliveryOptions, Mail, MailboxOwner, WebhookCall, parse_address};
pub use people::own::{NextGame, OwnChoice};
pub use people::questions::{Doubt, PersonAnswer, Question};
pub use people::record::{Meeting, PersonRecord};
pub use people::{Appearance, Person};
pub use player_lists::{ListPlan, LoadSummary, PlayerElsewhere, RowChoice};
pub use random::{new_handful, secret};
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
    delivery: std::sync::Arc<DeliveryOptions>,
    consent_state: consequences::ConsentState,
    submission: Option<submissions::Submission>,
}

impl App {
    /// `database` is an SQLite file or a `postgres://` URL.
    pub fn open(database: &str) -> Result<Self> {
        Ok(Self {
            store: Store::open(database)?,
            caches: Default::default(),
            delivery: Default::default(),
            consent_state: Default::default(),
            submission: None,
        })
    }

    /// The maintenance that a server runs periodically.
    pub fn run_maintenance(&self) -> Result<()> {
        let backed_up = self.store.keep_backups();
        self.store.write(store::throttles::delete_refilled)?;
        self.store.write(store::submissions::delete_old)?;
        self.store.write(store::outbox::delete_old)?;
        self.store.write(store::mailboxes::delete_unused)?;
        self.renew_verdicts()?;
        self.checkpoint()?;
        Ok(backed_up?)
    }

    /// Checkpoints SQLite's write-ahead log, so that the database file can be copied alone.
    pub fn checkpoint(&self) -> Result<()> {
        Ok(self.store.checkpoint()?)
    }

    pub fn watcher(&self) -> store::Result<store::watcher::Watcher> {
        self.store.watcher()
    }

    pub fn is_healthy(&self) -> bool {
        self.store.read(store::site::sign_up).is_ok()
    }
}
