//! An event's rounds: reading, pairing, editing and results.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::operation::{Done, Nothing, Operation, get, write};
use super::paging::{Page, list};
use super::shared::{GameJson, PlayerJson, ResultJson};
use crate::app::{Error, GameAddress, PairRequest, Result, WholeEvent};
use crate::pairing::Edit;
use crate::store::PlayerId;
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::text::msg;
use crate::web::lanes::Lane;
use crate::web::request::Request;
use crate::web::route::Manner;
use crate::web::route::Verb::{Delete, Post, Put};
use crate::web::subject::Subject;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Round")]
struct RoundJson {
    round: usize,
    published: bool,
    games: Vec<TableJson>,
    byes: Vec<PlayerJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Table")]
struct TableJson {
    table: u32,
    /// The number of its section or stage.
    section: usize,
    #[serde(flatten)]
    game: GameJson,
}

#[derive(Serialize, JsonSchema)]
struct RoundSummary {
    /// Counted through the event.
    round: usize,
    published: bool,
    games: usize,
    open_games: usize,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum RoundEdit {
    /// Each takes the other's place.
    Swap([PlayerId; 2]),
    /// The two meet, and so do those whom they leave behind.
    Pair([PlayerId; 2]),
    Bye(PlayerId),
    Unpair(PlayerId),
    /// Those with no game join the round, and those with one sit it out.
    Leftovers(Vec<PlayerId>),
}

pub fn operations() -> Vec<Operation> {
    vec![
        list("/events/{slug}/rounds", "The rounds of a section", rounds),
        get("/events/{slug}/rounds/{n}", "A round's games, of every section. A draft is for staff only", show)
            .served(Manner::Cached),
        write(Delete, "/events/{slug}/rounds/{n}", "Take the last round back, with its results", take_back),
        write(Post, "/events/{slug}/rounds/{n}/pairing", "Pair a round. 409 if it is paired", pair)
            .served(Manner::Queued(Lane::Pairing)),
        write(
            Post,
            "/events/{slug}/rounds/{n}/publication",
            "Publish a draft. 409 if it seats someone who will not play",
            publish,
        ),
        write(Post, "/events/{slug}/rounds/{n}/mending", "Make a draft seat just those who will play", mend)
            .served(Manner::Queued(Lane::Pairing)),
        write(Post, "/events/{slug}/rounds/{n}/edits", "Change by hand who plays whom", edit),
        write(
            Put,
            "/events/{slug}/rounds/{n}/tables/{t}/result",
            "Record a result, and answer once it is durable",
            record_result,
        ),
    ]
}

fn rounds(cx: &Request) -> Result<Page<RoundSummary>> {
    let whole = cx.whole_event()?;
    let summary = |own: &StoredRound| RoundSummary {
        round: whole.event.outline.rounds_before + own.number,
        published: own.published,
        games: whole.games[own.number - 1].len(),
        open_games: whole.open_games(own.number),
    };
    Page::of(cx, whole.event.rounds.iter().map(summary))
}

/// Each section that has the round paired, by its slug. There is at least one.
pub fn paired(cx: &Request, role: Role) -> Result<Vec<(String, WholeEvent, StoredRound)>> {
    cx.access()?.require(role)?;
    let with_round = |(whole, own): (WholeEvent, usize)| {
        whole
            .event
            .round(own)
            .map(|round| (whole.event.access.competition.slug_of(whole.event.outline.position), whole, round))
    };
    let stages: Vec<_> =
        cx.app.stages_in_round(&cx.actor, cx.slug(), cx.param("n")?)?.into_iter().filter_map(with_round).collect();
    if stages.is_empty() { Err(Error::NotFound) } else { Ok(stages) }
}

fn take_back(cx: &Request, Nothing: Nothing) -> Result<Done> {
    let latest = |(_, whole, round): (_, WholeEvent, _)| StoredRound { version: whole.latest_version(round), ..round };
    let rounds: Vec<_> = paired(cx, Role::Director)?.into_iter().map(latest).collect();
    cx.app.take_back_rounds(&cx.actor, cx.slug(), &rounds).map(|()| Done)
}

fn publish(cx: &Request, Nothing: Nothing) -> Result<RoundJson> {
    let rounds: Vec<_> = paired(cx, Role::Director)?.into_iter().map(|(_, _, round)| round).collect();
    cx.app.publish_rounds(&cx.actor, cx.slug(), &rounds)?;
    show(cx)
}

fn mend(cx: &Request, Nothing: Nothing) -> Result<RoundJson> {
    for (slug, whole, round) in paired(cx, Role::Director)?.iter().filter(|(_, _, round)| !round.published) {
        let check = cx.app.check_round(whole, round.number)?;
        if check.absent.is_some() || check.has_unseated {
            cx.app.mend_draft(&cx.actor, slug, round.number, round.version)?;
        }
    }
    show(cx)
}

fn edit(cx: &Request, edit: RoundEdit) -> Result<RoundJson> {
    let (players, by_hand) = match edit {
        RoundEdit::Swap([a, b]) => (vec![a, b], Some(Edit::Swap(a, b))),
        RoundEdit::Pair([a, b]) => (vec![a, b], Some(Edit::Pair(a, b))),
        RoundEdit::Bye(player) => (vec![player], Some(Edit::Bye(player))),
        RoundEdit::Unpair(player) => (vec![player], Some(Edit::Unpair(player))),
        RoundEdit::Leftovers(players) => (players, None),
    };
    let stages = paired(cx, Role::Director)?;
    let (slug, _, round) = stages
        .iter()
        .find(|(_, whole, _)| players.iter().all(|&id| whole.place_of(id).is_some()))
        .ok_or(Error::NotFound)?;
    if players.iter().collect::<std::collections::HashSet<_>>().len() < players.len() {
        return Err(Error::invalid("body", msg!("error-named-twice")));
    }
    match by_hand {
        Some(edit) => cx.app.edit_round(&cx.actor, slug, round.number, round.version, &[edit], false),
        None => cx.app.pair_leftovers(&cx.actor, slug, round.number, round.version, &players),
    }?;
    show(cx)
}

fn show(cx: &Request) -> Result<RoundJson> {
    let number = cx.param("n")?;
    let (mut json, mut is_paired) =
        (RoundJson { round: number, published: true, games: Vec::new(), byes: Vec::new() }, false);
    for (whole, own) in cx.app.stages_in_round(&cx.actor, cx.slug(), number)? {
        let (Some(stored), Some(round)) = (whole.event.round(own), whole.tournament.round(own)) else { continue };
        (is_paired, json.published) = (true, json.published && stored.published);
        json.games.extend(round.games.iter().zip(&whole.games[own - 1]).map(|(game, stored)| TableJson {
            table: game.table,
            section: whole.event.outline.position + 1,
            game: GameJson::new(stored, game.players.map(|at| whole.side(at))),
        }));
        json.byes.extend(round.byes.iter().map(|&at| PlayerJson::new(whole.id_of(at), &whole.tournament.players[at])));
    }
    json.games.sort_by_key(|game| game.table);
    if is_paired { Ok(json) } else { Err(Error::NotFound) }
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Pairing")]
struct PairingJson {
    publish: bool,
    allow_open: bool,
}

/// Pairs every section that has the round still to pair. A stage with no players yet first takes those who qualify.
fn pair(cx: &Request, PairingJson { publish, allow_open }: PairingJson) -> Result<RoundJson> {
    let Request { app, actor, .. } = cx;
    cx.access()?.directed()?;
    let mut stages = app.stages_in_round(actor, cx.slug(), cx.param("n")?)?;
    let awaits_players = |whole: &WholeEvent| whole.players.is_empty() && whole.event.earlier().is_some();
    let is_due = |(whole, own): &(WholeEvent, usize)| {
        whole.event.round(*own).is_none()
            && whole.event.published() + 1 == *own
            && (allow_open || whole.open_games(own - 1) == 0)
            && (whole.due(*own) >= 2 || awaits_players(whole))
    };
    // If none is due, the first one says why.
    match stages.iter().any(is_due) {
        true => stages.retain(is_due),
        false => stages.truncate(1),
    }
    for (whole, own) in &stages {
        let slug = whole.event.access.competition.slug_of(whole.event.outline.position);
        if awaits_players(whole) {
            app.qualify(actor, &slug)?;
        }
        app.pair_round(actor, &slug, *own, PairRequest { publish, allow_open, replacing: None })?;
    }
    show(cx)
}

fn record_result(cx: &Request, result: ResultJson) -> Result<TableJson> {
    let address = GameAddress::Table { round: cx.param("n")?, table: cx.param("t")? };
    let view = result.record(cx, address)?;
    Ok(TableJson {
        table: view.stored.game.table,
        section: view.access.competition.stage_position + 1,
        game: GameJson::new(&view.stored, view.players.each_ref()),
    })
}
