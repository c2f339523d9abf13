//! Attaching, fetching and ruling on a game's record.

use actix_web::web::{Path, ServiceConfig, resource};

use super::{after, game_to_act_on};
use crate::app::{Error, Role, RulingEntry};
use crate::record;
use crate::rules::Point;
use crate::web::downloads;
use crate::web::extract::{Context, GamePath, Uploads};
use crate::web::form::{Form, Upload};
use crate::web::pages::round::records::endings;
use crate::web::reply::Response;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/{id}/record").get(download).post(attach).app_data(Uploads(record::MAX_BYTES)))
        .service(resource("/{id}/record/remove").post(remove))
        .service(resource("/{id}/ruling").post(rule));
}

const LONGEST_REASON: usize = 500;

/// The dead stones as the referee has tapped them, which nothing stores until a ruling.
pub fn marks(cx: &Context, form: &Form) -> Option<Vec<Point>> {
    form.posted().fields.get("dead").or(cx.query.get("dead")).map(Point::read_list)
}

pub fn bind_file(form: &mut Form) -> Option<Upload> {
    form.section("record");
    form.file("record", endings().trim_end_matches(','))
}

/// A tap on a group loads the page again, and carries what has been typed in its address.
pub fn bind_reason(form: &mut Form, cx: &Context) -> String {
    let mut reason = cx.query.get("ruling_reason").unwrap_or_default().to_owned();
    form.section("ruling");
    form.required_line("ruling_reason", &mut reason, LONGEST_REASON);
    reason
}

async fn attach(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let view = game_to_act_on(cx, &params)?;
        let upload = bind_file(&mut form);
        after(cx, &params, form, Some("record-attached"), || {
            let upload = upload.ok_or(Error::NotFound)?;
            cx.app.attach_record(&cx.actor, &params.slug, view.stored.id, &upload.file_name, &upload.bytes)
        })
    })
    .await
}

async fn remove(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        after(cx, &params, form, Some("record-removed"), || cx.app.remove_record(&cx.actor, &params.slug, params.id))
    })
    .await
}

async fn download(cx: Context, params: Path<GamePath>) -> Response {
    cx.block(move |cx| downloads::record(cx, &params.slug, params.id)).await
}

async fn rule(cx: Context, params: Path<GamePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        let view = game_to_act_on(cx, &params)?;
        view.access.require(Role::Referee)?;
        let version = form.version(view.stored.version);
        if form.sent("recorded").is_some() {
            return after(cx, &params, form, Some("saved"), || {
                cx.app.take_recorded_result(&cx.actor, &params.slug, view.stored.id, version)
            });
        }
        let entry = RulingEntry {
            version,
            reason: bind_reason(&mut form, cx),
            accepts_count: posted.fields.get("accept").is_some(),
            dead: marks(cx, &form),
        };
        after(cx, &params, form, Some("ruled"), || cx.app.rule(&cx.actor, &params.slug, view.stored.id, entry))
    })
    .await
}
