//! A game's clock.

use actix_web::put;
use actix_web::web::Path;
use serde::{Deserialize, Serialize};
use serde_json::Number;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::Answer;
use super::body::Json;
use super::games::{AnyGamePath, TAG, find};
use crate::app::{Error, Kind};
use crate::rules::Colour;
use crate::terms::clock_log::{ClockLog, Entry, duration, numbered};
use crate::terms::{Face, GameClock};
use crate::text::Message;
use crate::web::extract::Context;

pub fn configure(config: &mut ServiceConfig) {
    config.service(replace);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MoveTimes {
    /// The time of each move from the first, in milliseconds.
    #[schema(value_type = Vec<u64>)]
    moves_ms: Vec<Number>,
    /// The last move is still being thought about, so it gets no increment and no fresh period.
    #[serde(default)]
    unfinished: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Clock)]
struct ClockJson {
    black: SideTime,
    white: SideTime,
    /// Whose time ran out. Later moves are not counted.
    flagged: Option<Colour>,
    /// The moves that were finished in time.
    moves: usize,
    turn: Colour,
}

#[derive(Serialize, ToSchema)]
struct SideTime {
    /// Of the main time, or in overtime of the present period.
    left_ms: i64,
    /// In overtime: the periods of byo-yomi left, the moves left in a Canadian period, or the Ing periods begun.
    count: Option<u16>,
}

impl MoveTimes {
    fn log(&self) -> Result<ClockLog, Message> {
        let entry = |(number, time): (usize, &Number)| {
            let time = duration(&time.to_string())?;
            Ok(if self.unfinished && number == self.moves_ms.len() { Entry::Pause(time) } else { Entry::Move(time) })
        };
        numbered((1..).zip(&self.moves_ms).map(entry)).map(ClockLog)
    }
}

impl From<GameClock> for ClockJson {
    fn from(clock: GameClock) -> Self {
        let [black, white] = Colour::BOTH.map(|colour| {
            let Face { left, count } = clock.face(colour, 0);
            SideTime { left_ms: left, count }
        });
        Self { black, white, flagged: clock.flagged(), moves: clock.moves.len(), turn: clock.turn }
    }
}

/// Replay the times of its moves under its time system. It enters no result
#[utoipa::path(tag = TAG, responses((status = OK, body = ClockJson)))]
#[put("/clock")]
async fn replace(cx: Context, kind: Kind, params: Path<AnyGamePath>, Json(sent): Json<MoveTimes>) -> Answer<ClockJson> {
    cx.answer(move |cx| {
        let id = find(cx, kind, &params)?.stored.id;
        let log = sent.log().map_err(|cause| Error::invalid("moves_ms", cause))?;
        Ok(cx.app.replace_clock(&cx.actor, &params.slug, id, log)?.into())
    })
    .await
}
