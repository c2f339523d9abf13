//! The headers of every response.

use actix_web::Result;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::{DefaultHeaders, Next};

/// Nothing loads from another host, and no script or style is inline. A private picture is part of its page.
const CONTENT_POLICY: &str =
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// Any site may frame what is under `/embed`.
const EMBEDDED_POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors *";
const HALF_A_YEAR: &str = "max-age=15552000";

/// Unlike `DefaultHeaders`, this replaces the `Vary` that compression sets.
pub async fn add<B: MessageBody>(request: ServiceRequest, next: Next<B>) -> Result<ServiceResponse<B>> {
    let is_secure = request.connection_info().scheme() == "https";
    let policy = if request.path().starts_with("/embed/") { EMBEDDED_POLICY } else { CONTENT_POLICY };
    let mut response = next.call(request).await?;
    let mut set = |name, value| response.headers_mut().insert(name, HeaderValue::from_static(value));
    set(header::CONTENT_SECURITY_POLICY, policy);
    set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    set(header::REFERRER_POLICY, "same-origin");
    set(header::VARY, "accept-encoding, accept-language, cookie");
    if is_secure {
        set(header::STRICT_TRANSPORT_SECURITY, HALF_A_YEAR);
    }
    Ok(response)
}

/// For routes whose path holds a secret: no browser or proxy may keep the answer.
pub fn no_store() -> DefaultHeaders {
    DefaultHeaders::new().add((header::CACHE_CONTROL, "no-store"))
}
