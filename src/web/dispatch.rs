//! The road from actix to a handler and back.
//!
//! Handlers are plain functions that run on a blocking thread, so no query, matching or hash can hold up a worker.

use std::time::Instant;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, guard, web};

use super::cache::{self, Found};
use super::live;
use super::reply::Reply;
use super::request::Request;
use super::routes::Route;
use super::routes::{self, Handler, Verb};
use super::{Shared, body, origin};
use crate::app::Error;
use crate::text::msg;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::Next;

pub fn register(config: &mut web::ServiceConfig) {
    let route = |verb, pattern, handler| {
        web::to(move |shared, http, payload| dispatch(shared, http, payload, (verb, pattern, handler)))
    };
    for same_path in routes::all().collect::<Vec<_>>().chunk_by(|a, b| a.1 == b.1) {
        let mut resource =
            web::resource(same_path[0].1).default_service(route(Verb::Get, same_path[0].1, &wrong_method as Handler));
        for &(verb, pattern, handler) in same_path {
            resource = resource.route(match verb {
                Verb::Get => route(verb, pattern, handler).guard(guard::Any(guard::Get()).or(guard::Head())),
                _ => route(verb, pattern, handler).method(verb.method()),
            });
        }
        config.service(resource);
    }
    config.default_service(route(Verb::Get, "", &|_| Err(Error::NotFound)));
}

fn wrong_method(request: &Request) -> crate::app::Result<Reply> {
    let own = routes::all().filter(|(_, pattern, _)| *pattern == request.pattern);
    let allowed =
        own.map(|(verb, ..)| if verb == Verb::Get { "GET, HEAD".to_owned() } else { verb.method().to_string() });
    let reply = request.refusal(StatusCode::METHOD_NOT_ALLOWED, msg!("error-wrong-method"), None);
    Ok(reply.header(header::ALLOW, allowed.collect::<Vec<_>>().join(", ")))
}

/// Answers from the cache before the router runs, which would cost more than all the rest.
pub async fn short_cut(
    asked: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse> {
    if let (Some(shared), &Method::GET) = (asked.app_data::<web::Data<Shared>>(), asked.method()) {
        let request = Request::new(shared.clone().into_inner(), asked.request(), "");
        if request.is_visitor()
            && shared.watch.is_current().await
            && let Some(found) = shared.cache.peek(&request)
            && let Found::Current(page) | Found::Last(page) = &found
        {
            let exchange = Exchange::begin(asked.request(), &request, page.route);
            let response = exchange.end(shared, Some(cached(shared, asked.request(), found).await));
            return Ok(asked.into_response(response));
        }
    }
    Ok(next.call(asked).await?.map_into_boxed_body())
}

/// What is counted and logged of a request: its pattern, and never its path, which may be a secret link.
struct Exchange {
    started: Instant,
    pattern: &'static str,
    span: tracing::Span,
    is_secure: bool,
}

impl Exchange {
    fn begin(http: &HttpRequest, request: &Request, pattern: &'static str) -> Self {
        let span = tracing::info_span!("request", method = %http.method(), route = %pattern);
        Self { started: Instant::now(), pattern, span, is_secure: request.is_secure() }
    }

    fn end(self, shared: &Shared, response: Option<HttpResponse>) -> HttpResponse {
        let mut response =
            response.unwrap_or_else(|| HttpResponse::InternalServerError().body(msg!("error-internal").to_string()));
        if self.is_secure {
            response
                .headers_mut()
                .insert(header::STRICT_TRANSPORT_SECURITY, header::HeaderValue::from_static("max-age=15552000"));
        }
        let (status, taken) = (response.status().as_u16(), self.started.elapsed());
        shared.metrics.answered(self.pattern, status, taken.as_secs_f64());
        self.span.in_scope(|| tracing::info!(status, ms = taken.as_millis() as u64));
        response
    }
}

async fn dispatch(shared: web::Data<Shared>, http: HttpRequest, payload: web::Payload, route: Route) -> HttpResponse {
    let request = Request::new(shared.clone().into_inner(), &http, route.1);
    let exchange = Exchange::begin(&http, &request, route.1);
    let response = if shared.watch.is_down() && !route.1.starts_with("/static") {
        let reply = request.refusal(StatusCode::SERVICE_UNAVAILABLE, msg!("error-unavailable"), None);
        Some(reply.header(header::RETRY_AFTER, "5").into_response(true))
    } else if cache::holds(&request) && shared.watch.is_current().await {
        match shared.cache.find(request, route.2).await {
            Some(found) => Some(cached(&shared, &http, found).await),
            None => None,
        }
    } else {
        handled(&shared, &http, payload, request, route, exchange.span.clone()).await
    };
    exchange.end(&shared, response)
}

async fn cached(shared: &Shared, http: &HttpRequest, found: Found) -> HttpResponse {
    let (outcome, page) = match found {
        Found::Current(page) => ("current", page),
        Found::Last(page) => ("last", page),
        Found::Rendered(page) => ("rendered", page),
        Found::Other(reply) => return reply.into_response(false),
    };
    shared.metrics.cached(outcome);
    page.respond(http.headers()).await
}

/// `None` if the handler panicked.
async fn handled(
    shared: &Shared,
    http: &HttpRequest,
    payload: web::Payload,
    mut request: Request,
    (verb, pattern, handler): Route,
    span: tracing::Span,
) -> Option<HttpResponse> {
    let received = match verb {
        Verb::Get => Ok(body::Body::default()),
        _ if !request.has_token() && origin::is_foreign(http.headers(), http.connection_info().host()) => {
            Err((StatusCode::FORBIDDEN, msg!("error-foreign-origin")))
        }
        Verb::Upload(limit) | Verb::PostFile(limit) | Verb::PutFile(limit) => {
            // A stranger cannot make the server hold a large file.
            let is_known;
            (is_known, request) =
                web::block(move || (request.identify().is_ok() && request.actor.account().is_some(), request))
                    .await
                    .ok()?;
            let limit = if is_known { limit } else { limit.min(body::PLAIN_LIMIT) };
            match verb {
                Verb::Upload(_) => body::multipart(http.headers(), payload, limit).await,
                _ => body::raw(payload, limit).await,
            }
        }
        Verb::Post | Verb::Put | Verb::Patch | Verb::Delete => body::plain(payload).await,
    };
    let known = http.headers().get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok()).map(str::to_owned);
    let lane = shared.lanes.enter(verb, pattern).await;
    let handled = web::block(move || {
        let _held = (span.enter(), lane);
        let reply = request.identify().and_then(|()| match received {
            Ok(body) => {
                request.body = body;
                handler(&request)
            }
            Err((status, cause)) => Ok(request.refusal(status, cause, None)),
        });
        let reply = reply.unwrap_or_else(|error| request.refuse(&error));
        let reply = match verb {
            Verb::Get if request.is_api() => reply.tagged(known.as_deref()),
            Verb::Get => reply,
            _ => {
                request.shared.watch.look_again();
                reply.after_write(&request)
            }
        };
        (reply, request.actor.account().is_some() || request.text_param("key").is_some())
    });
    Some(match handled.await.ok()? {
        (Reply { stream: Some(competition), .. }, _) if http.method() == Method::GET => {
            live::stream(shared.watch.follow(&competition), &shared.metrics.listeners)
        }
        (reply, personal) => reply.into_response(personal),
    })
}
