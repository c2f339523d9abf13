//! A round: its games for everyone, one-tap results for its staff, and pairing for its director.

use askama::Template;

use super::game_row::{GameRow, Press};
use super::next_step::NextStep;
use super::round_edit;
use crate::app::{Error, Event, PairRequest, Result, WholeEvent};
use crate::record::Verdict;
use crate::store::PlayerId;
use crate::store::rounds::StoredRound;
use crate::text::{Keyword, Message, fold, msg};
use crate::tournament::Player;
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "round.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    sheet: Sheet<'a>,
    next: Option<NextStep<'a>>,
    /// The games of the round before that lack a result, when this is the round to pair.
    open_before: usize,
}

/// Where everyone is in a round.
pub struct Sheet<'a> {
    pub number: usize,
    pub path: String,
    pub round: Option<StoredRound>,
    pub latest_version: i64,
    pub games: Vec<GameRow<'a>>,
    /// Those with no game, under why.
    pub others: Vec<(Message, Vec<(PlayerId, &'a Player)>)>,
}

impl<'a> Sheet<'a> {
    pub fn of(cx: &'a Request, whole: &'a WholeEvent, number: usize, press: Press) -> Self {
        let (players, pairing) = (&whole.tournament.players, whole.tournament.round(number));
        let games = (0..pairing.map_or(0, |round| round.games.len()))
            .map(|at| GameRow::in_event(cx, whole, number, at).pressing(press));
        let mut seated = vec![false; players.len()];
        pairing.into_iter().flat_map(|round| round.players()).for_each(|at| seated[at] = true);
        let unseated =
            |due| (0..players.len()).filter(|&at| !seated[at] && players[at].is_due(number) == due).collect();
        let groups: [(_, Vec<_>); 3] = [
            (msg!("turn-bye"), pairing.map(|round| round.byes.clone()).unwrap_or_default()),
            (msg!("turn-unpaired"), if pairing.is_some() { unseated(true) } else { Vec::new() }),
            (msg!("turn-absent"), unseated(false)),
        ];
        let listed = |(why, mut group): (Message, Vec<usize>)| {
            group.sort_by_cached_key(|&at| fold(&players[at].name()));
            (!group.is_empty()).then(|| (why, group.into_iter().map(|at| (whole.id_of(at), &players[at])).collect()))
        };
        let (path, round) = (whole.event.access.competition.round_path(number), whole.event.round(number));
        let latest_version = round.map_or(0, |round| whole.latest_version(round));
        Self {
            number,
            path,
            round,
            latest_version,
            games: games.collect(),
            others: groups.into_iter().filter_map(listed).collect(),
        }
    }

    /// The games that have a result and a record that does not bear it out, gravest first.
    pub fn questioned(&self) -> Vec<(&GameRow<'a>, Verdict)> {
        let verdicts = self.games.iter().filter_map(|row| Some((row, row.stored.verdict?)));
        let is_due = |row: &GameRow, verdict| verdict != Verdict::Unconfirmed || row.stored.game.outcome.is_some();
        let mut found: Vec<_> =
            verdicts.filter(|&(row, verdict)| verdict.needs_a_look() && is_due(row, verdict)).collect();
        found.sort_by_key(|&(_, verdict)| std::cmp::Reverse(verdict));
        found
    }
}

fn page(cx: &Request, form: Form) -> Result<Reply> {
    let (whole, number) = (cx.app.whole_event(&cx.actor, cx.slug())?, cx.param("n")?);
    let event = &whole.event;
    if !(1..=event.settings().rounds).contains(&number) {
        return Err(Error::NotFound);
    }
    let press = match event.round(number) {
        Some(round) if !round.published && event.access.can_direct() => return round_edit::page(cx, &whole, form),
        Some(round) if round.published && event.access.can_referee() => Press::EntersWin,
        _ => Press::OpensPlayer,
    };
    let sheet = Sheet::of(cx, &whole, number, press);
    let next = NextStep::of(cx, &whole, &sheet.path).filter(|_| number >= event.published());
    let open_before = if number == event.rounds.len() + 1 && number == event.published() + 1 {
        whole.open_games(number - 1)
    } else {
        0
    };
    form.reply(&Page { cx, event, form: &form, sheet, next, open_before })
}

/// Back to the round, with a notice or a refusal.
fn after(cx: &Request, done: Option<&str>, act: impl FnOnce(usize, Option<i64>) -> Result<()>) -> Result<Reply> {
    let (mut form, number) = (cx.form(), cx.param("n")?);
    let version = form.sent("version").and_then(|version| version.parse().ok());
    if form.submit(|| act(number, version))?.is_none() {
        return page(cx, form);
    }
    let path = cx.app.event(&cx.actor, cx.slug())?.access.competition.round_path(number);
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

pub fn publish(cx: &Request) -> Result<Reply> {
    after(cx, Some("published"), |number, version| {
        cx.app.publish_round(&cx.actor, cx.slug(), number, version.unwrap_or_default())
    })
}

pub fn take_back(cx: &Request) -> Result<Reply> {
    after(cx, Some("taken-back"), |number, version| {
        cx.app.take_back_round(&cx.actor, cx.slug(), number, version.unwrap_or_default())
    })
}

/// The latest round that the reader can see.
pub fn current(cx: &Request) -> Result<Reply> {
    let event = cx.app.event(&cx.actor, cx.slug())?;
    Ok(Reply::see(event.access.competition.round_path(event.rounds.len().max(1))))
}
