//! The values that changes are made of.

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};

use crate::record::Verdict;
use crate::rules::{Count, Side};
use crate::store::games::StoredGame;
use crate::store::rounds::StoredRound;
use crate::store::{GameId, PlayerId, RoundId, StageId};
use crate::terms::{Conditions, Odds, Penalties, Terms};
use crate::tournament::{Game, GameResult};

/// What something was, and what it becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diff<T> {
    pub before: T,
    pub after: T,
}

impl<T> Diff<T> {
    pub fn new(before: T, after: T) -> Self {
        Self { before, after }
    }

    pub fn map<'a, U>(&'a self, part: impl Fn(&'a T) -> U) -> Diff<U> {
        Diff::new(part(&self.before), part(&self.after))
    }

    pub fn differs<'a, U: PartialEq>(&'a self, part: impl Fn(&'a T) -> U) -> bool {
        part(&self.before) != part(&self.after)
    }

    pub fn both(&self) -> [&T; 2] {
        [&self.before, &self.after]
    }
}

impl Diff<bool> {
    /// A diff to `after` from its opposite.
    pub fn to(after: bool) -> Self {
        Self::new(!after, after)
    }
}

/// Identifies a game, with enough detail to name it after it has been removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameRef {
    pub id: GameId,
    pub stage: StageId,
    #[serde(rename = "round_id")]
    pub round: Option<RoundId>,
    pub table: u32,
    pub players: [PlayerId; 2],
}

impl From<&StoredGame> for GameRef {
    fn from(stored: &StoredGame) -> Self {
        let StoredGame { id, stage, round, game, .. } = *stored;
        Self { id, stage, round, table: game.table, players: game.players }
    }
}

/// All that can change in a game. The members are those of `StoredGame`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameState {
    pub table: u32,
    pub black: Option<Side>,
    pub odds: Odds,
    pub conditions: Conditions,
    pub result: Option<GameResult>,
    pub count: Option<Count>,
    pub penalties: Penalties,
    pub missing: Option<Side>,
    pub played_at: Option<NaiveDateTime>,
    pub decided_at: Option<NaiveDateTime>,
    pub rated: bool,
    /// Whether a referee's ruling on the game's record is in effect.
    pub is_ruled: bool,
}

impl From<&StoredGame> for GameState {
    fn from(stored: &StoredGame) -> Self {
        let StoredGame { conditions, count, penalties, missing, played_at, decided_at, rated, .. } = *stored;
        let Game { table, black, odds, result, .. } = stored.game;
        let is_ruled = stored.verdict == Some(Verdict::Ruled);
        Self {
            table,
            black,
            odds,
            conditions,
            result,
            count,
            penalties,
            missing,
            played_at,
            decided_at,
            rated,
            is_ruled,
        }
    }
}

impl GameState {
    pub fn terms(&self) -> Terms {
        Terms { conditions: self.conditions, odds: self.odds, penalties: self.penalties }
    }

    /// The fields that a record is checked against. A change to any of them ends a ruling.
    pub fn checked(&self) -> (Option<Side>, Option<GameResult>, Terms) {
        (self.black, self.result, self.terms())
    }

    /// What scores, tie-breaks and pairings take from the result.
    pub fn scored(&self) -> Option<([crate::rules::Points; 2], bool)> {
        self.result.map(|result| (Side::BOTH.map(|side| result.outcome().score(side)), result.was_played()))
    }

    pub(super) fn put_into(self, stored: StoredGame) -> StoredGame {
        let Self {
            table,
            black,
            odds,
            result,
            conditions,
            count,
            penalties,
            missing,
            played_at,
            decided_at,
            rated,
            ..
        } = self;
        let game = Game { table, black, odds, result, ..stored.game };
        StoredGame { game, conditions, count, penalties, missing, played_at, decided_at, rated, ..stored }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRef {
    #[serde(rename = "round_id")]
    pub id: RoundId,
    pub stage: StageId,
    #[serde(rename = "round")]
    pub number: usize,
}

impl From<StoredRound> for RoundRef {
    fn from(StoredRound { id, stage, number, .. }: StoredRound) -> Self {
        Self { id, stage, number }
    }
}

/// A round's games and byes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub games: Vec<GameRef>,
    pub byes: Vec<PlayerId>,
}

impl Seating {
    /// The games and byes that `other` does not have.
    pub fn without(&self, other: &Self) -> Self {
        let known: std::collections::HashSet<_> = other.games.iter().map(|game| game.id).collect();
        Self {
            games: self.games.iter().filter(|game| !known.contains(&game.id)).copied().collect(),
            byes: self.byes.iter().filter(|player| !other.byes.contains(player)).copied().collect(),
        }
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.games.iter().flat_map(|game| game.players).chain(self.byes.iter().copied())
    }

    pub fn game_ids(&self) -> Vec<GameId> {
        self.games.iter().map(|game| game.id).collect()
    }
}

impl Diff<Option<Seating>> {
    /// Only the games and byes that are removed, and those that are added.
    pub fn altered(&self) -> Diff<Seating> {
        let Diff { before, after } = self.map(|seating| seating.clone().unwrap_or_default());
        Diff::new(before.without(&after), after.without(&before))
    }

    /// Whether the round exists both before and after.
    pub fn is_edit(&self) -> bool {
        self.before.is_some() && self.after.is_some()
    }
}
