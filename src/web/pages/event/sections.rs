//! An event's sections and stages, and adding one.

use askama::Template;

use crate::app::{Event, Part, Result};
use crate::store::competitions::Kind;
use crate::store::stages::Billing;
use crate::text::msg;
use crate::tournament::{Details, Format, Settings, Tournament};
use crate::web::form::{Form, rules_form, settings_form};
use crate::web::paths;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

#[derive(Template)]
#[template(path = "event/sections.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
}

/// A new one starts with the board, rules and time of the one in view.
pub fn bind(form: &mut Form, parts: &[Part], like: &Settings) -> (Billing, Settings) {
    let (mut name, mut follows, mut qualifiers, mut format) = (String::new(), None, 4, Format::McMahon);
    form.required_line("section_name", &mut name, Details::LINE_LENGTH);
    let stages = parts
        .iter()
        .map(|part| (Some(part.id), (part.position + 1).to_string(), msg!("follows-stage", name = part.name())));
    form.select(
        "follows",
        &mut follows,
        std::iter::once((None, String::new(), msg!("follows-none"))).chain(stages).collect(),
    );
    form.number("qualifiers", &mut qualifiers, 2..=Tournament::MAX_PLAYERS);
    form.keyword("format", &mut format);
    let Settings { conditions, komi, handicap_komi, .. } = *like;
    let mut settings = Settings { conditions, komi, handicap_komi, ..Settings::new(format, conditions.rules.preset) };
    form.section("more");
    form.number("rounds", &mut settings.rounds, Settings::ROUNDS);
    settings_form::bind_outline(form, &mut settings);
    rules_form::bind_size(form, &mut settings.conditions);
    (Billing { name, follows: follows.map(|stage| (stage, qualifiers)) }, settings)
}

pub fn form(cx: &Request) -> Result<Reply> {
    let (event, mut form) = (cx.event()?.directed()?, cx.form());
    let (billing, settings) = bind(&mut form, &event.parts, event.settings());
    match form.submit(|| cx.app.add_part(&cx.actor, cx.slug(), &billing, &settings))? {
        Some(slug) => Ok(Reply::see(
            paths::competition(Kind::Event, &slug) + if billing.follows.is_some() { "/settings" } else { "/players" },
        )),
        None => form.reply(&Page { cx, event: &event, form: &form }),
    }
}

pub fn remove(cx: &Request) -> Result<Reply> {
    let event = cx.event()?.directed()?;
    cx.app.remove_part(&cx.actor, cx.slug())?;
    Ok(Reply::notice(&format!("{}/settings/sections", event.access.competition.part_path(0)), "saved"))
}
