//! Protection against requests forged by other sites, with no token in any page.

use actix_web::Result;
use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::StatusCode;
use actix_web::http::header::{HeaderMap, ORIGIN};
use actix_web::middleware::Next;

use crate::text::msg;
use crate::web::error::Refusal;
use crate::web::extract::Credential;

/// A browser never adds a token by itself, so a request that has one is not forged.
pub async fn refuse_foreign(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    let is_forged = !request.method().is_safe()
        && Credential::of(request.request()).token.is_none()
        && is_foreign(request.headers(), request.connection_info().host());
    if is_forged {
        return Ok(request.error_response(Refusal::Http(StatusCode::FORBIDDEN, msg!("error-foreign-origin"))));
    }
    next.call(request).await
}

/// Browsers send `Sec-Fetch-Site` only to secure origins, so a hall's plain HTTP falls back on `Origin`.
/// A request with neither is not from a browser, and carries no one's cookie by accident.
fn is_foreign(headers: &HeaderMap, host: &str) -> bool {
    if let Some(site) = headers.get("sec-fetch-site") {
        return site != "same-origin" && site != "none";
    }
    headers.get(ORIGIN).is_some_and(|origin| {
        let authority = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
        !authority.is_some_and(|(_, authority)| authority.eq_ignore_ascii_case(host))
    })
}
