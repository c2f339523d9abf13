//! The clock that `static/clock/` runs, for a stored game or a quick one.

use actix_web::web::{ServiceConfig, resource};
use askama::Template;
use askama::filters::HtmlSafe;
use serde::Serialize;
use serde_json::json;

use crate::app::now_in_milliseconds;
use crate::rules::Colour;
use crate::terms::TimeSystem;
use crate::text::{Keyword, Message, keywords, msg};
use crate::web::extract::Context;
use crate::web::middleware::headers::no_store;
use crate::web::reply::Reply;

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/time").get(time).wrap(no_store()));
}

keywords! {
    /// How a clock calls the time.
    Calls, "calls" {
        Voice = "voice",
        Tones = "tones",
        Vibration = "vibration",
        Silent = "silent",
    }
}

/// All that the script learns from the server, at first and in each answer.
#[derive(Serialize)]
pub struct ClockState {
    pub setup: String,
    pub log: String,
    /// The milliseconds that have passed since the log's last entry.
    pub since: i64,
    /// Black's and White's.
    pub names: [String; 2],
    /// In words, once the game has one.
    pub result: Option<String>,
}

#[derive(Template)]
#[template(path = "parts/clock.html")]
pub struct ClockPanel<'a> {
    pub cx: &'a Context,
    /// What the phone keeps its presses under.
    pub id: String,
    pub state: ClockState,
    pub time: TimeSystem,
    /// Where presses are sent. A quick game has no such place, and its players correct the clock themselves.
    pub presses_path: Option<String>,
    /// Where the game's result is given.
    pub result_path: String,
    /// Where a recording is started, if one can be.
    pub recording_path: Option<String>,
    /// It fills the screen, unless it shares a page with the recorder.
    pub is_full: bool,
}

impl HtmlSafe for ClockPanel<'_> {}

impl ClockPanel<'_> {
    fn state_as_json(&self) -> String {
        json!(self.state).to_string()
    }

    /// What the script says and shows. It puts a number in place of `#`.
    fn words(&self) -> String {
        let say = |message: Message| self.cx.locale.format(&message.with("n", "#"));
        let words = json!({
            "overtime": say(msg!("call-overtime")),
            "periods": say(msg!("call-periods")),
            "lastPeriod": say(msg!("call-last-period")),
            "moves": say(msg!("call-moves")),
            "penalty": say(msg!("call-penalty")),
            "minute": say(msg!("call-minute")),
            "seconds": say(msg!("call-seconds")),
            "secondsUsed": say(msg!("call-seconds-used")),
            "flag": say(msg!("call-flag")),
            "move": say(msg!("clock-move")),
        });
        words.to_string()
    }
}

/// A phone that has slept asks how long for, since its own date may have been changed.
async fn time() -> Reply {
    Reply::text(now_in_milliseconds().to_string())
}
