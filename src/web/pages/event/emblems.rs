//! An event's logo, seal and QR code to pay by: the pictures, and the page on which they are set.

use actix_web::http::header;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use serde::Deserialize;

use crate::app::{Error, Event, Restricted};
use crate::photo;
use crate::text::{Keyword, msg};
use crate::tournament::Emblem;
use crate::web::extract::{Context, Uploads};
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/emblems/{emblem}").get(picture));
}

pub fn configure_desk(config: &mut ServiceConfig) {
    // Larger than an emblem may be, so that a phone's photo is refused on the page, beside its field.
    config.service(resource("/emblems").get(serve).post(serve).app_data(Uploads(photo::MAX_BYTES)));
}

#[derive(Deserialize)]
struct EmblemPath {
    slug: String,
    emblem: Emblem,
}

#[derive(Template)]
#[template(path = "desk/emblems.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    present: Vec<Emblem>,
}

async fn picture(cx: Context, params: Path<EmblemPath>) -> Response {
    cx.block(move |cx| {
        let reply = Reply::new("image/png", cx.app.emblem(&cx.actor, &params.slug, params.emblem)?);
        let is_versioned = cx.query.get("v").is_some() && params.emblem != Emblem::Seal;
        Ok(if is_versioned { reply.header(header::CACHE_CONTROL, "private, max-age=86400") } else { reply })
    })
    .await
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.event(&slug)?.directed()?;
        let posted = form.posted();
        let act = || {
            if let Some(kind) = posted.fields.keyword("remove") {
                return cx.app.set_emblems(&cx.actor, &slug, &[(kind, None)]);
            }
            posted.uploads.first().ok_or_else(|| Error::invalid("picture", msg!("error-no-file")))?;
            let pictures = posted.uploads.iter().map(|own| Some((Emblem::from_key(&own.field)?, Some(&own.bytes[..]))));
            cx.app.set_emblems(&cx.actor, &slug, &pictures.collect::<Option<Vec<_>>>().ok_or(Error::NotFound)?)
        };
        match form.submit(act)? {
            Some(()) => Ok(Reply::notice(&format!("{}/desk/emblems", event.access.competition.path()), "saved")),
            None => form.reply(&Page { cx, event: &event, form: &form, present: cx.app.emblems(&event.access)? }),
        }
    })
    .await
}
