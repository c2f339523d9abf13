//! Every change that can be made, as one type.
//!
//! A use case decides what should change and hands each `Change` to `Transaction::apply`, which guards it, writes it
//! and journals it. An undo hands the inverses to the same function. The journal's words, what depends on what, and
//! whether a draft is still true are all read from these values.
//!
//! They are stored, so what a release wrote must read for ever: a new member needs a serde default.

mod affected;
mod apply;
mod checks;
mod dependence;
mod describe;
mod fields;
mod note;
mod rebase;
mod shifts;
mod step;
mod untyped;
mod values;

pub use affected::Affected;
pub use describe::Names;
pub use note::{ClockAction, ClubNote, Note, PhotoAction, RecordAction, SiteNote};
use serde::{Deserialize, Serialize};
pub use shifts::PlacesBefore;
pub use step::Step;
pub use values::{Diff, GameRef, GameState, RoundRef, Seating};

use crate::rating::Rank;
use crate::store::competitions::Listing;
use crate::store::entries::Attendance;
use crate::store::stages::StageInfo;
use crate::store::{EntrantId, GameId, PlayerId, StageId, TeamId};
use crate::tournament::{GameResult, Player, Prizes, Settings, Timetable, Wish};

/// Each variant but `Note` names one thing, and holds what that was and what it becomes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Game {
        game: GameRef,
        state: Box<Diff<GameState>>,
    },
    Report {
        game: GameRef,
        by: PlayerId,
        result: Diff<Option<GameResult>>,
    },
    Entry {
        stage: StageId,
        players: Vec<PlayerId>,
        /// Parallel to the players. The first release did not record them.
        entrants: Vec<EntrantId>,
        entered: Diff<bool>,
    },
    /// Any of a player's fields except their number in a schedule's seeding.
    Player {
        stage: StageId,
        id: PlayerId,
        player: Box<Diff<Player>>,
    },
    Attendance {
        id: PlayerId,
        attendance: Diff<Attendance>,
    },
    TeamName {
        id: TeamId,
        name: Diff<String>,
    },
    DrawNumbers {
        stage: StageId,
        numbers: Diff<Vec<(PlayerId, Option<u16>)>>,
    },
    /// A round that is not paired has no seating.
    Round {
        round: RoundRef,
        seating: Diff<Option<Seating>>,
    },
    Publication {
        round: RoundRef,
        games: Vec<GameId>,
        published: Diff<bool>,
    },
    Wish {
        stage: StageId,
        id: i64,
        wish: Wish<PlayerId>,
        stands: Diff<bool>,
    },
    /// Any setting except those of the next three variants, which are edited separately.
    Settings {
        stage: StageId,
        settings: Box<Diff<Settings>>,
    },
    Timetable {
        stage: StageId,
        timetable: Diff<Timetable>,
    },
    Prizes {
        stage: StageId,
        prizes: Diff<Prizes>,
    },
    SettledBar {
        stage: StageId,
        bar: Diff<Option<Rank>>,
    },
    Stage {
        id: StageId,
        info: Diff<Option<StageInfo>>,
    },
    /// Any field of the listing except `archived` and `finalised`.
    Listing(Box<Diff<Listing>>),
    Announcement {
        id: i64,
        words: String,
        shown: Diff<bool>,
    },
    /// Something that its use case has written, and that no undo can take back.
    Note(Note),
}

/// The operations on a `Diff` that do not depend on the type of its values.
trait Reversible {
    fn reverse(&mut self);
    fn is_empty(&self) -> bool;
}

impl<T: PartialEq> Reversible for Diff<T> {
    fn reverse(&mut self) {
        std::mem::swap(&mut self.before, &mut self.after);
    }

    fn is_empty(&self) -> bool {
        self.before == self.after
    }
}

impl Change {
    fn diff(&mut self) -> Option<&mut dyn Reversible> {
        Some(match self {
            Self::Game { state, .. } => &mut **state,
            Self::Report { result, .. } => result,
            Self::Player { player, .. } => &mut **player,
            Self::Attendance { attendance, .. } => attendance,
            Self::TeamName { name, .. } => name,
            Self::DrawNumbers { numbers, .. } => numbers,
            Self::Round { seating, .. } => seating,
            Self::Settings { settings, .. } => &mut **settings,
            Self::Timetable { timetable, .. } => timetable,
            Self::Prizes { prizes, .. } => prizes,
            Self::SettledBar { bar, .. } => bar,
            Self::Stage { info, .. } => info,
            Self::Listing(listing) => &mut **listing,
            Self::Entry { entered: flag, .. }
            | Self::Publication { published: flag, .. }
            | Self::Wish { stands: flag, .. }
            | Self::Announcement { shown: flag, .. } => flag,
            Self::Note(_) => return None,
        })
    }

    /// The change that takes this one back. A note has none.
    pub fn inverse(&self) -> Option<Self> {
        let mut inverse = self.clone();
        inverse.diff()?.reverse();
        Some(inverse)
    }

    /// The change's name in the journal's table. Its description is the message `journal-NAME`.
    pub fn name(&self) -> &str {
        let by = |flag: &Diff<bool>, on, off| if flag.after { on } else { off };
        match self {
            Self::Game { state, .. } if state.differs(|game| (game.result, game.count)) => "result-entered",
            Self::Game { state, .. } if state.differs(|game| game.missing) => {
                by(&state.map(|game| game.missing.is_some()), "no-show-noted", "no-show-cleared")
            }
            Self::Game { state, .. } if state.differs(|game| game.penalties) => "penalties-changed",
            Self::Game { state, .. } if state.before.black.is_none() && state.after.black.is_some() => {
                "colours-recorded"
            }
            Self::Game { .. } => "terms-changed",
            Self::Report { .. } => "result-reported",
            Self::Entry { entered, .. } => by(entered, "player-added", "player-removed"),
            Self::Player { player, .. } if player.differs(|player| player.disqualified) => {
                by(&player.map(|player| player.disqualified), "player-disqualified", "player-reinstated")
            }
            Self::Player { player, .. } if player.differs(|player| player.left_after.is_some()) => {
                by(&player.map(|player| player.left_after.is_some()), "player-withdrawn", "player-returned")
            }
            Self::Player { .. } => "player-changed",
            Self::Attendance { attendance, .. } if attendance.differs(|own| own.present) => {
                by(&attendance.map(|own| own.present), "checked-in", "checked-out")
            }
            Self::Attendance { attendance, .. } if attendance.differs(|own| own.waiting) => {
                by(&attendance.map(|own| own.waiting), "put-on-waiting-list", "place-given")
            }
            Self::Attendance { .. } => "fee-changed",
            Self::TeamName { .. } => "team-renamed",
            Self::DrawNumbers { .. } | Self::Round { seating: Diff { before: None, .. }, .. } => "round-paired",
            Self::Round { seating: Diff { after: None, .. }, .. } => "round-taken-back",
            Self::Round { .. } => "round-edited",
            Self::Publication { published, .. } => by(published, "round-published", "round-unpublished"),
            Self::Wish { stands, .. } => by(stands, "wish-made", "wish-dropped"),
            Self::Listing(listing) if listing.differs(|listing| listing.entry.clone()) => "entry-changed",
            Self::Stage { info: Diff { before: None, .. }, .. } => "stage-added",
            Self::Stage { info: Diff { after: None, .. }, .. } => "stage-removed",
            Self::Settings { .. } | Self::Listing(_) | Self::Stage { .. } => "settings-changed",
            Self::Timetable { .. } => "timetable-changed",
            Self::Prizes { .. } => "prizes-changed",
            Self::SettledBar { .. } => "bar-settled",
            Self::Announcement { shown, .. } => by(shown, "announced", "announcement-removed"),
            Self::Note(note) => note.name(),
        }
    }
}
