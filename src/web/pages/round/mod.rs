//! A round: its games for everyone, one-tap results for its staff, and pairing for its director.

pub mod by_name;
pub mod edit;
mod notes;
pub mod records;
pub mod sheet;

use askama::Template;
use sheet::Sheet;

use super::event::news::News;
use super::event::next_step::NextStep;
use super::game::row::Press;
use crate::app::{Error, Event, PairRequest, Result};
use crate::store::rounds::StoredRound;
use crate::text::Keyword;
use crate::tournament::Lineup;
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

#[derive(Template)]
#[template(path = "round/round.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    sheet: Sheet<'a>,
    next: Option<NextStep<'a>>,
    /// The games of the round before that lack a result, when this is the round to pair.
    open_before: usize,
    news: News<'a>,
}

fn page(cx: &Request, form: Form) -> Result<Reply> {
    let (whole, number) = (cx.whole_event()?, cx.param("n")?);
    let event = &whole.event;
    if !(1..=event.settings().rounds).contains(&number) {
        // Counted through the event, it may be a later stage's.
        let (later, own) =
            cx.app.stages_in_round(&cx.actor, cx.slug(), number)?.into_iter().next().ok_or(Error::NotFound)?;
        let path = later.event.access.competition.round_path(own);
        return if later.event.outline.id == event.outline.id { Err(Error::NotFound) } else { Ok(Reply::see(path)) };
    }
    let press = match event.round(number) {
        Some(round) if !round.published && event.access.can_direct() => return edit::page(cx, &whole, form),
        Some(round) if round.published && event.access.can_referee() => Press::EntersWin,
        _ => Press::OpensPlayer,
    };
    let sheet = Sheet::of(cx, &whole, number, press);
    let next = NextStep::of(cx, &whole, &sheet.path).filter(|_| number >= event.published() || whole.is_league());
    let open_before = if number == event.rounds.len() + 1 && number == event.published() + 1 {
        whole.open_games(number - 1)
    } else {
        0
    };
    form.reply(&Page { cx, event, form: &form, sheet, next, open_before, news: News::of(cx, &event.access)? })
}

/// Back to the round, with a notice or a refusal.
fn after(cx: &Request, done: Option<&str>, act: impl FnOnce(usize, Option<i64>) -> Result<()>) -> Result<Reply> {
    let (mut form, number) = (cx.form(), cx.param("n")?);
    let version = form.sent("version").and_then(|version| version.parse().ok());
    if form.submit(|| act(number, version))?.is_none() {
        return page(cx, form);
    }
    let path = cx.event()?.access.competition.round_path(number);
    Ok(done.map_or_else(|| Reply::see(&path), |done| Reply::notice(&path, done)))
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form())
}

pub fn pair(cx: &Request) -> Result<Reply> {
    let allow_open = cx.body.fields.get("allow_open").is_some();
    after(cx, None, |number, replacing| {
        cx.app.pair_round(&cx.actor, cx.slug(), number, PairRequest { publish: false, allow_open, replacing })
    })
}

/// The round in the address, with the version that the form was made from.
fn as_seen(cx: &Request, number: usize, version: Option<i64>) -> Result<[StoredRound; 1]> {
    let round = cx.event()?.directed()?.round(number).ok_or(Error::NotFound)?;
    Ok([StoredRound { version: version.unwrap_or_default(), ..round }])
}

pub fn publish(cx: &Request) -> Result<Reply> {
    after(cx, Some("published"), |number, version| {
        cx.app.publish_rounds(&cx.actor, cx.slug(), &as_seen(cx, number, version)?)
    })
}

pub fn mend(cx: &Request) -> Result<Reply> {
    after(cx, Some("mended"), |number, version| {
        cx.app.mend_draft(&cx.actor, cx.slug(), number, version.unwrap_or_default())
    })
}

pub fn take_back(cx: &Request) -> Result<Reply> {
    after(cx, Some("taken-back"), |number, version| {
        cx.app.take_back_rounds(&cx.actor, cx.slug(), &as_seen(cx, number, version)?)
    })
}

/// The latest round that the reader can see, or the one that a league has reached.
pub fn current(cx: &Request) -> Result<Reply> {
    let event = cx.event()?;
    let number = if event.settings().is_league() { cx.whole_event()?.current() } else { event.rounds.len() };
    Ok(Reply::see(event.access.competition.round_path(number.max(1))))
}
