//! All that a handler and its template know about a request.

use std::net::IpAddr;
use std::str::FromStr;
use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::http::{Method, header};

use super::body::Body;
use super::fields::Fields;
use super::form::Form;
use super::route::{Manner, Route};
use super::{Shared, cookies, proxy, router};
use crate::app::{Actor, App, Error, Result};
use crate::store::secrets::Kind;
use crate::text::Locale;

pub struct Request {
    pub app: App,
    pub actor: Actor,
    pub locale: Locale,
    pub route: &'static Route,
    pub query: Fields,
    pub body: Body,
    pub session: Option<String>,
    /// `http://host:port`, as the browser sees it.
    pub site: String,
    /// A script asks for one row of a page, in place of the whole.
    pub wants_fragment: bool,
    pub(super) shared: Arc<Shared>,
    pub client: Option<IpAddr>,
    pub has_written: bool,
    pub is_read: bool,
    /// The path and the query.
    pub address: String,
    params: Vec<(String, String)>,
    token: Option<String>,
}

impl Request {
    pub(super) fn new(shared: Arc<Shared>, http: &HttpRequest) -> Self {
        let (route, params) = router::find(http.method(), http.match_info().as_str());
        let authorization =
            http.headers().get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let site = {
            let connection = http.connection_info();
            format!("{}://{}", connection.scheme(), connection.host())
        };
        let forwarded: Vec<_> =
            http.headers().get_all("x-forwarded-for").map(|list| list.to_str().unwrap_or_default()).collect();
        let chosen = http.cookie(cookies::LANGUAGE).and_then(|cookie| Locale::preferred(cookie.value()));
        Self {
            app: shared.app.clone(),
            client: http.peer_addr().map(|peer| proxy::client(peer.ip(), forwarded.into_iter(), &shared.proxies)),
            shared,
            has_written: http.cookie(cookies::WRITER).is_some(),
            actor: Actor::Nobody,
            locale: chosen
                .or_else(|| Locale::preferred(http.headers().get(header::ACCEPT_LANGUAGE)?.to_str().ok()?))
                .unwrap_or_default(),
            route,
            query: Fields::parse(http.query_string().as_bytes()),
            body: Body::default(),
            session: http.cookie(cookies::SESSION).map(|cookie| cookie.value().to_owned()),
            site,
            wants_fragment: http.headers().contains_key("teai-fragment"),
            is_read: [Method::GET, Method::HEAD].contains(http.method()),
            address: http.uri().path_and_query().map_or("/", |address| address.as_str()).to_owned(),
            params,
            token: authorization
                .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
                .map(|(_, token)| token.trim().to_owned()),
        }
    }

    pub fn has_token(&self) -> bool {
        self.token.is_some()
    }

    pub fn is_under(&self, prefixes: &[&str]) -> bool {
        prefixes.iter().any(|prefix| self.route.pattern.starts_with(prefix))
    }

    /// Finds out who is asking. A token never manages accounts, so revoking a leaked one is enough.
    pub fn identify(&mut self) -> Result<()> {
        self.actor = match (&self.token, &self.session) {
            _ if self.route.manner == Manner::Bare => Actor::Nobody,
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

    /// That of a private link, or of a recorder.
    pub fn key(&self) -> &str {
        self.text_param("key").unwrap_or_default()
    }

    pub fn slug(&self) -> &str {
        self.text_param("slug").unwrap_or_default()
    }

    /// What was sent, or a fresh form on a GET.
    pub fn form(&self) -> Form {
        Form::new(self.locale, (!self.is_read).then_some(&self.body.fields))
    }

    /// Whether it is a read by someone who gets what everyone gets.
    pub fn is_visitor(&self) -> bool {
        self.is_read && self.token.is_none() && self.session.is_none() && !self.has_written && !self.wants_fragment
    }

    /// Whether it comes from someone who is signed in, or holds a secret link.
    pub fn is_personal(&self) -> bool {
        self.actor.account().is_some() || self.text_param("key").is_some()
    }

    pub fn is_secure(&self) -> bool {
        self.site.starts_with("https:")
    }

    pub fn is_api(&self) -> bool {
        self.address.starts_with("/api/") || self.route.pattern.starts_with("/api/")
    }
}
