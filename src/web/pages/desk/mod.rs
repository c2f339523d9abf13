//! The director's desk: the state of the round, and the one thing to do next.

mod certificate_design;
pub mod check_in;
mod clocks;
pub mod entry_rules;
mod fees;
mod games;
pub mod journal;
mod keying;
pub mod paper;
mod sections;
pub mod timetable;

use actix_web::HttpResponse;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use clocks::DeskClocks;
use games::DeskGames;
use sections::SectionSteps;

use super::event::emblems;
use super::event::next_step::NextStep;
use crate::app::{
    Announcement, Error, Event, GameAddress, GameId, PlayerId, Restricted, Result, ResultEntry, ResultInput, Role,
    StoredPlayer, WholeEvent,
};
use crate::rules::{Forfeit, Outcome, Reason, Side};
use crate::text::{Keyword, Message, msg};
use crate::web::extract::Context;
use crate::web::form::{Fields, Form};
use crate::web::live::{self, Audience};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(show).post(submit))
        .service(resource("/live").get(stream))
        .configure(certificate_design::configure)
        .configure(check_in::configure)
        .configure(emblems::configure_desk)
        .configure(entry_rules::configure)
        .configure(fees::configure)
        .configure(journal::configure)
        .configure(paper::configure)
        .configure(sections::configure)
        .configure(timetable::configure);
}

const LONGEST_ANNOUNCEMENT: usize = 500;

#[derive(Template)]
#[template(path = "desk/round.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    /// Why each section that was to be paired was not.
    unpaired: Vec<Message>,
    /// With one stage running there is its next step, and with several there are `sections`.
    next: Option<NextStep<'a>>,
    sections: Option<SectionSteps<'a>>,
    /// The stage being played, if there is only one.
    only: Option<&'a WholeEvent>,
    has_begun: bool,
    rounds_shown: String,
    games: DeskGames<'a>,
    clocks: DeskClocks<'a>,
    /// Each a stage, a round and a table.
    shared_tables: Vec<(&'a Event, usize, u32)>,
    no_shows: Vec<(&'a Event, &'a StoredPlayer)>,
    announcements: Vec<Announcement>,
}

fn bind(form: &mut Form) -> (String, String) {
    let mut keyed = String::new();
    let mut words = String::new();
    form.line("keyed", &mut keyed, 20).attribute("autocomplete", "off").attribute("autocapitalize", "none");
    form.line("announcement", &mut words, LONGEST_ANNOUNCEMENT).attribute("required", "");
    if words.is_empty() && form.sent("do") == Some("announce") {
        form.refuse("announcement", msg!("error-required"));
    }
    (keyed, words)
}

fn page(cx: &Context, slug: &str, mut form: Form, unpaired: Vec<Message>) -> Result<Reply> {
    let stages = cx.app.whole_events(&cx.actor, slug)?.only_for(Role::Referee)?;
    let event = &stages.first().event;
    let cx = &cx.showing(event.access.competition.path() + "/desk");
    bind(&mut form);
    let typed = cx.notice_subject::<GameId>().filter(|_| cx.query.get("done") == Some("result"));
    if typed.is_some() || form.posted().fields.get("keyed").is_some() {
        form.line("keyed", &mut String::new(), 20).attribute("autofocus", "");
    }
    let (next, sections) = match &sections::running(&stages)[..] {
        [only] => (NextStep::at_the_desk(cx, only), None),
        several @ [_, ..] if event.access.can_direct() => (None, Some(SectionSteps::of(cx, several)?)),
        _ => (None, None),
    };
    let (mut shared_tables, mut no_shows) = (Vec::new(), Vec::new());
    for whole in &stages.0 {
        shared_tables.extend(whole.shared_tables().into_iter().map(|(round, table)| (&whole.event, round, table)));
        no_shows.extend(whole.no_shows().into_iter().map(|at| (&whole.event, &whole.players[at])));
    }
    form.reply(&Page {
        cx,
        event,
        form: &form,
        unpaired,
        next,
        sections,
        only: if let [only] = stages.current()[..] { Some(only) } else { None },
        has_begun: stages.0.iter().any(|whole| whole.event.published() > 0),
        rounds_shown: keying::rounds_shown(&stages),
        games: DeskGames::of(cx, &stages, typed),
        clocks: DeskClocks::of(cx, &stages)?,
        shared_tables,
        no_shows,
        announcements: cx.app.announcements(&event.access)?,
    })
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| page(cx, &slug, cx.blank_form(), Vec::new())).await
}

async fn stream(cx: Context, slug: Path<String>) -> Response<HttpResponse> {
    let event = cx.clone().block(move |cx| cx.event(&slug)?.only_for(Role::Referee)).await?;
    Ok(live::revisions(&cx, &event.access, Audience::Staff).await)
}

fn carry_out(cx: &Context, slug: &str, fields: &Fields, words: &str) -> Result<()> {
    let Context { app, actor, .. } = cx;
    let id = || fields.parsed("id").ok_or(Error::NotFound);
    let side = fields.keyword::<Side>("side");
    let competition = cx.access(slug)?.competition;
    let slug = &fields.parsed::<u16>("stage").map_or(competition.address(), |at| competition.slug_of_only(at.into()));
    match (fields.get("do").unwrap_or_default(), side) {
        ("announce", _) => app.announce(actor, slug, words),
        ("take-down", _) => app.remove_announcement(actor, slug, id()?),
        ("missing", _) => app.note_missing(actor, slug, GameId(id()?), side).map(drop),
        ("arrived", _) => app.note_missing(actor, slug, GameId(id()?), None).map(drop),
        ("flag", _) => app.confirm_flag(actor, slug, GameId(id()?), side).map(drop),
        ("forfeit", Some(side)) => {
            let outcome = Outcome::Win(!side, Reason::Forfeit(Some(Forfeit::Absent)));
            let version = fields.parsed("version");
            app.record_result(
                actor,
                slug,
                GameAddress::Id(GameId(id()?)),
                ResultEntry { played: false, version, ..ResultInput::BySide(outcome).into() },
            )
            .map(drop)
        }
        ("sit-out", _) => app.sit_out(actor, slug, PlayerId(id()?), cx.event(slug)?.published() + 1, true),
        ("withdraw", _) => app.set_withdrawn(actor, slug, PlayerId(id()?), true),
        _ => Err(Error::NotFound),
    }
}

async fn submit(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        let event = cx.event(&slug)?.only_for(Role::Referee)?;
        let (keyed, words) = bind(&mut form);
        let path = format!("{}/desk", event.access.competition.path());
        let rounds = posted.fields.get("round").unwrap_or_default();
        let act = || match posted.fields.get("keyed") {
            Some(_) => keying::key_in(cx, &slug, rounds, &keyed).map(|id| Reply::notice(&path, "result").about(id)),
            None => carry_out(cx, &slug, &posted.fields, &words).map(|()| Reply::see(&path)),
        };
        form.submit(act)?.map_or_else(|| page(cx, &slug, form, Vec::new()), Ok)
    })
    .await
}
