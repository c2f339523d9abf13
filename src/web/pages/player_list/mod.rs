//! A list of players for an event or a club. One that only adds sound rows goes straight in. Any other is shown first.

mod rows;

use std::collections::HashMap;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use rows::{Choice, Row};

use crate::app::{Access, Error, Kind, Restricted, Result, fingerprint};
use crate::exchange::sheet::{self, List};
use crate::text::{FileError, Keyword, Message, excerpt, msg};
use crate::web::extract::{Context, Uploads};
use crate::web::form::{Control, Fields, Form};
use crate::web::pages::event::players;
use crate::web::reply::{Reply, Response};

pub use rows::changes;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/paste").post(submit))
        .service(resource("/file").post(submit).app_data(Uploads(crate::exchange::MAX_BYTES)));
}

/// The endings that a browser should offer.
pub const SHEETS: &str = ".csv,.tsv,.txt,.xlsx,.ods";
const FAULTS_SHOWN: usize = 20;

#[derive(Template)]
#[template(path = "player_list.html")]
struct Page<'a> {
    cx: &'a Context,
    access: &'a Access,
    form: &'a Form,
    rows: &'a [Row],
    /// Stands for the text and the columns that the rows were read by.
    seen: String,
}

pub fn bind_text(form: &mut Form, mut text: String) -> String {
    form.section("list");
    let shown = text.clone();
    form.bind("list", Control::Area(7), &mut text, shown, |text| Ok(text.to_owned()))
        .attribute("spellcheck", "false")
        .attribute("wrap", "off");
    text
}

/// The file's text, if one was sent and can be read.
pub fn bind_file(form: &mut Form) -> Option<String> {
    form.section("sheet");
    let upload = form.optional_file("sheet_file", SHEETS);
    let mut encoding = None;
    let known = sheet::ENCODINGS.map(|(encoding, languages)| {
        (Some(encoding), encoding.name().to_owned(), Message::plain(format!("{} · {languages}", encoding.name())))
    });
    form.select(
        "encoding",
        &mut encoding,
        std::iter::once((None, String::new(), msg!("encoding-guessed"))).chain(known).collect(),
    );
    let upload = upload?;
    crate::exchange::players::text(&upload.bytes, encoding)
        .map_err(|error| form.refuse("sheet_file", error.in_file(&upload.file_name)))
        .ok()
}

/// Back on the list of players, with why no row could be read.
fn refused(cx: &Context, slug: &str, access: &Access, mut form: Form, cause: Message) -> Result<Reply> {
    bind_text(&mut form, String::new());
    if !form.is_refused() {
        form.refuse(if form.sent("list").is_some() { "list" } else { "sheet_file" }, cause);
    }
    if access.competition.kind == Kind::Club {
        super::club::members::page(cx, slug, form)
    } else {
        players::page(cx, slug, form)
    }
}

fn bind_columns(form: &mut Form, list: &List) {
    form.section("columns");
    for (at, (column, name)) in list.columns.iter().enumerate().filter(|(_, (_, name))| !name.is_empty()) {
        form.keyword(&format!("column_{at}"), &mut column.clone()).label(Message::plain(excerpt(name)));
    }
}

/// By line.
fn choices(sent: &Fields) -> HashMap<usize, Choice> {
    let choice =
        |(name, key): &(String, String)| Some((name.strip_prefix("row_")?.parse().ok()?, Choice::from_key(key)?));
    sent.pairs().iter().filter_map(choice).collect()
}

async fn submit(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        let access = cx.access(&slug)?.directed()?;
        let sent = &posted.fields;
        let from_file = bind_file(&mut form);
        let wants_a_look = from_file.is_some() || sent.get("preview").is_some();
        let text = from_file.unwrap_or_else(|| sent.get("list").unwrap_or_default().to_owned());
        let list = match sheet::list(&text, |at| sent.keyword(&format!("column_{at}"))) {
            Ok(list) if !list.rows.is_empty() && !form.is_refused() => list,
            Ok(_) => return refused(cx, &slug, &access, form, msg!("error-list-empty")),
            Err(error) => return refused(cx, &slug, &access, form, error.message()),
        };
        let mut form = cx.blank_form();
        bind_columns(&mut form, &list);

        // Choices hold while the text is the one that they were made on, and a look holds while the columns are too.
        let of_text = format!("{} ", fingerprint(&text.lines().map(str::trim_end).collect::<Vec<_>>()));
        let seen = format!("{of_text}{}", fingerprint(&list.columns));
        let seen_before = sent.get("seen").unwrap_or_default();
        let choices = if seen_before.starts_with(&of_text) { choices(sent) } else { HashMap::new() };
        let rows = rows::of(cx, &slug, &text, list, |line| choices.get(&line).copied())?;

        let bad: Vec<_> = rows.iter().filter(|row| row.chosen == Some(Choice::Mend)).collect();
        if !bad.is_empty() {
            form.complain(msg!("error-list", rows = bad.len()));
            for row in bad.iter().take(FAULTS_SHOWN) {
                form.complain(FileError::at(row.line, row.words.clone()).message());
            }
        } else if !wants_a_look && (seen_before == seen || rows.iter().all(Row::is_plain)) {
            match rows::load(cx, &slug, &rows) {
                Ok(loaded) => return players::loaded(cx, &slug, &access, loaded),
                Err(Error::Conflict(cause) | Error::Invalid { cause, .. }) => form.complain(cause),
                Err(error) => return Err(error),
            }
        }
        bind_text(&mut form, text);
        let cx = &cx.showing(access.competition.players_path());
        form.reply(&Page { cx, access: &access, form: &form, rows: &rows, seen })
    })
    .await
}
