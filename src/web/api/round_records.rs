//! A round's records, sent all at once.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::operation::{Done, File, Nothing, Operation, write};
use super::paging::{Page, list};
use crate::app::{Error, Result};
use crate::record::MAX_BUNDLE_BYTES;
use crate::store::staff::Role;
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, PostFile, Put};

#[derive(Serialize, JsonSchema)]
struct Delivery {
    attached: usize,
    /// Why each unreadable file was left out.
    refused: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct Leftover {
    id: i64,
    file_name: String,
    black: Option<String>,
    white: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Placing {
    table: u32,
}

pub fn operations() -> Vec<Operation> {
    vec![
        write(
            PostFile(MAX_BUNDLE_BYTES),
            "/events/{slug}/rounds/{n}/records",
            "Send a record or a zip of them. Each finds its game by the names",
            deliver,
        ),
        list("/events/{slug}/rounds/{n}/records", "The records that found no game", leftovers),
        write(
            Put,
            "/events/{slug}/rounds/{n}/records/{id}",
            "Give one of those to a table",
            |cx, Placing { table }| place(cx, Some(table)),
        ),
        write(Delete, "/events/{slug}/rounds/{n}/records/{id}", "Discard one of those", |cx, Nothing| place(cx, None)),
    ]
}

/// The slug of the first section that has the round, and its own number for it.
fn round(cx: &Request) -> Result<(String, usize)> {
    super::rounds::paired(cx, Role::Referee)?
        .into_iter()
        .next()
        .map(|(slug, _, round)| (slug, round.number))
        .ok_or(Error::NotFound)
}

fn deliver(cx: &Request, File(bytes): File) -> Result<Delivery> {
    let (slug, number) = round(cx)?;
    let delivery = cx.app.deliver_records(&cx.actor, &slug, number, &[("body", &bytes)])?;
    Ok(Delivery {
        attached: delivery.attached,
        refused: delivery.refused.iter().map(|cause| cx.locale.format(cause)).collect(),
    })
}

fn leftovers(cx: &Request) -> Result<Page<Leftover>> {
    let (slug, number) = round(cx)?;
    let leftover =
        |crate::app::Leftover { id, file_name, names: [black, white] }| Leftover { id, file_name, black, white };
    Page::of(cx, cx.app.leftovers(&cx.actor, &slug, number)?.into_iter().map(leftover))
}

fn place(cx: &Request, table: Option<u32>) -> Result<Done> {
    let (slug, number) = round(cx)?;
    cx.app.place_leftover(&cx.actor, &slug, number, cx.param("id")?, table).map(|()| Done)
}
