//! Circuits: their settings, their events and their tables.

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
use crate::app::{self, Circuit, Error, PersonId, Restricted, Result, StopState, Visibility};
use crate::season::{CircuitLine, CircuitRules, ScoredResult};
use crate::text::number;
use crate::tournament::Details;
use crate::web::extract::Context;
use crate::web::form::{Form, circuit_form};

const TAG: &str = "Circuits";

pub fn configure_new(config: &mut ServiceConfig) {
    config.service(create);
}

pub fn configure(config: &mut ServiceConfig) {
    config.service(show).service(show_settings).service(update).service(put_event).service(remove_event).service(table);
}

#[derive(Serialize, ToSchema)]
#[schema(as = Circuit)]
struct CircuitJson {
    #[serde(flatten)]
    listing: Listing,
    /// Oldest first.
    events: Vec<CircuitEvent>,
    categories: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct CircuitEvent {
    slug: String,
    name: String,
    /// In percent.
    weight: i32,
    /// False until all that counts of it is over.
    counted: bool,
}

#[derive(Serialize, ToSchema)]
struct CircuitRow {
    place: usize,
    name: String,
    /// Null for someone who has no public page.
    person: Option<PersonId>,
    total: f64,
    results: Vec<CircuitResult>,
}

#[derive(Serialize, ToSchema)]
struct CircuitResult {
    /// Its slug.
    event: String,
    place: Option<usize>,
    #[schema(value_type = f64)]
    wins: serde_json::Number,
    /// After the event's weight.
    points: f64,
    /// False if it is not among the player's best.
    counts: bool,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
struct Weight {
    /// In percent, and 100 if it is left out.
    weight: Option<i64>,
}

#[derive(Deserialize)]
struct EventPath {
    slug: String,
    event: String,
}

fn blank() -> (app::Listing, CircuitRules) {
    (app::Listing::new(Details::default(), Visibility::Public), CircuitRules::default())
}

fn bind_new(form: &mut Form) -> (app::Listing, CircuitRules) {
    let (mut listing, mut rules) = blank();
    circuit_form::bind_new(form, &mut listing, &mut rules);
    (listing, rules)
}

fn bind(
    form: &mut Form,
    version: i64,
    (mut listing, mut rules): (app::Listing, CircuitRules),
) -> (i64, app::Listing, CircuitRules) {
    circuit_form::bind(form, &mut listing, &mut rules);
    (form.version(version), listing, rules)
}

settings_body!(NewCircuit, bind_new);
settings_body!(CircuitSettings, |form| bind(form, 0, blank()));

fn bind_stored(form: &mut Form, Circuit { access, rules, .. }: Circuit) -> (i64, app::Listing, CircuitRules) {
    bind(form, access.competition.version, (access.competition.listing, rules))
}

fn values(cx: &Context, slug: &str) -> Result<CircuitSettings> {
    let circuit = cx.app.circuit(&cx.actor, slug)?.directed()?;
    Ok(CircuitSettings(form_of(|form| bind_stored(form, circuit)).values()))
}

fn describe(cx: &Context, slug: &str) -> Result<CircuitJson> {
    let circuit = cx.app.circuit(&cx.actor, slug)?;
    let events = circuit.stops.iter().map(|stop| CircuitEvent {
        slug: stop.competition.listing.slug.clone(),
        name: stop.competition.listing.details.name.clone(),
        weight: stop.terms.weight,
        counted: stop.state == StopState::Counted,
    });
    Ok(CircuitJson {
        listing: Listing::of(&circuit.access.competition),
        events: events.collect(),
        categories: circuit.categories.names().map(str::to_owned).collect(),
    })
}

fn row(circuit: &Circuit, line: &CircuitLine) -> CircuitRow {
    let result = |own: &ScoredResult| CircuitResult {
        event: circuit.stops[own.result.event].competition.listing.slug.clone(),
        place: own.result.place,
        wins: own.result.wins.into(),
        points: own.score.as_number(),
        counts: own.counts,
    };
    let own = &circuit.players[line.player];
    let results = line.results.iter().map(result).collect();
    CircuitRow {
        place: line.place,
        name: own.player.name(),
        person: own.person,
        total: line.total.as_number(),
        results,
    }
}

/// Start a circuit
#[utoipa::path(tag = TAG, responses((status = OK, body = CircuitJson)))]
#[post("")]
async fn create(cx: Context, Json(sent): Json<NewCircuit>) -> Answer<CircuitJson> {
    cx.answer(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let (listing, rules) = bind_new(&mut form);
        form.accept()?;
        describe(cx, &cx.app.create_circuit(&cx.actor, listing, &rules)?)
    })
    .await
}

/// A circuit
#[utoipa::path(tag = TAG, responses((status = OK, body = CircuitJson)))]
#[get("")]
async fn show(cx: Context, slug: Path<String>) -> Answer<CircuitJson> {
    cx.answer(move |cx| describe(cx, &slug)).await
}

/// Its settings
#[utoipa::path(tag = TAG, responses((status = OK, body = CircuitSettings)))]
#[get("/settings")]
async fn show_settings(cx: Context, slug: Path<String>) -> Answer<CircuitSettings> {
    cx.answer(move |cx| values(cx, &slug)).await
}

/// Change the settings that are sent
#[utoipa::path(tag = TAG, responses((status = OK, body = CircuitSettings)))]
#[patch("/settings")]
async fn update(cx: Context, slug: Path<String>, Json(sent): Json<CircuitSettings>) -> Answer<CircuitSettings> {
    cx.answer(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let (version, listing, rules) = bind_stored(&mut form, cx.app.circuit(&cx.actor, &slug)?.directed()?);
        form.accept()?;
        cx.app.update_circuit(&cx.actor, &slug, version, &listing, &rules).and_then(|()| values(cx, &listing.slug))
    })
    .await
}

/// Add a public event by its slug, or change its weight. A slug such as `cup.2` takes only that section
#[utoipa::path(tag = TAG)]
#[put("/events/{event}")]
async fn put_event(cx: Context, params: Path<EventPath>, Json(sent): Json<Weight>) -> Done {
    cx.act(move |cx| {
        cx.access(&params.slug)?.directed()?;
        let weight = number(&sent.weight.unwrap_or(100).to_string(), CircuitRules::WEIGHT);
        let weight = weight.map_err(|cause| Error::invalid("weight", cause))?;
        cx.app.put_circuit_event(&cx.actor, &params.slug, &params.event, weight)
    })
    .await
}

/// Take an event out
#[utoipa::path(tag = TAG)]
#[delete("/events/{event}")]
async fn remove_event(cx: Context, params: Path<EventPath>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.weigh_circuit_event(&cx.actor, &params.slug, cx.access(&params.event)?.id(), None)).await
}

/// Its table, with how each total was made
#[utoipa::path(
    tag = TAG,
    params(Paging, ("category" = Option<usize>, Query, description = "The number of a category, from 1")),
    responses((status = OK, body = Page<CircuitRow>)),
)]
#[get("/standings")]
async fn table(cx: Context, slug: Path<String>) -> Answer<Page<CircuitRow>> {
    cx.answer(move |cx| {
        let circuit = cx.app.circuit(&cx.actor, &slug)?;
        let category = number_in_query(cx, "category", 1..=circuit.categories.names().count())?;
        Page::of(cx, circuit.table(category.map(|number| number - 1)).iter().map(|line| row(&circuit, line)))
    })
    .await
}
