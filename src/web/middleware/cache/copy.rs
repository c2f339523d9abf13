//! One cached page, kept compressed.

use std::io::Read;
use std::ops::Range;
use std::time::Instant;

use actix_web::error::ErrorInternalServerError;
use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, ETag, Encoding, EntityTag, HeaderValue};
use actix_web::web::{self, Bytes};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, Result, body};
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use tokio::sync::watch::Receiver;

use crate::app::{Competition, Kind, Revisions, now};
use crate::web::live::Watch;
use crate::web::middleware::etag;
use crate::web::middleware::observe::RoutePattern;

/// What a page was made from, by which it is known to be behind.
pub struct Freshness {
    pub begun: Instant,
    public_revision: i64,
    revisions: Receiver<Revisions>,
    /// When the page may be shown, in seconds since 1970. It has a start because a clock can be set back.
    period: Range<i64>,
}

impl Freshness {
    pub fn now(competition: &Competition, watch: &Watch) -> Self {
        // A page may speak of today, and every time zone's day begins on a quarter of an hour. A challenge has its minute.
        let length = if competition.kind == Kind::Club { 60 } else { 15 * 60 };
        let start = now().and_utc().timestamp() / length * length;
        Self {
            begun: Instant::now(),
            public_revision: competition.public_revision,
            revisions: watch.follow(competition),
            period: start..start + length,
        }
    }
}

pub struct PageCopy {
    pub freshness: Freshness,
    pub ended: Instant,
    gzip: Bytes,
    content_type: HeaderValue,
    tag: EntityTag,
    route: String,
}

async fn read_all(mut reader: impl Read + Send + 'static) -> Result<Bytes> {
    let mut bytes = Vec::new();
    Ok(web::block(move || reader.read_to_end(&mut bytes).map(|_| bytes.into())).await??)
}

impl PageCopy {
    pub async fn of(request: &HttpRequest, response: HttpResponse, freshness: Freshness) -> Result<Self> {
        let content_type = response.headers().get(header::CONTENT_TYPE).cloned();
        let page = body::to_bytes(response.into_body()).await.map_err(ErrorInternalServerError)?;
        let gzip = read_all(GzEncoder::new(std::io::Cursor::new(page), Compression::default())).await?;
        Ok(Self {
            freshness,
            ended: Instant::now(),
            tag: etag::of(&gzip),
            gzip,
            content_type: content_type.ok_or_else(|| ErrorInternalServerError("a page with no type"))?,
            route: request.match_pattern().unwrap_or_default(),
        })
    }

    pub fn size(&self) -> usize {
        self.gzip.len()
    }

    /// False once the competition is hidden, or its changes are no longer heard.
    pub fn may_be_shown(&self) -> bool {
        self.freshness.revisions.has_changed().is_ok() && self.freshness.revisions.borrow().is_open
    }

    /// A lower revision counts too, since a backup may have been restored.
    pub fn is_behind(&self) -> bool {
        let freshness = &self.freshness;
        freshness.revisions.borrow().public != freshness.public_revision
            || !freshness.period.contains(&now().and_utc().timestamp())
    }

    pub async fn respond(&self, request: &HttpRequest) -> Result<HttpResponse> {
        let is_known = etag::is_known(request, &self.tag);
        let mut response = if is_known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
        response.insert_header(ETag(self.tag.clone()));
        response.insert_header((header::CACHE_CONTROL, HeaderValue::from_static("no-cache")));
        response.extensions_mut().insert(RoutePattern(self.route.clone()));
        if is_known {
            return Ok(response.finish());
        }
        response.content_type(self.content_type.clone());
        let offered = [Encoding::gzip(), Encoding::identity()];
        let chosen = request.get_header::<AcceptEncoding>().and_then(|accepted| accepted.negotiate(offered.iter()));
        if chosen == Some(Encoding::gzip()) {
            return Ok(response.insert_header(ContentEncoding::Gzip).body(self.gzip.clone()));
        }
        Ok(response.body(read_all(GzDecoder::new(std::io::Cursor::new(self.gzip.clone()))).await?))
    }
}
