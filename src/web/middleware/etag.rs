//! Tags a read's answer by its body, and answers 304 to someone who has that already.

use actix_web::body::{self, BoxBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::error::ErrorInternalServerError;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, EntityTag, IfNoneMatch, TryIntoHeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, HttpRequest, Result};
use sha2::{Digest, Sha256};

pub fn of(body: &[u8]) -> EntityTag {
    EntityTag::new_weak(hex::encode(&Sha256::digest(body)[..12]))
}

pub fn is_known(request: &HttpRequest, tag: &EntityTag) -> bool {
    match request.get_header() {
        Some(IfNoneMatch::Any) => true,
        Some(IfNoneMatch::Items(known)) => known.iter().any(|known| known.weak_eq(tag)),
        None => false,
    }
}

pub async fn add(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    let response = next.call(request).await?;
    let is_tagged = response.headers().contains_key(header::ETAG);
    if !response.request().method().is_safe() || response.status() != StatusCode::OK || is_tagged {
        return Ok(response);
    }
    let (request, response) = response.into_parts();
    let (mut head, body) = response.into_parts();
    let mut body = body::to_bytes(body).await.map_err(ErrorInternalServerError)?;
    let tag = of(&body);
    if is_known(&request, &tag) {
        *head.status_mut() = StatusCode::NOT_MODIFIED;
        body.clear();
    }
    head.headers_mut().insert(header::ETAG, tag.try_into_value()?);
    Ok(ServiceResponse::new(request, head.set_body(BoxBody::new(body))))
}
