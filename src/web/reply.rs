//! A response that can be made on a blocking thread, which actix's `HttpResponse` cannot leave.

use std::fmt::Display;

use actix_web::body::BoxBody;
use actix_web::cookie::Cookie;
use actix_web::dev::ServiceResponse;
use actix_web::http::header::HeaderName;
use actix_web::http::{StatusCode, header};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse, Responder};
use askama::Template;
use serde::Serialize;

use super::error::Refusal;
use crate::app::{Error, Result};

/// What a page's handler returns.
pub type Response<T = Reply> = std::result::Result<T, Refusal>;

#[derive(Clone)]
pub struct Reply {
    status: StatusCode,
    headers: Vec<(HeaderName, String)>,
    cookies: Vec<Cookie<'static>>,
    body: Bytes,
}

impl Reply {
    pub fn new(content_type: &str, body: impl Into<Bytes>) -> Self {
        let headers = vec![(header::CONTENT_TYPE, content_type.to_owned())];
        Self { status: StatusCode::OK, headers, cookies: Vec::new(), body: body.into() }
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

    pub fn see(path: impl Into<String>) -> Self {
        Self::text("").status(StatusCode::SEE_OTHER).header(header::LOCATION, path)
    }

    /// Redirects to a page that then shows the message `done-KEY`.
    pub fn notice(path: &str, key: &str) -> Self {
        Self::see(path).with_notice(key)
    }

    /// Adds the message `done-KEY` to the page that a redirect leads to. Any other reply stays as it is.
    pub fn with_notice(self, key: &str) -> Self {
        self.with_query("done", key)
    }

    /// Tells the page what its notice is about: a count, or an id. `Context::notice_subject` reads it.
    pub fn about(self, subject: impl Display) -> Self {
        self.with_query("about", subject)
    }

    fn with_query(mut self, name: &str, value: impl Display) -> Self {
        for (_, location) in self.headers.iter_mut().filter(|(name, _)| name == header::LOCATION) {
            let end = location.find('#').unwrap_or(location.len());
            let separator = if location[..end].contains('?') { '&' } else { '?' };
            location.insert_str(end, &format!("{separator}{name}={value}"));
        }
        self
    }

    pub fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    pub fn header(mut self, name: HeaderName, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    pub fn cookie(mut self, cookie: Cookie<'static>) -> Self {
        self.cookies.push(cookie);
        self
    }

    /// Replaces a refusal's status and body, and keeps its other headers, such as `Allow`.
    pub fn in_place_of(self, refused: ServiceResponse) -> ServiceResponse {
        let mut response = self.respond_to(refused.request());
        for (name, value) in refused.headers().iter().filter(|&(name, _)| name != header::CONTENT_TYPE) {
            response.headers_mut().append(name.clone(), value.clone());
        }
        refused.into_response(response)
    }

    pub fn body(&self) -> &[u8] {
        &self.body
    }
}

impl Responder for Reply {
    type Body = BoxBody;

    fn respond_to(self, request: &HttpRequest) -> HttpResponse {
        let mut response = HttpResponse::build(self.status);
        for header in self.headers {
            response.insert_header(header);
        }
        for mut cookie in self.cookies {
            cookie.set_secure(super::cookies::can_be_secure(request));
            response.cookie(cookie);
        }
        response.body(self.body)
    }
}
