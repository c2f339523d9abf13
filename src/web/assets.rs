//! The files of `static/`, served from inside the binary.

use actix_web::http::header;
use rust_embed::Embed;

use super::reply::Reply;
use super::request::Request;
use crate::app::{Error, Result};

#[derive(Embed)]
#[folder = "static"]
struct Assets;

/// The address changes with the content, so a browser may keep the file for good.
pub fn path(file: &str) -> String {
    let hash = Assets::get(file).map(|found| hex::encode(&found.metadata.sha256_hash()[..6]));
    format!("/static/{file}?v={}", hash.unwrap_or_default())
}

pub fn serve(cx: &Request) -> Result<Reply> {
    let file: String = cx.param("file")?;
    let found = Assets::get(&file).ok_or(Error::NotFound)?;
    let content_type = match file.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    // One script imports another by its plain name.
    let keeping = if cx.query.get("v").is_some() { "public, max-age=31536000, immutable" } else { "no-cache" };
    Ok(Reply::new(content_type, found.data).header(header::CACHE_CONTROL, keeping))
}
