//! A live page in a browser: it listens to its stream, takes the parts that are sent, and otherwise fetches itself.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::rc::Rc;
use std::time::{Duration, Instant};

use actix_web::rt::spawn;
use actix_web::rt::task::JoinHandle;
use actix_web::rt::time::sleep;
use serde_json::Value;
use tokio::sync::Notify;

use crate::http::Connection;
use crate::site::{Game, Site};

const RETRY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct OpenPage {
    host: String,
    path: String,
    /// The last page or parts that arrived. A private page's parts are the whole of it.
    html: RefCell<String>,
    shown_revision: Cell<i64>,
    heard_revision: Cell<i64>,
    fetch_wanted: Notify,
    listener: RefCell<Option<JoinHandle<()>>>,
    awaited_text: RefCell<Option<String>>,
    /// When the text that was given to `look_for` arrived.
    pub found_at: Cell<Option<Instant>>,
    /// Ignores parts, and fetches the page on every data line.
    pub always_fetches: Cell<bool>,
    /// Heartbeats are not counted.
    pub data_lines: Cell<usize>,
    /// By the stream, and by the fetches that it caused.
    pub bytes_received: Cell<usize>,
}

fn attribute(html: &str, name: &str) -> String {
    let (_, rest) = html.split_once(&format!(" {name}=\"")).unwrap_or_else(|| panic!("no {name} in {html}"));
    rest.split('"').next().unwrap().replace("&amp;", "&").replace("&#38;", "&")
}

/// The private page of each player of these games, by the player's id.
pub async fn open_private_pages(site: &Site, games: &[Game]) -> BTreeMap<i64, Rc<OpenPage>> {
    let mut pages = BTreeMap::new();
    for (player, link) in site.private_links(games).await {
        pages.insert(player, OpenPage::open(site, &link).await);
    }
    site.settle().await;
    assert!(pages.values().all(|page| page.data_lines.get() > 0), "a stream has not sent its first line");
    pages
}

impl OpenPage {
    pub async fn open(site: &Site, path: &str) -> Rc<Self> {
        let page = Rc::new(Self { host: site.host().to_owned(), path: path.to_owned(), ..Self::default() });
        page.load(Connection::open(site.host()).await.unwrap().get(path).await.unwrap().expect(200).text());
        spawn(page.clone().keep_fetching());
        page
    }

    pub fn look_for(&self, text: String) {
        self.awaited_text.replace(Some(text));
        self.found_at.set(None);
    }

    /// Posts the form whose action ends so, follows the redirect, and opens the new page's stream.
    pub async fn submit(self: &Rc<Self>, action_end: &str, fields: &str) {
        let action = {
            let html = self.html.borrow();
            let mut actions = html.split(" action=\"").skip(1).filter_map(|rest| rest.split('"').next());
            actions.find(|action| action.ends_with(action_end)).expect("the page has the form").to_owned()
        };
        let body = format!("{fields}&once={:016x}", getrandom::u64().unwrap());
        let headers = "Content-Type: application/x-www-form-urlencoded\r\nSec-Fetch-Site: same-origin\r\n";
        let mut connection = Connection::open(&self.host).await.unwrap();
        let posted = connection.request("POST", &action, headers, &body).await.unwrap().expect(303);
        let cookie = posted.header("set-cookie").and_then(|cookie| cookie.split(';').next());
        let cookie = cookie.map(|cookie| format!("Cookie: {cookie}\r\n")).unwrap_or_default();
        let location = posted.header("location").unwrap().split('#').next().unwrap();
        self.load(connection.request("GET", location, &cookie, "").await.unwrap().expect(200).text());
    }

    fn load(self: &Rc<Self>, html: String) {
        let stream = attribute(&html, "data-stream");
        self.show_page(html);
        if let Some(earlier) = self.listener.replace(Some(spawn(self.clone().keep_listening(stream)))) {
            earlier.abort();
        }
    }

    fn show_page(&self, html: String) {
        self.show(attribute(&html, "data-revision").parse().unwrap(), html);
    }

    fn show(&self, revision: i64, html: String) {
        if self.awaited_text.borrow_mut().take_if(|text| html.contains(text.as_str())).is_some() {
            self.found_at.set(Some(Instant::now()));
        }
        self.shown_revision.set(revision);
        self.html.replace(html);
    }

    fn count_bytes(&self, connection: &mut Connection) {
        self.bytes_received.update(|bytes| bytes + std::mem::take(&mut connection.bytes_received));
    }

    async fn keep_listening(self: Rc<Self>, stream: String) {
        loop {
            if let Err(error) = self.listen(&stream).await {
                eprintln!("a stream broke: {error}");
            }
            sleep(RETRY).await;
        }
    }

    async fn listen(&self, stream: &str) -> io::Result<()> {
        let path =
            format!("{stream}{}seen={}", if stream.contains('?') { '&' } else { '?' }, self.shown_revision.get());
        let mut connection = Connection::open(&self.host).await?;
        let head = connection.start("GET", &path, "Accept: text/event-stream\r\n", "").await?;
        if head.status != 200 {
            return Err(io::Error::other(format!("status {}", head.status)));
        }
        let mut unzipper = head.is_gzipped().then(|| flate2::write::GzDecoder::new(Vec::new()));
        let mut unread = Vec::new();
        while let Some(chunk) = connection.chunk().await? {
            self.count_bytes(&mut connection);
            match &mut unzipper {
                Some(unzipper) => {
                    unzipper.write_all(&chunk).and_then(|()| unzipper.flush())?;
                    unread.append(unzipper.get_mut());
                }
                None => unread.extend(chunk),
            }
            if unread.ends_with(b"\n\n") {
                let events = String::from_utf8(std::mem::take(&mut unread)).unwrap();
                events.split("\n\n").for_each(|event| self.hear(event));
            }
        }
        Ok(())
    }

    fn hear(&self, event: &str) {
        let field = |name| event.lines().find_map(|line| line.strip_prefix(name)).map(str::trim_start);
        let Some(data) = field("data:").filter(|_| field("event:") != Some("ping")) else { return };
        let data: Value = data.parse().unwrap();
        let revision = data["revision"].as_i64().unwrap();
        self.data_lines.update(|count| count + 1);
        self.heard_revision.set(revision);
        match data["parts"].as_array().filter(|_| !self.always_fetches.get()) {
            Some(parts) => self.show(revision, parts.iter().filter_map(Value::as_str).collect()),
            None => self.fetch_wanted.notify_one(),
        }
    }

    /// One fetch at a time. Lines that arrive meanwhile cause one more at most.
    async fn keep_fetching(self: Rc<Self>) {
        loop {
            self.fetch_wanted.notified().await;
            if self.shown_revision.get() == self.heard_revision.get() && !self.always_fetches.get() {
                continue;
            }
            let wanted = self.heard_revision.get();
            // A busy server may send its last copy of a public page.
            while self.fetch().await.is_err() || self.shown_revision.get() < wanted && !self.always_fetches.get() {
                sleep(RETRY).await;
            }
        }
    }

    async fn fetch(&self) -> io::Result<()> {
        let mut connection = Connection::open(&self.host).await?;
        let response = connection.get(&self.path).await?;
        self.count_bytes(&mut connection);
        if response.status != 200 {
            return Err(io::Error::other(format!("status {}", response.status)));
        }
        self.show_page(response.text());
        Ok(())
    }
}
