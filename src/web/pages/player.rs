//! One player: their games and figures, and the director's changes to them.

use askama::Template;

use super::game_row::GameRow;
use super::{player_form, players, standings};
use crate::app::{Error, Event, Result};
use crate::store::staff::Role;
use crate::text::{Message, msg};
use crate::tournament::{Player, Standings, Turn};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "player.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    player: &'a Player,
    path: String,
    status: Option<Message>,
    has_played: bool,
    /// The place, then the figures that decide it.
    figures: Vec<(Message, String)>,
    /// Latest first: the round's number, and the game or why there was none.
    rounds: Vec<(usize, std::result::Result<GameRow<'a>, Message>)>,
}

fn page(cx: &Request, mut form: Form) -> Result<Reply> {
    let whole = cx.app.whole_event(&cx.actor, cx.slug())?;
    let (event, at) = (&whole.event, whole.place_of(cx.param("id")?).ok_or(Error::NotFound)?);
    let (player, table) = (&whole.tournament.players[at], Standings::after(&whole.tournament, event.published()));
    form.version(whole.players[at].version);
    player_form::bind(&mut form, &mut player.clone(), event.settings());

    let place = table.lines.iter().find(|line| line.player == at).map(|line| (msg!("place"), line.place.to_string()));
    let figures = standings::columns(&table)
        .into_iter()
        .map(|(criterion, mut cells)| (criterion.heading(), cells.swap_remove(at)));
    let figures = place.into_iter().chain(figures).filter(|_| event.published() > 0).collect();
    let round = |(index, turn): (usize, &Turn)| {
        let game = whole.tournament.rounds[index].games.iter().position(|game| game.players.contains(&at));
        let reason = match turn {
            Turn::Bye => msg!("turn-bye"),
            Turn::Absent => msg!("turn-absent"),
            Turn::Game(..) | Turn::Unpaired => msg!("turn-unpaired"),
        };
        (index + 1, game.map(|game| GameRow::in_event(cx, &whole, index + 1, game)).ok_or(reason))
    };
    let rounds = table.scores.turns(at).iter().enumerate().rev().map(round).collect();
    let has_played = table.scores.turns(at).iter().any(|turn| matches!(turn, Turn::Game(..) | Turn::Bye));
    let path = event.access.competition.player_path(whole.id_of(at));
    form.reply(&Page {
        cx,
        event,
        form: &form,
        player,
        path,
        status: players::status(player),
        has_played,
        figures,
        rounds,
    })
}

/// Back to the list of players, or to this page with the refusal.
fn after(cx: &Request, mut form: Form, done: &str, act: impl FnOnce() -> Result<()>) -> Result<Reply> {
    match form.submit(act)? {
        Some(()) => Ok(Reply::notice(
            &format!("{}/players", cx.app.event(&cx.actor, cx.slug())?.access.competition.path()),
            done,
        )),
        None => page(cx, form),
    }
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form())
}

pub fn edit(cx: &Request) -> Result<Reply> {
    let (event, mut stored) = cx.app.player(&cx.actor, cx.slug(), cx.param("id")?)?;
    event.access.require(Role::Director)?;
    let mut form = cx.form();
    let version = form.version(stored.version);
    player_form::bind(&mut form, &mut stored.player, event.settings());
    after(cx, form, "saved", || cx.app.update_player(&cx.actor, cx.slug(), stored.seat.player, version, &stored.player))
}

pub fn withdraw(cx: &Request) -> Result<Reply> {
    let withdrawn = cx.body.fields.get("withdrawn") != Some("0");
    let done = if withdrawn { "withdrawn" } else { "saved" };
    after(cx, cx.form(), done, || cx.app.set_withdrawn(&cx.actor, cx.slug(), cx.param("id")?, withdrawn))
}

pub fn remove(cx: &Request) -> Result<Reply> {
    after(cx, cx.form(), "player-removed", || cx.app.remove_player(&cx.actor, cx.slug(), cx.param("id")?))
}
