//! Attaching, fetching and ruling on a game's record.

use super::{after, held};
use crate::app::{Error, Result, RulingEntry};
use crate::record;
use crate::rules::Point;
use crate::store::staff::Role;
use crate::web::body::Upload;
use crate::web::form::Form;
use crate::web::pages::round::records::endings;
use crate::web::reply::Reply;
use crate::web::request::Request;

const LONGEST_REASON: usize = 500;

/// The dead stones as the referee has tapped them, which nothing stores until a ruling.
pub fn marks(cx: &Request) -> Option<Vec<Point>> {
    cx.body.fields.get("dead").or(cx.query.get("dead")).map(Point::read_list)
}

pub fn bind_file<'a>(form: &mut Form, cx: &'a Request) -> Option<&'a Upload> {
    form.section("record");
    form.file("record", cx, endings().trim_end_matches(','))
}

/// A tap on a group loads the page again, and carries what has been typed in its address.
pub fn bind_reason(form: &mut Form, cx: &Request) -> String {
    let mut reason = cx.query.get("ruling_reason").unwrap_or_default().to_owned();
    form.section("ruling");
    form.required_line("ruling_reason", &mut reason, LONGEST_REASON);
    reason
}

pub fn attach(cx: &Request) -> Result<Reply> {
    let (view, mut form) = (held(cx)?, cx.form());
    let upload = bind_file(&mut form, cx);
    after(cx, form, Some("record-attached"), || {
        let upload = upload.ok_or(Error::NotFound)?;
        cx.app.attach_record(&cx.actor, cx.slug(), view.stored.id, &upload.file_name, &upload.bytes)
    })
}

pub fn remove(cx: &Request) -> Result<Reply> {
    after(cx, cx.form(), Some("record-removed"), || cx.app.remove_record(&cx.actor, cx.slug(), cx.param("id")?))
}

pub fn download(cx: &Request) -> Result<Reply> {
    file(cx, cx.param("id")?)
}

pub fn file(cx: &Request, id: crate::store::GameId) -> Result<Reply> {
    let bytes = cx.app.record_file(&cx.actor, cx.slug(), id)?;
    let ending = record::ending(&bytes);
    Ok(Reply::download(
        if ending == "sgf" { "application/x-go-sgf" } else { "application/octet-stream" },
        &format!("game-{id}.{ending}"),
        bytes,
    ))
}

pub fn rule(cx: &Request) -> Result<Reply> {
    let (view, mut form) = (held(cx)?, cx.form());
    view.access.require(Role::Referee)?;
    let version = form.version(view.stored.version);
    if form.sent("recorded").is_some() {
        return after(cx, form, Some("saved"), || {
            cx.app.take_recorded_result(&cx.actor, cx.slug(), view.stored.id, version)
        });
    }
    let entry = RulingEntry {
        version,
        reason: bind_reason(&mut form, cx),
        accepts_count: cx.body.fields.get("accept").is_some(),
        dead: marks(cx),
    };
    after(cx, form, Some("ruled"), || cx.app.rule(&cx.actor, cx.slug(), view.stored.id, entry))
}
