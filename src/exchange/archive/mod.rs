//! Teai's own file format: a whole event as JSON. Every import and export passes through these types.
//!
//! Every later release must read what an earlier one wrote. A new field needs a default, and any other change needs a
//! new `VERSION`.

mod bytes;
mod check;
mod tidy;

use std::collections::BTreeMap;

pub use bytes::Bytes;
use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use super::json;
use crate::pairing::PairingReason;
use crate::record::{CountedPosition, Verdict};
use crate::rules::{Count, Outcome, Side};
use crate::terms::{ColourMethod, Conditions, Odds, Parity, Penalties};
use crate::text::{FileError, excerpt, msg};
use crate::tournament::{
    self, CertificateDesign, Contact, Details, Emblem, EntryRules, MOST_ROUNDS, Player, Settings, Teams, Tournament,
    Wish,
};

pub(super) const FORMAT: &str = "teai-event";
const VERSION: u32 = 1;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Archive {
    format: String,
    version: u32,
    pub details: Details,
    /// Empty if the file does not say.
    pub visibility: String,
    pub archived: bool,
    pub finalised: bool,
    pub recorder: bool,
    pub entry: EntryRules,
    #[serde(skip_serializing_if = "is_default")]
    pub certificate: CertificateDesign,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub emblems: BTreeMap<Emblem, Bytes>,
    /// Oldest first, like the history.
    pub announcements: Vec<Announcement>,
    /// Every stage of the event. There is at least one.
    #[serde(deserialize_with = "json::at_most::<{ Tournament::MAX_STAGES }, _, _>")]
    pub stages: Vec<Stage>,
    pub history: Vec<HistoryLine>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Announcement {
    pub made_at: NaiveDateTime,
    pub words: String,
}

/// A line of the journal, in English.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HistoryLine {
    pub made_at: NaiveDateTime,
    pub who: Option<String>,
    pub words: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Option<String>,
}

/// One stage. Its games, byes and wishes identify a player by their index in `players`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    #[serde(default)]
    pub name: String,
    /// The index of the stage whose best players qualify for this one, and how many qualify.
    pub follows: Option<(usize, usize)>,
    /// Whether the number in `follows` is for each group, and not the total.
    #[serde(default, skip_serializing_if = "is_default")]
    pub per_group: bool,
    /// Whether the section follows changes to the first one's settings.
    #[serde(default, skip_serializing_if = "is_default")]
    pub inherits: bool,
    /// The pairing's seed. It is a string because it is too large for JavaScript's numbers.
    pub seed: Option<String>,
    pub settings: Settings,
    #[serde(deserialize_with = "json::at_most::<{ Tournament::MAX_PLAYERS }, _, _>")]
    pub players: Vec<Entry>,
    #[serde(default)]
    pub wishes: Vec<Wish>,
    #[serde(default, deserialize_with = "json::at_most::<MOST_ROUNDS, _, _>")]
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    /// A number that identifies one person across all stages.
    pub person: Option<usize>,
    pub player: Player,
    #[serde(skip_serializing_if = "is_default")]
    pub present: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub paid: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub waiting: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub contact: Option<Contact>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Round {
    #[serde(skip_serializing_if = "is_default")]
    pub draft: bool,
    pub games: Vec<Game>,
    pub byes: Vec<usize>,
    /// Each record that awaits a table, with its file's name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loose_records: Vec<(String, Bytes)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub table: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub board: u8,
    pub players: [usize; 2],
    pub black: Option<Side>,
    pub odds: Odds,
    pub outcome: Option<Outcome<Side>>,
    pub played: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub more: Option<Box<GameExtras>>,
}

/// The details of a game that only Teai's own format holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameExtras {
    /// In Pair Go, each side's second player.
    #[serde(skip_serializing_if = "is_default")]
    pub partners: Option<[usize; 2]>,
    /// The game's conditions, if they differ from the stage's.
    #[serde(skip_serializing_if = "is_default")]
    pub conditions: Option<Conditions>,
    #[serde(skip_serializing_if = "is_default")]
    pub count: Option<Count>,
    #[serde(skip_serializing_if = "is_default")]
    pub penalties: Penalties,
    #[serde(skip_serializing_if = "is_default")]
    pub missing: Option<Side>,
    #[serde(skip_serializing_if = "is_default")]
    pub played_at: Option<NaiveDateTime>,
    #[serde(skip_serializing_if = "is_default")]
    pub decided_at: Option<NaiveDateTime>,
    #[serde(skip_serializing_if = "is_default")]
    pub why: Option<PairingReason>,
    /// The colour draws, except any whose stones are still hidden.
    #[serde(skip_serializing_if = "is_default")]
    pub draws: Vec<ColourDraw>,
    /// Who reported it, the result, and whether it was played.
    #[serde(skip_serializing_if = "is_default")]
    pub reports: Vec<(usize, Outcome<Side>, bool)>,
    #[serde(skip_serializing_if = "is_default")]
    pub record: Option<(Verdict, Bytes)>,
    /// Oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub rulings: Vec<Ruling>,
    #[serde(skip_serializing_if = "is_default")]
    pub photos: Option<Photos>,
}

/// The positions that were counted from photos of a game. The pictures are private, and are only in backups.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Photos {
    pub verdict: Verdict,
    /// Oldest first, each with the side that sent it, or none for the staff.
    pub positions: Vec<(Option<Side>, CountedPosition)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ColourDraw {
    pub made_at: NaiveDateTime,
    pub method: ColourMethod,
    pub preimage: String,
    pub guess: Option<Parity>,
    pub abandoned: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ruling {
    pub made_at: NaiveDateTime,
    pub accepts_count: bool,
    pub reason: String,
    /// The dead stones, as SGF coordinates separated by spaces.
    pub dead: Option<String>,
    pub stands: bool,
}

impl Archive {
    pub fn new(details: Details, stages: Vec<Stage>) -> Self {
        Self { format: FORMAT.to_owned(), version: VERSION, details, stages, ..Self::default() }
    }

    pub(super) fn read(text: &str, version: serde_json::Value) -> Result<Self, FileError> {
        if version != VERSION {
            return Err(FileError::whole(msg!("error-newer-file", version = excerpt(&version.to_string()))));
        }
        json::parse(text).map(Self::tidied)
    }

    /// A stage as a tournament with only its published rounds. Players who are waiting or not checked in are left out.
    pub fn published(&self, stage: usize) -> Tournament {
        let stage = &self.stages[stage];
        let mut event = stage.tournament();
        let is_awaited = |at: usize| self.entry.awaits(stage.players[at].present, stage.players[at].waiting);
        event.leave_out_awaited(event.rounds.len(), is_awaited);
        event
    }
}

impl Game {
    pub fn of(game: &tournament::Game) -> Self {
        let tournament::Game { table, board, players, black, odds, .. } = *game;
        Self { table, board, players, black, odds, outcome: game.outcome(), played: !game.is_by_default(), more: None }
    }

    pub fn plain(&self) -> tournament::Game {
        let Self { table, board, players, black, odds, outcome, played, .. } = *self;
        let result = outcome.map(|outcome| tournament::GameResult::new(outcome, played));
        tournament::Game { table, board, players, black, odds, result }
    }
}

impl Round {
    pub fn plain(&self) -> tournament::Round {
        tournament::Round { games: self.games.iter().map(Game::plain).collect(), byes: self.byes.clone() }
    }
}

impl Stage {
    pub fn of(event: Tournament) -> Self {
        let round = |round: tournament::Round| Round {
            games: round.games.iter().map(Game::of).collect(),
            byes: round.byes,
            ..Round::default()
        };
        Self {
            name: String::new(),
            follows: None,
            per_group: false,
            inherits: false,
            seed: None,
            settings: event.settings,
            players: event.players.into_iter().map(|player| Entry { player, ..Entry::default() }).collect(),
            wishes: event.wishes,
            rounds: event.rounds.into_iter().map(round).collect(),
        }
    }

    /// The stage as a tournament, without any draft round.
    pub fn tournament(&self) -> Tournament {
        let players = self.players.iter().map(|entry| entry.player.clone()).collect();
        let rounds = self.rounds.iter().filter(|round| !round.draft).map(Round::plain).collect();
        let mut event =
            Tournament { wishes: self.wishes.clone(), ..Tournament::new(self.settings.clone(), players, rounds) };
        event.settings.rounds =
            Teams::of(&event).map_or_else(|| event.planned_rounds(), |teams| teams.event.planned_rounds());
        event
    }
}
