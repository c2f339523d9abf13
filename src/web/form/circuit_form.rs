//! The fields for a circuit.

use super::{Control, Form, Parsed, at_most, listing_form};
use crate::app::{Listing, check_slug};
use crate::season::CircuitRules;
use crate::text::{half_width, msg, number};
use crate::tournament::{Details, GroupRules};

const CATEGORIES_LENGTH: usize = 2_000;

fn parse_places(text: &str) -> Parsed<Vec<u16>> {
    let text = half_width(text);
    let figures = text.split([' ', ',', ';', '、', '\n', '\r', '\t']).filter(|figure| !figure.is_empty());
    let points: Vec<_> = figures.map(|figure| number(figure, CircuitRules::POINTS)).collect::<Parsed<_>>()?;
    match points.len() {
        0 => Err(msg!("error-required")),
        1..=CircuitRules::MOST_PLACES if points.is_sorted_by(|higher, lower| higher >= lower) => Ok(points),
        _ => Err(msg!("error-place-points", most = CircuitRules::MOST_PLACES)),
    }
}

fn parse_categories(text: &str) -> Parsed<String> {
    let text = at_most(text.trim().replace('\r', ""), CATEGORIES_LENGTH)?;
    GroupRules::parse(&text).map(|_| text)
}

pub fn bind_new(form: &mut Form, listing: &mut Listing, rules: &mut CircuitRules) {
    listing_form::bind_name(form, &mut listing.details);
    form.keyword("points_by", &mut rules.basis).radios();
    let shown = rules.by_place.iter().map(u16::to_string).collect::<Vec<_>>().join(", ");
    form.bind("place_points", Control::Input("text"), &mut rules.by_place, shown, parse_places);
    form.number("win_points", &mut rules.per_win, 1..=*CircuitRules::POINTS.end());
    form.optional_number("best", &mut rules.best, 1..=CircuitRules::MOST_EVENTS as u16);
    let shown = rules.categories.clone();
    form.bind("tables_by", Control::Area(3), &mut rules.categories, shown, parse_categories);
    form.section("about");
    form.keyword("visibility", &mut listing.visibility);
}

pub fn bind(form: &mut Form, listing: &mut Listing, rules: &mut CircuitRules) {
    bind_new(form, listing, rules);
    form.paragraphs("description", &mut listing.details.description, Details::DESCRIPTION_LENGTH);
    form.value("slug", &mut listing.slug, check_slug).attribute("autocapitalize", "none");
}
