//! Sending records all at once, of one round or of any, placing those that found no game, and taking their results.

use std::iter::repeat;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use serde::Deserialize;

use super::sheet::Sheet;
use crate::app::{Error, Event, GameAddress, GameId, Result, UnplacedRecord, UploadSummary};
use crate::record::{self, Verdict};
use crate::text::{Keyword, msg};
use crate::web::extract::{Context, Uploads};
use crate::web::form::Form;
use crate::web::pages::game::row::{GameRow, Press};
use crate::web::reply::{Reply, Response};

/// The most games that are offered for a waiting record.
const MOST_OFFERED: usize = 2_000;

fn configure_at(path: &str, config: &mut ServiceConfig) {
    config
        .service(resource(path).get(serve).post(serve).app_data(Uploads(record::MAX_BUNDLE_BYTES)))
        .service(resource(format!("{path}/results")).post(accept))
        .service(resource(format!("{path}/{{id}}")).post(place));
}

pub fn configure(config: &mut ServiceConfig) {
    configure_at("/{n}/records", config);
}

pub fn configure_any_round(config: &mut ServiceConfig) {
    configure_at("", config);
}

#[derive(Deserialize)]
struct RecordsPath {
    slug: String,
    /// `None` for any round.
    n: Option<usize>,
    /// A waiting record.
    id: Option<i64>,
}

#[derive(Template)]
#[template(path = "round/records.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    path: String,
    round: Option<usize>,
    sheets: Vec<Sheet<'a>>,
    delivery: Option<UploadSummary>,
    leftovers: Vec<UnplacedRecord>,
}

impl<'a> Page<'a> {
    /// The reader's games for which `is_wanted` holds, each with its round.
    fn games(&self, is_wanted: fn(&GameRow) -> bool) -> Vec<(usize, &GameRow<'a>)> {
        let all = self.sheets.iter().flat_map(|sheet| sheet.games.iter().map(|row| (sheet.number, row)));
        all.filter(|(_, row)| self.event.access.looks_after(row.stored.game.table) && is_wanted(row)).collect()
    }

    fn questioned(&self) -> Vec<(usize, &GameRow<'a>, Verdict)> {
        let numbered = self.sheets.iter().flat_map(|sheet| repeat(sheet.number).zip(sheet.questioned()));
        numbered.map(|(number, (row, verdict))| (number, row, verdict)).collect()
    }

    fn offered(&self) -> Vec<(usize, &GameRow<'a>)> {
        self.games(|row| row.stored.offer.is_some())
    }

    /// Those whose record gives no result that can be trusted.
    fn undecided(&self) -> Vec<(usize, &GameRow<'a>)> {
        self.games(|row| row.stored.verdict.is_some() && row.stored.offer.is_none() && row.stored.game.result.is_none())
    }

    fn without_record(&self) -> Vec<(usize, &GameRow<'a>)> {
        self.games(|row| row.stored.verdict.is_none()).into_iter().take(MOST_OFFERED).collect()
    }
}

/// The endings that a browser should offer, with a comma after each.
pub fn endings() -> String {
    record::EXTENSIONS.iter().map(|ending| format!(".{ending},")).collect()
}

fn bind(form: &mut Form) {
    form.section("records");
    form.files("records", &(endings() + ".zip"));
}

fn own_path(event: &Event, round: Option<usize>) -> String {
    let competition = &event.access.competition;
    round.map_or(competition.path(), |number| competition.round_path(number)) + "/records"
}

fn page(cx: &Context, params: &RecordsPath, form: &Form, delivery: Option<UploadSummary>) -> Result<Reply> {
    let leftovers = cx.app.leftovers(&cx.actor, &params.slug, params.n)?;
    let whole = cx.whole_event(&params.slug)?;
    let event = &whole.event;
    let rounds = params.n.map_or(1..=event.published(), |number| number..=number);
    let sheets = rounds.map(|number| Sheet::of(cx, &whole, number, Press::OpensPlayer)).collect();
    let path = own_path(event, params.n);
    form.reply(&Page { cx: &cx.showing(&path), event, form, path, round: params.n, sheets, delivery, leftovers })
}

/// Back to the page, with the notice `done` or with the refusal.
fn after(
    cx: &Context,
    params: &RecordsPath,
    mut form: Form,
    done: &str,
    act: impl FnOnce() -> Result<()>,
) -> Result<Reply> {
    if form.submit(act)?.is_some() {
        return Ok(Reply::notice(&own_path(&cx.event(&params.slug)?, params.n), done));
    }
    bind(&mut form);
    page(cx, params, &form, None)
}

async fn serve(cx: Context, params: Path<RecordsPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        bind(&mut form);
        let sent: Vec<_> = posted.uploads.iter().map(|upload| (upload.file_name.as_str(), &upload.bytes[..])).collect();
        let delivery = form.submit(|| cx.app.deliver_records(&cx.actor, &params.slug, params.n, &sent))?;
        page(cx, &params, &form, delivery)
    })
    .await
}

async fn place(cx: Context, params: Path<RecordsPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let posted = form.posted();
        let fields = &posted.fields;
        let discards = fields.get("discard").is_some();
        after(cx, &params, form, if discards { "record-removed" } else { "record-attached" }, || {
            let at_table =
                params.n.zip(fields.parsed("table")).map(|(round, table)| GameAddress::Table { round, table });
            let game =
                at_table.or(fields.parsed("game").map(GameAddress::Id)).ok_or(Error::Conflict(msg!("error-choose")));
            let id = params.id.ok_or(Error::NotFound)?;
            cx.app.place_leftover(&cx.actor, &params.slug, params.n, id, if discards { None } else { Some(game?) })
        })
    })
    .await
}

async fn accept(cx: Context, params: Path<RecordsPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let posted = form.posted();
        let with_version = |id: GameId| Some((id, posted.fields.parsed(&format!("version_{id}"))?));
        let games: Vec<_> = posted.fields.all_parsed("game").into_iter().filter_map(with_version).collect();
        after(cx, &params, form, "saved", || cx.app.accept_offers(&cx.actor, &params.slug, &games))
    })
    .await
}
