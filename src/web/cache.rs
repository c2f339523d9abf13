//! Visitors' pages, each rendered and compressed once an edition and language, and at most twice a second.
//!
//! The first to ask for a page that is behind waits for the new one. Meanwhile the others get the last copy, if that is
//! less than a second old, and else they wait too.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use actix_web::http::header::{self, ContentEncoding, HeaderMap};
use actix_web::web::Bytes;
use actix_web::{HttpResponse, web};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use parking_lot::Mutex;
use tokio::sync::watch::Receiver;

use super::reply::{self, Reply};
use super::request::Request;
use super::route::Manner;
use crate::app::{Error, Result};
use crate::store::competitions::Kind;
use crate::store::watcher::Edition;

const BETWEEN_RENDERS: Duration = Duration::from_millis(500);
const MOST_BEHIND: Duration = Duration::from_millis(950);
const MOST_BYTES: usize = 64 << 20;
/// What a slot is taken to cost beyond its page.
const SLOT_BYTES: usize = 1 << 10;

pub struct Page {
    gzip: Bytes,
    content_type: String,
    tag: String,
    revision: i64,
    editions: Receiver<Edition>,
    begun: Instant,
    ended: Instant,
    /// When it may be shown, in seconds since 1970. It has a start because a clock can be set back.
    period: std::ops::Range<i64>,
}

#[derive(Default)]
struct Slot {
    copy: Mutex<Option<Arc<Page>>>,
    rendering: Arc<tokio::sync::Mutex<()>>,
}

#[derive(Default)]
pub struct Cache(Mutex<Slots>);

#[derive(Default)]
struct Slots {
    by_key: HashMap<String, Arc<Slot>>,
    /// What has been added since they were last counted, so never too little.
    bytes: usize,
}

pub enum Found {
    Current(Arc<Page>),
    Last(Arc<Page>),
    Rendered(Arc<Page>),
    /// A refusal or a redirect, which is not kept.
    Other(Reply),
}

/// A page repeats its query in its links, so one with anything unusual in it is not shared.
pub fn holds(request: &Request) -> bool {
    let is_usual = |(name, value): &(String, String)| ["round", "ratings"].contains(&name.as_str()) && value.len() < 4;
    request.is_visitor() && request.route.manner == Manner::Cached && request.query.pairs().iter().all(is_usual)
}

impl Page {
    fn render(request: &Request) -> Result<std::result::Result<Self, Reply>> {
        let (begun, now) = (Instant::now(), crate::store::now().and_utc().timestamp());
        // Read first, so that the page is at least as new as its label.
        let competition = request.access()?.competition;
        let (editions, reply) = (request.shared.watch.follow(&competition), request.route.run(request)?);
        let Some((content_type, body)) = reply.content() else { return Ok(Err(reply)) };
        let mut packer = GzEncoder::new(Vec::new(), Compression::default());
        packer.write_all(body).map_err(Error::internal)?;
        let gzip = Bytes::from(packer.finish().map_err(Error::internal)?);
        // A page may speak of today, and every time zone's day begins on a quarter of an hour. A challenge has its minute.
        let span = if competition.kind == Kind::Club { 60 } else { 15 * 60 };
        let (start, revision) = (now / span * span, competition.public_revision);
        Ok(Ok(Self {
            tag: reply::tag(&gzip),
            gzip,
            content_type: content_type.to_owned(),
            revision,
            editions,
            begun,
            ended: Instant::now(),
            period: start..start + span,
        }))
    }

    /// `None` if it may not be shown at all.
    fn is_behind(&self) -> Option<bool> {
        let now = *self.editions.borrow();
        let is_followed = self.editions.has_changed().is_ok();
        (is_followed && now.is_open)
            .then(|| now.revision > self.revision || !self.period.contains(&crate::store::now().and_utc().timestamp()))
    }

    pub async fn respond(&self, asked: &HeaderMap) -> HttpResponse {
        let text = |name| asked.get(name).and_then(|value| value.to_str().ok());
        let is_known = reply::is_known(&self.tag, text(header::IF_NONE_MATCH));
        let mut response = if is_known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
        response.insert_header((header::ETAG, self.tag.as_str())).insert_header((header::CACHE_CONTROL, "no-cache"));
        if is_known {
            return response.finish();
        }
        response.content_type(self.content_type.as_str());
        let takes_gzip = text(header::ACCEPT_ENCODING).unwrap_or_default().split(',').any(|coding| {
            let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
            name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
        });
        if takes_gzip {
            return response.insert_header(ContentEncoding::Gzip).body(self.gzip.clone());
        }
        let (gzip, mut plain) = (self.gzip.clone(), Vec::new());
        match web::block(move || GzDecoder::new(&gzip[..]).read_to_end(&mut plain).map(|_| plain)).await {
            Ok(Ok(plain)) => response.body(plain),
            _ => HttpResponse::InternalServerError().finish(),
        }
    }
}

fn key(request: &Request) -> String {
    [request.locale.tag(), &request.address].concat()
}

impl Slot {
    /// Its page, and whether that is behind.
    fn usable(&self) -> Option<(bool, Arc<Page>)> {
        self.copy.lock().clone().and_then(|copy| Some((copy.is_behind()?, copy)))
    }

    /// What can be sent with no waiting and no rendering.
    fn ready(&self) -> Option<Found> {
        match self.usable()? {
            (false, copy) => Some(Found::Current(copy)),
            (_, copy) if copy.begun.elapsed() < MOST_BEHIND && self.rendering.try_lock().is_err() => {
                Some(Found::Last(copy))
            }
            _ => None,
        }
    }
}

impl Cache {
    pub fn clear(&self) {
        *self.0.lock() = Slots::default();
    }

    /// Past the limit, the slots that were rendered longest ago go.
    fn grow(&self, bytes: usize) {
        let Slots { by_key: slots, bytes: total } = &mut *self.0.lock();
        *total += bytes;
        if *total > MOST_BYTES {
            let age = |slot: &Slot| slot.copy.lock().as_ref().map(|copy| (copy.begun, copy.gzip.len()));
            let mut all: Vec<_> = slots.drain().filter_map(|(key, slot)| Some((age(&slot)?, key, slot))).collect();
            all.sort_by_key(|found| std::cmp::Reverse(found.0));
            *total = 0;
            for ((_, size), key, slot) in all {
                if *total < MOST_BYTES / 2 {
                    *total += size + key.len() + SLOT_BYTES;
                    slots.insert(key, slot);
                }
            }
        }
    }

    fn slot(&self, key: String) -> Arc<Slot> {
        if let Some(slot) = self.0.lock().by_key.get(&key) {
            return slot.clone();
        }
        self.grow(key.len() + SLOT_BYTES);
        self.0.lock().by_key.entry(key).or_default().clone()
    }

    /// `None` if the rendering panicked.
    pub async fn find(&self, request: Request) -> Option<Found> {
        let (slot, asked) = (self.slot(key(&request)), Instant::now());
        if let Some(found) = slot.ready() {
            return Some(found);
        }
        let turn = slot.rendering.clone().lock_owned().await;
        match slot.usable() {
            Some((false, copy)) => return Some(Found::Current(copy)),
            // Someone else rendered it while this request waited.
            Some((_, copy)) if copy.ended > asked => {
                return Some(Found::Last(copy));
            }
            Some((_, copy)) => actix_web::rt::time::sleep(BETWEEN_RENDERS.saturating_sub(copy.begun.elapsed())).await,
            None => {}
        }
        // The turn goes with the work, which outlives a visitor who gives up.
        let rendered = web::block(move || {
            let (_turn, rendered) = (turn, Page::render(&request));
            let rendered = rendered.unwrap_or_else(|error| Err(request.refuse(&error))).map(Arc::new);
            *slot.copy.lock() = rendered.as_ref().ok().cloned();
            request.shared.cache.grow(rendered.as_ref().map_or(0, |copy| copy.gzip.len()));
            rendered.map_or_else(Found::Other, Found::Rendered)
        });
        rendered.await.ok()
    }
}
