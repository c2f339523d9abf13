//! What surrounds every page: its address, its tab, its notices and the choice of language.

use std::str::FromStr;
use std::sync::OnceLock;

use actix_web::http::{Uri, header};
use actix_web::web::scope;
use actix_web::{HttpRequest, Scope};
use askama::filters::Safe;

use crate::app::secret;
use crate::exchange::Note;
use crate::text::{Keyword, Locale, Message, Phrase, msg};
use crate::web::extract::Context;
use crate::web::form::{Fields, Form};
use crate::web::{assets, paths};

struct Tab(&'static str);

/// A scope below a competition's own, whose pages all mark the same tab.
pub fn tab(path: &'static str) -> Scope {
    scope(path).app_data(Tab(path))
}

/// As a resource's `app_data`: signing in does not lead back to it.
pub struct NoReturn;

#[derive(Clone)]
pub struct Frame {
    pub is_read: bool,
    /// The path and query that were asked for.
    pub requested: String,
    /// Where a GET finds the page that is being shown. After a POST, that may not be what was requested.
    pub address: String,
    /// The page that the browser was on.
    pub came_from: String,
    /// Its path below the competition's own, such as `/rounds`.
    pub tab: &'static str,
    /// The path below each other section that a change of section leads to. It is the tab's, unless the page says.
    pub in_sections: String,
    /// A script asks for one row, in place of the whole page.
    pub wants_fragment: bool,
    can_return: bool,
    form_token: OnceLock<String>,
}

/// `//host` and `/\host` lead to another site.
fn is_local(path: &str) -> bool {
    path.starts_with('/')
        && !path.starts_with("//")
        && path.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\')
}

fn referring_path(request: &HttpRequest) -> Option<String> {
    let referrer = Uri::try_from(request.headers().get(header::REFERER)?.as_bytes()).ok()?;
    Some(referrer.path().to_owned()).filter(|path| is_local(path))
}

impl Frame {
    pub fn of(request: &HttpRequest) -> Self {
        let requested = request.uri().path_and_query().map_or("/", |address| address.as_str()).to_owned();
        let tab = request.app_data().map_or("", |Tab(path)| path);
        Self {
            is_read: request.method().is_safe(),
            address: requested.clone(),
            requested,
            came_from: referring_path(request).unwrap_or_else(|| "/".to_owned()),
            tab,
            in_sections: tab.to_owned(),
            wants_fragment: request.headers().contains_key("teai-fragment"),
            can_return: request.app_data::<NoReturn>().is_none(),
            form_token: OnceLock::new(),
        }
    }
}

impl Context {
    /// For a page that may answer a POST to another address. `address` is the page's own.
    pub fn showing(&self, address: impl Into<String>) -> Self {
        let mut cx = self.clone();
        if !cx.frame.is_read {
            cx.frame.address = address.into();
        }
        cx
    }

    /// For a page that every section has too, at this path below its own.
    pub fn in_sections(&self, path: impl Into<String>) -> Self {
        let mut cx = self.clone();
        cx.frame.in_sections = path.into();
        cx
    }

    /// For a page that is compared with its last rendering. It has no notices, and its script makes its forms' tokens.
    pub fn for_stream(&self) -> Self {
        let mut cx = self.clone();
        cx.query = Fields::default();
        cx.frame.form_token = String::new().into();
        cx
    }

    pub fn blank_form(&self) -> Form {
        Form::blank(self.locale)
    }

    /// The hidden field by which a form is known if it is sent again.
    pub fn once(&self) -> Safe<String> {
        let token = self.frame.form_token.get_or_init(|| secret().unwrap_or_default());
        Safe(format!(r#"<input type="hidden" name="{}" value="{token}">"#, super::repeats::TOKEN))
    }

    /// Each language in its own words, and the way to switch to it and come back here.
    pub fn languages(&self) -> [(Locale, Phrase, String); Locale::ALL.len()] {
        Locale::ALL.map(|locale| {
            let query = paths::query(&[("to", locale.tag()), ("next", &self.frame.address)]);
            (locale, locale.say(msg!("language-name")), format!("/language?{query}"))
        })
    }

    pub fn asset(&self, file: &str) -> String {
        assets::path(file)
    }

    /// The way to sign in and then come back here.
    pub fn sign_in_path(&self) -> String {
        paths::sign_in(if self.frame.can_return { &self.frame.address } else { "/" })
    }

    /// Where the query says to go on to, if that is on this site.
    pub fn next_path(&self) -> &str {
        self.query.get("next").filter(|path| is_local(path)).unwrap_or("/")
    }

    /// What `Reply::about` passed on.
    pub fn notice_subject<T: FromStr>(&self) -> Option<T> {
        self.query.parsed("about")
    }

    /// What the last request did, passed on in the address by `Reply::notice`. Each comes with whether it is a warning.
    pub fn notices(&self) -> Vec<(Phrase, bool)> {
        let count = self.notice_subject::<u32>().unwrap_or(0);
        let notice = |key| {
            let id = Some(format!("done-{key}")).filter(|id| self.locale.has(id))?;
            Some((self.say(Message::new(id).with("count", count)), Note::from_key(key).is_some()))
        };
        self.query.all("done").filter_map(notice).take(2 + Note::ALL.len()).collect()
    }
}
