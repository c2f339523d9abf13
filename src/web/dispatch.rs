//! The road from actix to a handler and back.
//!
//! Handlers are plain functions that run on a blocking thread, so no query, matching or hash can hold up a worker.

use std::time::Instant;

use actix_web::http::{Method, StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, guard, web};

use super::reply::Reply;
use super::request::Request;
use super::routes::{Handler, ROUTES, Verb};
use super::{Shared, body, origin};
use crate::app::Error;
use crate::text::msg;

pub fn register(config: &mut web::ServiceConfig) {
    let route = |verb, handler| web::to(move |shared, http, payload| dispatch(shared, http, payload, verb, handler));
    for same_path in ROUTES.chunk_by(|a, b| a.1 == b.1) {
        let mut resource = web::resource(same_path[0].1).default_service(route(Verb::Get, wrong_method as Handler));
        for &(verb, _, handler) in same_path {
            resource = resource.route(match verb {
                Verb::Get => route(verb, handler).guard(guard::Any(guard::Get()).or(guard::Head())),
                Verb::Post | Verb::Upload(_) => route(verb, handler).method(Method::POST),
                Verb::Put => route(verb, handler).method(Method::PUT),
            });
        }
        config.service(resource);
    }
    config.default_service(route(Verb::Get, |_| Err(Error::NotFound)));
}

fn wrong_method(request: &Request) -> crate::app::Result<Reply> {
    let own = ROUTES.iter().filter(|(_, pattern, _)| *pattern == request.pattern);
    let allowed = own.map(|(verb, ..)| match verb {
        Verb::Get => "GET, HEAD",
        Verb::Post | Verb::Upload(_) => "POST",
        Verb::Put => "PUT",
    });
    let reply = request.refusal(StatusCode::METHOD_NOT_ALLOWED, msg!("error-wrong-method"), None);
    Ok(reply.header(header::ALLOW, allowed.collect::<Vec<_>>().join(", ")))
}

async fn dispatch(
    shared: web::Data<Shared>,
    http: HttpRequest,
    payload: web::Payload,
    verb: Verb,
    handler: Handler,
) -> HttpResponse {
    let started = Instant::now();
    let mut request = Request::new(shared.clone().into_inner(), &http);
    // The pattern, never the path, which may be a secret link.
    let span = tracing::info_span!("request", method = %http.method(), route = %request.pattern);
    let received = match verb {
        Verb::Get => Ok(body::Body::default()),
        _ if !request.has_token() && origin::is_foreign(http.headers(), http.connection_info().host()) => {
            Err((StatusCode::FORBIDDEN, msg!("error-foreign-origin")))
        }
        Verb::Upload(limit) => body::multipart(http.headers(), payload, limit).await,
        Verb::Post | Verb::Put => body::plain(payload).await,
    };
    let inner = span.clone();
    let handled = web::block(move || {
        let _entered = inner.enter();
        let reply = request.identify().and_then(|()| match received {
            Ok(body) => {
                request.body = body;
                handler(&request)
            }
            Err((status, cause)) => Ok(request.refusal(status, cause, None)),
        });
        let reply = reply.unwrap_or_else(|error| request.refuse(&error));
        (reply, request.actor.account().is_some() || request.text_param("key").is_some())
    });
    let response = match handled.await {
        Ok((Reply { stream: Some((id, revision)), .. }, _)) => shared.hub.stream(id, revision),
        Ok((reply, personal)) => reply.into_response(personal),
        Err(_) => HttpResponse::InternalServerError().body(msg!("error-internal").to_string()),
    };
    span.in_scope(|| tracing::info!(status = response.status().as_u16(), ms = started.elapsed().as_millis() as u64));
    response
}
