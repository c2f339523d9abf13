//! An event's prizes.

use schemars::JsonSchema;
use serde::Serialize;

use super::operation::{Done, Nothing, Operation, write};
use super::paging::{Page, list};
use crate::app::{Error, Result};
use crate::tournament::{Prize, Standings};
use crate::web::form::Form;
use crate::web::pages::event::prizes;
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Patch, Post};
use crate::web::subject::Subject;

#[derive(Serialize, JsonSchema)]
struct Award {
    /// Its place in the list, from 1.
    number: usize,
    title: String,
    /// Each one's place among all who competed for it, and name.
    winners: Vec<(usize, String)>,
}

pub fn operations() -> Vec<Operation> {
    vec![
        list("/events/{slug}/prizes", "Who wins what. For staff only, until the event is finalised", awards),
        write(Post, "/events/{slug}/prizes", "Add a prize", add_prize).fields(|form| drop(prizes::bind(form, None))),
        write(Patch, "/events/{slug}/prizes/{n}", "Change what is sent of a prize", edit_prize)
            .fields(|form| drop(prizes::bind(form, None))),
        write(Delete, "/events/{slug}/prizes/{n}", "Drop a prize", drop_prize),
    ]
}

fn awards(cx: &Request) -> Result<Page<Award>> {
    let whole = cx.whole_event()?;
    whole.event.access.require_to_see_prizes()?;
    let awards = whole.event.settings().prizes.award(&Standings::after(whole.paired(), whole.event.published()));
    Page::of(
        cx,
        (1..).zip(awards).map(|(number, own)| Award {
            number,
            title: cx.locale.format(&prizes::title(cx, own.prize)),
            winners: own.winners.into_iter().map(|winner| (winner.place, winner.name)).collect(),
        }),
    )
}

fn add_prize(cx: &Request, mut form: Form) -> Result<Done> {
    let prize = prizes::bind(&mut form, None);
    form.accept()?;
    cx.app.change_prizes(&cx.actor, cx.slug(), |all| all.list.push(prize)).map(|()| Done)
}

/// The prize that the path numbers, and its key.
fn numbered(cx: &Request) -> Result<(Prize, i64)> {
    let event = cx.event()?.directed()?;
    let (all, at) = (&event.settings().prizes, cx.param::<usize>("n")?.wrapping_sub(1));
    Ok((all.list.get(at).cloned().ok_or(Error::NotFound)?, prizes::key(all, at)))
}

fn edit_prize(cx: &Request, mut form: Form) -> Result<Done> {
    let (old, key) = numbered(cx)?;
    let new = prizes::bind(&mut form, Some(&old));
    form.accept()?;
    prizes::replace(cx, key, Some(new)).map(|()| Done)
}

fn drop_prize(cx: &Request, Nothing: Nothing) -> Result<Done> {
    prizes::replace(cx, numbered(cx)?.1, None).map(|()| Done)
}
