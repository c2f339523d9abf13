//! A circuit's table, overall or for one category.

mod events;
pub mod settings;

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use askama::filters::HtmlSafe;

use super::frame::tab;
use super::{share, staff};
use crate::app::{Circuit, CircuitStop, Error, Result, StopState};
use crate::season::{CircuitBasis, CircuitLine, ScoredResult};
use crate::text::{Message, msg};
use crate::web::extract::Context;
use crate::web::live;
use crate::web::middleware::cache;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("").get(show).wrap(from_fn(cache::share)))
        .service(resource("/live").get(live::public_revisions))
        .service(tab("/events").configure(events::configure))
        .service(tab("/settings").configure(settings::configure))
        .configure(share::configure)
        .configure(staff::configure);
}

#[derive(Template)]
#[template(path = "circuit/circuit.html")]
struct Page<'a> {
    cx: &'a Context,
    circuit: &'a Circuit,
    table: Table<'a>,
}

#[derive(Template)]
#[template(path = "circuit/table.html")]
pub struct Table<'a> {
    cx: &'a Context,
    circuit: &'a Circuit,
    /// Its line among the categories, counted from 0.
    category: Option<usize>,
    lines: Vec<CircuitLine>,
}

impl HtmlSafe for Table<'_> {}

impl CircuitStop {
    /// `× 1.5`, or nothing for the usual weight.
    fn factor(&self) -> String {
        if self.terms.weight == 100 { String::new() } else { format!("× {}", f64::from(self.terms.weight) / 100.0) }
    }

    fn status(&self) -> Option<Message> {
        match self.state {
            StopState::ToCome => Some(msg!("circuit-to-come")),
            StopState::InPlay => Some(msg!("circuit-in-play")),
            StopState::Counted => None,
        }
    }
}

impl<'a> Table<'a> {
    /// For the category that the query names by its number.
    pub fn of(cx: &'a Context, circuit: &'a Circuit) -> Result<Self> {
        let line = |text: &str| {
            text.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < circuit.categories.names().count())
        };
        let category = cx.query.get("category").map(|text| line(text).ok_or(Error::NotFound)).transpose()?;
        Ok(Self { cx, circuit, category, lines: circuit.table(category) })
    }

    fn result<'l>(&self, line: &'l CircuitLine, event: usize) -> Option<&'l ScoredResult> {
        line.results.iter().find(|own| own.result.event == event)
    }

    /// The player's page in the event.
    fn result_path(&self, line: &CircuitLine, scored: &ScoredResult) -> String {
        let (player, result) = (&self.circuit.players[line.player], scored.result);
        let at = player.results.iter().position(|own| (own.event, own.place) == (result.event, result.place));
        let (entry, stage) = player.entries[at.unwrap_or_default()];
        format!("{}/players/{entry}", self.circuit.stops[result.event].competition.stage_path(stage))
    }

    /// What the points were given for.
    fn merit(&self, scored: &ScoredResult) -> Message {
        match (scored.result.place, self.circuit.rules.basis) {
            (None, _) => msg!("standing-disqualified"),
            (Some(place), CircuitBasis::Place) => msg!("circuit-place", n = place),
            (_, CircuitBasis::Wins) => msg!("circuit-wins", wins = scored.result.wins.fraction()),
        }
    }

    fn rules(&self) -> Vec<Message> {
        let rules = &self.circuit.rules;
        let points = match rules.basis {
            CircuitBasis::Place => {
                msg!(
                    "circuit-by-place",
                    points = rules.by_place.iter().map(u16::to_string).collect::<Vec<_>>().join(", ")
                )
            }
            CircuitBasis::Wins => msg!("circuit-by-wins", n = rules.per_win),
        };
        let category = self.category.map(|_| msg!("circuit-category-rule"));
        std::iter::once(points).chain(rules.best.map(|best| msg!("circuit-best", n = best))).chain(category).collect()
    }
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let circuit = &cx.app.circuit(&cx.actor, &slug)?;
        Reply::page(&Page { cx, circuit, table: Table::of(cx, circuit)? })
    })
    .await
}
