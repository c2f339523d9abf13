//! Editing a pairing by hand: tick players, then say what to do with them.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::notes::Notes;
use super::sheet::Sheet;
use crate::app::{Error, Event, PlayerId, Restricted, Result, Role, RoundCheck, StoredRound, WholeEvent};
use crate::pairing::Edit;
use crate::rules::Side;
use crate::text::{Message, msg};
use crate::tournament::{Lineup, Scores, System};
use crate::web::extract::{Context, NumberPath};
use crate::web::form::{Fields, Form};
use crate::web::pages::game::row::Press;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/{n}/edit").get(show).post(submit));
}

#[derive(Template)]
#[template(path = "round/edit.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    round: StoredRound,
    sheet: Sheet<'a>,
    notes: Notes,
    /// Who is seated, but will not play.
    absent: Option<String>,
    /// Whether someone who is due has no seat.
    can_be_mended: bool,
    /// After an edit: what it made better or worse.
    changes: Option<Vec<(bool, Message)>>,
    has_teams: bool,
    has_unpaired_teams: bool,
}

/// A draft is edited on its round's own page.
fn path_of(event: &Event, round: StoredRound) -> String {
    event.access.competition.round_path(round.number) + if round.published { "/edit" } else { "" }
}

pub fn page(cx: &Context, params: &NumberPath, whole: &WholeEvent, form: Form) -> Result<Reply> {
    let event = &whole.event;
    let settings = whole.event.settings();
    event.access.require(Role::Director)?;
    let round = event.round(params.n).ok_or(Error::NotFound)?;
    let cx = &cx.showing(path_of(event, round));
    let mut sheet =
        Sheet::of(cx, whole, round.number, if whole.can_be_edited() { Press::Picks } else { Press::OpensPlayer });
    let has_teams = whole.teams.is_some();
    if !settings.system.has_schedule() {
        let scores = Scores::after(&whole.tournament, round.number - 1);
        let reasons = cx.app.reasons(round)?;
        let has_scores = (round.number > 1 || settings.system == System::McMahon) && !has_teams;
        for row in &mut sheet.games {
            let name = |side: Side| {
                let player = row.seats[usize::from(row.seats[0].side != side)].player;
                if settings.teams.lineup == Lineup::Teams { player.team.clone() } else { player.name() }
            };
            row.why = reasons
                .get(&row.stored.tie)
                .filter(|_| settings.teams.lineup != Lineup::Teams || row.heading.is_some())
                .map(|why| why.describe(name));
            for seat in row.seats.iter_mut().filter(|_| has_scores) {
                seat.score = whole.place_of(seat.id).map(|at| scores.score(settings.system, at) * settings.win());
            }
        }
    }
    let mut notes = Notes::of(whole, round.number);
    let RoundCheck { absent, has_unseated, mut doubts } = cx.app.check_round(whole, round.number)?;
    let no_shows = if round.published { Vec::new() } else { whole.no_shows() };
    doubts.extend((!no_shows.is_empty()).then(|| msg!("warning-no-shows-paired", names = whole.names(&no_shows))));
    notes.warnings.splice(..0, doubts);
    let awaited = |is_waiting: bool| {
        let is_awaited =
            |&at: &usize| whole.tournament.players[at].awaited && whole.tournament.players[at].left_after.is_none();
        let those = (0..whole.players.len())
            .filter(is_awaited)
            .filter(|&at| whole.players[at].attendance.waiting == is_waiting);
        Some(those.count()).filter(|&count| count > 0)
    };
    notes.left_out.extend(awaited(false).map(|n| msg!("left-out-not-checked-in", n = n)));
    notes.left_out.extend(awaited(true).map(|n| msg!("left-out-waiting", n = n)));
    let before = cx
        .query
        .get("about")
        .filter(|_| !has_teams)
        .and_then(|was| was.split('-').map(|amount| amount.parse().ok()).collect::<Option<Vec<_>>>());
    let has_unpaired_teams = round.published && whole.has_unpaired_teams(round.number);
    let can_be_mended = !round.published && has_unseated;
    let changes = before.map(|before| notes.since(&before));
    form.reply(&Page {
        cx,
        event,
        form: &form,
        round,
        sheet,
        notes,
        absent,
        can_be_mended,
        changes,
        has_teams,
        has_unpaired_teams,
    })
}

async fn show(cx: Context, params: Path<NumberPath>) -> Response {
    cx.block(move |cx| page(cx, &params, &cx.whole_event(&params.slug)?, cx.blank_form())).await
}

fn picked(fields: &Fields) -> Vec<PlayerId> {
    fields.all_parsed("player")
}

fn edits(fields: &Fields) -> Result<Vec<Edit<PlayerId>>> {
    let picked = picked(fields);
    match (fields.get("edit"), &picked[..]) {
        (Some("swap"), &[a, b]) => Ok(vec![Edit::Swap(a, b)]),
        (Some("pair" | "pin"), &[a, b]) => Ok(vec![Edit::Pair(a, b)]),
        (Some("bye"), &[player]) => Ok(vec![Edit::Bye(player)]),
        (Some("unpair"), [_, ..]) => Ok(picked.into_iter().map(Edit::Unpair).collect()),
        (Some("swap" | "pair" | "pin"), _) => Err(Error::invalid("player", msg!("error-pick-two"))),
        _ => Err(Error::invalid("player", msg!("error-pick-one"))),
    }
}

async fn submit(cx: Context, params: Path<NumberPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        let whole = cx.whole_event(&params.slug)?.directed()?;
        let round = whole.event.round(params.n).ok_or(Error::NotFound)?;
        let version = form.version(round.version);
        let pin = posted.fields.get("edit") == Some("pin");
        let edit = || match posted.fields.get("edit") {
            Some("leftovers") => {
                cx.app.pair_leftovers(&cx.actor, &params.slug, round.number, version, &picked(&posted.fields))
            }
            _ => cx.app.edit_round(&cx.actor, &params.slug, round.number, version, &edits(&posted.fields)?, pin),
        };
        if form.submit(edit)?.is_none() {
            return page(cx, &params, &cx.whole_event(&params.slug)?, form);
        }
        let was: Vec<_> = Notes::of(&whole, round.number).amounts.iter().map(u32::to_string).collect();
        Ok(Reply::notice(&path_of(&whole.event, round), "saved").about(was.join("-")))
    })
    .await
}
