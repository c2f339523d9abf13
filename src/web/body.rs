//! A request's body, read up to a limit.

use std::time::Duration;

use actix_multipart::Multipart;
use actix_web::http::StatusCode;
use actix_web::http::header::HeaderMap;
use actix_web::web::{Bytes, Payload};
use futures_util::StreamExt;

use super::fields::Fields;
use super::request::Request;
use super::route::Verb;
use crate::text::{Message, msg, one_line};

/// Enough for the largest list of players, pasted in any script.
const PLAIN_LIMIT: usize = 2 << 20;
/// What an upload may hold beyond its file.
const UPLOAD_OVERHEAD: usize = 64 << 10;
/// How long a body may take to arrive.
const PATIENCE: Duration = Duration::from_secs(60);
const FILE_PATIENCE: Duration = Duration::from_secs(600);
/// The largest form has three for each member of the largest club.
const MAX_FIELDS: usize = 40_000;

pub type Refusal = (StatusCode, Message);

#[derive(Clone, Debug)]
pub struct Upload {
    pub field: String,
    pub file_name: String,
    pub bytes: Bytes,
}

#[derive(Debug, Default)]
pub struct Body {
    /// Empty for a form.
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

/// Only someone who `is_known` can make the server hold a large file.
pub async fn receive(
    request: &Request,
    is_known: bool,
    headers: &HeaderMap,
    payload: Payload,
) -> Result<Body, Refusal> {
    let limit = request.route.verb.file_limit().unwrap_or(PLAIN_LIMIT);
    let limit = if is_known { limit } else { limit.min(PLAIN_LIMIT) };
    match request.route.verb {
        Verb::Upload(_) => multipart(headers, read(payload, limit + UPLOAD_OVERHEAD).await?).await,
        _ if request.is_api() => Ok(Body { bytes: read(payload, limit).await?, ..Body::default() }),
        _ => {
            let encoded = read(payload, limit).await?;
            check_count(encoded.split(|&byte| byte == b'&').count())?;
            Ok(Body { fields: Fields::parse(&encoded), ..Body::default() })
        }
    }
}

fn check_count(fields: usize) -> Result<(), Refusal> {
    if fields > MAX_FIELDS {
        return Err((StatusCode::PAYLOAD_TOO_LARGE, msg!("error-too-many-fields", most = MAX_FIELDS)));
    }
    Ok(())
}

async fn multipart(headers: &HeaderMap, whole: Bytes) -> Result<Body, Refusal> {
    let chunks = (0..whole.len()).step_by(8 << 10).map(move |at| Ok(whole.slice(at..whole.len().min(at + (8 << 10)))));
    let mut parts = Multipart::new(headers, futures_util::stream::iter(chunks));
    let (mut fields, mut uploads) = (Vec::new(), Vec::new());
    while let Some(part) = parts.next().await {
        let mut part = part.map_err(broken)?;
        let field = part.name().unwrap_or_default().to_owned();
        let file_name = part.content_disposition().and_then(|header| header.get_filename()).map(one_line);
        let bytes = part.bytes(usize::MAX).await.map_err(broken)?.map_err(broken)?;
        match file_name {
            Some(file_name) if file_name.is_empty() && bytes.is_empty() => {}
            Some(file_name) => uploads.push(Upload { field, file_name, bytes }),
            None => fields.push((field, String::from_utf8_lossy(&bytes).into_owned())),
        }
        check_count(fields.len() + uploads.len())?;
    }
    Ok(Body { fields: Fields::new(fields), uploads, ..Body::default() })
}
