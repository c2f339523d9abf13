//! A list of players for an event or a club. One that is certain, and only adds players, goes straight in. Any other is
//! shown first.

mod rows;

use std::collections::HashMap;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
pub use rows::changes;
use rows::{Choice, Row};

use super::table_form::{TableChoices, TableForm};
use crate::app::{Access, Error, Kind, Restricted};
use crate::exchange;
use crate::text::{FileError, Keyword, msg};
use crate::web::extract::{Context, Uploads};
use crate::web::form::{Fields, Form};
use crate::web::pages::event::players;
use crate::web::reply::Response;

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
    rows: &'a [Row],
}

/// The boxes for a list, on a page of players or members.
pub fn bind(cx: &Context, form: &mut Form) {
    if form.field(LIST.files).is_err() {
        LIST.bind_files(cx, form);
    }
    LIST.bind_text(form, String::new());
}

/// By line.
fn row_choices(sent: &Fields) -> HashMap<usize, Choice> {
    let choice =
        |(name, key): &(String, String)| Some((name.strip_prefix("row_")?.parse().ok()?, Choice::from_key(key)?));
    sent.pairs().iter().filter_map(choice).collect()
}

async fn submit(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let sent = &form.posted().fields;
        let access = cx.access(&slug)?.directed()?;
        let Some(table) = LIST.read(cx, &mut form, msg!("error-list-empty")) else {
            let page = if access.competition.kind == Kind::Club { super::club::members::page } else { players::page };
            return page(cx, &slug, form);
        };
        let chosen = if table.has_same_text(sent) { row_choices(sent) } else { HashMap::new() };
        let rows = rows::of(cx, &slug, &table, |line| chosen.get(&line).copied())?;

        let mut form = cx.blank_form();
        let bad: Vec<_> = rows.iter().filter(|row| row.chosen == Some(Choice::Mend)).collect();
        if !bad.is_empty() {
            form.complain(msg!("error-list", rows = bad.len()));
            for row in bad.iter().take(FAULTS_SHOWN) {
                form.complain(FileError::at(row.line, row.words.clone()).message());
            }
        } else if table.may_load(sent, rows.iter().all(Row::is_plain)) {
            match rows::load(cx, &slug, &rows) {
                Ok(loaded) => return players::loaded(cx, &slug, &access, loaded),
                Err(Error::Conflict(cause) | Error::Invalid { cause, .. }) => form.complain(cause),
                Err(error) => return Err(error),
            }
        }
        LIST.bind_preview(cx, &mut form, &table);
        let cx = &cx.showing(access.competition.players_path());
        let choices = LIST.choices(cx, &form, &table, Vec::new());
        form.reply(&Page { cx, access: &access, form: &form, choices, rows: &rows })
    })
    .await
}
