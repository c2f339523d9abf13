//! Server-sent events: a line for each listener whenever its competition's public revision rises.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header::{self, ContentEncoding};
use actix_web::web::Bytes;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::watch::Receiver;

use crate::store::watcher::Edition;

/// A comment this often keeps a quiet connection open, and finds out a dead one.
const KEEP_ALIVE: Duration = Duration::from_secs(20);

struct Listener(Receiver<Edition>, Gauge);

impl Drop for Listener {
    fn drop(&mut self) {
        self.1.dec();
    }
}

/// The first line has the present revision, so a listener who was away can catch up.
pub fn stream(mut editions: Receiver<Edition>, listeners: &Gauge) -> HttpResponse {
    let first = *editions.borrow_and_update();
    editions.mark_changed();
    listeners.inc();
    let lines = futures_util::stream::unfold(Some(Listener(editions, listeners.clone())), move |listener| async move {
        let mut listener = listener?;
        let line = match actix_web::rt::time::timeout(KEEP_ALIVE, listener.0.changed()).await {
            Ok(changed) => {
                changed.ok().map(|()| format!("data: {{\"revision\":{}}}\n\n", listener.0.borrow().revision))?
            }
            Err(_) => ":\n\n".to_owned(),
        };
        // Once it is closed to the public, each listener must come again and be let in again.
        let now = *listener.0.borrow();
        Some((Ok::<_, Infallible>(Bytes::from(line)), Some(listener).filter(|_| now.is_open || !first.is_open)))
    });
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        // Neither Teai's compression nor a proxy may hold a line back.
        .insert_header(ContentEncoding::Identity)
        .insert_header(("x-accel-buffering", "no"))
        .streaming(lines)
}
