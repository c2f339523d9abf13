//! An event's settings, any of which can change while it runs.

use askama::Template;

use crate::app::{Event, Result};
use crate::rating::Rank;
use crate::store::competitions::{Competition, Listing};
use crate::store::stages::StageInfo;
use crate::tournament::{Details, Settings};
use crate::web::form::{Form, listing_form, settings_form};
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

#[derive(Template)]
#[template(path = "event/settings.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
}

/// Returns whether finished games should follow the new terms too.
pub fn bind(
    form: &mut Form,
    (listing, info, settings): (&mut Listing, &mut StageInfo, &mut Settings),
    has_stages: bool,
    suggested_bar: Rank,
) -> bool {
    let mut restate = false;
    form.check("restate", &mut restate);
    form.section("format");
    if has_stages {
        form.line("section_name", &mut info.name, Details::LINE_LENGTH);
    }
    if let Some(follows) = &mut info.follows {
        super::sections::bind_quota(form, &mut follows.quota);
    }
    form.section("about");
    listing_form::bind(form, listing);
    settings_form::bind(form, settings, suggested_bar);
    restate
}

pub fn form(cx: &Request) -> Result<Reply> {
    let whole = cx.whole_event()?.directed()?;
    let (event, mut form) = (&whole.event, cx.form());
    let (mut listing, mut info, mut settings) =
        (event.access.competition.listing.clone(), event.outline.info.clone(), event.settings().clone());
    let version = form.version(event.access.competition.version);
    let restate = bind(
        &mut form,
        (&mut listing, &mut info, &mut settings),
        event.stages.len() > 1,
        whole.paired().suggested_bar(),
    );
    match form.submit(|| cx.app.update_event(&cx.actor, cx.slug(), version, (&listing, &info, &settings), restate))? {
        Some(()) => {
            let done = if settings.system == event.settings().system { "saved" } else { "system-changed" };
            Ok(Reply::notice(&Competition { listing, ..event.access.competition.clone() }.path(), done))
        }
        None => form.reply(&Page { cx, event, form: &form }),
    }
}
