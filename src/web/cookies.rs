//! The cookies that Teai sets.

use actix_web::HttpRequest;
use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, CookieBuilder, SameSite};

use crate::app::SecretKind;
use crate::text::Locale;

pub const SESSION: &str = "teai_session";
/// Marks someone with no account who has just changed something, and so must not get a cached page.
pub const WRITER: &str = "teai_wrote";
pub const LANGUAGE: &str = "teai_language";
/// Lets the holder of a private link see the other pages of a private event.
pub const LINK: &str = "teai_link";

fn build(name: &'static str, value: String) -> CookieBuilder<'static> {
    Cookie::build(name, value).path("/").http_only(true).same_site(SameSite::Lax)
}

/// A browser keeps a `Secure` cookie only over TLS, and a hall has none.
pub fn can_be_secure(request: &HttpRequest) -> bool {
    request.connection_info().scheme() == "https"
}

pub fn session(secret: String) -> Cookie<'static> {
    let lifetime = SecretKind::Session.lifetime().unwrap_or_default();
    build(SESSION, secret).max_age(Duration::seconds(lifetime.num_seconds())).finish()
}

pub fn signed_out() -> Cookie<'static> {
    build(SESSION, String::new()).max_age(Duration::ZERO).finish()
}

pub fn language(locale: Locale) -> Cookie<'static> {
    build(LANGUAGE, locale.tag().to_owned()).max_age(Duration::days(365)).finish()
}

pub fn writer() -> Cookie<'static> {
    build(WRITER, "1".to_owned()).max_age(Duration::seconds(3)).finish()
}

/// It is sent only to the pages under `path`, and lasts until the browser is closed.
pub fn link(key: &str, path: String) -> Cookie<'static> {
    build(LINK, key.to_owned()).path(path).finish()
}
