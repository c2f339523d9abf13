//! Games, players and results, as JSON.

use serde::{Deserialize, Deserializer, Serialize};

use crate::app::{Entry, Error, Result, ResultEntry};
use crate::rating::Rank;
use crate::record::Verdict;
use crate::rules::{Colour, Outcome};
use crate::store::games::StoredGame;
use crate::store::{GameId, PlayerId};
use crate::terms::Margin;
use crate::text::{excerpt, msg};
use crate::tournament::Player;

#[derive(Clone, Serialize)]
pub struct PlayerJson {
    id: PlayerId,
    name: String,
    rank: Option<Rank>,
}

impl PlayerJson {
    pub fn new(id: PlayerId, player: &Player) -> Self {
        Self { id, name: player.name(), rank: player.rank }
    }
}

#[derive(Serialize)]
pub struct GameJson {
    id: GameId,
    /// Null while colours await a draw. `players` always has both.
    black: Option<PlayerJson>,
    white: Option<PlayerJson>,
    players: [PlayerJson; 2],
    pub handicap: u8,
    komi: serde_json::Number,
    result: Option<String>,
    winner: Option<PlayerId>,
    played: bool,
    /// True when the komi rules the margin out.
    margin_queried: bool,
    verdict: Option<Verdict>,
}

impl GameJson {
    /// `players` are the first side's, then the second's.
    pub fn new(stored: &StoredGame, players: [&Player; 2]) -> Self {
        let game = &stored.game;
        let players = [0, 1].map(|side| PlayerJson::new(game.players[side], players[side]));
        let with = |colour: Colour| game.black.map(|black| players[colour.side(black).index()].clone());
        Self {
            id: stored.id,
            black: with(Colour::Black),
            white: with(Colour::White),
            handicap: game.odds.handicap,
            komi: game.odds.komi.into(),
            result: game.notation(),
            winner: game.outcome.and_then(Outcome::winner).map(|side| game.player(side)),
            played: game.played,
            margin_queried: stored.margin() != Margin::Possible,
            verdict: stored.verdict,
            players,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResultJson {
    /// Must be present, so that only an explicit null clears a result.
    #[serde(deserialize_with = "present")]
    result: Option<String>,
    played: Option<bool>,
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Option<String>, D::Error> {
    Option::deserialize(deserializer)
}

impl ResultJson {
    /// A script cannot be asked whether it is sure, so a margin that the komi rules out is kept and flagged.
    pub fn entry(&self) -> Result<ResultEntry> {
        let parse = |text| {
            Outcome::parse(text).ok_or_else(|| Error::invalid("result", msg!("error-result", text = excerpt(text))))
        };
        let entry = match self.result.as_deref() {
            None => Entry::Clear,
            Some(text) => match parse(text)? {
                Outcome::Draw if text.contains('+') => Entry::Level,
                outcome => Entry::ByColour(outcome),
            },
        };
        Ok(ResultEntry { played: self.played.unwrap_or(true), confirmed: true, ..entry.into() })
    }
}
