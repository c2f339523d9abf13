//! The road from actix to a handler and back.
//!
//! Handlers are plain functions that run on a blocking thread, so no query, matching or hash can hold up a worker.

use std::time::Instant;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, guard, web};

use super::reply::Reply;
use super::request::Request;
use super::routes::{self, Handler, Verb};
use super::{Shared, body, origin};
use crate::app::Error;
use crate::text::msg;

pub fn register(config: &mut web::ServiceConfig) {
    let route = |verb, handler| web::to(move |shared, http, payload| dispatch(shared, http, payload, verb, handler));
    for same_path in routes::all().collect::<Vec<_>>().chunk_by(|a, b| a.1 == b.1) {
        let mut resource = web::resource(same_path[0].1).default_service(route(Verb::Get, &wrong_method as Handler));
        for &(verb, _, handler) in same_path {
            resource = resource.route(match verb {
                Verb::Get => route(verb, handler).guard(guard::Any(guard::Get()).or(guard::Head())),
                _ => route(verb, handler).method(verb.method()),
            });
        }
        config.service(resource);
    }
    config.default_service(route(Verb::Get, &|_| Err(Error::NotFound)));
}

fn wrong_method(request: &Request) -> crate::app::Result<Reply> {
    let own = routes::all().filter(|(_, pattern, _)| *pattern == request.pattern);
    let allowed =
        own.map(|(verb, ..)| if verb == Verb::Get { "GET, HEAD".to_owned() } else { verb.method().to_string() });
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
        Verb::PostFile(limit) | Verb::PutFile(limit) => body::raw(payload, limit).await,
        Verb::Post | Verb::Put | Verb::Patch | Verb::Delete => body::plain(payload).await,
    };
    let known = http.headers().get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).map(str::to_owned);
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
        let reply = if verb == Verb::Get && request.is_api() { reply.tagged(known.as_deref()) } else { reply };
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
