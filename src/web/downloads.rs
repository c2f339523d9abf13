//! The files that both the pages and the API give.

use super::extract::Context;
use super::reply::Reply;
use crate::app::{ExportRequest, GameId, Result};
use crate::exchange::Target;
use crate::record;

pub fn export_request(cx: &Context) -> ExportRequest {
    let online = cx.query.get("online").map(|_| cx.query.is_set("online"));
    ExportRequest { locale: cx.locale, online, played_only: cx.query.is_set("played_only") }
}

pub fn event_file(cx: &Context, slug: &str, target: Target) -> Result<Reply> {
    let (name, exported) = cx.app.export(&cx.actor, slug, target, export_request(cx))?;
    Ok(Reply::download(target.file_type().1, &name, exported.bytes))
}

/// A game's record, as it was sent.
pub fn record(cx: &Context, slug: &str, id: GameId) -> Result<Reply> {
    let bytes = cx.app.record_file(&cx.actor, slug, id)?;
    let extension = record::extension(&bytes);
    let content_type = if extension == "sgf" { "application/x-go-sgf" } else { "application/octet-stream" };
    Ok(Reply::download(content_type, &format!("game-{id}.{extension}"), bytes))
}
