//! A circuit's events, and choosing and weighing them.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Circuit, CircuitStop, Competition, CompetitionId, Error, Kind, Restricted, Result, Visibility};
use crate::season::CircuitRules;
use crate::text::{msg, number};
use crate::web::extract::{Context, ItemPath};
use crate::web::form::Form;
use crate::web::paths;
use crate::web::reply::{Reply, Response};

const MOST_FOUND: i64 = 20;

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(show).post(add)).service(resource("/{id}").post(change));
}

#[derive(Template)]
#[template(path = "circuit/events.html")]
struct Page<'a> {
    cx: &'a Context,
    circuit: &'a Circuit,
    form: &'a Form,
    /// The event whose form was refused.
    refused: Option<CompetitionId>,
    /// Public events that could be added, each with the addresses and names of its sections if it has several.
    found: Vec<(Competition, Vec<(String, String)>)>,
}

impl Page<'_> {
    fn weight(&self, stop: &CircuitStop) -> String {
        let posted = self.form.posted();
        let typed = posted.fields.get("weight").filter(|_| self.refused == Some(stop.competition.id));
        typed.map_or_else(|| stop.terms.weight.to_string(), str::to_owned)
    }
}

fn page(cx: &Context, slug: &str, form: &Form, refused: Option<CompetitionId>) -> Result<Reply> {
    let circuit = &cx.app.circuit(&cx.actor, slug)?;
    let mut found = Vec::new();
    if circuit.access.can_direct() {
        let take = MOST_FOUND + circuit.stops.len() as i64;
        let events =
            cx.app.list_competitions(&cx.actor, Kind::Event, cx.query.get("q").unwrap_or_default(), (0, take))?;
        let is_new = |event: &Competition| circuit.stops.iter().all(|stop| stop.competition.id != event.id);
        for competition in events.into_iter().filter(|own| own.listing.visibility == Visibility::Public && is_new(own))
        {
            let event = cx.event(&competition.listing.slug)?;
            let mut sections: Vec<_> = event
                .sections()
                .map(|own| (competition.slug_of_only(own.position), cx.say(own.name()).to_string()))
                .collect();
            if sections.len() == 1 {
                sections.clear();
            }
            found.push((competition, sections));
        }
    }
    form.reply(&Page { cx: &cx.showing(own_path(slug)), circuit, form, refused, found })
}

fn own_path(slug: &str) -> String {
    paths::competition(Kind::Circuit, slug) + "/events"
}

fn after(
    cx: &Context,
    slug: &str,
    event: Option<CompetitionId>,
    mut form: Form,
    act: impl FnOnce() -> Result<()>,
) -> Result<Reply> {
    form.submit(act)?.map_or_else(|| page(cx, slug, &form, event), |()| Ok(Reply::notice(&own_path(slug), "saved")))
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| page(cx, &slug, &cx.blank_form(), None)).await
}

async fn add(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        let address = form.sent("event").unwrap_or_default().to_owned();
        after(cx, &slug, None, form, || cx.app.put_circuit_event(&cx.actor, &slug, &address, 100))
    })
    .await
}

async fn change(cx: Context, params: Path<ItemPath<CompetitionId>>, form: Form) -> Response {
    cx.serve_form(form, move |cx, form| {
        cx.access(&params.slug)?.directed()?;
        let typed = form.sent("weight").filter(|_| form.sent("remove").is_none());
        let weight = typed.map(|text| number(text.trim_end_matches(['%', ' ']), CircuitRules::WEIGHT)).transpose();
        after(cx, &params.slug, Some(params.id), form, || {
            let weight = weight.map_err(|cause| {
                Error::invalid("weight", msg!("error-in-field", field = msg!("circuit-weight"), cause = cause))
            })?;
            cx.app.weigh_circuit_event(&cx.actor, &params.slug, params.id, weight)
        })
    })
    .await
}
