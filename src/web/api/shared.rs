//! The JSON that several resources share: a player, a game, a result and a draw.

use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use crate::app::{
    App, Error, GameAddress, GameId, GameView, PlayerId, Result, ResultEntry, ResultInput, StoredDraw, StoredGame,
    required_line,
};
use crate::rating::Rank;
use crate::record::Verdict;
use crate::rules::{Colour, Outcome};
use crate::terms::{Margin, Parity};
use crate::text::{excerpt, msg};
use crate::tournament::Player;
use crate::web::extract::Context;

#[derive(Clone, Serialize, ToSchema)]
#[schema(as = Player)]
pub struct PlayerJson {
    id: PlayerId,
    name: String,
    #[schema(value_type = Option<String>)]
    rank: Option<Rank>,
}

impl PlayerJson {
    pub fn new(id: PlayerId, player: &Player) -> Self {
        Self { id, name: player.name(), rank: player.rank }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct GameJson {
    id: GameId,
    /// Null while colours await a draw. `players` always has both.
    black: Option<PlayerJson>,
    white: Option<PlayerJson>,
    players: [PlayerJson; 2],
    pub handicap: u8,
    #[schema(value_type = f64)]
    komi: serde_json::Number,
    result: Option<String>,
    winner: Option<PlayerId>,
    played: bool,
    /// True when the komi rules the margin out.
    margin_queried: bool,
    verdict: Option<Verdict>,
    /// Whether its record bears out who won, whatever the margin. Null with no record.
    winner_confirmed: Option<bool>,
    /// The result that its record proposes, while it has none.
    offered_result: Option<String>,
    /// The verdict on the positions that were counted from photos. Null with no photo.
    photo_verdict: Option<Verdict>,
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
            winner: game.outcome().and_then(Outcome::winner).map(|side| game.player(side)),
            played: !game.is_by_default(),
            margin_queried: stored.margin() != Margin::Possible,
            verdict: stored.verdict,
            winner_confirmed: stored.verdict.map(|_| stored.winner_confirmed),
            offered_result: stored.offer.and_then(|offer| Some(offer.try_map(|side| game.colour(side))?.to_string())),
            photo_verdict: stored.photo_verdict,
            players,
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Result)]
pub struct ResultJson {
    /// Must be present, so that only an explicit null clears a result.
    #[serde(deserialize_with = "present")]
    result: Option<String>,
    /// False for a result by default.
    played: Option<bool>,
    /// For the journal, when staff correct a result.
    reason: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Draw)]
pub struct DrawJson {
    /// The SHA-256 of the preimage, in hexadecimal.
    commitment: String,
    /// Null while the stones are hidden, like the next.
    preimage: Option<String>,
    stones: Option<u8>,
    guess: Option<Parity>,
}

impl DrawJson {
    pub fn new(draw: &StoredDraw) -> Self {
        let (preimage, stones) = draw.shown().map(|handful| (handful.preimage().to_owned(), handful.stones())).unzip();
        Self { commitment: draw.commitment.clone(), preimage, stones, guess: draw.guess }
    }
}

/// A reason or an announcement.
pub fn remark(field: &'static str, text: &str) -> Result<String> {
    required_line(field, text, 500)
}

/// The use cases, with a reason for the journal if one was sent.
pub fn with_reason(cx: &Context, reason: Option<&str>) -> Result<App> {
    Ok(cx.app.with_reason(reason.map(|reason| remark("reason", reason)).transpose()?))
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Option<String>, D::Error> {
    Option::deserialize(deserializer)
}

impl ResultJson {
    pub fn record(&self, cx: &Context, slug: &str, address: GameAddress) -> Result<GameView> {
        with_reason(cx, self.reason.as_deref())?.record_result(&cx.actor, slug, address, self.entry()?)
    }

    /// A script cannot be asked whether it is sure, so a margin that the komi rules out is kept and flagged.
    fn entry(&self) -> Result<ResultEntry> {
        let parse = |text| {
            Outcome::parse(text).ok_or_else(|| Error::invalid("result", msg!("error-result", text = excerpt(text))))
        };
        let entry = match self.result.as_deref() {
            None => ResultInput::Clear,
            Some(text) => match parse(text)? {
                Outcome::Draw if text.contains('+') => ResultInput::Level,
                outcome => ResultInput::ByColour(outcome),
            },
        };
        Ok(ResultEntry { played: self.played.unwrap_or(true), confirmed: true, ..entry.into() })
    }
}
