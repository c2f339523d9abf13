//! Tournament files, in and out.

use schemars::JsonSchema;
use serde::Serialize;

use super::operation::{File, Operation, get, write};
use crate::app::{Error, Result};
use crate::exchange::{self, MAX_ARCHIVE_BYTES};
use crate::store::competitions::Visibility;
use crate::text::{Keyword, excerpt, msg};
use crate::web::lanes::Lane;
use crate::web::pages::event::files;
use crate::web::request::Request;
use crate::web::route::Manner;
use crate::web::route::Verb::PostFile;

#[derive(Serialize, JsonSchema)]
struct Imported {
    /// Null for a preview.
    slug: Option<String>,
    name: String,
    /// The program or the office whose file it is.
    source: &'static str,
    players: usize,
    rounds: usize,
    games: usize,
    /// What could not be kept, or had to be mended.
    notes: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct Findings {
    notes: Vec<String>,
}

pub fn operations() -> Vec<Operation> {
    let with_choices = |operation: Operation| {
        operation
            .served(Manner::Queued(Lane::Files))
            .query("online", "boolean", "The games were played over the internet")
            .query("played_only", "boolean", "Leave games by default out of a tou file")
    };
    vec![
        write(PostFile(MAX_ARCHIVE_BYTES), "/imports", "Store a tournament file of any kind as an event", import)
            .query("preview", "boolean", "Only say what is read")
            .query("visibility", "string", "public, unlisted or private. Else as the file says, or public"),
        with_choices(get(
            "/events/{slug}/files/{format}",
            "The event as xml, h9, tou, aga, csv, xlsx, sgf, ics, html or json",
            files::download,
        )),
        with_choices(get(
            "/events/{slug}/files/{format}/check",
            "What that file changes or leaves out, and what to look at before it is sent",
            check,
        )),
    ]
}

fn import(cx: &Request, File(bytes): File) -> Result<Imported> {
    let read = exchange::read(&bytes).map_err(|error| Error::invalid("body", error.message()))?;
    let chosen = |text| {
        Visibility::from_key(text)
            .ok_or_else(|| Error::invalid("visibility", msg!("error-unknown-value", text = excerpt(text))))
    };
    let visibility =
        cx.query.get("visibility").map(chosen).transpose()?.or(Visibility::from_key(&read.archive.visibility));
    let is_preview = cx.is_preview();
    let (first, store) =
        (&read.archive.stages[0], || cx.app.import(&cx.actor, &read.archive, visibility.unwrap_or(Visibility::Public)));
    Ok(Imported {
        slug: (!is_preview).then(store).transpose()?,
        name: read.archive.details.name.clone(),
        source: read.source.key(),
        players: first.players.len(),
        rounds: first.rounds.len(),
        games: first.rounds.iter().map(|round| round.games.len()).sum(),
        notes: read.notes.iter().map(|note| cx.locale.format(&note.label())).collect(),
    })
}

fn check(cx: &Request) -> Result<Findings> {
    let (target, request) = files::asked(cx)?;
    Ok(Findings {
        notes: cx
            .app
            .export(&cx.actor, cx.slug(), target, request)?
            .1
            .notes
            .iter()
            .map(|note| cx.locale.format(note))
            .collect(),
    })
}
