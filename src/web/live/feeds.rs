//! Sending a long page's changed rows, in place of the page.
//!
//! A template marks each row as a part, between `<!--part-->` and `<!--/part-->`. A feed renders the page again after a
//! change, and notes when each part last differed. If anything outside the parts differs, listeners fetch the page.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use actix_web::{HttpResponse, rt};
use parking_lot::Mutex;

use super::{Audience, Follower, Update, with_current_actor};
use crate::app::{Access, Error, Result};
use crate::web::extract::Context;
use crate::web::reply::Reply;

const BETWEEN_RENDERS: Duration = Duration::from_millis(500);
/// For more parts than this, the compressed page is fewer bytes.
const MOST_PARTS: usize = 30;

struct Part {
    html: String,
    changed_at: i64,
}

/// A page at one revision.
struct Snapshot {
    revision: i64,
    taken: Instant,
    /// A hash of what is in `<main>` and outside the parts.
    outline: u64,
    outline_changed_at: i64,
    parts: Vec<Part>,
}

impl Snapshot {
    fn new(page: &str, revision: i64, before: Option<&Self>) -> Self {
        let main = page.split_once("<main>").and_then(|(_, rest)| rest.rsplit_once("</main>")).unwrap_or_default().0;
        let mut outline = DefaultHasher::new();
        let mut parts = Vec::new();
        for piece in main.split("<!--part-->") {
            let (part, rest) = piece.split_once("<!--/part-->").unzip();
            rest.unwrap_or(piece).hash(&mut outline);
            // The page finds a part by its id, so a part with another id changes the outline.
            part.and_then(|part| part.split_once(" id=\"")?.1.split('"').next()).hash(&mut outline);
            parts.extend(part.map(|html| Part { html: html.to_owned(), changed_at: revision }));
        }
        let outline = outline.finish();
        let before = before.filter(|before| before.outline == outline && before.revision <= revision);
        for (part, old) in parts.iter_mut().zip(before.into_iter().flat_map(|before| &before.parts)) {
            if part.html == old.html {
                part.changed_at = old.changed_at;
            }
        }
        let outline_changed_at = before.map_or(revision, |before| before.outline_changed_at);
        Self { revision, taken: Instant::now(), outline, outline_changed_at, parts }
    }

    /// What brings a page of revision `seen` up to this one.
    fn update(&self, seen: i64) -> Update<'_> {
        let changed: Vec<_> = self.parts.iter().filter(|part| part.changed_at > seen).map(|part| &*part.html).collect();
        let can_patch = (self.outline_changed_at..=self.revision).contains(&seen) && changed.len() <= MOST_PARTS;
        Update { revision: self.revision, parts: can_patch.then_some(changed) }
    }
}

type Feed = tokio::sync::Mutex<Option<Arc<Snapshot>>>;

/// The feeds that all but the staff share, by language and page.
#[derive(Default)]
pub struct Feeds(Mutex<HashMap<String, Weak<Feed>>>);

impl Feeds {
    fn shared(&self, key: String) -> Arc<Feed> {
        let mut feeds = self.0.lock();
        feeds.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            feeds.retain(|_, feed| feed.strong_count() > 0);
            let feed = Arc::default();
            feeds.insert(key, Arc::downgrade(&feed));
            feed
        })
    }
}

/// A stream of a page's changed parts, for a page of the revision in the query's `seen`. `page` is that page's address.
pub async fn changed_parts(
    cx: Context,
    access: Access,
    page: String,
    render: impl Fn(&Context) -> Result<Reply> + Send + Sync + 'static,
) -> HttpResponse {
    let audience = Audience::of(&access);
    let feed = match audience {
        Audience::Public => cx.state.feeds.shared([cx.locale.tag(), &page].concat()),
        Audience::Staff => Arc::default(),
    };
    let mut follower = Follower::new(&cx, &access, audience).await;
    let mut seen = cx.query.parsed("seen").unwrap_or(-1);
    let slug = follower.slug.clone();

    let take_snapshot = Arc::new(move |cx: &Context, before: Option<&Snapshot>| {
        let cx = with_current_actor(cx)?;
        // Read before the page is, so that the page is at least as new as its revision says.
        let taken = Instant::now();
        let revision = audience.revision(&cx.access(&slug)?.competition);
        let page = render(&cx)?;
        // Someone who has just joined the staff must not put their view into a feed that others share.
        if Audience::of(&cx.access(&slug)?) != audience {
            return Err(Error::Forbidden);
        }
        Ok(Snapshot { taken, ..Snapshot::new(&String::from_utf8_lossy(page.body()), revision, before) })
    });
    super::open(&cx.clone(), async move |listener| {
        loop {
            let woken = Instant::now();
            let mut latest = feed.lock().await;
            if !latest
                .as_ref()
                .is_some_and(|snapshot| snapshot.revision == follower.revision() || snapshot.taken > woken)
            {
                let before = latest.clone();
                let age = before.as_ref().map_or(BETWEEN_RENDERS, |before| before.taken.elapsed());
                rt::time::sleep(BETWEEN_RENDERS.saturating_sub(age)).await;
                let take_snapshot = take_snapshot.clone();
                *latest = Some(Arc::new(cx.clone().block(move |cx| take_snapshot(cx, before.as_deref())).await.ok()?));
            }
            let snapshot = latest.clone()?;
            drop(latest);
            listener.send(snapshot.update(seen)).await?;
            seen = snapshot.revision;
            drop(snapshot);
            follower.next(&listener).await?;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(heading: &str, rows: [&str; 2]) -> String {
        let row = |n: usize| format!("<!--part--><p id=\"row-{n}\">{}</p><!--/part-->", rows[n]);
        format!("<title>{heading}</title><main><h1>{heading}</h1>{}{}</main>", row(0), row(1))
    }

    #[test]
    fn a_page_is_sent_the_rows_that_changed_since_its_own_revision() {
        let first = Snapshot::new(&page("Round 1", ["open", "open"]), 5, None);
        let second = Snapshot::new(&page("Round 1", ["B+R", "open"]), 6, Some(&first));
        let third = Snapshot::new(&page("Round 1", ["B+R", "W+R"]), 8, Some(&second));
        assert_eq!(third.update(8).parts, Some(vec![]));
        assert_eq!(third.update(6).parts, Some(vec!["<p id=\"row-1\">W+R</p>"]));
        assert_eq!(third.update(5).parts.map(|parts| parts.len()), Some(2));
    }

    #[test]
    fn a_page_that_is_too_old_too_new_or_otherwise_different_must_be_fetched() {
        let first = Snapshot::new(&page("Round 1", ["open", "open"]), 5, None);
        assert_eq!([first.update(4).parts, first.update(6).parts], [None, None]);
        assert_eq!(Snapshot::new(&page("Final", ["open", "open"]), 6, Some(&first)).update(5).parts, None);
        let moved = page("Round 1", ["open", "open"]).replace("row-1", "row-7");
        assert_eq!(Snapshot::new(&moved, 6, Some(&first)).update(5).parts, None);
    }
}
