//! A response, in a form that can leave a handler's thread.

use actix_web::HttpResponse;
use actix_web::http::header::HeaderName;
use actix_web::http::{StatusCode, header};
use askama::Template;
use serde::Serialize;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use crate::app::{Error, Result};
use crate::store::competitions::Competition;

/// In bytes, in a header.
const LONGEST_EFFECTS: usize = 2_000;

pub struct Reply {
    status: StatusCode,
    headers: Vec<(HeaderName, String)>,
    body: Vec<u8>,
    /// In the place of a body: the competition to listen to.
    pub stream: Option<Box<Competition>>,
}

pub fn tag(body: &[u8]) -> String {
    format!("W/\"{}\"", hex::encode(&Sha256::digest(body)[..12]))
}

/// Whether an `If-None-Match` header names a tag.
pub fn is_known(tag: &str, header: Option<&str>) -> bool {
    let bare = |tag: &'_ str| tag.trim().trim_start_matches("W/").to_owned();
    header.is_some_and(|header| header.split(',').any(|known| known.trim() == "*" || bare(known) == bare(tag)))
}

impl Reply {
    pub fn new(content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self {
            status: StatusCode::OK,
            headers: vec![(header::CONTENT_TYPE, content_type.to_owned())],
            body: body.into(),
            stream: None,
        }
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::new("text/plain; charset=utf-8", text.into())
    }

    pub fn page(page: &impl Template) -> Result<Self> {
        Ok(Self::new("text/html; charset=utf-8", page.render().map_err(Error::internal)?))
    }

    pub fn json(value: &impl Serialize) -> Result<Self> {
        Ok(Self::new("application/json", serde_json::to_vec(value).map_err(Error::internal)?))
    }

    /// `name` must be plain ASCII, as a slug is.
    pub fn download(content_type: &str, name: &str, bytes: Vec<u8>) -> Self {
        Self::new(content_type, bytes).header(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))
    }

    /// Gives a sound answer a tag made from its body, and empties it for someone who has that already.
    pub fn tagged(self, known: Option<&str>) -> Self {
        if self.status != StatusCode::OK {
            return self;
        }
        let tag = tag(&self.body);
        let reply = if is_known(&tag, known) {
            Self { status: StatusCode::NOT_MODIFIED, body: Vec::new(), ..self }
        } else {
            self
        };
        reply.header(header::ETAG, tag)
    }

    /// Adds a write's effects to the API's answer: as a member of its object, or where it has none as a header.
    pub fn with_effects(self, effects: Vec<String>) -> Result<Self> {
        if effects.is_empty() {
            return Ok(self);
        }
        let Ok(mut members) = serde_json::from_slice::<Map<String, Value>>(&self.body) else {
            // A proxy may refuse an answer whose headers pass 4 kB, and the write has been made by then.
            let mut room = LONGEST_EFFECTS;
            let pairs = effects.iter().map(|effect| super::paths::query(&[("effect", effect)]));
            let fitting = pairs.take_while(|pair| room.checked_sub(pair.len() + 1).map(|left| room = left).is_some());
            let encoded = fitting.collect::<Vec<_>>().join("&");
            return Ok(self.header(HeaderName::from_static("teai-effects"), encoded));
        };
        members.insert("effects".to_owned(), effects.into());
        Ok(Self { body: serde_json::to_vec(&members).map_err(Error::internal)?, ..self })
    }

    /// The media type and the body, if it is a sound answer and no more than those.
    pub fn content(&self) -> Option<(&str, &[u8])> {
        let [(_, content_type)] = &self.headers[..] else { return None };
        (self.status == StatusCode::OK).then_some((content_type, &self.body))
    }

    pub fn has_header(&self, wanted: &HeaderName) -> bool {
        self.headers.iter().any(|(name, _)| name == wanted)
    }

    pub fn is_refusal(&self) -> bool {
        self.status.as_u16() >= 400
    }

    pub fn live(competition: &Competition) -> Self {
        Self { stream: Some(Box::new(competition.clone())), ..Self::text("") }
    }

    pub fn see(path: impl Into<String>) -> Self {
        Self::text("").status(StatusCode::SEE_OTHER).header(header::LOCATION, path)
    }

    /// Redirects to a page that then shows the message `done-KEY`.
    pub fn notice(path: &str, key: &str) -> Self {
        Self::see(format!("{path}?done={key}"))
    }

    pub fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    pub fn header(mut self, name: HeaderName, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    /// No browser or proxy may keep one that is `personal`.
    pub fn into_response(self, personal: bool) -> HttpResponse {
        let mut response = HttpResponse::build(self.status);
        response.insert_header((header::CACHE_CONTROL, if personal { "no-store" } else { "no-cache" }));
        if self.status == StatusCode::UNAUTHORIZED {
            response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
        }
        for header in self.headers {
            response.insert_header(header);
        }
        response.body(self.body)
    }
}
