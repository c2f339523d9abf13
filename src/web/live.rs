//! Server-sent events: a line for each listener whenever its competition's public revision rises.
//!
//! One thread reads the revisions of all that are listened to, so a change by any process is heard.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::header::{self, ContentEncoding};
use actix_web::web::Bytes;
use tokio::sync::watch;

use crate::app::App;
use crate::store::CompetitionId;

const PULSE: Duration = Duration::from_millis(200);
/// A comment this often keeps a quiet connection open, and finds out a dead one.
const KEEP_ALIVE: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Hub(Mutex<HashMap<CompetitionId, watch::Sender<i64>>>);

impl Hub {
    /// Its thread ends when it is dropped.
    pub fn start(app: App) -> Arc<Self> {
        let hub = Arc::<Self>::default();
        let weak = Arc::downgrade(&hub);
        std::thread::spawn(move || {
            while let Some(hub) = weak.upgrade() {
                hub.poll(&app);
                std::thread::sleep(PULSE);
            }
        });
        hub
    }

    fn channels(&self) -> MutexGuard<'_, HashMap<CompetitionId, watch::Sender<i64>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn poll(&self, app: &App) {
        self.channels().retain(|_, channel| channel.receiver_count() > 0);
        let ids: Vec<_> = self.channels().keys().copied().collect();
        if !ids.is_empty() {
            // While the database is away, there is nothing new to hear.
            app.public_revisions(&ids).into_iter().flatten().for_each(|(id, revision)| drop(self.tell(id, revision)));
        }
    }

    fn tell(&self, id: CompetitionId, revision: i64) -> watch::Receiver<i64> {
        let mut channels = self.channels();
        let channel = channels.entry(id).or_insert_with(|| watch::Sender::new(revision));
        channel.send_if_modified(|known| std::mem::replace(known, revision.max(*known)) < revision);
        channel.subscribe()
    }

    /// The first line has the present revision, so a listener who was away can catch up.
    pub fn stream(&self, id: CompetitionId, revision: i64) -> HttpResponse {
        let mut listener = self.tell(id, revision);
        listener.mark_changed();
        let lines = futures_util::stream::unfold(listener, async |mut listener| {
            let line = match actix_web::rt::time::timeout(KEEP_ALIVE, listener.changed()).await {
                Ok(changed) => {
                    changed.ok().map(|()| format!("data: {{\"revision\":{}}}\n\n", *listener.borrow_and_update()))?
                }
                Err(_) => ":\n\n".to_owned(),
            };
            Some((Ok::<_, Infallible>(Bytes::from(line)), listener))
        });
        HttpResponse::Ok()
            .content_type("text/event-stream")
            .insert_header((header::CACHE_CONTROL, "no-store"))
            // Neither Teai's compression nor a proxy may hold a line back.
            .insert_header(ContentEncoding::Identity)
            .insert_header(("x-accel-buffering", "no"))
            .streaming(lines)
    }
}
