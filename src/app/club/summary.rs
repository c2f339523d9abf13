//! One member's finished games in a club, summed up so that no page has to load them all.

use std::collections::{BTreeMap, VecDeque};

use crate::rules::Side;
use crate::store::ladders::FinishedGame;
use crate::store::{GameId, PlayerId};

/// How many of a member's games their page lists.
pub(super) const LATEST_GAMES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct GameSummary {
    /// Newest first.
    pub latest: VecDeque<GameId>,
    pub opponents: BTreeMap<PlayerId, HeadToHead>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct HeadToHead {
    /// The member's wins, then their losses.
    pub score: [usize; 2],
    /// The game with the latest date.
    pub last: LastGame,
    /// The game that was entered last.
    pub highest_id: GameId,
}

/// What decides the colours of a pair's next game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LastGame {
    pub id: GameId,
    pub black: Option<PlayerId>,
    pub loser: Option<PlayerId>,
}

impl GameSummary {
    /// Games must come oldest first. `side` is the member's.
    pub fn add(&mut self, game: &FinishedGame, side: Side) {
        self.latest.truncate(LATEST_GAMES - 1);
        self.latest.push_front(game.id);
        let player = |side: Side| game.players[side.index()];
        let winner = game.outcome.winner();
        let last = LastGame { id: game.id, black: game.black.map(player), loser: winner.map(|side| player(!side)) };
        let first_meeting = HeadToHead { score: [0, 0], last, highest_id: game.id };
        let record = self.opponents.entry(player(!side)).or_insert(first_meeting);
        record.last = last;
        record.highest_id = record.highest_id.max(game.id);
        if let Some(winner) = winner {
            record.score[usize::from(winner != side)] += 1;
        }
    }
}
