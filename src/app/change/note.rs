//! What the journal records, but no undo can take back.

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use super::{Diff, GameRef};
use crate::exchange::office::Office;
use crate::ladder::{ClubRules, Fact};
use crate::record::Verdict;
use crate::season::CircuitRules;
use crate::season::PageSetting;
use crate::store::accounts::Account;
use crate::store::circuits::CircuitEvent;
use crate::store::draws::State;
use crate::store::site::SignUp;
use crate::store::site_look::SiteLook;
use crate::store::staff::Role;
use crate::store::{AccountId, GameId, PersonId, PlayerId, SecretId};
use crate::terms::{Parity, SeriesRules};
use crate::tournament::{Emblem, TableRange};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    Created,
    Deleted,
    Archived(bool),
    Finalised(bool),
    Staff {
        account: AccountId,
        name: String,
        role: Diff<Option<Role>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tables: Option<TableRange>,
    },
    StaffInvited(Role),
    LinkIssued(PlayerId),
    /// This many players got a link each, on their cards.
    CardsIssued(usize),
    LinksEnded(PlayerId),
    /// A list gave this many players new private fields.
    PrivateFieldsKept(usize),
    Emblem {
        kind: Emblem,
        is_set: bool,
    },
    /// The contact details of one player, or of everyone, were erased.
    ContactsErased(Option<PlayerId>),
    /// One of an event's players was linked to a member of its club.
    MemberLinked {
        player: PlayerId,
        member: PlayerId,
    },
    /// The staff said which person an entry is, or is not.
    PersonAnswered(PlayerId),
    /// An entry lost its name and ids, since its person was erased.
    PlayerErased(PlayerId),
    /// A player changed the contact details that their opponents see.
    ContactShared(PlayerId),
    /// Only the host is told, since the rest of an address may be a secret.
    Webhook {
        host: String,
        stands: bool,
    },
    /// A colour draw, as it now stands. Its stones are given only once they are shown.
    Draw {
        game: GameId,
        commitment: String,
        state: State,
        guess: Option<Parity>,
        stones: Option<u8>,
    },
    Record {
        game: GameRef,
        step: RecordAction,
        verdict: Diff<Option<Verdict>>,
    },
    Recording {
        game: GameRef,
        is_running: bool,
    },
    Photo {
        game: GameRef,
        step: PhotoAction,
    },
    Clock {
        game: GameRef,
        step: ClockAction,
    },
    /// A record that was sent to a round, and whose names fit none of its games.
    LooseRecord {
        round: usize,
        file: String,
        is_kept: bool,
    },
    /// An API call gave no reason for an action for which a page would ask for one.
    NoReasonGiven,
    /// A step that was made elsewhere, and came in an imported file.
    History {
        who: Option<String>,
        words: String,
    },
    /// An entry of the first release that has no typed form, with what it says of its subject.
    Untyped {
        action: String,
        game: Option<GameId>,
        player: Option<PlayerId>,
        round: Option<usize>,
        words: Option<String>,
    },
    CircuitRules(Box<Diff<CircuitRules>>),
    CircuitEvent(Diff<Option<CircuitEvent>>),
    Club(ClubNote),
    Site(SiteNote),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RecordAction {
    Attached,
    CheckedAgain,
    Ruled,
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PhotoAction {
    Counted,
    Erased,
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClockAction {
    FlagFell,
    Corrected,
    Replaced,
    Reset,
}

/// A change in a club or a match. These have no undo: their pages offer the opposite action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClubNote {
    ClubRules(Box<Diff<ClubRules>>),
    MatchRules(Box<Diff<SeriesRules>>),
    PlaceClaimed { player: PlayerId, account: Diff<Option<AccountId>> },
    MemberRemoved(PlayerId),
    MembersMerged { duplicate: PlayerId, into: PlayerId },
    Fact { id: i64, at: NaiveDateTime, fact: Fact, stands: bool },
    GameAdded(GameRef),
    GameMoved(Diff<GameRef>),
    GameRemoved(GameRef),
    GamesImported(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SiteNote {
    AccountCreated(Account),
    AccountChanged(Diff<Account>),
    PasswordChanged(AccountId),
    ResetOffered(AccountId),
    Token { id: SecretId, label: String, stands: bool },
    SignUp(Diff<SignUp>),
    Look(SiteLook),
    InvitationCreated(SecretId),
    RatingListLoaded { office: Office, names: usize },
    RatingListRemoved(Office),
    PeopleMerged { duplicate: PersonId, into: PersonId },
    PersonParted { person: PersonId, entries: Vec<PlayerId> },
    PersonPage { person: PersonId, setting: PageSetting },
    PersonErased(PersonId),
}

impl From<ClubNote> for Note {
    fn from(note: ClubNote) -> Self {
        Self::Club(note)
    }
}

impl From<SiteNote> for Note {
    fn from(note: SiteNote) -> Self {
        Self::Site(note)
    }
}

impl Note {
    pub(super) fn name(&self) -> &str {
        match self {
            Self::Created => "event-created",
            Self::Deleted => "competition-deleted",
            Self::Archived(_) => "archived-changed",
            Self::Finalised(true) => "finalised",
            Self::Finalised(false) => "reopened",
            Self::Staff { .. } => "staff-changed",
            Self::StaffInvited(_) => "staff-invited",
            Self::LinkIssued(_) => "link-issued",
            Self::CardsIssued(_) => "cards-issued",
            Self::LinksEnded(_) => "links-ended",
            Self::PrivateFieldsKept(_) => "private-fields-kept",
            Self::Emblem { is_set: true, .. } => "emblem-set",
            Self::Emblem { is_set: false, .. } => "emblem-removed",
            Self::ContactsErased(_) => "contacts-erased",
            Self::MemberLinked { .. } => "member-linked",
            Self::PersonAnswered(_) => "person-answered",
            Self::PlayerErased(_) => "player-erased",
            Self::ContactShared(_) => "contact-shared",
            Self::Webhook { stands: true, .. } => "webhook-added",
            Self::Webhook { stands: false, .. } => "webhook-removed",
            Self::Draw { state: State::Hidden, .. } => "draw-started",
            Self::Draw { .. } => "draw-ended",
            Self::Record { step: RecordAction::Attached, .. } => "record-attached",
            Self::Record { step: RecordAction::CheckedAgain, .. } => "record-checked-again",
            Self::Record { step: RecordAction::Ruled, .. } => "ruled",
            Self::Record { step: RecordAction::Removed, .. } => "record-removed",
            Self::Recording { is_running: true, .. } => "recording-started",
            Self::Recording { is_running: false, .. } => "recording-discarded",
            Self::Photo { step: PhotoAction::Counted, .. } => "photo-counted",
            Self::Photo { step: PhotoAction::Erased, .. } => "picture-erased",
            Self::Photo { step: PhotoAction::Removed, .. } => "photo-removed",
            Self::Clock { step: ClockAction::FlagFell, .. } => "flag-fell",
            Self::Clock { step: ClockAction::Corrected, .. } => "clock-corrected",
            Self::Clock { step: ClockAction::Replaced, .. } => "clock-replaced",
            Self::Clock { step: ClockAction::Reset, .. } => "clock-reset",
            Self::LooseRecord { is_kept: true, .. } => "record-left-over",
            Self::LooseRecord { is_kept: false, .. } => "record-discarded",
            Self::NoReasonGiven => "no-reason-given",
            Self::History { .. } => "history",
            Self::Untyped { action, .. } => action,
            Self::CircuitRules(_) | Self::CircuitEvent(_) => "circuit",
            Self::Club(_) => "club",
            Self::Site(_) => "site",
        }
    }

    /// Whether the rest of the step can be undone while this note stays. A nigiri that was revealed cannot be drawn
    /// again.
    pub(super) fn is_incidental(&self) -> bool {
        matches!(
            self,
            Self::NoReasonGiven
                | Self::PrivateFieldsKept(_)
                | Self::ContactShared(_)
                | Self::Draw { state: State::Hidden | State::Abandoned, .. }
                | Self::Photo { step: PhotoAction::Counted, .. }
        )
    }

    pub(super) fn is_public(&self) -> bool {
        !matches!(
            self,
            Self::Staff { .. }
                | Self::StaffInvited(_)
                | Self::LinkIssued(_)
                | Self::CardsIssued(_)
                | Self::LinksEnded(_)
                | Self::PrivateFieldsKept(_)
                | Self::ContactsErased(_)
                | Self::PersonAnswered(_)
                | Self::Webhook { .. }
                | Self::Clock { .. }
                | Self::LooseRecord { .. }
                | Self::NoReasonGiven
                | Self::Club(ClubNote::PlaceClaimed { .. })
        )
    }

    /// The game whose earlier changes this note depends on. A verdict from a newer checker depends on none.
    pub(super) fn game(&self) -> Option<GameId> {
        match self {
            Self::Record { step: RecordAction::CheckedAgain, .. } => None,
            Self::Draw { game, .. } => Some(*game),
            Self::Record { game, .. } | Self::Recording { game, .. } => Some(game.id),
            Self::Untyped { game, .. } => *game,
            _ => None,
        }
    }
}
