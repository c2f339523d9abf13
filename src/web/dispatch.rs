//! The road from actix to a handler and back.
//!
//! Handlers are plain functions that run on a blocking thread, so no query, matching or hash can hold up a worker.

use std::pin::pin;
use std::time::Instant;

use actix_web::http::{Method, StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, web};
use futures_util::future::{Either, select};
use tracing::Span;

use super::body::{Body, Refusal};
use super::cache::Found;
use super::lanes::Lane;
use super::reply::Reply;
use super::request::Request;
use super::route::{Manner, Verb};
use super::{Shared, body, cache, health, live, origin};
use crate::text::{Message, msg};

/// Every request comes here. Its pattern is counted and logged, and never its path, which may be a secret link.
pub async fn answer(shared: web::Data<Shared>, http: HttpRequest, payload: web::Payload) -> HttpResponse {
    let (started, mut outages) = (Instant::now(), shared.watch.outages());
    let mut request = Request::new(shared.clone().into_inner(), &http);
    request.app = request.app.until_outage();
    let (route, is_secure) = (request.route, request.is_secure());
    let span = tracing::info_span!("request", method = %http.method(), route = %route.pattern);
    let is_down = shared.watch.is_down();
    let response = if is_down && route.pattern == health::PATH {
        Some(health::unavailable().into_response(false))
    } else if is_down && route.manner != Manner::Bare {
        Some(unavailable(&request, msg!("error-unavailable")))
    } else {
        let work = pin!(async {
            if cache::holds(&request) && shared.watch.is_current().await {
                from_cache(&shared, &http, request).await
            } else {
                from_handler(&shared, &http, payload, request, span.clone()).await
            }
        });
        match select(work, pin!(outages.changed())).await {
            Either::Left((response, _)) => response,
            Either::Right(_) => Some(given_up(&Request::new(shared.clone().into_inner(), &http))),
        }
    };

    let mut response =
        response.unwrap_or_else(|| HttpResponse::InternalServerError().body(msg!("error-internal").to_string()));
    if is_secure {
        let half_a_year = header::HeaderValue::from_static("max-age=15552000");
        response.headers_mut().insert(header::STRICT_TRANSPORT_SECURITY, half_a_year);
    }
    let (status, taken) = (response.status().as_u16(), started.elapsed());
    shared.metrics.answered(&route.pattern, status, taken.as_secs_f64());
    span.in_scope(|| tracing::info!(status, ms = taken.as_millis() as u64));
    response
}

fn unavailable(request: &Request, cause: Message) -> HttpResponse {
    let reply = request.refusal(StatusCode::SERVICE_UNAVAILABLE, cause, None);
    reply.header(header::RETRY_AFTER, "5").into_response(true)
}

/// For a request that was under way as an outage began. It commits nothing more, but a commit may have been sent already.
fn given_up(request: &Request) -> HttpResponse {
    unavailable(request, if request.is_read { msg!("error-unavailable") } else { msg!("error-unanswered") })
}

/// `None` if the handler panicked.
async fn from_cache(shared: &Shared, http: &HttpRequest, request: Request) -> Option<HttpResponse> {
    let (outcome, page) = match shared.cache.find(request).await? {
        Found::Current(page) => ("current", page),
        Found::Last(page) => ("last", page),
        Found::Rendered(page) => ("rendered", page),
        Found::Other(reply) => return Some(reply.into_response(false)),
    };
    shared.metrics.cached(outcome);
    Some(page.respond(http.headers()).await)
}

/// `None` if the handler panicked.
async fn from_handler(
    shared: &Shared,
    http: &HttpRequest,
    payload: web::Payload,
    mut request: Request,
    span: Span,
) -> Option<HttpResponse> {
    let (verb, mut is_known) = (request.route.verb, false);
    if verb.file_limit().is_some() {
        // Asked again once the file is here, since that may take minutes.
        let look = move || (request.identify().is_ok() && request.actor.account().is_some(), request);
        (is_known, request) = web::block(look).await.ok()?;
    }
    let is_forged = || !request.has_token() && origin::is_foreign(http.headers(), http.connection_info().host());
    let received = match verb {
        Verb::Get => Ok(Body::default()),
        _ if is_forged() => Err((StatusCode::FORBIDDEN, msg!("error-foreign-origin"))),
        _ => body::receive(&request, is_known, http.headers(), payload).await,
    };
    let turn = match request.route.manner {
        // Whoever has just pressed a button goes ahead of the pages that are only keeping up.
        Manner::Queued(Lane::Crowd) if request.has_written => None,
        Manner::Queued(lane) => shared.lanes.enter(lane).await,
        Manner::Plain | Manner::Cached | Manner::Bare => None,
    };
    let known_tags = http.headers().get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).map(str::to_owned);
    let handled = web::block(move || {
        let _held = (span.enter(), turn);
        (run(&mut request, received, known_tags.as_deref()), request.is_personal())
    });
    Some(match handled.await.ok()? {
        (Reply { stream: Some(competition), .. }, _) if http.method() == Method::GET => {
            live::stream(shared.watch.follow(&competition), &shared.metrics.listeners)
        }
        (reply, personal) => reply.into_response(personal),
    })
}

fn run(request: &mut Request, received: Result<Body, Refusal>, known_tags: Option<&str>) -> Reply {
    let reply = request.identify().and_then(|()| match received {
        Ok(body) => {
            request.body = body;
            request.read_consent();
            request.route.run(request)
        }
        Err((status, cause)) => Ok(request.refusal(status, cause, None)),
    });
    let reply = reply.unwrap_or_else(|error| request.refuse(&error));
    match request.route.verb {
        Verb::Get if request.is_api() => reply.tagged(known_tags),
        Verb::Get => reply,
        _ => {
            request.shared.watch.look_again();
            reply.after_write(request)
        }
    }
}
