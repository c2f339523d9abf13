//! An event's downloads, and the check that comes before a rating file.

use askama::Template;

use crate::app::{Error, Event, ExportRequest, Result};
use crate::exchange::Target;
use crate::text::{Keyword, Message, msg};
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

#[derive(Template)]
#[template(path = "event/files.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
}

#[derive(Template)]
#[template(path = "event/file_check.html")]
struct CheckPage<'a> {
    cx: &'a Request,
    event: &'a Event,
    target: Target,
    request: ExportRequest,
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

pub fn asked(cx: &Request) -> Result<(Target, ExportRequest)> {
    let is_set = |name| matches!(cx.query.get(name), Some("1" | "true"));
    let target = cx.text_param("format").and_then(Target::from_key).ok_or(Error::NotFound)?;
    Ok((target, ExportRequest { locale: cx.locale, online: is_set("online"), played_only: is_set("played_only") }))
}

pub fn show(cx: &Request) -> Result<Reply> {
    Reply::page(&Page { cx, event: &cx.event()?.directed()? })
}

pub fn check(cx: &Request) -> Result<Reply> {
    let (event, (target, request)) = (cx.event()?.directed()?, asked(cx)?);
    let notes = match cx.app.export(&cx.actor, cx.slug(), target, request) {
        Err(Error::Conflict(cause)) => Err(cause),
        exported => Ok(exported?.1.notes),
    };
    let time = event.settings().conditions.time;
    let class = time.egf_class(request.online).filter(|_| target == Target::Egf);
    let class = class.map(|class| {
        msg!("check-class", class = class.key().to_uppercase(), time = time.words(), minutes = time.adjusted_minutes())
    });
    Reply::page(&CheckPage { cx, event: &event, target, request, class, notes })
}

pub fn download(cx: &Request) -> Result<Reply> {
    let (target, request) = asked(cx)?;
    let (name, exported) = cx.app.export(&cx.actor, cx.slug(), target, request)?;
    Ok(Reply::download(target.file_type().1, &name, exported.bytes))
}
