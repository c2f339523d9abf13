//! The latest announcements.

use askama::Template;

use crate::app::{Access, Announcement, Result};
use crate::tournament::Details;
use crate::web::extract::Context;

const SHOWN: usize = 3;

#[derive(Template)]
#[template(path = "event/news.html")]
pub struct News<'a> {
    cx: &'a Context,
    details: &'a Details,
    latest: Vec<Announcement>,
}

impl askama::filters::HtmlSafe for News<'_> {}

impl<'a> News<'a> {
    pub fn of(cx: &'a Context, access: &'a Access) -> Result<Self> {
        let latest = cx.app.announcements(access)?.into_iter().take(SHOWN).collect();
        Ok(Self { cx, details: &access.competition.listing.details, latest })
    }
}
