//! The director's desk: the state of the round, and the one thing to do next.

pub mod check_in;
pub mod entry_rules;
pub mod journal;
pub mod paper;
pub mod timetable;

use std::cmp::Reverse;

use askama::Template;

use super::event::next_step::NextStep;
use super::game::row::{GameRow, Press};
use crate::app::{Entry, Error, Event, GameAddress, Result, ResultEntry};
use crate::record::Verdict;
use crate::rules::{Colour, Forfeit, Outcome, Reason, Side};
use crate::store::announcements::Announcement;
use crate::store::staff::Role;
use crate::store::{GameId, PlayerId};
use crate::text::{Keyword, excerpt, half_width, msg};
use crate::tournament::OpenGame;
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

const LONGEST_ANNOUNCEMENT: usize = 500;

#[derive(Template)]
#[template(path = "desk/round.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    next: Option<NextStep<'a>>,
    /// The round being played.
    number: usize,
    open: OpenGames<'a>,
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
}

impl<'a> OpenGames<'a> {
    /// With those whose no-show is disputed, which the desk settles in the same way.
    fn missed(&self) -> Vec<&(usize, GameRow<'a>)> {
        self.no_shows.iter().chain(self.disputed.iter().filter(|(_, row)| row.stored.missing.is_some())).collect()
    }
}

fn bind(form: &mut Form) -> (String, String) {
    let (mut keyed, mut words) = (String::new(), String::new());
    form.line("keyed", &mut keyed, 20).attribute("autocomplete", "off").attribute("autocapitalize", "none");
    form.line("announcement", &mut words, LONGEST_ANNOUNCEMENT).attribute("required", "");
    if words.is_empty() && form.sent("do") == Some("announce") {
        form.refuse("announcement", msg!("error-required"));
    }
    (keyed, words)
}

fn page(cx: &Request, mut form: Form) -> Result<Reply> {
    let whole = cx.whole_event()?.only_for(Role::Referee)?;
    let (event, mut open, mut last, mut questioned) = (&whole.event, OpenGames::default(), None, Vec::new());
    bind(&mut form);
    let typed = cx.query.parsed::<GameId>("last");
    if typed.is_some() || cx.body.fields.get("keyed").is_some() {
        form.line("keyed", &mut String::new(), 20).attribute("autofocus", "");
    }
    for (round, games) in (1..).zip(&whole.games[..event.published()]) {
        for (at, stored) in games.iter().enumerate() {
            let row = || GameRow::in_event(cx, &whole, round, at);
            questioned.extend(stored.question().map(|verdict| (round, row(), verdict)));
            if stored.game.outcome().is_none() {
                let list = match stored.reports(&whole.reports).state() {
                    OpenGame::Disputed => &mut open.disputed,
                    OpenGame::NoShow(_) => &mut open.no_shows,
                    OpenGame::Reported(..) => &mut open.reported,
                    OpenGame::Playing => &mut open.playing,
                };
                let press = if event.access.can_referee() { Press::EntersWin } else { Press::OpensPlayer };
                list.push((round, row().pressing(press)));
            } else if Some(stored.id) == typed {
                last = Some(row());
            }
        }
    }
    questioned.sort_by_key(|&(round, _, verdict)| Reverse((verdict, round)));
    form.reply(&Page {
        cx,
        event,
        form: &form,
        next: NextStep::of(cx, &whole, "/desk"),
        number: whole.current().max(1),
        questioned,
        shared_tables: whole.shared_tables(),
        open,
        last,
        no_shows: whole
            .no_shows()
            .into_iter()
            .map(|at| (whole.id_of(at), whole.tournament.players[at].name()))
            .collect(),
        announcements: cx.app.announcements(&event.access)?,
    })
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form())
}

/// `12b` is a win for Black at table 12. It never replaces another result, since a slip of the finger would go unseen.
fn key_in(cx: &Request, keyed: &str) -> Result<GameId> {
    let (text, refusal) = (half_width(keyed).to_lowercase().replace(' ', ""), |cause| Error::invalid("keyed", cause));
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
    let number = cx.body.fields.parsed("round").unwrap_or(0);
    let view = match cx.app.game(&cx.actor, cx.slug(), GameAddress::Table { round: number, table }) {
        Err(Error::NotFound) => return Err(refusal(msg!("error-no-such-table", n = table))),
        found => found?,
    };
    if let Some(result) = GameRow::of(cx, &view).result() {
        return Err(refusal(msg!("error-table-has-result", n = table, result = result)));
    }
    let entry = ResultEntry { version: Some(view.stored.version), ..Entry::ByColour(outcome).into() };
    Ok(cx.app.record_result(&cx.actor, cx.slug(), GameAddress::Id(view.stored.id), entry)?.stored.id)
}

fn carry_out(cx: &Request, words: &str) -> Result<()> {
    let (app, actor, slug, fields) = (&cx.app, &cx.actor, cx.slug(), &cx.body.fields);
    let (id, side) = (|| fields.parsed("id").ok_or(Error::NotFound), fields.keyword::<Side>("side"));
    match (fields.get("do").unwrap_or_default(), side) {
        ("announce", _) => app.announce(actor, slug, words),
        ("take-down", _) => app.take_down(actor, slug, id()?),
        ("missing", _) => app.note_missing(actor, slug, GameId(id()?), side).map(drop),
        ("arrived", _) => app.note_missing(actor, slug, GameId(id()?), None).map(drop),
        ("forfeit", Some(side)) => {
            let outcome = Outcome::Win(!side, Reason::Forfeit(Some(Forfeit::Absent)));
            let version = fields.parsed("version");
            app.record_result(
                actor,
                slug,
                GameAddress::Id(GameId(id()?)),
                ResultEntry { played: false, version, ..Entry::BySide(outcome).into() },
            )
            .map(drop)
        }
        ("sit-out", _) => app.sit_out(actor, slug, PlayerId(id()?), cx.event()?.published() + 1, true),
        ("withdraw", _) => app.set_withdrawn(actor, slug, PlayerId(id()?), true),
        _ => Err(Error::NotFound),
    }
}

pub fn submit(cx: &Request) -> Result<Reply> {
    let (event, mut form) = (cx.event()?.only_for(Role::Referee)?, cx.form());
    let ((keyed, words), path) = (bind(&mut form), format!("{}/desk", event.access.competition.path()));
    let act = || match cx.body.fields.get("keyed") {
        Some(_) => key_in(cx, &keyed).map(|id| Reply::notice(&path, &format!("result&last={id}"))),
        None => carry_out(cx, &words).map(|()| Reply::see(&path)),
    };
    form.submit(act)?.map_or_else(|| page(cx, form), Ok)
}
