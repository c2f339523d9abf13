//! A quick game for two people with no account: terms, nigiri, clock and count.
//!
//! Nothing is stored. Each step's query holds all the steps before it, and the presses and any photo stay on the phone.

mod terms;

use actix_web::web::{ServiceConfig, resource};
use askama::Template;
use serde::Deserialize;
use terms::QuickGame;

use super::clock_panel::{ClockPanel, ClockState};
use super::game::{clock, result};
use super::photo::{self, Locate, Place};
use crate::app::{Error, Result, can_read_photo_of, count_refusal, new_handful, secret};
use crate::rules::{Colour, Counting, Outcome, Reason, Side};
use crate::terms::{ClockSetup, Handful, Penalties};
use crate::text::{Keyword, Message, msg};
use crate::tournament::GameResult;
use crate::web::extract::Context;
use crate::web::form::{Form, Posted};
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(set_up))
        .service(resource("/colours").get(colours))
        .service(resource("/clock").get(run_clock))
        .service(photo::routes::<QuickPath>("/photo"))
        .service(resource("/result").get(finish));
}

/// What is carried on from the first page, from the nigiri, and from the clock.
const AGREED: &str = "name_1 rank_1 name_2 rank_2 time main_minutes time_count time_seconds rules size handicap komi";
const DRAWN: &str = "handful guess game";
const TIMED: &str = "black_periods white_periods";

#[derive(Template)]
#[template(path = "quick/set_up.html")]
struct SetUpPage<'a> {
    cx: &'a Context,
    form: &'a Form,
}

#[derive(Template)]
#[template(path = "quick/colours.html")]
struct ColoursPage<'a> {
    cx: &'a Context,
    game: &'a QuickGame,
    /// For a nigiri that is still to be guessed.
    hidden: Handful,
}

#[derive(Template)]
#[template(path = "quick/result.html")]
struct ResultPage<'a> {
    cx: &'a Context,
    form: &'a Form,
    game: &'a QuickGame,
    outcome: Option<Outcome<Colour>>,
}

/// The parts of the query that these steps gave.
fn carried<'a>(cx: &'a Context, steps: &[&'static str]) -> Vec<(&'a str, &'a str)> {
    let names = steps.iter().flat_map(|names| names.split(' '));
    names.filter_map(|name| Some((name, cx.query.get(name).filter(|value| !value.is_empty())?))).collect()
}

fn link(cx: &Context, path: &str, steps: &[&'static str]) -> String {
    format!("/quick{path}?{}", paths::query(&carried(cx, steps)))
}

impl QuickGame {
    fn name_of(&self, colour: Colour) -> &str {
        &self.names[colour.side(self.black.unwrap_or(Side::First)).index()]
    }

    fn stone_of(&self, side: &Side) -> &'static str {
        self.black.map_or("undrawn", |black| if black == *side { "black" } else { "white" })
    }

    fn story(&self) -> Option<Message> {
        let (handful, guess) = self.nigiri.as_ref()?;
        let story = msg!("draw-story-nigiri", name = &self.names[0], guess = guess.key(), stones = handful.stones());
        Some(story.with("winner", self.name_of(Colour::Black)).with("next", "black"))
    }

    fn in_words(&self, outcome: &Outcome<Colour>) -> Option<Message> {
        let result = GameResult::from(outcome.try_map(|colour| Some(colour.side(self.black?)))?);
        Some(result.describe(|side| Message::plain(&self.names[side.index()]), |margin| self.terms.amount(margin)))
    }
}

fn read_query(cx: &Context) -> (QuickGame, Form) {
    let mut form = Form::filled(cx.locale, Posted { fields: cx.query.clone(), ..Posted::default() });
    let mut game = QuickGame::bind(cx, &mut form);
    let periods = |name| cx.query.parsed(name).filter(|count| Penalties::PERIODS.contains(count)).unwrap_or(0);
    game.terms.penalties.periods = ["black_periods", "white_periods"].map(periods);
    (game, form)
}

/// A quick game is all in the query.
#[derive(Deserialize)]
struct QuickPath {}

impl Locate for QuickPath {
    fn locate(&self, cx: &Context) -> Result<Place> {
        let (game, form) = read_query(cx);
        if form.is_refused() || game.black.is_none() {
            return Err(Error::NotFound);
        }
        Ok(Place {
            path: "/quick/photo".to_owned(),
            query: format!("?{}", paths::query(&carried(cx, &[AGREED, DRAWN, TIMED]))),
            back: link(cx, "/result", &[AGREED, DRAWN, TIMED]),
            names: Colour::BOTH.map(|colour| game.name_of(colour).to_owned()),
            terms: game.terms,
            game: None,
        })
    }
}

/// Terms that are refused lead back to the first page.
async fn step(cx: Context, page: fn(&Context, QuickGame, Form) -> Result<Reply>) -> Response {
    cx.block(move |cx| {
        let (game, form) = read_query(cx);
        if form.is_refused() { form.reply(&SetUpPage { cx, form: &form }) } else { page(cx, game, form) }
    })
    .await
}

async fn set_up(cx: Context) -> Response {
    step(cx, |cx, _, form| form.reply(&SetUpPage { cx, form: &form })).await
}

async fn colours(cx: Context) -> Response {
    step(cx, |cx, game, _| match cx.query.get("game") {
        Some(_) => Reply::page(&ColoursPage { cx, game: &game, hidden: new_handful(0)? }),
        // The id tells this game's presses from another's. It is in the address, so that going back finds the same clock.
        None => Ok(Reply::see(format!("{}&game={}", link(cx, "/colours", &[AGREED, DRAWN]), secret()?))),
    })
    .await
}

async fn run_clock(cx: Context) -> Response {
    step(cx, |cx, game, _| {
        let Some(id) = cx.query.get("game").filter(|_| game.black.is_some()) else {
            return Ok(Reply::see(link(cx, "/colours", &[AGREED, DRAWN])));
        };
        let names = Colour::BOTH.map(|colour| game.name_of(colour).to_owned());
        let setup = ClockSetup::of(game.terms).to_string();
        let panel = ClockPanel {
            cx,
            id: format!("quick {id}"),
            state: ClockState { setup, log: String::new(), since: 0, names, result: None },
            time: game.terms.conditions.time,
            presses_path: None,
            result_path: link(cx, "/result", &[AGREED, DRAWN]),
            recording_path: None,
            is_full: true,
        };
        Reply::page(&clock::Page { cx, panel })
    })
    .await
}

async fn finish(cx: Context) -> Response {
    step(cx, |cx, game, mut form| {
        if game.black.is_none() {
            return Ok(Reply::see(link(cx, "/colours", &[AGREED])));
        }
        let count = result::bind_counts(&mut form);
        let loss = |name, reason| Some(Outcome::Win(!cx.query.keyword::<Colour>(name)?, reason));
        let mut outcome = loss("resigned", Reason::Resignation).or(loss("flagged", Reason::Time(None)));
        if cx.query.get("kind").is_some() {
            let size = game.terms.conditions.size;
            let counted = || game.terms.count(count).map_err(|error| count_refusal(error, count, size));
            outcome = form.submit(counted)?;
        }
        form.reply(&ResultPage { cx, form: &form, game: &game, outcome })
    })
    .await
}
