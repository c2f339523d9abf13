//! An event's list of players, and adding to it.

use askama::Template;

use super::entrants::{Entrants, is_drawn};
use super::next_step::NextStep;
use crate::app::{Access, Event, Loaded, Result};
use crate::store::competitions::Kind;
use crate::tournament::{Lineup, Player};
use crate::web::form::{Form, player_form};
use crate::web::pages::player_list;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

#[derive(Template)]
#[template(path = "event/players.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    next: Option<NextStep<'a>>,
    entrants: Entrants<'a>,
    /// Keeps the form for one player open, for the next in the queue.
    adding_one: bool,
    has_lists: bool,
}

pub fn page(cx: &Request, mut form: Form) -> Result<Reply> {
    let whole = cx.whole_event()?;
    let event = &whole.event;
    player_list::bind_file(&mut form, cx);
    player_list::bind_text(&mut form, String::new());
    player_form::bind(&mut form, &mut Player::default(), event.settings());
    let next = NextStep::of(cx, &whole, &event.access.competition.players_path());
    let adding_one = form.is_open("player") || form.is_open("ids") || cx.query.get("done") == Some("player-added");
    form.reply(&Page {
        cx,
        event,
        form: &form,
        next,
        entrants: Entrants::of(cx, &whole),
        adding_one,
        has_lists: event.access.can_direct() && !cx.app.rating_lists(event)?.is_empty(),
    })
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form())
}

pub fn add(cx: &Request) -> Result<Reply> {
    let (event, mut form, mut player) = (cx.whole_event()?.directed()?.event, cx.form(), Player::default());
    let path = event.access.competition.players_path();
    player_form::bind(&mut form, &mut player, event.settings());
    match form.submit(|| cx.app.add_player(&cx.actor, cx.slug(), player))? {
        Some(_) if is_drawn(&event) => Ok(Reply::notice(&path, "draw-closed")),
        Some(_) => Ok(Reply::notice(&path, "player-added")),
        None => page(cx, form),
    }
}

pub fn loaded(cx: &Request, access: &Access, Loaded { added, changed, unchanged }: Loaded) -> Result<Reply> {
    let path = access.competition.players_path();
    if added > 0 && access.competition.kind == Kind::Event && is_drawn(&cx.event()?) {
        return Ok(Reply::notice(&path, "draw-closed"));
    }
    let more = [(changed, "&done=players-changed"), (unchanged, "&done=players-known")];
    let more: String = more.into_iter().filter(|&(count, _)| count > 0).map(|(_, notice)| notice).collect();
    Ok(Reply::notice(&path, &format!("players-added&count={added}{more}")))
}
