//! Sending a round's records all at once, and placing those that found no game.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::sheet::Sheet;
use crate::app::{Error, Event, Result, UnplacedRecord, UploadSummary};
use crate::record;
use crate::text::{Keyword, msg};
use crate::web::extract::{Context, LeftoverPath, NumberPath, Uploads};
use crate::web::form::Form;
use crate::web::pages::game::row::Press;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{n}/records").get(serve).post(serve).app_data(Uploads(record::MAX_BUNDLE_BYTES)))
        .service(resource("/{n}/records/{id}").post(place));
}

#[derive(Template)]
#[template(path = "round/records.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    sheet: Sheet<'a>,
    delivery: Option<UploadSummary>,
    leftovers: Vec<UnplacedRecord>,
}

/// The endings that a browser should offer, with a comma after each.
pub fn endings() -> String {
    record::EXTENSIONS.iter().map(|ending| format!(".{ending},")).collect()
}

fn bind(form: &mut Form) {
    form.section("records");
    form.files("records", &(endings() + ".zip"));
}

fn page(cx: &Context, slug: &str, number: usize, form: &Form, delivery: Option<UploadSummary>) -> Result<Reply> {
    let leftovers = cx.app.leftovers(&cx.actor, slug, number)?;
    let whole = cx.whole_event(slug)?;
    let sheet = Sheet::of(cx, &whole, number, Press::OpensPlayer);
    let cx = &cx.showing(format!("{}/records", sheet.path));
    form.reply(&Page { cx, event: &whole.event, form, sheet, delivery, leftovers })
}

async fn serve(cx: Context, params: Path<NumberPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        bind(&mut form);
        let sent: Vec<_> = posted.uploads.iter().map(|upload| (upload.file_name.as_str(), &upload.bytes[..])).collect();
        let delivery = form.submit(|| cx.app.deliver_records(&cx.actor, &params.slug, params.n, &sent))?;
        page(cx, &params.slug, params.n, &form, delivery)
    })
    .await
}

async fn place(cx: Context, params: Path<LeftoverPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        let number = params.n;
        let fields = &posted.fields;
        let discards = fields.get("discard").is_some();
        let place = || {
            let table = fields.parsed("table").ok_or(Error::Conflict(msg!("error-choose")));
            cx.app.place_leftover(
                &cx.actor,
                &params.slug,
                number,
                params.id,
                if discards { None } else { Some(table?) },
            )
        };
        if form.submit(place)?.is_none() {
            bind(&mut form);
            return page(cx, &params.slug, number, &form, None);
        }
        let path = cx.event(&params.slug)?.access.competition.round_path(number) + "/records";
        Ok(Reply::notice(&path, if discards { "record-removed" } else { "record-attached" }))
    })
    .await
}
