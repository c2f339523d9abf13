//! A new event: a name and two choices.

use askama::Template;

use crate::app::Result;
use crate::rules::Preset;
use crate::store::competitions::{Kind, Listing, Visibility};
use crate::tournament::{Details, Format, Settings};
use crate::web::form::{Form, listing_form};
use crate::web::paths;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "event/new.html")]
struct Page<'a> {
    cx: &'a Request,
    form: &'a Form,
    rounds: usize,
}

pub fn bind(form: &mut Form) -> (Listing, Settings) {
    bind_with(form, Visibility::Public)
}

fn bind_with(form: &mut Form, mut visibility: Visibility) -> (Listing, Settings) {
    let (mut details, mut format, mut rules) = (Details::default(), Format::McMahon, Preset::Japanese);
    listing_form::bind_name(form, &mut details);
    form.keyword("format", &mut format);
    form.keyword("rules", &mut rules);

    let mut settings = Settings::new(format, rules);
    form.section("more");
    form.number("rounds", &mut settings.rounds, Settings::ROUNDS);
    crate::web::form::settings_form::bind_outline(form, &mut settings);
    crate::web::form::rules_form::bind_size(form, &mut settings.conditions);
    listing_form::bind_place_and_dates(form, &mut details);
    form.keyword("visibility", &mut visibility);

    (Listing::new(details, visibility), settings)
}

pub fn form(cx: &Request) -> Result<Reply> {
    cx.actor.signed_in()?;
    let mut form = cx.form();
    let club = cx.query.get("club").map(|slug| cx.app.club(&cx.actor, slug)).transpose()?;
    let club = club.map(|club| club.access.competition);
    // The event will show members' names, so it starts as hidden as their club is.
    let visibility = club.as_ref().map_or(Visibility::Public, |club| club.listing.visibility);
    let (mut listing, settings) = bind_with(&mut form, visibility);
    if let Some(club) = club {
        listing.club = Some(club.id);
        listing.counts_for_club = true;
        form.section("");
        form.check("counts_for_club", &mut listing.counts_for_club);
    }

    let next = if listing.club.is_some() { "players/roster" } else { "players" };
    let rounds = settings.rounds;
    match form.submit(|| cx.app.create_event(&cx.actor, listing, settings, Vec::new()))? {
        Some(slug) => Ok(Reply::see(format!("{}/{next}", paths::competition(Kind::Event, &slug)))),
        None => form.reply(&Page { cx, form: &form, rounds }),
    }
}
