//! What goes on paper, for all sections in one run. It shows what the public sees, so no draft and no name behind an
//! alias.

mod cards;
mod certificates;
mod round;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use cards::Cards;
use certificates::Certificates;
use round::RoundPaper;
use serde::Deserialize;

use crate::app::{Error, Event, Restricted, Result, Role, WholeEvent, WholeEvents, now};
use crate::text::{Keyword, Message, keywords, msg};
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/paper/{paper}").get(show).post(with_links));
}

keywords! {
    Paper, "paper" {
        Tables = "tables",
        Names = "names",
        Slips = "slips",
        Wall = "wall",
        Cards = "cards",
        Certificates = "certificates",
    }
}

#[derive(Deserialize)]
struct PaperPath {
    slug: String,
    paper: Paper,
}

#[derive(Template)]
#[template(path = "desk/paper/page.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    paper: Paper,
    /// The last round that is published, and the one that is printed. Over several stages they count through the event.
    last_round: usize,
    round: Option<usize>,
    rounds: Vec<RoundPaper<'a>>,
    cards: Option<Cards<'a>>,
    certificates: Option<Certificates<'a>>,
}

/// When a sheet was printed, and from which version of the event, so that an old one can be told.
fn stamp(event: &Event) -> Message {
    let competition = &event.access.competition;
    msg!("stamp", when = competition.listing.details.moment(&now()), version = competition.public_revision)
}

fn rounds_before(stages: &WholeEvents, whole: &WholeEvent) -> usize {
    if stages.are_several() { whole.event.outline.rounds_before } else { 0 }
}

/// Each stage that has the round that is asked for, or else each that is being played, with its own number.
fn rounds_to_print(stages: &WholeEvents, asked: Option<usize>) -> Vec<(&WholeEvent, usize)> {
    let Some(asked) = asked else {
        return stages.current().into_iter().map(|whole| (whole, whole.current().max(1))).collect();
    };
    let own = |whole| Some((whole, asked.checked_sub(rounds_before(stages, whole))?));
    stages.0.iter().filter_map(own).filter(|(whole, own)| (1..=whole.event.published()).contains(own)).collect()
}

fn page(cx: &Context, PaperPath { slug, paper }: &PaperPath, adds_links: bool) -> Result<Reply> {
    let paper = *paper;
    let event = cx.event(slug)?.only_for(Role::Referee)?;
    let stages = cx.app.public_events(&cx.actor, slug)?;
    let last_round =
        stages.0.iter().map(|whole| rounds_before(&stages, whole) + whole.event.published()).max().unwrap_or(0);
    let asked = cx.query.parsed("round").filter(|round| (1..=last_round).contains(round) && paper <= Paper::Slips);
    let printed = rounds_to_print(&stages, asked);
    let mut numbers = printed.iter().map(|&(whole, own)| rounds_before(&stages, whole) + own);
    let round = numbers.next().filter(|first| numbers.all(|other| other == *first));
    let slip_keys = (paper == Paper::Slips).then(|| cx.app.slip_keys(&cx.actor, slug)).transpose()?;
    let rounds = printed.into_iter().filter(|_| paper <= Paper::Wall);
    let mut rounds: Vec<_> =
        rounds.map(|(whole, own)| RoundPaper::of(cx, whole, own, paper, slip_keys.as_ref())).collect();
    if paper == Paper::Slips {
        // A slip's code opens its game, so a referee gets only those of their own tables.
        rounds.iter_mut().for_each(|own| own.sheet.games.retain(|row| event.access.looks_after(row.stored.game.table)));
    }
    Reply::page(&Page {
        cx: &cx.in_sections(format!("/desk/paper/{}", paper.key())),
        event: &event,
        paper,
        last_round,
        round,
        rounds,
        cards: (paper == Paper::Cards).then(|| Cards::of(cx, &stages, adds_links)).transpose()?,
        certificates: (paper == Paper::Certificates).then(|| Certificates::of(cx, &event)).transpose()?,
    })
}

async fn show(cx: Context, params: Path<PaperPath>) -> Response {
    cx.block(move |cx| page(cx, &params, false)).await
}

/// The cards, each with a new private link. Only a link's hash is kept, so they can be shown only this once.
async fn with_links(cx: Context, params: Path<PaperPath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        cx.access(&params.slug)?.require(Role::Referee)?;
        if params.paper == Paper::Cards { page(cx, &params, true) } else { Err(Error::NotFound) }
    })
    .await
}
