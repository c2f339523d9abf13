//! The fields for a new event, a new section, and an event's settings.

use super::{Form, listing_form, rules_form, settings_form};
use crate::app::{Listing, Qualification, StageInfo, StageOutline, Visibility};
use crate::rating::Rank;
use crate::rules::Preset;
use crate::text::msg;
use crate::tournament::{Details, Format, Quota, Settings, Tournament};

pub fn bind_new(form: &mut Form, mut visibility: Visibility) -> (Listing, Settings) {
    let mut details = Details::default();
    let mut format = Format::McMahon;
    let mut rules = Preset::Japanese;
    listing_form::bind_name(form, &mut details);
    form.keyword("format", &mut format);
    form.keyword("rules", &mut rules);

    let mut settings = Settings::new(format, rules);
    form.section("more");
    form.number("rounds", &mut settings.rounds, Settings::ROUNDS);
    settings_form::bind_outline(form, &mut settings);
    rules_form::bind_size(form, &mut settings.conditions);
    listing_form::bind_place_and_dates(form, &mut details);
    form.keyword("visibility", &mut visibility);

    (Listing::new(details, visibility), settings)
}

fn bind_quota(form: &mut Form, quota: &mut Quota) {
    form.number("qualifiers", &mut quota.count, 1..=Tournament::MAX_PLAYERS);
    form.check("per_group", &mut quota.per_group);
    if quota.count == 1 && !quota.per_group {
        form.refuse("qualifiers", msg!("error-one-qualifier"));
    }
}

/// A new section is `like` the event's others, unless it is given a format of its own.
pub fn bind_new_section(form: &mut Form, outlines: &[StageOutline], like: &Settings) -> (StageInfo, Settings) {
    let mut name = String::new();
    let mut follows = None;
    let mut quota = Quota { count: 4, per_group: false };
    let mut format = None;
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
    form.optional_keyword("format", &mut format, msg!("format-as-the-event"));
    let Settings { conditions, komi, handicap_komi, online, .. } = *like;
    let mut settings = match format {
        Some(format) => {
            Settings { conditions, komi, handicap_komi, online, ..Settings::new(format, conditions.rules.preset) }
        }
        None => like.clone(),
    };
    // A later stage has a day and prizes of its own.
    let usual = if follows.is_none() { like.clone() } else { Settings::new(Format::McMahon, conditions.rules.preset) };
    (settings.rounds, settings.timetable, settings.prizes) = (usual.rounds, usual.timetable, usual.prizes);
    form.section("more");
    form.number("rounds", &mut settings.rounds, Settings::ROUNDS);
    settings_form::bind_outline(form, &mut settings);
    rules_form::bind_size(form, &mut settings.conditions);
    let follows = follows.map(|stage| Qualification { stage, quota });
    (StageInfo { name, follows, inherits: follows.is_none() }, settings)
}

/// Where a stage stands in its event, which decides the fields about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StagePlace {
    Alone,
    First,
    Later,
}

impl StagePlace {
    pub fn of(outline: &StageOutline) -> Self {
        if outline.position == 0 { Self::First } else { Self::Later }
    }
}

/// Returns whether finished games should follow the new terms too.
pub fn bind(
    form: &mut Form,
    (listing, info, settings): (&mut Listing, &mut StageInfo, &mut Settings),
    place: StagePlace,
    suggested_bar: Rank,
) -> bool {
    let mut restate = false;
    form.check("restate", &mut restate);
    form.section("format");
    if place != StagePlace::Alone {
        form.line("section_name", &mut info.name, Details::LINE_LENGTH);
    }
    if place == StagePlace::Later && info.follows.is_none() {
        form.check("inherits", &mut info.inherits);
    }
    if let Some(follows) = &mut info.follows {
        bind_quota(form, &mut follows.quota);
    }
    form.section("about");
    listing_form::bind(form, listing);
    settings_form::bind(form, settings, suggested_bar);
    restate
}
