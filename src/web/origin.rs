//! Protection against requests forged by other sites, with no token in any page.

use actix_web::http::header::{HeaderMap, ORIGIN};

/// Browsers send `Sec-Fetch-Site` only to secure origins, so a hall's plain HTTP falls back on `Origin`.
/// A request with neither is not from a browser, and carries no one's cookie by accident.
pub fn is_foreign(headers: &HeaderMap, host: &str) -> bool {
    if let Some(site) = headers.get("sec-fetch-site") {
        return site != "same-origin" && site != "none";
    }
    headers.get(ORIGIN).is_some_and(|origin| {
        let authority = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
        !authority.is_some_and(|(_, authority)| authority.eq_ignore_ascii_case(host))
    })
}
