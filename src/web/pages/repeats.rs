//! A form that is sent again does nothing twice.
//!
//! It is known by its page's token together with its content, so visitors who share a cached page do not collide. The
//! database remembers that it was acted on. This node also keeps the reply for a while, and gives it again, because the
//! browser shows only the second reply, and the first may hold a link that is shown once.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

use super::confirm;
use crate::app::{Error, Result};
use crate::web::extract::Context;
use crate::web::form::Posted;
use crate::web::reply::Reply;

/// The name of the hidden field.
pub const TOKEN: &str = "once";
const KEPT_FOR: Duration = Duration::from_secs(600);
const MOST_REPLIES: usize = 2_000;
const MOST_BYTES: usize = 16 << 20;
/// A repeat that waits longer goes on without the first reply. The database still refuses it.
const PATIENCE: Duration = Duration::from_secs(30);

struct Recent {
    digest: String,
    sent_at: Instant,
    /// Locked while the form is being acted on.
    reply: Arc<AsyncMutex<Option<Reply>>>,
}

/// Newest first.
#[derive(Default)]
pub struct RecentReplies(Mutex<VecDeque<Recent>>);

impl RecentReplies {
    fn find_or_add(&self, digest: &str) -> Arc<AsyncMutex<Option<Reply>>> {
        let mut recent = self.0.lock();
        let mut bytes = 0;
        let is_worth_keeping = |form: &&Recent| {
            bytes += form.reply.try_lock().map_or(0, |reply| reply.as_ref().map_or(0, |reply| reply.body().len()));
            bytes <= MOST_BYTES && form.sent_at.elapsed() < KEPT_FOR
        };
        let kept = recent.iter().take(MOST_REPLIES).take_while(is_worth_keeping).count();
        recent.truncate(kept);
        if let Some(known) = recent.iter().find(|form| form.digest == digest) {
            return known.reply.clone();
        }
        let reply = Arc::<AsyncMutex<_>>::default();
        recent.push_front(Recent { digest: digest.to_owned(), sent_at: Instant::now(), reply: reply.clone() });
        reply
    }
}

/// The answers to a question about consequences are left out, so that agreeing does not make it another form.
fn digest(cx: &Context, posted: &Posted) -> String {
    let mut hash = Sha256::new();
    let mut add = |bytes: &[u8]| {
        hash.update((bytes.len() as u64).to_le_bytes());
        hash.update(bytes);
    };
    add(&cx.actor.account().map_or(0, |account| account.id.0).to_le_bytes());
    add(cx.frame.requested.as_bytes());
    for (name, value) in confirm::original_fields(&posted.fields) {
        add(name.as_bytes());
        add(value.as_bytes());
    }
    posted.uploads.iter().for_each(|upload| add(&upload.bytes));
    hex::encode(hash.finalize())
}

/// One sending of a form that has a token.
pub struct Sending {
    digest: String,
    reply: Option<OwnedMutexGuard<Option<Reply>>>,
}

impl Sending {
    /// Waits if this node is already acting on the same form.
    pub async fn begin(cx: &Context, posted: &Posted) -> Option<Self> {
        posted.fields.get(TOKEN).filter(|token| !token.is_empty())?;
        let digest = digest(cx, posted);
        let slot = cx.state.recent_replies.find_or_add(&digest);
        Some(Self { digest, reply: actix_web::rt::time::timeout(PATIENCE, slot.lock_owned()).await.ok() })
    }

    pub fn act_once(mut self, cx: &Context, act: impl FnOnce(&Context) -> Result<Reply>) -> Result<Reply> {
        let mut cx = cx.clone();
        let outcome = cx.app.once(self.digest).and_then(|app| {
            cx.app = app;
            act(&cx)
        });
        match (outcome, self.reply.as_deref_mut()) {
            (Err(Error::Repeated), kept) => {
                let first = kept.and_then(|kept| kept.clone());
                Ok(first.unwrap_or_else(|| Reply::see(&cx.frame.came_from)).with_notice("repeated"))
            }
            (Ok(reply), Some(kept)) if cx.app.has_acted() => Ok(kept.insert(reply).clone()),
            (outcome, _) => outcome,
        }
    }
}
