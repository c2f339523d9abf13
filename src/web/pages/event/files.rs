//! An event's downloads, and the check that comes before a rating file.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Error, Event, ExportRequest, Restricted};
use crate::exchange::Target;
use crate::text::{Keyword, Message, msg};
use crate::web::downloads;
use crate::web::extract::{Context, FilePath};
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(show))
        .service(resource("/{format}").get(download))
        .service(resource("/{format}/check").get(check));
}

#[derive(Template)]
#[template(path = "event/files.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
}

#[derive(Template)]
#[template(path = "event/file_check.html")]
struct CheckPage<'a> {
    cx: &'a Context,
    event: &'a Event,
    target: Target,
    request: ExportRequest,
    online: bool,
    class: Option<Message>,
    /// Or why there can be no file.
    notes: std::result::Result<Vec<Message>, Message>,
}

impl Target {
    /// Whether what it changes or leaves out is shown before the download.
    fn is_checked(self) -> bool {
        self == Self::OpenGotha || self.office().is_some()
    }
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| Reply::page(&Page { cx, event: &cx.event(&slug)?.directed()? })).await
}

async fn check(cx: Context, params: Path<FilePath>) -> Response {
    cx.queued(Queue::Files)
        .block(move |cx| {
            let event = cx.event(&params.slug)?.directed()?;
            let target = params.format;
            let request = downloads::export_request(cx);
            let notes = match cx.app.export(&cx.actor, &params.slug, target, request) {
                Err(Error::Conflict(cause)) => Err(cause),
                exported => Ok(exported?.1.notes),
            };
            let time = event.settings().conditions.time;
            let online = request.online.unwrap_or(event.settings().online);
            let class = time.egf_class(online).filter(|_| target == Target::Egf);
            let class = class.map(|class| {
                msg!(
                    "check-class",
                    class = class.key().to_uppercase(),
                    time = time.describe(),
                    minutes = time.adjusted_minutes()
                )
            });
            Reply::page(&CheckPage { cx, event: &event, target, request, online, class, notes })
        })
        .await
}

async fn download(cx: Context, params: Path<FilePath>) -> Response {
    cx.queued(Queue::Files).block(move |cx| downloads::event_file(cx, &params.slug, params.format)).await
}
