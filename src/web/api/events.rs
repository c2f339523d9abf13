//! Events: creating one, its settings, its sections and its standings.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::competitions::Listing;
use super::operation::{Done, Nothing, Operation, Values, get, write};
use super::paging::{Page, list, number_in_query};
use super::shared::PlayerJson;
use crate::app::{Choosing, Error, Result, WholeEvent};
use crate::rating::Rank;
use crate::rules::Preset;
use crate::store::competitions::Visibility;
use crate::store::stages::StageInfo;
use crate::store::{PlayerId, SectionId, StageId, competitions};
use crate::text::Keyword;
use crate::tournament::{Criterion, Details, Format, Lineup, Settings, Standings, System};
use crate::web::form::Form;
use crate::web::pages::event::{new, sections, settings};
use crate::web::request::Request;
use crate::web::route::Manner;
use crate::web::route::Verb::{Delete, Patch, Post, Put};
use crate::web::subject::Subject;

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Event")]
pub struct EventJson {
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

#[derive(Serialize, JsonSchema)]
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

#[derive(Serialize, JsonSchema)]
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
    figures: std::collections::BTreeMap<&'static str, serde_json::Number>,
    /// By the EGF's formula.
    rating_change: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
struct Candidate {
    player: PlayerJson,
    /// In the stage before.
    place: Option<usize>,
    qualifies: bool,
    /// Level with someone on the other side of the cut.
    tied: bool,
    entered: bool,
}

#[derive(Deserialize, JsonSchema)]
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

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Finalised {
    finalised: bool,
}

fn usual() -> Settings {
    Settings::new(Format::McMahon, Preset::Japanese)
}

fn sample(form: &mut Form) {
    let (mut listing, mut info) =
        (competitions::Listing::new(Details::default(), Visibility::Public), StageInfo::default());
    form.version(0);
    settings::bind(
        form,
        (
            &mut listing,
            &mut info,
            &mut Settings { teams: crate::tournament::TeamRules { lineup: Lineup::Teams, boards: 3 }, ..usual() },
        ),
        true,
        Rank::LOWEST,
    );
}

pub fn operations() -> Vec<Operation> {
    vec![
        write(Post, "/events", "Create an event. Only its name is needed", create).fields(|form| drop(new::bind(form))),
        get("/events/{slug}", "An event", |cx| show(cx, cx.slug())),
        get("/events/{slug}/settings", "Its settings", |cx| values(cx, cx.slug())).fields(sample),
        write(Patch, "/events/{slug}/settings", "Change the settings that are sent", update).fields(sample),
        list("/events/{slug}/standings", "Its standings", standings)
            .query("round", "integer", "After this round, and else the last that is published")
            .served(Manner::Cached),
        write(Post, "/events/{slug}/sections", "Add a section, or a stage that follows one", add_section)
            .fields(|form| drop(sections::bind(form, &[], &usual()))),
        write(Delete, "/events/{slug}/sections/{n}", "Remove a section that has no rounds", |cx, Nothing| {
            let competition = cx.event()?.directed()?.access.competition;
            cx.app
                .remove_stage(&cx.actor, &competition.slug_of(cx.param::<u16>("n")?.saturating_sub(1).into()))
                .map(|()| Done)
        }),
        list(
            "/events/{slug}/candidates",
            "Those who could be entered from other sections, or from the stage before",
            candidates,
        ),
        write(Post, "/events/{slug}/candidates", "Enter some of them", |cx, chosen: Chosen| {
            let choosing = match chosen {
                Chosen { replace: true, .. } => Choosing::Replace,
                Chosen { r#move: true, .. } => Choosing::Move,
                _ => Choosing::Add,
            };
            cx.app.enter_candidates(&cx.actor, cx.slug(), &chosen.players, choosing).map(|_| Done)
        }),
        write(
            Put,
            "/events/{slug}/finalised",
            "Freeze its standings and prizes, or reopen it",
            |cx, Finalised { finalised }| cx.app.set_finalised(&cx.actor, cx.slug(), finalised).map(|()| Done),
        ),
        write(Post, "/events/{slug}/copy", "Copy it for next year, without its players", |cx, Nothing| {
            show(cx, &cx.app.copy_event(&cx.actor, cx.slug())?)
        }),
    ]
}

pub fn show(cx: &Request, slug: &str) -> Result<EventJson> {
    let WholeEvent { event, players, .. } = cx.app.whole_event(&cx.actor, slug)?;
    let (competition, settings) = (&event.access.competition, event.settings());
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

fn create(cx: &Request, mut form: Form) -> Result<EventJson> {
    let (listing, settings) = new::bind(&mut form);
    form.accept()?;
    show(cx, &cx.app.create_event(&cx.actor, listing, settings, Vec::new())?)
}

/// The version, what the form makes of the event, and whether finished games are to follow it.
type Bound = (i64, (competitions::Listing, StageInfo, Settings), bool);

fn bind(form: &mut Form, whole: &WholeEvent) -> Bound {
    let (event, version) = (&whole.event, form.version(whole.event.access.competition.version));
    let mut own = (event.access.competition.listing.clone(), event.outline.info.clone(), event.settings().clone());
    let restate = settings::bind(form, (&mut own.0, &mut own.1, &mut own.2), true, whole.paired().suggested_bar());
    (version, own, restate)
}

fn values(cx: &Request, slug: &str) -> Result<Values> {
    cx.app.whole_event(&cx.actor, slug)?.directed().map(|whole| Values::of(|form| bind(form, &whole)))
}

fn update(cx: &Request, mut form: Form) -> Result<Values> {
    let whole = cx.whole_event()?.directed()?;
    let (version, (listing, info, settings), restate) = bind(&mut form, &whole);
    form.accept()?;
    cx.app.update_event(&cx.actor, cx.slug(), version, (&listing, &info, &settings), restate)?;
    let competition = competitions::Competition { listing, ..whole.event.access.competition };
    values(cx, &competition.slug_of(competition.stage_position))
}

fn standings(cx: &Request) -> Result<Page<Standing>> {
    let whole = cx.whole_event()?;
    let (event, after) =
        (whole.paired(), number_in_query(cx, "round", 0..=usize::MAX)?.unwrap_or(whole.event.published()));
    if after > whole.event.published() {
        return Err(Error::NotFound);
    }
    let (standings, class) = (
        Standings::after(event, after),
        event.settings.conditions.time.egf_class(false).filter(|_| whole.teams.is_none()),
    );
    let columns: Vec<_> = event
        .criteria()
        .into_iter()
        .chain([Criterion::Nbw])
        .map(|criterion| (criterion.key(), standings.figures(criterion)))
        .collect();
    let standing = |line: &crate::tournament::Row| {
        let player = &event.players[line.player];
        Standing {
            place: line.place,
            disqualified: player.disqualified,
            withdrawn: standings.has_withdrawn(line.player),
            player: PlayerJson::new(whole.id_of(whole.members(line.player)[0]), player),
            club: player.club.clone(),
            country: player.country.clone(),
            figures: columns.iter().map(|(key, figures)| (*key, figures[line.player].into())).collect(),
            rating_change: class
                .and_then(|class| standings.scores.rating_change(line.player, class))
                .map(|change| (change * 1e3).round() / 1e3),
        }
    };
    Page::of(cx, standings.rows.iter().map(standing))
}

fn add_section(cx: &Request, mut form: Form) -> Result<EventJson> {
    let event = cx.event()?.directed()?;
    let (info, settings) = sections::bind(&mut form, &event.stages, event.settings());
    form.accept()?;
    show(cx, &cx.app.add_stage(&cx.actor, cx.slug(), &info, &settings)?)
}

fn candidates(cx: &Request) -> Result<Page<Candidate>> {
    let candidate = |found: crate::app::Candidate| Candidate {
        player: PlayerJson::new(found.id(), &found.shown),
        place: found.qualifier.map(|own| own.place),
        qualifies: found.qualifies(),
        tied: found.is_tied(),
        entered: found.is_entered,
    };
    Page::of(cx, cx.app.candidates(&cx.actor, cx.slug())?.into_iter().map(candidate))
}
