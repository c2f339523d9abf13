//! An HTML form: what was posted, or a blank one on a GET.

use actix_multipart::Multipart;
use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::http::header::HeaderMap;
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpRequest};
use futures_util::StreamExt;
use futures_util::future::LocalBoxFuture;

use super::body::{self, PLAIN_LIMIT, broken};
use crate::text::{msg, one_line};
use crate::web::error::Refusal;
use crate::web::form::{Fields, Form, Posted, Upload};

/// What a form with a file may hold beyond that file.
const MULTIPART_FRAMING: usize = 64 << 10;
/// The largest form has three for each member of the largest club.
const MAX_FIELDS: usize = 40_000;

/// As a resource's `app_data`: its form carries files, of at most this many bytes.
pub struct Uploads(pub usize);

impl FromRequest for Form {
    type Error = Refusal;
    type Future = LocalBoxFuture<'static, Result<Self, Refusal>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let request = request.clone();
        let payload = payload.take();
        Box::pin(async move {
            let locale = super::locale(&request);
            if request.method().is_safe() {
                return Ok(Self::blank(locale));
            }
            let posted = match request.app_data() {
                Some(&Uploads(limit)) => {
                    multipart(request.headers(), body::read(&request, payload, limit, MULTIPART_FRAMING).await?).await?
                }
                None => url_encoded(&body::read(&request, payload, PLAIN_LIMIT, 0).await?)?,
            };
            Ok(Self::filled(locale, posted))
        })
    }
}

fn check_count(fields: usize) -> Result<(), Refusal> {
    if fields > MAX_FIELDS {
        return Err(Refusal::Http(StatusCode::PAYLOAD_TOO_LARGE, msg!("error-too-many-fields", most = MAX_FIELDS)));
    }
    Ok(())
}

fn url_encoded(body: &[u8]) -> Result<Posted, Refusal> {
    check_count(body.split(|&byte| byte == b'&').count())?;
    Ok(Fields::parse(body).into())
}

async fn multipart(headers: &HeaderMap, body: Bytes) -> Result<Posted, Refusal> {
    // The parser buffers only so much at a time.
    const CHUNK: usize = 8 << 10;
    let chunks = (0..body.len()).step_by(CHUNK).map(move |at| Ok(body.slice(at..body.len().min(at + CHUNK))));
    let mut parts = Multipart::new(headers, futures_util::stream::iter(chunks));
    let mut fields = Vec::new();
    let mut uploads = Vec::new();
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
    Ok(Posted { fields: Fields::new(fields), uploads, is_multipart: true })
}
