//! Keeping open pages up to date, by server-sent events.
//!
//! Every message is JSON with a `revision`. If it has `parts` too, `static/stream.js` patches those elements into the page.
//! If not, and the page shows another revision, the script fetches the page again.

mod feeds;
mod links;
mod watch;

use std::convert::Infallible;
use std::time::Duration;

use actix_web::http::header;
use actix_web::web::{Bytes, Path};
use actix_web::{HttpResponse, rt};
pub use feeds::{Feeds, changed_parts};
use futures_util::{StreamExt, stream};
pub use links::{LinkPage, Links, private_page};
use prometheus_client::metrics::gauge::Gauge;
use serde::Serialize;
use tokio::sync::mpsc;
use tokio::sync::watch::Receiver;
pub use watch::{Watch, start_watching};

use super::extract::Context;
use super::reply::Response;
use crate::app::{Access, Result, Revisions};

/// A ping this often keeps a quiet connection open, and lets each end find out that the other has gone.
const HEARTBEAT: Duration = Duration::from_secs(20);

#[derive(Serialize)]
struct Update<'a> {
    revision: i64,
    /// Elements with ids, as HTML.
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Vec<&'a str>>,
}

/// The server's end of one stream. The stream ends when this is dropped.
struct Listener {
    events: mpsc::Sender<String>,
    open_streams: Gauge,
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.open_streams.dec();
    }
}

/// Each method returns `None` once the client has gone, so that `?` ends the task that feeds it.
impl Listener {
    async fn send(&self, update: Update<'_>) -> Option<()> {
        // Compact JSON has no line break, which would end the field.
        self.events.send(format!("data: {}\n\n", serde_json::to_string(&update).ok()?)).await.ok()
    }

    /// A browser drops an event with no data. This one's is empty, so that it is not taken for an update.
    async fn signal(&self, name: &'static str) -> Option<()> {
        self.events.send(format!("event: {name}\ndata: \n\n")).await.ok()
    }

    /// Waits for something, with a ping whenever that takes long.
    async fn wait<T>(&self, awaited: impl Future<Output = T>) -> Option<T> {
        tokio::pin!(awaited);
        loop {
            tokio::select! {
                value = &mut awaited => return Some(value),
                () = self.events.closed() => return None,
                () = rt::time::sleep(HEARTBEAT) => self.signal("ping").await?,
            }
        }
    }
}

/// Answers with a stream, which a task of its own feeds.
fn open<F: Future<Output = Option<()>> + 'static>(cx: &Context, feed: impl FnOnce(Listener) -> F) -> HttpResponse {
    let (events, mut receiver) = mpsc::channel(1);
    let open_streams = cx.state.metrics.listeners.clone();
    open_streams.inc();
    rt::spawn(feed(Listener { events, open_streams }));
    let events = stream::poll_fn(move |waker| receiver.poll_recv(waker));
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header((header::CACHE_CONTROL, "no-store"))
        // Neither Teai's compression nor a proxy may hold a line back.
        .insert_header(header::ContentEncoding::Identity)
        .insert_header(("x-accel-buffering", "no"))
        .streaming(events.map(|event| Ok::<_, Infallible>(Bytes::from(event))))
}

/// Whose changes a stream tells of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Public,
    /// They also see drafts, reports and fees.
    Staff,
}

impl Audience {
    pub fn of(access: &Access) -> Self {
        if access.role.is_some() { Self::Staff } else { Self::Public }
    }

    pub fn revision(self, revisions: impl Into<Revisions>) -> i64 {
        match self {
            Self::Public => revisions.into().public,
            Self::Staff => revisions.into().any,
        }
    }
}

/// Follows a competition for one listener.
struct Follower {
    cx: Context,
    slug: String,
    revisions: Receiver<Revisions>,
    audience: Audience,
    last: Revisions,
}

/// The context with the actor whom its credential stands for now, since a session or a link can end during a stream.
fn with_current_actor(cx: &Context) -> Result<Context> {
    let mut cx = cx.for_stream();
    cx.actor = cx.credential.actor(&cx.app)?;
    Ok(cx)
}

impl Follower {
    /// It starts from the revisions that `access` was read at.
    async fn new(cx: &Context, access: &Access, audience: Audience) -> Self {
        let competition = &access.competition;
        let revisions = cx.state.watch.follow(competition);
        cx.state.watch.is_current().await;
        let slug = competition.address();
        Self { cx: cx.clone(), slug, revisions, audience, last: competition.into() }
    }

    fn revision(&self) -> i64 {
        self.audience.revision(self.last)
    }

    /// Waits for another revision, and returns `None` if the stream must end. A listener who has lost the right to listen
    /// hears that last revision, so that their page is fetched again and says so.
    async fn next(&mut self, listener: &Listener) -> Option<()> {
        let (audience, last) = (self.audience, self.last);
        let changed = self.revisions.wait_for(|now| audience.revision(*now) != audience.revision(last));
        self.last = *listener.wait(changed).await?.ok()?;
        if self.may_listen().await {
            return Some(());
        }
        listener.send(Update { revision: self.revision(), parts: None }).await.and(None)
    }

    async fn may_listen(&self) -> bool {
        if self.audience == Audience::Public && self.last.is_open {
            return true;
        }
        let slug = self.slug.clone();
        let access = self.cx.clone().block(move |cx| with_current_actor(cx)?.access(&slug)).await;
        access.is_ok_and(|access| self.audience == Audience::Public || Audience::of(&access) == Audience::Staff)
    }
}

/// A stream of bare revisions, the first at once.
pub async fn revisions(cx: &Context, access: &Access, audience: Audience) -> HttpResponse {
    let mut follower = Follower::new(cx, access, audience).await;
    open(cx, async move |listener| {
        loop {
            listener.send(Update { revision: follower.revision(), parts: None }).await?;
            follower.next(&listener).await?;
        }
    })
}

/// The handler of a stream of any competition's public revisions.
pub async fn public_revisions(cx: Context, slug: Path<String>) -> Response<HttpResponse> {
    let access = cx.clone().block(move |cx| cx.access(&slug)).await?;
    Ok(revisions(&cx, &access, Audience::Public).await)
}
