//! Answers HEAD by the route for GET. actix then leaves the body out.

use actix_web::Result;
use actix_web::body::{BodySize, BoxBody, MessageBody, None as NoBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{ALLOW, HeaderValue};
use actix_web::middleware::Next;

pub async fn as_get(mut request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    let is_head = request.method() == Method::HEAD;
    if is_head {
        request.head_mut().method = Method::GET;
    }
    let mut response = next.call(request).await?;
    if let Some(allowed) = response.headers_mut().get_mut(ALLOW) {
        *allowed = HeaderValue::try_from(allowed.to_str().unwrap_or_default().replace("GET", "GET, HEAD"))?;
    }
    // A live stream never ends, and would hold the connection.
    if is_head && response.response().body().size() == BodySize::Stream {
        return Ok(response.map_body(|_, _| NoBody::new().boxed()));
    }
    Ok(response)
}
