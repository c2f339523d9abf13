//! Visitors' pages, each rendered and compressed once a revision and language, and at most twice a second.
//!
//! The first to ask for a page that is behind waits for the new one. Meanwhile the others get the last copy, if that is
//! less than a second old, and else they wait too.

mod copy;
mod slots;

use std::sync::Arc;
use std::time::{Duration, Instant};

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::error::ErrorInternalServerError;
use actix_web::http::StatusCode;
use actix_web::middleware::Next;
use actix_web::{HttpRequest, Result, rt};
use copy::{Freshness, PageCopy};
pub use slots::Cache;
use slots::Slot;

use crate::web::extract::{Context, Credential, locale};
use crate::web::form::Fields;
use crate::web::{State, cookies};

const BETWEEN_RENDERS: Duration = Duration::from_millis(500);
const MOST_BEHIND: Duration = Duration::from_millis(950);

/// `None` unless this is a read by someone who gets what everyone gets.
fn key(request: &HttpRequest) -> Option<String> {
    let is_visitor = Credential::of(request).is_none() && request.cookie(cookies::WRITER).is_none();
    let address = request.uri().path_and_query()?.as_str();
    (is_visitor && request.method().is_safe()).then(|| [locale(request).tag(), address].concat())
}

/// A page repeats its query in its links, so one with anything unusual in it is not shared.
fn has_usual_query(request: &HttpRequest) -> bool {
    let is_usual =
        |(name, value): &(String, String)| ["round", "ratings", "category"].contains(&name.as_str()) && value.len() < 4;
    Fields::parse(request.query_string().as_bytes()).pairs().iter().all(is_usual)
}

/// `outcome` is for the metrics.
async fn send(request: HttpRequest, copy: &PageCopy, outcome: &'static str) -> Result<ServiceResponse> {
    State::of(&request).metrics.cached(outcome);
    let response = copy.respond(&request).await?;
    Ok(ServiceResponse::new(request, response))
}

/// The copy that can be sent with no waiting and no rendering.
fn ready(slot: &Slot) -> Option<(Arc<PageCopy>, &'static str)> {
    let copy = slot.copy()?;
    if !copy.is_behind() {
        return Some((copy, "current"));
    }
    let is_being_replaced = slot.rendering.try_lock().is_err();
    (is_being_replaced && copy.freshness.begun.elapsed() < MOST_BEHIND).then_some((copy, "last"))
}

/// Wraps the whole application, so that a hit costs no routing. It finds only what `share` has kept.
pub async fn serve_copy(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    let state = State::of(request.request());
    if let Some(slot) = key(request.request()).and_then(|key| state.cache.find(&key))
        && state.watch.is_current().await
        && let Some((copy, outcome)) = ready(&slot)
    {
        return send(request.into_parts().0, &copy, outcome).await;
    }
    next.call(request).await
}

/// Wraps a route that shows one competition, and nothing that changes by the second.
pub async fn share(request: ServiceRequest, next: Next<BoxBody>) -> Result<ServiceResponse> {
    let state = State::of(request.request()).clone();
    let key = key(request.request()).filter(|_| has_usual_query(request.request()));
    let Some(key) = key else { return next.call(request).await };
    if state.watch.is_down() || !state.watch.is_current().await {
        return next.call(request).await;
    }

    let slot = state.cache.find_or_add(key);
    let asked = Instant::now();
    let turn = slot.rendering.clone().lock_owned().await;
    match slot.copy() {
        Some(copy) if !copy.is_behind() => return send(request.into_parts().0, &copy, "current").await,
        // Someone else rendered it while this request waited.
        Some(copy) if copy.ended > asked => return send(request.into_parts().0, &copy, "last").await,
        Some(copy) => rt::time::sleep(BETWEEN_RENDERS.saturating_sub(copy.freshness.begun.elapsed())).await,
        None => {}
    }
    // In a task of its own, so that the rendering outlives a visitor who gives up.
    let rendering = rt::spawn(async move {
        let _turn = turn;
        render(request, next, &slot).await
    });
    rendering.await.map_err(ErrorInternalServerError)?
}

/// A refusal or a redirect is passed on, and not kept.
async fn render(request: ServiceRequest, next: Next<BoxBody>, slot: &Slot) -> Result<ServiceResponse> {
    let cx = Context::of(request.request());
    let slug = request.match_info().query("slug").to_owned();
    // Read before the page is, so that the page is at least as new as this says.
    let freshness = cx.block(move |cx| Ok(Freshness::now(&cx.access(&slug)?.competition, &cx.state.watch))).await;
    let response = next.call(request).await?;
    let Some(freshness) = freshness.ok().filter(|_| response.status() == StatusCode::OK) else {
        slot.keep(None);
        return Ok(response);
    };
    let (request, response) = response.into_parts();
    let copy = Arc::new(PageCopy::of(&request, response, freshness).await?);
    slot.keep(Some(copy.clone()));
    State::of(&request).cache.count(copy.size());
    send(request, &copy, "rendered").await
}
