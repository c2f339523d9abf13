//! Editing a pairing by hand: tick players, then say what to do with them.

use std::collections::HashSet;

use askama::Template;

use super::game_row::Press;
use super::round::Sheet;
use crate::app::{Error, Event, Result, WholeEvent};
use crate::pairing::Edit;
use crate::store::PlayerId;
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::text::{Message, msg};
use crate::tournament::{HandicapBasis, Scores, System, Tournament};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "round_edit.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    round: StoredRound,
    sheet: Sheet<'a>,
    warnings: Vec<Message>,
}

/// What a director should know before publishing.
fn warnings(tournament: &Tournament, number: usize) -> Vec<Message> {
    let (earlier, round) = (&tournament.rounds[..number - 1], &tournament.rounds[number - 1]);
    let name = |at: usize| tournament.players[at].name();
    let unordered = |[a, b]: [usize; 2]| [a.min(b), a.max(b)];
    let met: HashSet<_> = earlier.iter().flat_map(|round| &round.games).map(|game| unordered(game.players)).collect();
    let seated: HashSet<_> = round.players().collect();

    let rematches = round.games.iter().filter(|game| met.contains(&unordered(game.players)));
    let second_byes = round.byes.iter().filter(|at| earlier.iter().any(|round| round.byes.contains(at)));
    let misplaced = (0..tournament.players.len()).filter_map(|at| {
        match (tournament.players[at].is_due(number), seated.contains(&at)) {
            (true, false) => Some(msg!("warning-unpaired", name = name(at))),
            (false, true) => Some(msg!("warning-absent", name = name(at))),
            _ => None,
        }
    });
    let rank_matters =
        tournament.settings.system == System::McMahon || tournament.settings.handicap.basis != HandicapBasis::Never;
    let (unranked, ranked): (Vec<_>, Vec<_>) = round.players().partition(|&at| tournament.players[at].rank.is_none());
    let unranked = unranked.into_iter().filter(|_| rank_matters && !ranked.is_empty());
    rematches
        .map(|game| {
            msg!("warning-rematch", table = game.table, first = name(game.players[0]), second = name(game.players[1]))
        })
        .chain(second_byes.map(|&at| msg!("warning-second-bye", name = name(at))))
        .chain(misplaced)
        .chain(unranked.map(|at| msg!("warning-no-rank", name = name(at))))
        .collect()
}

pub fn page(cx: &Request, whole: &WholeEvent, form: Form) -> Result<Reply> {
    let event = &whole.event;
    event.access.require(Role::Director)?;
    let round = event.round(cx.param("n")?).ok_or(Error::NotFound)?;
    let mut sheet = Sheet::of(cx, whole, round.number, Press::Picks);
    let has_scores = round.number > 1 || event.settings().system == System::McMahon;
    let scores = Scores::after(&whole.tournament, round.number - 1);
    for seat in sheet.games.iter_mut().flat_map(|row| &mut row.seats).filter(|_| has_scores) {
        seat.score = whole.place_of(seat.id).map(|at| scores.score(event.settings().system, at));
    }
    let outdated = (!round.published && whole.is_outdated(round)).then(|| msg!("warning-outdated"));
    let warnings = outdated.into_iter().chain(warnings(&whole.tournament, round.number)).collect();
    form.reply(&Page { cx, event, form: &form, round, sheet, warnings })
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, &cx.app.whole_event(&cx.actor, cx.slug())?, cx.form())
}

fn edits(cx: &Request) -> Result<Vec<Edit<PlayerId>>> {
    let picked: Vec<PlayerId> = cx.body.fields.all("player").filter_map(|id| id.parse().ok()).collect();
    match (cx.body.fields.get("edit"), &picked[..]) {
        (Some("swap"), &[a, b]) => Ok(vec![Edit::Swap(a, b)]),
        (Some("pair"), &[a, b]) => Ok(vec![Edit::Pair(a, b)]),
        (Some("bye"), &[player]) => Ok(vec![Edit::Bye(player)]),
        (Some("unpair"), [_, ..]) => Ok(picked.into_iter().map(Edit::Unpair).collect()),
        (Some("swap" | "pair"), _) => Err(Error::invalid("player", msg!("error-pick-two"))),
        _ => Err(Error::invalid("player", msg!("error-pick-one"))),
    }
}

pub fn submit(cx: &Request) -> Result<Reply> {
    let (event, mut form) = (cx.app.event(&cx.actor, cx.slug())?, cx.form());
    event.access.require(Role::Director)?;
    let round = event.round(cx.param("n")?).ok_or(Error::NotFound)?;
    let version = form.version(round.version);
    match form.submit(|| cx.app.edit_round(&cx.actor, cx.slug(), round.number, version, &edits(cx)?))? {
        Some(()) => Ok(Reply::notice(&event.access.competition.round_path(round.number), "saved")),
        None => page(cx, &cx.app.whole_event(&cx.actor, cx.slug())?, form),
    }
}
