//! A private link's stream, which speaks only when its page would change.
//!
//! One task a competition reads each step from the journal, and wakes the links of the players whom it affects. A woken
//! link renders its page, and sends it if it differs from the last.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use actix_web::web::Data;
use actix_web::{HttpResponse, rt};
use parking_lot::Mutex;
use tokio::sync::watch::{Receiver, Sender};

use super::Update;
use crate::app::{Affected, Competition, CompetitionId, Error, PlayerId, Result, Revisions};
use crate::web::State;
use crate::web::error::Refusal;
use crate::web::extract::Context;
use crate::web::queues::Queue;

/// A page also changes with the time, as when it becomes too late to sit a round out.
const BETWEEN_LOOKS: Duration = Duration::from_secs(120);

/// A private page, as its stream renders it.
pub struct LinkPage {
    pub public_revision: i64,
    pub players: Vec<PlayerId>,
    /// One element with an id.
    pub html: String,
}

/// One open stream, as its competition's task knows it.
struct OpenLink {
    /// `None` while its page is being rendered, when a step may be adding a player to it.
    players: Mutex<Option<Vec<PlayerId>>>,
    wake: Sender<()>,
}

impl OpenLink {
    fn is_among(&self, affected: &Affected) -> bool {
        match (affected, &*self.players.lock()) {
            (Affected::Players(affected), Some(players)) => players.iter().any(|id| affected.contains(id)),
            _ => true,
        }
    }
}

/// The open streams of each competition that has a task. Dropping one ends it.
#[derive(Default)]
pub struct Links(Mutex<HashMap<CompetitionId, Vec<Arc<OpenLink>>>>);

fn join(cx: &Context, competition: &Competition) -> (Weak<OpenLink>, Receiver<()>) {
    let link = Arc::new(OpenLink { players: Mutex::new(None), wake: Sender::new(()) });
    let joined = (Arc::downgrade(&link), link.wake.subscribe());
    let start_task = || {
        let revisions = cx.state.watch.follow(competition);
        rt::spawn(wake_affected(cx.clone(), competition.id, competition.revision, revisions));
        Vec::new()
    };
    cx.state.links.0.lock().entry(competition.id).or_insert_with(start_task).push(link);
    joined
}

/// Forgets the streams that have ended, and with the last one the competition. Returns whether any is left.
fn prune(state: &Data<State>, competition: CompetitionId) -> bool {
    let mut all = state.links.0.lock();
    let links = all.entry(competition).or_default();
    links.retain(|link| !link.wake.is_closed());
    let is_any_left = !links.is_empty();
    if !is_any_left {
        all.remove(&competition);
    }
    is_any_left
}

/// Runs until no stream is left, or the database is no longer followed.
async fn wake_affected(cx: Context, competition: CompetitionId, mut last: i64, mut revisions: Receiver<Revisions>) {
    loop {
        let changed = async { revisions.wait_for(|now| now.any != last).await.map(|now| now.any) };
        match rt::time::timeout(BETWEEN_LOOKS, changed).await {
            Ok(Ok(now)) => {
                let affected = cx.clone().block(move |cx| cx.app.affected(competition, last + 1..=now)).await;
                let affected = affected.unwrap_or(Affected::Everyone);
                let all = cx.state.links.0.lock();
                let links = all.get(&competition).into_iter().flatten();
                links.filter(|link| link.is_among(&affected)).for_each(|link| link.wake.send_replace(()));
                last = now;
            }
            Ok(Err(_closed)) => return drop(cx.state.links.0.lock().remove(&competition)),
            Err(_elapsed) => {}
        }
        if !prune(&cx.state, competition) {
            return;
        }
    }
}

/// Sends the page at once, and again whenever it changes. Once the link is replaced or removed, it says `ended`.
pub fn private_page(
    cx: Context,
    competition: &Competition,
    render: impl Fn(&Context) -> Result<LinkPage> + Clone + Send + 'static,
) -> HttpResponse {
    let (link, mut woken) = join(&cx, competition);
    let for_rendering = cx.for_stream().queued(Queue::PrivatePages);
    super::open(&cx, async move |listener| {
        let mut last_sent = String::new();
        loop {
            *link.upgrade()?.players.lock() = None;
            let page = match for_rendering.clone().block(render.clone()).await {
                Ok(page) => page,
                Err(Refusal::UseCase(Error::NotFound)) => return listener.signal("ended").await,
                Err(_) => return None,
            };
            *link.upgrade()?.players.lock() = Some(page.players);
            if page.html != last_sent {
                listener.send(Update { revision: page.public_revision, parts: Some(vec![&page.html]) }).await?;
                last_sent = page.html;
            }
            if let Ok(Err(_closed)) = listener.wait(rt::time::timeout(BETWEEN_LOOKS, woken.changed())).await? {
                return None;
            }
        }
    })
}
