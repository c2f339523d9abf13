//! The fields that describe a competition.

use super::Form;
use crate::app::{Listing, check_slug};
use crate::text::{Message, Tint, excerpt, msg};
use crate::tournament::Details;

pub fn bind_name(form: &mut Form, details: &mut Details) {
    form.required_line("name", &mut details.name, Details::LINE_LENGTH);
}

pub fn bind_place_and_dates(form: &mut Form, details: &mut Details) {
    form.line("place", &mut details.place, Details::LINE_LENGTH);
    form.date("starts_on", &mut details.starts_on);
    form.date("ends_on", &mut details.ends_on);
    if details.ends_on.is_some() && details.ends_on < details.starts_on {
        form.refuse("ends_on", msg!("error-ends-before-start"));
    }
    details.starts_on = details.starts_on.or(details.ends_on);
    bind_zone(form, details);
}

pub fn bind_zone(form: &mut Form, details: &mut Details) {
    let mut zone = Some(details.time_zone.clone()).filter(|zone| !zone.is_empty());
    form.optional("time_zone", &mut zone, parse_zone).attribute("placeholder", "UTC");
    details.time_zone = zone.unwrap_or_default();
}

pub fn bind(form: &mut Form, listing: &mut Listing) {
    bind_name(form, &mut listing.details);
    bind_place_and_dates(form, &mut listing.details);
    bind_rest(form, listing);
    bind_tint(form, &mut listing.details.tint);
    form.paragraphs("sponsors", &mut listing.details.sponsors, Details::SPONSORS_LENGTH);
    if listing.club.is_some() {
        form.check("counts_for_club", &mut listing.counts_for_club);
    }
}

pub fn bind_tint(form: &mut Form, tint: &mut Option<Tint>) {
    form.optional("tint", tint, Tint::parse).attribute("autocapitalize", "none");
}

pub fn bind_rest(form: &mut Form, listing: &mut Listing) {
    form.line("venue", &mut listing.details.venue, Details::LINE_LENGTH);
    form.paragraphs("description", &mut listing.details.description, Details::DESCRIPTION_LENGTH);
    form.keyword("visibility", &mut listing.visibility);
    form.check("recorder", &mut listing.recorder);
    form.value("slug", &mut listing.slug, check_slug).attribute("autocapitalize", "none");
}

fn parse_zone(text: &str) -> Result<String, Message> {
    let (names, wanted) = (|| chrono_tz::TZ_VARIANTS.iter().map(|zone| zone.name()), text.replace(' ', "_"));
    let by_town =
        || names().find(|name| name.rsplit('/').next().is_some_and(|town| town.eq_ignore_ascii_case(&wanted)));
    let found = names().find(|name| name.eq_ignore_ascii_case(&wanted)).or_else(by_town);
    found.map(str::to_owned).ok_or_else(|| msg!("error-time-zone", text = excerpt(text)))
}
