//! An event's list of players, and adding to it.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::entrants::{Entrants, is_drawn};
use super::next_step::{Goal, NextStep};
use crate::app::{Access, Event, Kind, LoadSummary, PersonId, Restricted, Result};
use crate::tournament::{Lineup, Player};
use crate::web::extract::Context;
use crate::web::form::{Form, player_form};
use crate::web::middleware::cache;
use crate::web::pages::player_list;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(show).post(add).wrap(from_fn(cache::share)));
}

#[derive(Template)]
#[template(path = "event/players.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    next: Option<NextStep<'a>>,
    entrants: Entrants<'a>,
    /// Keeps the form for one player open, for the next in the queue.
    adding_one: bool,
    open_questions: Option<usize>,
    /// The known person whom a refused form had chosen.
    person: Option<PersonId>,
}

pub fn page(cx: &Context, slug: &str, mut form: Form) -> Result<Reply> {
    let whole = cx.whole_event(slug)?;
    let event = &whole.event;
    let cx = &cx.showing(event.access.competition.players_path());
    player_list::bind(cx, &mut form);
    player_form::bind(&mut form, &mut Player::default(), event);
    let next = NextStep::of(cx, &whole).filter(|next| next.goal != Goal::AddPlayers);
    let adding_one = form.is_open("player") || form.is_open("ids") || cx.query.get("done") == Some("player-added");
    form.reply(&Page {
        cx,
        event,
        form: &form,
        next,
        entrants: Entrants::of(cx, &whole),
        adding_one,
        open_questions: cx.open_questions(&event.access)?,
        person: form.posted().fields.parsed("person"),
    })
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| page(cx, &slug, cx.blank_form())).await
}

async fn add(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.whole_event(&slug)?.directed()?.event;
        let mut player = Player::default();
        let path = event.access.competition.players_path();
        player_form::bind(&mut form, &mut player, &event);
        let person = form.posted().fields.parsed("person");
        match form.submit(|| cx.app.add_person(&cx.actor, &slug, player, person))? {
            Some(_) if is_drawn(&event) => Ok(Reply::notice(&path, "draw-closed")),
            Some(_) => Ok(Reply::notice(&path, "player-added")),
            None => page(cx, &slug, form),
        }
    })
    .await
}

pub fn loaded(
    cx: &Context,
    slug: &str,
    access: &Access,
    LoadSummary { added, changed, unchanged }: LoadSummary,
) -> Result<Reply> {
    let path = access.competition.players_path();
    if added > 0 && access.competition.kind == Kind::Event && is_drawn(&cx.event(slug)?) {
        return Ok(Reply::notice(&path, "draw-closed"));
    }
    let more = [(changed > 0).then_some("players-changed"), (unchanged > 0).then_some("players-known")];
    Ok(more.into_iter().flatten().fold(Reply::notice(&path, "players-added").about(added), Reply::with_notice))
}
