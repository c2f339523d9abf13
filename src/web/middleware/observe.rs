//! Counts and logs each request by its route's pattern. Its path may be a secret link, and is never logged.

use std::time::Instant;

use actix_web::Result;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;

use crate::web::State;

/// In a response's extensions, where it was made with no routing.
pub struct RoutePattern(pub String);

pub async fn count_and_log<B: MessageBody>(request: ServiceRequest, next: Next<B>) -> Result<ServiceResponse<B>> {
    let started = Instant::now();
    let method = request.method().clone();
    let mut response = next.call(request).await?;

    let known = response.response_mut().extensions_mut().remove().map(|RoutePattern(pattern)| pattern);
    let route = known.or_else(|| response.request().match_pattern()).unwrap_or_default();
    let status = response.status().as_u16();
    let taken = started.elapsed();
    tracing::info_span!("request", %method, %route).in_scope(|| tracing::info!(status, ms = taken.as_millis() as u64));
    State::of(response.request()).metrics.answered(route, status, taken.as_secs_f64());
    Ok(response)
}
