//! The director's desk: the state of the round, and the one thing to do next.

pub mod check_in;
mod clocks;
pub mod entry_rules;
pub mod journal;
pub mod paper;
pub mod timetable;

use std::cmp::Reverse;

use actix_web::HttpResponse;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use clocks::DeskClocks;

use super::event::next_step::NextStep;
use super::game::row::{GameRow, Press};
use crate::app::{
    Announcement, Error, Event, GameAddress, GameId, PlayerId, Restricted, Result, ResultEntry, ResultInput, Role,
};
use crate::record::Verdict;
use crate::rules::{Colour, Forfeit, Outcome, Reason, Side};
use crate::text::{Keyword, excerpt, half_width, msg};
use crate::tournament::ReportState;
use crate::web::extract::Context;
use crate::web::form::{Fields, Form};
use crate::web::live::{self, Audience};
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(show).post(submit))
        .service(resource("/live").get(stream))
        .configure(check_in::configure)
        .configure(entry_rules::configure)
        .configure(journal::configure)
        .configure(paper::configure)
        .configure(timetable::configure);
}

const LONGEST_ANNOUNCEMENT: usize = 500;

#[derive(Template)]
#[template(path = "desk/round.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    next: Option<NextStep<'a>>,
    /// The round being played.
    number: usize,
    open: OpenGames<'a>,
    clocks: DeskClocks<'a>,
    /// In any round, with its number.
    questioned: Vec<(usize, GameRow<'a>, Verdict)>,
    /// Each a round and a table.
    shared_tables: Vec<(usize, u32)>,
    /// The game whose result was just typed.
    last: Option<GameRow<'a>>,
    no_shows: Vec<(PlayerId, String)>,
    announcements: Vec<Announcement>,
}

/// The games of any round that have no result, each with its round, by what is known of them.
#[derive(Default)]
struct OpenGames<'a> {
    disputed: Vec<(usize, GameRow<'a>)>,
    no_shows: Vec<(usize, GameRow<'a>)>,
    reported: Vec<(usize, GameRow<'a>)>,
    playing: Vec<(usize, GameRow<'a>)>,
    /// A league's unreported games of later rounds, which are only counted.
    later: usize,
}

impl<'a> OpenGames<'a> {
    /// With those whose no-show is disputed, which the desk settles in the same way.
    fn missed(&self) -> Vec<&(usize, GameRow<'a>)> {
        self.no_shows.iter().chain(self.disputed.iter().filter(|(_, row)| row.stored.missing.is_some())).collect()
    }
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

fn page(cx: &Context, slug: &str, mut form: Form) -> Result<Reply> {
    let posted = form.posted();
    let whole = cx.whole_event(slug)?.only_for(Role::Referee)?;
    let event = &whole.event;
    let mut open = OpenGames::default();
    let mut last = None;
    let mut questioned = Vec::new();
    bind(&mut form);
    let typed = cx.notice_subject::<GameId>();
    if typed.is_some() || posted.fields.get("keyed").is_some() {
        form.line("keyed", &mut String::new(), 20).attribute("autofocus", "");
    }
    let number = whole.current().max(1);
    for (round, games) in (1..).zip(&whole.games[..event.published()]) {
        for (at, stored) in games.iter().enumerate() {
            let row = || GameRow::in_event(cx, &whole, round, at);
            questioned.extend(stored.question().map(|verdict| (round, row(), verdict)));
            if stored.game.outcome().is_none() {
                let list = match stored.reports(&whole.reports).state() {
                    ReportState::Disputed => &mut open.disputed,
                    ReportState::NoShow(_) => &mut open.no_shows,
                    ReportState::Reported(..) => &mut open.reported,
                    ReportState::Playing if round > number => {
                        open.later += 1;
                        continue;
                    }
                    ReportState::Playing => &mut open.playing,
                };
                let press = if event.access.can_referee() { Press::EntersWin } else { Press::OpensPlayer };
                let row = row().pressing(press);
                list.push((round, if round == number { row } else { row.among_other_rounds(round) }));
            } else if Some(stored.id) == typed {
                last = Some(row().with_id("keyed-game"));
            }
        }
    }
    questioned.sort_by_key(|&(round, _, verdict)| Reverse((verdict, round)));
    form.reply(&Page {
        cx,
        event,
        form: &form,
        next: NextStep::at_the_desk(cx, &whole),
        number,
        questioned,
        shared_tables: whole.shared_tables(),
        open,
        clocks: DeskClocks::of(cx, &whole)?,
        last,
        no_shows: whole
            .no_shows()
            .into_iter()
            .map(|at| (whole.id_of(at), whole.tournament.players[at].name()))
            .collect(),
        announcements: cx.app.announcements(&event.access)?,
    })
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| page(cx, &slug, cx.blank_form())).await
}

async fn stream(cx: Context, slug: Path<String>) -> Response<HttpResponse> {
    let event = cx.clone().block(move |cx| cx.event(&slug)?.only_for(Role::Referee)).await?;
    Ok(live::revisions(&cx, &event.access, Audience::Staff).await)
}

/// `12b` is a win for Black at table 12. It never replaces another result, since a slip of the finger would go unseen.
fn key_in(cx: &Context, slug: &str, fields: &Fields, keyed: &str) -> Result<GameId> {
    let text = half_width(keyed).to_lowercase().replace(' ', "");
    let refusal = |cause| Error::invalid("keyed", cause);
    let (table, key) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
    let (Ok(table), Some(outcome)) = (
        table.parse(),
        match key {
            "b" => Some(Outcome::Win(Colour::Black, Reason::Unknown)),
            "w" => Some(Outcome::Win(Colour::White, Reason::Unknown)),
            "d" => Some(Outcome::Draw),
            _ => None,
        },
    ) else {
        return Err(refusal(msg!("error-keyed", text = excerpt(keyed))));
    };
    let number = fields.parsed("round").unwrap_or(0);
    let view = match cx.app.game(&cx.actor, slug, GameAddress::Table { round: number, table }) {
        Err(Error::NotFound) => return Err(refusal(msg!("error-no-such-table", n = table))),
        found => found?,
    };
    if let Some(result) = GameRow::of(cx, &view).result() {
        return Err(refusal(msg!("error-table-has-result", n = table, result = result)));
    }
    let entry = ResultEntry { version: Some(view.stored.version), ..ResultInput::ByColour(outcome).into() };
    Ok(cx.app.record_result(&cx.actor, slug, GameAddress::Id(view.stored.id), entry)?.stored.id)
}

fn carry_out(cx: &Context, slug: &str, fields: &Fields, words: &str) -> Result<()> {
    let Context { app, actor, .. } = cx;
    let id = || fields.parsed("id").ok_or(Error::NotFound);
    let side = fields.keyword::<Side>("side");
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
        let act = || match posted.fields.get("keyed") {
            Some(_) => key_in(cx, &slug, &posted.fields, &keyed).map(|id| Reply::notice(&path, "result").about(id)),
            None => carry_out(cx, &slug, &posted.fields, &words).map(|()| Reply::see(&path)),
        };
        form.submit(act)?.map_or_else(|| page(cx, &slug, form), Ok)
    })
    .await
}
