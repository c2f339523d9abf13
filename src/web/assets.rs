//! The files of `static/`, served from inside the binary.

use actix_web::http::header;
use actix_web::web::{Path, Query, ServiceConfig, resource};
use rust_embed::Embed;
use serde::Deserialize;

use super::reply::{Reply, Response};
use crate::app::Error;

#[derive(Embed)]
#[folder = "static"]
struct Assets;

/// The address changes with the content, so a browser may keep the file for good.
pub fn path(file: &str) -> String {
    let hash = Assets::get(file).map(|found| hex::encode(&found.metadata.sha256_hash()[..6]));
    format!("/static/{file}?v={}", hash.unwrap_or_default())
}

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/static/{file:.+}").get(serve));
}

#[derive(Deserialize)]
struct Version {
    v: Option<String>,
}

async fn serve(file: Path<String>, version: Option<Query<Version>>) -> Response {
    let found = Assets::get(&file).ok_or(Error::NotFound)?;
    // One script imports another by its plain name.
    let is_versioned = version.is_some_and(|version| version.v.is_some());
    let keeping = if is_versioned { "public, max-age=31536000, immutable" } else { "no-cache" };
    let content_type = format!("{}; charset=utf-8", found.metadata.mimetype());
    Ok(Reply::new(&content_type, found.data.into_owned()).header(header::CACHE_CONTROL, keeping))
}
