//! A list of players for an event or a club. One that is certain, and only adds players, goes straight in. Any other is
//! shown first.

mod groups;
mod rows;

use std::collections::HashMap;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use groups::{GroupBy, Grouping};
pub use rows::changes;
use rows::{ReadRow, Row};

use super::table_form::{TableChoices, TableForm};
use crate::app::{Access, Error, Kind, LoadSummary, Restricted, Result, RowChoice, fingerprint};
use crate::exchange;
use crate::exchange::sheet::{Contents, EntryRow};
use crate::text::{FileError, Keyword, Message, msg};
use crate::tournament::Player;
use crate::web::extract::{Context, Uploads};
use crate::web::form::{Fields, Form};
use crate::web::pages::event::players;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/paste").post(submit))
        .service(resource("/file").post(submit).app_data(Uploads(exchange::MAX_BYTES)));
}

const LIST: TableForm = TableForm { text: "list", files: "sheet_file", add_file: exchange::players::add_file };
const FAULTS_SHOWN: usize = 20;

#[derive(Template)]
#[template(path = "player_list.html")]
struct Page<'a> {
    cx: &'a Context,
    access: &'a Access,
    form: &'a Form,
    choices: TableChoices<'a>,
    parts: &'a [Part],
    /// `None` in a club.
    grouping: Option<GroupingShown<'a>>,
    /// Whether there are columns that could be kept as private fields.
    offers_private: bool,
}

/// Some rows of the preview. Those with a heading are one section's, and are folded under it.
struct Part {
    heading: Option<Message>,
    rows: Vec<Row>,
}

struct GroupingShown<'a> {
    /// Its fields are those that were sent, as they were typed.
    form: &'a Form,
    by: GroupBy,
    is_in_use: bool,
    /// Stands for who goes where, so that a list is loaded only as it was previewed.
    fingerprint: i64,
}

/// The boxes for a list, on a page of players or members.
pub fn bind(cx: &Context, form: &mut Form) {
    if form.field(LIST.files).is_err() {
        LIST.bind_files(cx, form);
    }
    LIST.bind_text(form, String::new());
}

/// By line.
fn row_choices(sent: &Fields) -> HashMap<usize, RowChoice> {
    let choice =
        |(name, key): &(String, String)| Some((name.strip_prefix("row_")?.parse().ok()?, RowChoice::from_key(key)?));
    sent.pairs().iter().filter_map(choice).collect()
}

/// Refuses the form for each row that must be mended. Says whether there is any.
fn complain_of_faults(form: &mut Form, rows: &[Row]) -> bool {
    let bad: Vec<_> = rows.iter().filter(|row| row.chosen == Some(RowChoice::Mend)).collect();
    if !bad.is_empty() {
        form.complain(msg!("error-list", rows = bad.len()));
    }
    bad.iter().take(FAULTS_SHOWN).for_each(|row| form.complain(FileError::at(row.line, row.words.clone()).message()));
    !bad.is_empty()
}

/// `T` is what a row holds: a player in a club, and in an event their group and private fields too.
fn serve<T: Contents + Clone + Into<EntryRow>>(
    cx: &Context,
    slug: &str,
    access: &Access,
    mut sent_form: Form,
) -> Result<Reply> {
    let posted = sent_form.posted();
    let sent = &posted.fields;
    let is_event = access.competition.kind == Kind::Event;
    let contacts = if is_event { cx.app.contacts(&cx.actor, slug)? } else { HashMap::new() };
    let private_labels = contacts.into_values().flat_map(|contact| contact.answers).map(|(label, _)| label).collect();
    let Some(table) = LIST.read_keeping::<T>(cx, &mut sent_form, msg!("error-list-empty"), private_labels) else {
        let page = if access.competition.kind == Kind::Club { super::club::members::page } else { players::page };
        return page(cx, slug, sent_form);
    };
    let sheets = &table.reading.sheets;
    let grouping =
        is_event.then(|| Grouping::bind(&mut sent_form, sheets.iter().any(|own| own.file != sheets[0].file)));
    let mut read: Vec<ReadRow> =
        table.reading.rows.iter().map(|row| (row.line, row.item.clone().map(T::into))).collect();
    for ((_, entry), row) in read.iter_mut().zip(&table.reading.rows) {
        grouping.iter().zip(entry).for_each(|(grouping, entry)| grouping.apply(entry, &sheets[row.sheet]));
    }
    let chosen = if table.has_same_text(sent) { row_choices(sent) } else { HashMap::new() };
    let lines: Vec<_> = table.text.lines().collect();
    let list =
        grouping.as_ref().filter(|_| !sent_form.is_refused()).and_then(|grouping| grouping.list(cx, &read, &chosen));
    let mut form = cx.blank_form();
    let (parts, mut notes) = match list.as_ref().map(|list| groups::preview(cx, slug, list, (&read, &lines), &chosen)) {
        None => (vec![Part { heading: None, rows: rows::of(cx, slug, &read, &lines, &chosen)? }], Vec::new()),
        Some(Err(Error::Conflict(cause))) => {
            form.complain(cause);
            (Vec::new(), Vec::new())
        }
        Some(preview) => preview?,
    };
    // A list without groups goes into the first section, which may not be meant at the address of them all.
    let event = is_event.then(|| cx.event(slug)).transpose()?;
    let unsorted = event.filter(|event| list.is_none() && event.reach().len() > 1);
    notes.extend(unsorted.iter().map(|event| msg!("note-all-into", section = event.outline.name())));
    let placed = list.as_ref().map(|list| (list.largest, list.rows.iter().map(|row| &row.group).collect::<Vec<_>>()));
    let clubs: Vec<_> = read.iter().filter_map(|(_, entry)| Some(&entry.as_ref().ok()?.player.club)).collect();
    let gives_clubs = sent.is_set("club_from_file") || sent.get("list_club").is_some_and(|club| !club.is_empty());
    let placing = fingerprint(&(placed, gives_clubs.then_some(clubs)));
    let is_placed_as_seen = sent.parsed("placing").map_or(list.is_none(), |seen: i64| seen == placing);

    let rows = parts.first().map_or(&[][..], |part| &part.rows);
    let is_sound = !complain_of_faults(&mut form, rows) && !form.is_refused() && !sent_form.is_refused();
    let is_plain = list.is_none() && unsorted.is_none() && rows.iter().all(Row::is_plain);
    if is_sound && is_placed_as_seen && table.may_load(sent, is_plain) {
        let desk = |loaded: LoadSummary| {
            let reply =
                Reply::notice(&(access.competition.whole_path() + "/desk"), "players-added").about(loaded.added);
            if loaded.changed > 0 { reply.with_notice("players-changed") } else { reply }
        };
        let reply = match &list {
            Some(list) => cx.app.load_groups(&cx.actor, slug, list).map(desk),
            None => rows::load(cx, slug, rows).and_then(|loaded| players::loaded(cx, slug, access, loaded)),
        };
        match reply {
            Err(Error::Conflict(cause) | Error::Invalid { cause, .. }) => form.complain(cause),
            other => return other,
        }
    }
    LIST.bind_preview(cx, &mut form, &table);
    let cx = &cx.showing(access.competition.players_path());
    let page = Page {
        cx,
        access,
        form: &form,
        choices: LIST.choices(cx, &form, &table, notes),
        parts: &parts,
        grouping: grouping.map(|own| GroupingShown {
            form: &sent_form,
            by: own.by,
            is_in_use: list.is_some(),
            fingerprint: placing,
        }),
        offers_private: is_event && table.reading.has_unused_columns,
    };
    if sent_form.is_refused() { sent_form.reply(&page) } else { form.reply(&page) }
}

async fn submit(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let access = cx.access(&slug)?.directed()?;
        let serve = if access.competition.kind == Kind::Event { serve::<EntryRow> } else { serve::<Player> };
        serve(cx, &slug, &access, form)
    })
    .await
}
