//! The three cookies that Teai sets.

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::http::header;

use super::reply::Reply;
use super::request::Request;
use crate::store::secrets;
use crate::text::Locale;

pub const SESSION: &str = "teai_session";
/// Marks someone with no account who has just changed something, and so must not get a cached page.
pub const WRITER: &str = "teai_wrote";
pub const LANGUAGE: &str = "teai_language";

impl Reply {
    /// It is `Secure` only over TLS, since a hall has none.
    fn cookie(self, cx: &Request, name: &str, value: &str, lifetime: Duration) -> Self {
        let cookie = Cookie::build(name, value).path("/").http_only(true).same_site(SameSite::Lax);
        self.header(header::SET_COOKIE, cookie.secure(cx.is_secure()).max_age(lifetime).finish().to_string())
    }

    /// `None` signs the browser out.
    pub fn session(self, cx: &Request, session: Option<String>) -> Self {
        let lifetime = secrets::Kind::Session.lifetime().filter(|_| session.is_some()).unwrap_or_default();
        self.cookie(cx, SESSION, &session.unwrap_or_default(), Duration::seconds(lifetime.num_seconds()))
    }

    pub fn language(self, cx: &Request, locale: Locale) -> Self {
        self.cookie(cx, LANGUAGE, locale.tag(), Duration::days(365))
    }

    pub fn after_write(self, cx: &Request) -> Self {
        if self.has_header(&header::SET_COOKIE) || cx.actor.account().is_some() || self.is_refusal() {
            return self;
        }
        self.cookie(cx, WRITER, "1", Duration::seconds(3))
    }
}
