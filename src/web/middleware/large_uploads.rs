//! Lets a few people with no account send a large file at the same time, so that memory stays bounded.

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, Result};

use crate::web::State;

/// How many such files the server holds at once. Beyond that, the usual limit on a body applies.
pub const AT_ONCE: usize = 4;

/// In a request's extensions: its body may be as large as its route allows.
pub struct LargeUpload;

pub async fn allow<B: MessageBody>(request: ServiceRequest, next: Next<B>) -> Result<ServiceResponse<B>> {
    let state = State::of(request.request()).clone();
    let permit = state.large_uploads.try_acquire();
    if permit.is_ok() {
        request.extensions_mut().insert(LargeUpload);
    }
    next.call(request).await
}
