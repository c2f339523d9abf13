//! Finds out who is asking, and keeps what they see and what they change apart from visitors' cached pages.

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, Result};

use crate::app::{Actor, Error};
use crate::web::error::Refusal;
use crate::web::extract::{Context, Credential};
use crate::web::{State, cookies};

/// Puts the `Actor` into the request's extensions.
pub async fn identify(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    let mut actor = Actor::Anonymous;
    if !Credential::of(request.request()).is_none() {
        let cx = Context::of(request.request());
        actor = match cx.block(|cx| cx.credential.actor(&cx.app)).await {
            Ok(actor) => actor,
            Err(refusal) => return Ok(with_caching(request.error_response(refusal), "no-cache")),
        };
    }
    let keeping = if matches!(actor, Actor::Anonymous) { "no-cache" } else { "no-store" };
    let has_account = actor.account().is_some();
    request.extensions_mut().insert(actor);

    let mut response = with_caching(next.call(request).await?, keeping);
    if !response.request().method().is_safe() {
        State::of(response.request()).watch.look_again();
        if !has_account {
            mark_as_writer(&mut response)?;
        }
    }
    Ok(response)
}

/// Sets `Cache-Control`, unless the handler has.
fn with_caching(mut response: ServiceResponse, keeping: &'static str) -> ServiceResponse {
    if !response.headers().contains_key(header::CACHE_CONTROL) {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(keeping));
    }
    response
}

/// Someone with no account must see their own change at once too. One who has just signed in needs no mark.
fn mark_as_writer(response: &mut ServiceResponse) -> Result<()> {
    if response.status().as_u16() < 400 && !response.headers().contains_key(header::SET_COOKIE) {
        let mut cookie = cookies::writer();
        cookie.set_secure(cookies::can_be_secure(response.request()));
        response.response_mut().add_cookie(&cookie)?;
    }
    Ok(())
}

/// A token never manages accounts, so revoking a leaked one is enough.
pub async fn refuse_tokens(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    if Credential::of(request.request()).token.is_some() {
        return Ok(request.error_response(Refusal::from(Error::Forbidden)));
    }
    next.call(request).await
}
