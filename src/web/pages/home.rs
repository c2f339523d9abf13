//! The front page: one's own competitions, then everyone's.

use askama::Template;

use crate::app::{Found, Result};
use crate::store::competitions::Kind;
use crate::text::{Keyword, one_line};
use crate::web::paths;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "home.html")]
struct Page<'a> {
    cx: &'a Request,
    words: String,
    found: Found,
    older: String,
}

pub fn show(cx: &Request) -> Result<Reply> {
    let words = one_line(&cx.query.get("q").unwrap_or_default().chars().take(200).collect::<String>());
    let page: u16 = cx.query.parsed("page").unwrap_or(1).max(1);
    let found = cx.app.find_competitions(&cx.actor, &words, page - 1)?;
    let older = paths::query(&[("q", &words), ("page", &page.saturating_add(1).to_string())]);
    Reply::page(&Page { cx, words, found, older })
}
