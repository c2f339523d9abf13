//! One player: their games and figures, and the director's changes to them.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::figures;
use crate::app::{Error, Event, Restricted, Result, Role};
use crate::text::{Message, msg};
use crate::tournament::{Lineup, Player, Round, Standings, System};
use crate::web::extract::{Context, PlayerPath};
use crate::web::form::{Form, player_form};
use crate::web::middleware::cache;
use crate::web::pages::game::row::GameRow;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{id}").get(show).post(edit).wrap(from_fn(cache::share)))
        .service(resource("/{id}/withdraw").post(withdraw))
        .service(resource("/{id}/disqualify").post(disqualify))
        .service(resource("/{id}/warnings").post(warn))
        .service(resource("/{id}/team").post(rename_team))
        .service(resource("/{id}/remove").post(remove));
}

#[derive(Template)]
#[template(path = "event/player.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    player: &'a Player,
    path: String,
    status: Option<Message>,
    can_be_removed: bool,
    person_path: Option<String>,
    /// The place, then the figures that decide it.
    figures: Vec<(Message, String)>,
    /// What separates the player from those above and below.
    neighbours: Vec<Message>,
    /// The whole team, by page and name.
    mates: Vec<(String, String)>,
    /// Latest first: the round's number, and the game or why there was none.
    rounds: Vec<(usize, std::result::Result<GameRow<'a>, Message>)>,
}

pub fn bind_team_name(form: &mut Form, present: &str) -> String {
    let mut name = present.to_owned();
    form.section("team-name");
    form.required_line("team_name", &mut name, Player::TEXT_LENGTH);
    name
}

fn page(cx: &Context, params: &PlayerPath, mut form: Form) -> Result<Reply> {
    let whole = cx.whole_event(&params.slug)?;
    let event = &whole.event;
    let at = whole.place_of(params.id).ok_or(Error::NotFound)?;
    let player = &whole.tournament.players[at];
    let paired = whole.paired();
    let path = event.access.competition.player_path(whole.id_of(at));
    let cx = &cx.showing(&path);
    form.version(whole.players[at].version);
    player_form::bind(&mut form, &mut player.clone(), event);
    if !player.team.is_empty() {
        bind_team_name(&mut form, &player.team);
    }

    let table = Standings::after(paired, event.published());
    let mut shown = Vec::new();
    let mut neighbours = Vec::new();
    let entrant = whole.teams.as_ref().map_or(Some(at), |teams| teams.team_of[at]);
    let lines =
        if paired.settings.system == System::RoundRobin { table.by_category().concat() } else { table.lines.clone() };
    if let Some(row) = lines.iter().position(|line| Some(line.player) == entrant).filter(|_| event.published() > 0) {
        let own = lines[row].player;
        shown.push((msg!("place"), lines[row].place.to_string()));
        shown.extend(
            figures::columns(&table).into_iter().map(|mut column| (column.heading, column.figures.swap_remove(own))),
        );
        for (other, is_above) in [(row.checked_sub(1), true), (Some(row + 1), false)] {
            let Some(other) = other.and_then(|row| lines.get(row)).map(|line| line.player) else { continue };
            let (words, upper, lower) =
                if is_above { (msg!("behind"), other, own) } else { (msg!("ahead-of"), own, other) };
            let how = figures::separation(&table, upper, lower);
            neighbours.extend(how.map(|(_, how)| words.with("name", paired.players[other].name()).with("how", how)));
        }
    }
    let members = entrant.filter(|_| whole.teams.is_some()).map(|team| whole.members(team)).unwrap_or_default();
    let own = whole.with_partner(at);
    let round = |(index, round): (usize, &Round)| {
        let game = round.games.iter().position(|game| game.players.iter().any(|player| own.contains(player)));
        let reason = match () {
            () if round.byes.contains(&at) && paired.settings.system != System::RoundRobin => msg!("turn-bye"),
            () if paired.settings.system.has_schedule() => msg!("turn-free"),
            () if player.is_absent(index + 1) => msg!("turn-absent"),
            () => msg!("turn-unpaired"),
        };
        (index + 1, game.map(|game| GameRow::in_event(cx, &whole, index + 1, game)).ok_or(reason))
    };
    let rounds = whole.tournament.rounds[..event.published()].iter().enumerate().rev().map(round).collect();
    let mates = members
        .into_iter()
        .map(|at| (event.access.competition.player_path(whole.id_of(at)), whole.tournament.players[at].name()))
        .collect();
    form.reply(&Page {
        cx,
        event,
        form: &form,
        player,
        path,
        status: super::entrants::status(player),
        can_be_removed: whole.can_take_out(at),
        person_path: cx.person_path(&params.slug, params.id)?,
        figures: shown,
        neighbours,
        mates,
        rounds,
    })
}

/// Back to the list of players, or to this page with the refusal.
fn after(
    cx: &Context,
    params: &PlayerPath,
    mut form: Form,
    done: &str,
    act: impl FnOnce() -> Result<()>,
) -> Result<Reply> {
    match form.submit(act)? {
        Some(()) => Ok(Reply::notice(&cx.event(&params.slug)?.access.competition.players_path(), done)),
        None => page(cx, params, form),
    }
}

async fn show(cx: Context, params: Path<PlayerPath>) -> Response {
    cx.block(move |cx| page(cx, &params, cx.blank_form())).await
}

async fn edit(cx: Context, params: Path<PlayerPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let whole = cx.whole_event(&params.slug)?.directed()?;
        let event = &whole.event;
        let mut stored = whole.players[whole.place_of(params.id).ok_or(Error::NotFound)?].clone();
        let version = form.version(stored.version);
        player_form::bind(&mut form, &mut stored.player, event);
        after(cx, &params, form, "saved", || {
            cx.app.update_player(&cx.actor, &params.slug, stored.seat.player, version, &stored.player)
        })
    })
    .await
}

async fn withdraw(cx: Context, params: Path<PlayerPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let posted = form.posted();
        let withdrawn = posted.fields.get("withdrawn") != Some("0");
        let done = if withdrawn { "withdrawn" } else { "saved" };
        after(cx, &params, form, done, || cx.app.set_withdrawn(&cx.actor, &params.slug, params.id, withdrawn))
    })
    .await
}

async fn disqualify(cx: Context, params: Path<PlayerPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let posted = form.posted();
        let disqualified = posted.fields.get("disqualified") != Some("0");
        after(cx, &params, form, "saved", || cx.app.set_disqualified(&cx.actor, &params.slug, params.id, disqualified))
    })
    .await
}

async fn warn(cx: Context, params: Path<PlayerPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let path = cx.event(&params.slug)?.only_for(Role::Referee)?.access.competition.player_path(params.id);
        let mut warnings = 0;
        form.section("warnings");
        form.number("warnings", &mut warnings, Player::WARNINGS);
        let seen = form.posted().fields.parsed("seen");
        match form.submit(|| cx.app.set_warnings(&cx.actor, &params.slug, params.id, seen, warnings))? {
            Some(()) => Ok(Reply::notice(&path, "saved")),
            None => page(cx, &params, form),
        }
    })
    .await
}

async fn rename_team(cx: Context, params: Path<PlayerPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let whole = cx.whole_event(&params.slug)?.directed()?;
        let stored = &whole.players[whole.place_of(params.id).ok_or(Error::NotFound)?];
        let team = stored.team.ok_or(Error::NotFound)?;
        let name = bind_team_name(&mut form, &stored.player.team);
        after(cx, &params, form, "saved", || cx.app.rename_team(&cx.actor, &params.slug, team, &name))
    })
    .await
}

async fn remove(cx: Context, params: Path<PlayerPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        after(cx, &params, form, "player-removed", || cx.app.remove_player(&cx.actor, &params.slug, params.id))
    })
    .await
}
