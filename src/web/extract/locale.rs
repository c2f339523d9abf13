//! The reader's language: the one that they chose, or else the browser's.

use actix_web::HttpRequest;
use actix_web::http::header::{AcceptLanguage, Header};

use crate::text::Locale;
use crate::web::cookies;

pub fn locale(request: &HttpRequest) -> Locale {
    let chosen = request.cookie(cookies::LANGUAGE).and_then(|cookie| Locale::negotiate([cookie.value()]));
    chosen.or_else(|| browsers_choice(request)).unwrap_or_default()
}

fn browsers_choice(request: &HttpRequest) -> Option<Locale> {
    let mut accepted = AcceptLanguage::parse(request).ok()?;
    accepted.retain(|language| language.quality > actix_web::http::header::Quality::ZERO);
    Locale::negotiate(accepted.ranked().iter().filter_map(|language| Some(language.item()?.as_str())))
}
