//! An event's prizes.

use schemars::JsonSchema;
use serde::Serialize;

use super::operation::{Done, Nothing, Operation, write};
use super::paging::{Page, list};
use crate::app::{Error, Result};
use crate::tournament::Standings;
use crate::web::form::Form;
use crate::web::pages::event::prizes;
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Post};
use crate::web::subject::Subject;

#[derive(Serialize, JsonSchema)]
struct Award {
    /// Its place in the list, from 1.
    number: usize,
    title: String,
    /// Each one's place among them, and name.
    winners: Vec<(usize, String)>,
}

pub fn operations() -> Vec<Operation> {
    vec![
        list("/events/{slug}/prizes", "Who wins what. For staff only, until the event is finalised", awards),
        write(Post, "/events/{slug}/prizes", "Add a prize", add_prize).fields(|form| drop(prizes::bind(form))),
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
            winners: own.winners,
        }),
    )
}

fn add_prize(cx: &Request, mut form: Form) -> Result<Done> {
    let prize = prizes::bind(&mut form);
    form.accept()?;
    cx.app.change_prizes(&cx.actor, cx.slug(), |all| all.list.push(prize)).map(|()| Done)
}

fn drop_prize(cx: &Request, Nothing: Nothing) -> Result<Done> {
    let prize = cx
        .event()?
        .directed()?
        .settings()
        .prizes
        .list
        .get(cx.param::<usize>("n")?.wrapping_sub(1))
        .cloned()
        .ok_or(Error::NotFound)?;
    cx.app.change_prizes(&cx.actor, cx.slug(), |all| all.list.retain(|own| *own != prize)).map(|()| Done)
}
