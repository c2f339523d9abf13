//! An event's sections and stages, and adding one.

use askama::Template;

use crate::app::{Event, Result, StageOutline};
use crate::store::competitions::Kind;
use crate::store::stages::{Follows, StageInfo};
use crate::text::msg;
use crate::tournament::{Details, Format, Quota, Settings, Tournament};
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

pub fn bind_quota(form: &mut Form, quota: &mut Quota) {
    form.number("qualifiers", &mut quota.count, 1..=Tournament::MAX_PLAYERS);
    form.check("per_group", &mut quota.per_group);
    if quota.count == 1 && !quota.per_group {
        form.refuse("qualifiers", msg!("error-one-qualifier"));
    }
}

/// A new one starts with the board, rules and time of the one in view.
pub fn bind(form: &mut Form, outlines: &[StageOutline], like: &Settings) -> (StageInfo, Settings) {
    let (mut name, mut follows, mut quota, mut format) =
        (String::new(), None, Quota { count: 4, per_group: false }, Format::McMahon);
    form.required_line("section_name", &mut name, Details::LINE_LENGTH);
    let stages = outlines.iter().map(|outline| {
        (Some(outline.id), (outline.position + 1).to_string(), msg!("follows-stage", name = outline.name()))
    });
    form.select(
        "follows",
        &mut follows,
        std::iter::once((None, String::new(), msg!("follows-none"))).chain(stages).collect(),
    );
    bind_quota(form, &mut quota);
    form.keyword("format", &mut format);
    let Settings { conditions, komi, handicap_komi, .. } = *like;
    let mut settings = Settings { conditions, komi, handicap_komi, ..Settings::new(format, conditions.rules.preset) };
    form.section("more");
    form.number("rounds", &mut settings.rounds, Settings::ROUNDS);
    settings_form::bind_outline(form, &mut settings);
    rules_form::bind_size(form, &mut settings.conditions);
    (StageInfo { name, follows: follows.map(|stage| Follows { stage, quota }) }, settings)
}

pub fn form(cx: &Request) -> Result<Reply> {
    let (event, mut form) = (cx.event()?.directed()?, cx.form());
    let (info, settings) = bind(&mut form, &event.stages, event.settings());
    match form.submit(|| cx.app.add_stage(&cx.actor, cx.slug(), &info, &settings))? {
        Some(slug) => Ok(Reply::see(
            paths::competition(Kind::Event, &slug) + if info.follows.is_some() { "/settings" } else { "/players" },
        )),
        None => form.reply(&Page { cx, event: &event, form: &form }),
    }
}

pub fn remove(cx: &Request) -> Result<Reply> {
    let event = cx.event()?.directed()?;
    cx.app.remove_stage(&cx.actor, cx.slug())?;
    Ok(Reply::notice(&format!("{}/settings/sections", event.access.competition.stage_path(0)), "saved"))
}
