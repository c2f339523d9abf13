//! An event's settings, any of which can change while it runs.

use askama::Template;

use super::{listing_form, settings_form};
use crate::app::{Event, Result};
use crate::store::competitions::Competition;
use crate::store::staff::Role;
use crate::tournament::{Details, Tournament};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "settings.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
}

pub fn form(cx: &Request) -> Result<Reply> {
    let whole = cx.app.whole_event(&cx.actor, cx.slug())?;
    let event = &whole.event;
    event.access.require(Role::Director)?;
    let (mut listing, mut settings) = (event.access.competition.listing.clone(), event.settings().clone());
    let (mut form, mut restate) = (cx.form(), false);
    let version = form.version(event.access.competition.version);
    form.check("restate", &mut restate);
    let mut billing = event.part.billing.clone();
    form.section("format");
    if event.parts.len() > 1 {
        form.line("section_name", &mut billing.name, Details::LINE_LENGTH);
    }
    if let Some((_, qualifiers)) = &mut billing.follows {
        form.number("qualifiers", qualifiers, 2..=Tournament::MAX_PLAYERS);
    }
    form.section("about");
    listing_form::bind(&mut form, &mut listing);
    settings_form::bind(&mut form, &mut settings, whole.paired().suggested_bar());
    match form
        .submit(|| cx.app.update_event(&cx.actor, cx.slug(), version, (&listing, &billing, &settings), restate))?
    {
        Some(()) => {
            let done = if settings.system == event.settings().system { "saved" } else { "system-changed" };
            Ok(Reply::notice(&Competition { listing, ..event.access.competition.clone() }.path(), done))
        }
        None => form.reply(&Page { cx, event, form: &form }),
    }
}
