//! A request's body, read up to a limit.

use std::time::Duration;

use actix_multipart::Multipart;
use actix_web::http::StatusCode;
use actix_web::http::header::HeaderMap;
use actix_web::web::{Bytes, Payload};
use futures_util::StreamExt;

use crate::text::{Message, msg, one_line};

/// Enough for the largest list of players, pasted in any script.
pub const PLAIN_LIMIT: usize = 2 << 20;
/// What an upload may hold beyond its file.
const UPLOAD_OVERHEAD: usize = 64 << 10;
/// How long a body may take to arrive.
const PATIENCE: Duration = Duration::from_secs(60);
const FILE_PATIENCE: Duration = Duration::from_secs(600);
const MAX_FIELDS: usize = 10_000;

type Refusal = (StatusCode, Message);

/// Named values from a form or a query, in the order sent.
#[derive(Clone, Debug, Default)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn new(pairs: Vec<(String, String)>) -> Self {
        Self(pairs)
    }

    pub fn parse(encoded: &[u8]) -> Self {
        Self(form_urlencoded::parse(encoded).into_owned().take(MAX_FIELDS).collect())
    }

    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    /// The last of that name, so that a ticked box overrides the hidden field before it.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).last()
    }
}

#[derive(Clone, Debug)]
pub struct Upload {
    pub field: String,
    pub file_name: String,
    pub bytes: Bytes,
}

#[derive(Debug, Default)]
pub struct Body {
    /// Empty for an upload.
    pub bytes: Bytes,
    pub fields: Fields,
    pub uploads: Vec<Upload>,
}

fn broken<E>(_: E) -> Refusal {
    (StatusCode::BAD_REQUEST, msg!("error-bad-request"))
}

async fn read(payload: Payload, limit: usize) -> Result<Bytes, Refusal> {
    let too_large = |_| (StatusCode::PAYLOAD_TOO_LARGE, msg!("error-request-too-large", megabytes = limit >> 20));
    let patience = if limit > PLAIN_LIMIT + UPLOAD_OVERHEAD { FILE_PATIENCE } else { PATIENCE };
    let whole = actix_web::rt::time::timeout(patience, payload.to_bytes_limited(limit)).await;
    whole.map_err(|_| (StatusCode::REQUEST_TIMEOUT, msg!("error-too-slow")))?.map_err(too_large)?.map_err(broken)
}

pub async fn plain(payload: Payload) -> Result<Body, Refusal> {
    let bytes = read(payload, PLAIN_LIMIT).await?;
    Ok(Body { fields: Fields::parse(&bytes), bytes, uploads: Vec::new() })
}

/// A body that is a file.
pub async fn raw(payload: Payload, limit: usize) -> Result<Body, Refusal> {
    Ok(Body { bytes: read(payload, limit).await?, ..Body::default() })
}

pub async fn multipart(headers: &HeaderMap, payload: Payload, limit: usize) -> Result<Body, Refusal> {
    let whole = read(payload, limit + UPLOAD_OVERHEAD).await?;
    let chunks = (0..whole.len()).step_by(8 << 10).map(move |at| Ok(whole.slice(at..whole.len().min(at + (8 << 10)))));
    let mut parts = Multipart::new(headers, futures_util::stream::iter(chunks));
    let mut body = Body::default();
    while let Some(part) = parts.next().await {
        let mut part = part.map_err(broken)?;
        let field = part.name().unwrap_or_default().to_owned();
        let file_name = part.content_disposition().and_then(|header| header.get_filename()).map(one_line);
        let bytes = part.bytes(usize::MAX).await.map_err(broken)?.map_err(broken)?;
        match file_name {
            Some(file_name) if file_name.is_empty() && bytes.is_empty() => {}
            Some(file_name) => body.uploads.push(Upload { field, file_name, bytes }),
            None => body.fields.0.push((field, String::from_utf8_lossy(&bytes).into_owned())),
        }
    }
    Ok(body)
}
