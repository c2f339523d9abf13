//! Events: creating one, its settings, its sections and its standings.

use actix_web::middleware::from_fn;
use actix_web::web::Path;
use actix_web::{delete, get, patch, post, put};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{Json, NoBody};
use super::competitions::Listing;
use super::paging::{Page, Paging, number_in_query};
use super::settings::{form_of, settings_body};
use super::shared::PlayerJson;
use crate::app::{
    self, Error, PlayerId, Restricted, Result, SectionId, SelectionMode, StageId, StageInfo, Visibility, WholeEvent,
};
use crate::rating::Rank;
use crate::rules::Preset;
use crate::text::Keyword;
use crate::tournament::{Criterion, Details, Format, Lineup, Settings, Standings, System};
use crate::web::extract::{Context, NumberPath};
use crate::web::form::Form;
use crate::web::form::event_form::{self, StagePlace};
use crate::web::middleware::cache;

const TAG: &str = "Events";

pub fn configure_new(config: &mut ServiceConfig) {
    config.service(create);
}

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(show)
        .service(show_settings)
        .service(update)
        .service(show_standings)
        .service(add_section)
        .service(remove_section)
        .service(candidates)
        .service(enter_candidates)
        .service(finalise)
        .service(copy);
}

#[derive(Serialize, ToSchema)]
#[schema(as = Event)]
struct EventJson {
    #[serde(flatten)]
    listing: Listing,
    /// The number of the section or stage that the rest is about.
    section: usize,
    system: System,
    lineup: Lineup,
    rules: Preset,
    rounds: usize,
    published_rounds: usize,
    players: usize,
    sections: Vec<Section>,
}

#[derive(Serialize, ToSchema)]
struct Section {
    section: usize,
    stage_id: StageId,
    /// A stage that follows another has the same.
    section_id: SectionId,
    /// What names it in an address, in the place of the event's own.
    slug: String,
    name: String,
    /// Counted through the event, its round 1 comes after these.
    rounds_before: usize,
}

#[derive(Serialize, ToSchema)]
struct Standing {
    /// Shared by those who are level. Null only for someone who is disqualified.
    place: Option<usize>,
    disqualified: bool,
    withdrawn: bool,
    /// A team or a pair has its first player's id.
    player: PlayerJson,
    club: String,
    country: String,
    /// By the key of each criterion, with `nbw` always among them.
    #[schema(value_type = std::collections::BTreeMap<String, f64>)]
    figures: std::collections::BTreeMap<&'static str, serde_json::Number>,
    /// By the EGF's formula.
    rating_change: Option<f64>,
}

#[derive(Serialize, ToSchema)]
struct Candidate {
    player: PlayerJson,
    /// In the stage before.
    place: Option<usize>,
    qualifies: bool,
    /// Level with someone on the other side of the cut.
    tied: bool,
    entered: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Chosen {
    players: Vec<PlayerId>,
    /// They leave the other sections.
    #[serde(default)]
    r#move: bool,
    /// Qualifiers who were entered before, and are not among these, leave the stage.
    #[serde(default)]
    replace: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Finalised {
    finalised: bool,
}

fn usual() -> Settings {
    Settings::new(Format::McMahon, Preset::Japanese)
}

fn sample(form: &mut Form) {
    let mut listing = app::Listing::new(Details::default(), Visibility::Public);
    let mut info = StageInfo::default();
    form.version(0);
    event_form::bind(
        form,
        (
            &mut listing,
            &mut info,
            &mut Settings { teams: crate::tournament::TeamRules { lineup: Lineup::Teams, boards: 3 }, ..usual() },
        ),
        StagePlace::Later,
        Rank::LOWEST,
    );
}

settings_body!(NewEvent, |form| event_form::bind_new(form, Visibility::Public));
settings_body!(NewSection, |form| event_form::bind_new_section(form, &[], &usual()));
settings_body!(EventSettings, sample);

fn describe(cx: &Context, slug: &str) -> Result<EventJson> {
    let WholeEvent { event, players, .. } = cx.app.whole_event(&cx.actor, slug)?;
    let competition = &event.access.competition;
    let settings = event.settings();
    let section = |stage: &crate::app::StageOutline| Section {
        section: stage.position + 1,
        stage_id: stage.id,
        section_id: stage.section,
        slug: competition.slug_of(stage.position),
        name: stage.info.name.clone(),
        rounds_before: stage.rounds_before,
    };
    Ok(EventJson {
        listing: Listing::of(competition),
        section: competition.stage_position + 1,
        system: settings.system,
        lineup: settings.teams.lineup,
        rules: settings.conditions.rules.preset,
        rounds: settings.rounds,
        published_rounds: event.published(),
        players: players.len(),
        sections: event.stages.iter().map(section).collect(),
    })
}

/// The version, what the form makes of the event, and whether finished games are to follow it.
type Bound = (i64, (app::Listing, StageInfo, Settings), bool);

fn bind(form: &mut Form, whole: &WholeEvent, settings: &Settings) -> Bound {
    let event = &whole.event;
    let version = form.version(whole.event.access.competition.version);
    let mut own = (event.access.competition.listing.clone(), event.outline.info.clone(), settings.clone());
    let restate = event_form::bind(
        form,
        (&mut own.0, &mut own.1, &mut own.2),
        StagePlace::of(&event.outline),
        whole.paired().suggested_bar(),
    );
    (version, own, restate)
}

fn values(cx: &Context, slug: &str) -> Result<EventSettings> {
    let whole = cx.whole_event(slug)?.directed()?;
    let settings = cx.app.shared_settings(&whole.event)?;
    Ok(EventSettings(form_of(|form| bind(form, &whole, &settings)).values()))
}

/// Create an event. Only its name is needed
#[utoipa::path(tag = TAG, responses((status = OK, body = EventJson)))]
#[post("")]
async fn create(cx: Context, Json(sent): Json<NewEvent>) -> Answer<EventJson> {
    cx.answer(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let (listing, settings) = event_form::bind_new(&mut form, Visibility::Public);
        form.accept()?;
        describe(cx, &cx.app.create_event(&cx.actor, listing, settings, Vec::new())?)
    })
    .await
}

/// An event
#[utoipa::path(tag = TAG, responses((status = OK, body = EventJson)))]
#[get("")]
async fn show(cx: Context, slug: Path<String>) -> Answer<EventJson> {
    cx.answer(move |cx| describe(cx, &slug)).await
}

/// Its settings
#[utoipa::path(tag = TAG, responses((status = OK, body = EventSettings)))]
#[get("/settings")]
async fn show_settings(cx: Context, slug: Path<String>) -> Answer<EventSettings> {
    cx.answer(move |cx| values(cx, &slug)).await
}

/// Change the settings that are sent
#[utoipa::path(tag = TAG, responses((status = OK, body = EventSettings)))]
#[patch("/settings")]
async fn update(cx: Context, slug: Path<String>, Json(sent): Json<EventSettings>) -> Answer<EventSettings> {
    cx.answer(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let whole = cx.whole_event(&slug)?.directed()?;
        let (version, (listing, info, settings), restate) =
            bind(&mut form, &whole, &cx.app.shared_settings(&whole.event)?);
        form.accept()?;
        cx.app.update_event(&cx.actor, &slug, version, (&listing, &info, &settings), restate)?;
        let competition = app::Competition { listing, ..whole.event.access.competition };
        values(cx, &competition.address())
    })
    .await
}

/// Its standings
#[utoipa::path(
    tag = TAG,
    params(
        Paging,
        ("round" = Option<usize>, Query, description = "After this round, and else the last that is published"),
    ),
    responses((status = OK, body = Page<Standing>)),
)]
#[get("/standings", wrap = "from_fn(cache::share)")]
async fn show_standings(cx: Context, slug: Path<String>) -> Answer<Page<Standing>> {
    cx.answer(move |cx| {
        let whole = cx.whole_event(&slug)?;
        let event = whole.paired();
        let after = number_in_query(cx, "round", 0..=usize::MAX)?.unwrap_or(whole.event.published());
        if after > whole.event.published() {
            return Err(Error::NotFound);
        }
        let standings = Standings::after(event, after);
        let class = event.settings.egf_class().filter(|_| whole.teams.is_none());
        let columns: Vec<_> = event
            .criteria()
            .into_iter()
            .chain([Criterion::Nbw])
            .map(|criterion| (criterion, standings.figures(criterion)))
            .collect();
        let standing = |line: &crate::tournament::StandingsRow| {
            let player = &event.players[line.player];
            Standing {
                place: line.place,
                disqualified: player.disqualified,
                withdrawn: standings.has_withdrawn(line.player),
                player: PlayerJson::new(whole.id_of(whole.members(line.player)[0]), player),
                club: player.club.clone(),
                country: player.country.clone(),
                figures: columns
                    .iter()
                    .map(|(criterion, figures)| (criterion.key(), criterion.as_shown(figures[line.player], 1).into()))
                    .collect(),
                rating_change: class
                    .and_then(|class| standings.scores.rating_change(line.player, class))
                    .map(|change| (change * 1e3).round() / 1e3),
            }
        };
        Page::of(cx, standings.rows.iter().map(standing))
    })
    .await
}

/// Add a section, or a stage that follows one
#[utoipa::path(tag = TAG, responses((status = OK, body = EventJson)))]
#[post("/sections")]
async fn add_section(cx: Context, slug: Path<String>, Json(sent): Json<NewSection>) -> Answer<EventJson> {
    cx.answer(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let event = cx.event(&slug)?.directed()?;
        let (info, settings) =
            event_form::bind_new_section(&mut form, &event.stages, &cx.app.settings_for_new_section(&event)?);
        form.accept()?;
        describe(cx, &cx.app.add_stage(&cx.actor, &slug, &info, &settings)?)
    })
    .await
}

/// Remove a section that has no rounds
#[utoipa::path(tag = TAG)]
#[delete("/sections/{n}")]
async fn remove_section(cx: Context, params: Path<NumberPath>, _: NoBody) -> Done {
    cx.act(move |cx| {
        let competition = cx.event(&params.slug)?.directed()?.access.competition;
        cx.app.remove_stage(&cx.actor, &competition.slug_of(params.n.saturating_sub(1)))
    })
    .await
}

/// Those who could be entered from other sections, or from the stage before
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<Candidate>)))]
#[get("/candidates")]
async fn candidates(cx: Context, slug: Path<String>) -> Answer<Page<Candidate>> {
    cx.answer(move |cx| {
        let candidate = |found: crate::app::Candidate| Candidate {
            player: PlayerJson::new(found.id(), &found.shown),
            place: found.qualifier.map(|own| own.place),
            qualifies: found.qualifies(),
            tied: found.is_tied(),
            entered: found.is_entered,
        };
        Page::of(cx, cx.app.candidates(&cx.actor, &slug)?.into_iter().map(candidate))
    })
    .await
}

/// Enter some of them
#[utoipa::path(tag = TAG)]
#[post("/candidates")]
async fn enter_candidates(cx: Context, slug: Path<String>, Json(sent): Json<Chosen>) -> Done {
    cx.act(move |cx| {
        let choosing = match sent {
            Chosen { replace: true, .. } => SelectionMode::Replace,
            Chosen { r#move: true, .. } => SelectionMode::Move,
            _ => SelectionMode::Add,
        };
        cx.app.enter_candidates(&cx.actor, &slug, &sent.players, choosing).map(drop)
    })
    .await
}

/// Freeze its standings and prizes, or reopen it
#[utoipa::path(tag = TAG)]
#[put("/finalised")]
async fn finalise(cx: Context, slug: Path<String>, Json(sent): Json<Finalised>) -> Done {
    cx.act(move |cx| cx.app.set_finalised(&cx.actor, &slug, sent.finalised)).await
}

/// Copy it for next year, without its players
#[utoipa::path(tag = TAG, responses((status = OK, body = EventJson)))]
#[post("/copy")]
async fn copy(cx: Context, slug: Path<String>, _: NoBody) -> Answer<EventJson> {
    cx.answer(move |cx| describe(cx, &cx.app.copy_event(&cx.actor, &slug)?)).await
}
