//! Loading a list of players, into one section or into those that the list names.

use actix_web::post;
use actix_web::web::Path;

use super::answer::Answer;
use super::body::File;
use super::table;
use crate::app::{GroupList, Kind, LoadSummary, Restricted, Result};
use crate::exchange::MAX_BYTES;
use crate::exchange::players::add_file;
use crate::exchange::sheet::EntryRow;
use crate::text::{Keyword, Message, msg};
use crate::tournament::Player;
use crate::web::extract::Context;

const TAG: &str = "Players";

/// A group column is read only if `sections` or `private` is asked for. Otherwise it is named as unused, like any other.
fn rows(cx: &Context, kind: Kind, bytes: &[u8]) -> Result<(Vec<EntryRow>, Vec<Message>)> {
    if kind == Kind::Club || !(cx.query.is_set("sections") || cx.query.is_set("private")) {
        let (players, notes) = table::read::<Player>(cx, bytes, add_file)?;
        return Ok((players.into_iter().map(EntryRow::from).collect(), notes));
    }
    let mut reading = table::reading::<EntryRow>(cx, bytes, add_file)?;
    let has_several_sheets = reading.sheets.iter().filter(|sheet| sheet.is_used).count() > 1;
    for row in reading.rows.iter_mut().filter(|_| has_several_sheets) {
        if let Ok(entry) = &mut row.item
            && entry.group.is_empty()
        {
            entry.group.clone_from(&reading.sheets[row.sheet].name);
        }
    }
    table::items(reading)
}

/// Each row that is in question takes the usual choice, and the effects say so.
fn load_groups(cx: &Context, slug: &str, rows: Vec<EntryRow>, mut notes: Vec<Message>) -> Result<LoadSummary> {
    let list = GroupList { rows, largest: None, chosen: Default::default() };
    let plan = cx.app.preview_groups(&cx.actor, slug, &list)?;
    let doubts = plan.rows.iter().zip(&list.rows).filter_map(|(planned, row)| {
        Some(msg!("row-taken-as", name = row.player.name(), doubt = planned.words, choice = planned.chosen?.label()))
    });
    notes.extend(plan.notes.iter().cloned().chain(doubts));
    cx.app.with_notes(notes, cx.app.load_groups(&cx.actor, slug, &list))
}

/// Load a list as CSV, xlsx, ods or text. Those who are entered already are updated
#[utoipa::path(
    tag = TAG,
    request_body(content_type = "application/octet-stream"),
    params(
        ("sheet" = Option<String>, Query, description = table::SHEET),
        ("encoding" = Option<String>, Query, description = table::ENCODING),
        (
            "sections" = Option<bool>,
            Query,
            description = "In an event, put each player in the section that a group column or their sheet names",
        ),
        ("private" = Option<bool>, Query, description = "In an event, keep unknown columns as private fields"),
    ),
    responses((status = OK, body = LoadSummary)),
)]
#[post("/players/list")]
pub async fn load_list(cx: Context, kind: Kind, slug: Path<String>, file: File<MAX_BYTES>) -> Answer<LoadSummary> {
    cx.after_upload()
        .answer(move |cx| {
            cx.access_to(kind, &slug)?.directed()?;
            let (rows, mut notes) = rows(cx, kind, &file.0)?;
            match (cx.query.is_set("sections"), rows.iter().any(|row| !row.group.is_empty())) {
                (true, true) => return load_groups(cx, &slug, rows, notes),
                (true, false) => notes.push(msg!("note-no-groups")),
                (false, true) => notes.push(msg!("note-groups-unused")),
                (false, false) => {}
            }
            cx.app.with_notes(notes, cx.app.load_list(&cx.actor, &slug, &rows, &[], &[]))
        })
        .await
}
