//! All that a handler and its template know about a request.

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::http::{Method, StatusCode, header};

use super::body::{Body, Fields};
use super::form::Form;
use super::proxy;
use super::reply::WRITER_COOKIE;
use super::reply::{LANGUAGE_COOKIE, Reply, SESSION_COOKIE, status_of};
use super::{Shared, api, assets, pages, paths};
use crate::app::Event;
use crate::app::{Actor, App, Error, Result};
use crate::rating::Rank;
use crate::store::secrets::Kind;
use crate::store::staff::Role;
use crate::text::{Locale, Message, Phrase, msg};

pub struct Request {
    pub app: App,
    pub actor: Actor,
    pub locale: Locale,
    pub pattern: &'static str,
    pub query: Fields,
    pub body: Body,
    pub session: Option<String>,
    /// `http://host:port`, as the browser sees it.
    pub site: String,
    /// A script asks for one row of a page, in place of the whole.
    pub wants_fragment: bool,
    pub(super) shared: Arc<Shared>,
    pub client: Option<IpAddr>,
    has_written: bool,
    is_read: bool,
    /// The path and the query.
    pub address: String,
    params: Vec<(String, String)>,
    token: Option<String>,
}

impl Request {
    pub(super) fn new(shared: Arc<Shared>, http: &HttpRequest, pattern: &'static str) -> Self {
        let authorization =
            http.headers().get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let site = {
            let connection = http.connection_info();
            format!("{}://{}", connection.scheme(), connection.host())
        };
        let forwarded: Vec<_> =
            http.headers().get_all("x-forwarded-for").map(|list| list.to_str().unwrap_or_default()).collect();
        let chosen = http.cookie(LANGUAGE_COOKIE).and_then(|cookie| Locale::preferred(cookie.value()));
        Self {
            app: shared.app.clone(),
            client: http.peer_addr().map(|peer| proxy::client(peer.ip(), forwarded.into_iter(), &shared.proxies)),
            shared,
            has_written: http.cookie(WRITER_COOKIE).is_some(),
            actor: Actor::Nobody,
            locale: chosen
                .or_else(|| Locale::preferred(http.headers().get(header::ACCEPT_LANGUAGE)?.to_str().ok()?))
                .unwrap_or_default(),
            pattern,
            query: Fields::parse(http.query_string().as_bytes()),
            body: Body::default(),
            session: http.cookie(SESSION_COOKIE).map(|cookie| cookie.value().to_owned()),
            site,
            wants_fragment: http.headers().contains_key("teai-fragment"),
            is_read: [Method::GET, Method::HEAD].contains(http.method()),
            address: http.uri().path_and_query().map_or("/", |address| address.as_str()).to_owned(),
            params: http.match_info().iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            token: authorization
                .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
                .map(|(_, token)| token.trim().to_owned()),
        }
    }

    pub fn has_token(&self) -> bool {
        self.token.is_some()
    }

    fn is_under(&self, prefixes: &[&str]) -> bool {
        prefixes.iter().any(|prefix| self.pattern.starts_with(prefix))
    }

    /// Finds out who is asking. A token never manages accounts, so revoking a leaked one is enough.
    pub fn identify(&mut self) -> Result<()> {
        self.actor = match (&self.token, &self.session) {
            _ if self.is_under(&["/static", "/healthz"]) => Actor::Nobody,
            (Some(_), _) if self.is_under(&["/account", "/admin"]) => return Err(Error::Forbidden),
            (Some(token), _) => Actor::Person(self.app.actor(Kind::ApiToken, token)?.signed_in()?.clone()),
            (None, Some(session)) => self.app.actor(Kind::Session, session)?,
            (None, None) => Actor::Nobody,
        };
        Ok(())
    }

    pub fn text_param(&self, name: &str) -> Option<&str> {
        self.params.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn param<T: FromStr>(&self, name: &str) -> Result<T> {
        self.text_param(name).and_then(|text| text.parse().ok()).ok_or(Error::NotFound)
    }

    pub fn slug(&self) -> &str {
        self.text_param("slug").unwrap_or_default()
    }

    /// The event that the path names, for its directors only.
    pub fn directed_event(&self) -> Result<Event> {
        let event = self.app.event(&self.actor, self.slug())?;
        event.access.require(Role::Director).map(|()| event)
    }

    /// What was sent, or a fresh form on a GET.
    pub fn form(&self) -> Form {
        Form::new(self.locale, (!self.is_read).then(|| self.body.fields.clone()))
    }

    pub fn t(&self, id: &'static str) -> Phrase {
        self.locale.say(Message::new(id))
    }

    pub fn say(&self, message: impl AsRef<Message>) -> Phrase {
        self.locale.say(message)
    }

    /// `3d`, or `3段`.
    pub fn rank(&self, rank: Rank) -> String {
        let words = match (rank.professional_dan(), rank.step()) {
            (Some(dan), _) => msg!("rank-professional", n = dan),
            (None, step @ 0..) => msg!("rank-dan", n = step + 1),
            (None, step) => msg!("rank-kyu", n = -step),
        };
        self.locale.format(&words)
    }

    /// The whole address of a path, for another device. A desk that browses to localhost gets the hall's address.
    pub fn link(&self, path: &str) -> String {
        let is_local =
            ["://localhost", "://127.", "://[::1]", "://0.0.0.0"].iter().any(|host| self.site.contains(host));
        format!("{}{path}", self.shared.hall.as_ref().filter(|_| is_local).unwrap_or(&self.site))
    }

    /// Whether it is a read by someone who gets what everyone gets.
    pub fn is_visitor(&self) -> bool {
        self.is_read && self.token.is_none() && self.session.is_none() && !self.has_written && !self.wants_fragment
    }

    pub fn is_secure(&self) -> bool {
        self.site.starts_with("https:")
    }

    /// Each language in its own words, and the way to switch to it and come back here.
    pub fn languages(&self) -> [(Locale, Phrase, String); 3] {
        let here = if self.is_read { &self.address } else { "/" };
        Locale::ALL.map(|locale| {
            (
                locale,
                locale.say(msg!("language-name")),
                format!("/language?{}", paths::query(&[("to", locale.tag()), ("next", here)])),
            )
        })
    }

    pub fn asset(&self, file: &str) -> String {
        assets::path(file)
    }

    /// The way to sign in and then come back here.
    pub fn sign_in_path(&self) -> String {
        let returnable = self.is_read && !self.is_under(&["/sign-", "/set-up", "/invitation", "/reset"]);
        paths::sign_in(if returnable { &self.address } else { "/" })
    }

    /// What the last request did, passed on in the address by `Reply::notice`.
    pub fn notices(&self) -> Vec<Phrase> {
        let count = self.query.get("count").and_then(|count| count.parse::<u32>().ok()).unwrap_or(0);
        let known = self.query.all("done").map(|key| format!("done-{key}")).filter(|id| self.locale.has(id));
        known.take(8).map(|id| self.say(Message::new(id).with("count", count))).collect()
    }

    pub fn refuse(&self, error: &Error) -> Reply {
        match error {
            Error::SignInNeeded if self.is_read && !self.is_api() && !self.has_token() => {
                return Reply::see(self.sign_in_path());
            }
            Error::Store(_) | Error::Internal(_) => tracing::error!(%error),
            _ => {}
        }
        self.refusal(status_of(error), error.message(), error.field())
    }

    pub fn is_api(&self) -> bool {
        self.address.starts_with("/api/")
    }

    pub fn refusal(&self, status: StatusCode, cause: Message, field: Option<&str>) -> Reply {
        if self.pattern == "/healthz" {
            Reply::text(format!("{cause}\n")).status(status)
        } else if self.is_api() {
            api::problem(status, &self.say(cause).to_string(), field)
        } else if self.wants_fragment {
            Reply::text(self.say(cause).to_string()).status(status)
        } else {
            pages::refusal(self, status, cause)
        }
    }
}
