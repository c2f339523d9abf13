//! Prizes and their rules, finalising, and next year's copy.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use super::cross_table::category_name;
use crate::app::{Error, Event, Kind, find_prize, prize_key};
use crate::text::Message;
use crate::tournament::{Award, Prize, PrizeBasis, Standings, Winner};
use crate::web::extract::Context;
use crate::web::form::{Form, prize_form};
use crate::web::middleware::cache;
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(serve).post(serve).wrap(from_fn(cache::share)));
}

#[derive(Template)]
#[template(path = "event/prizes.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    standings: &'a Standings<'a>,
    awards: Vec<Award<'a>>,
    /// At the event's own address, the other stages with their winners.
    others: Vec<(&'a Event, Standings<'a>, Vec<Award<'a>>)>,
    /// The place in the list of the prize that the form edits. With none, it adds one.
    editing: Option<usize>,
    is_finished: bool,
    shares_club_prizes: bool,
    why_not_to_finalise: Option<Message>,
}

impl Page<'_> {
    fn key(&self, at: &usize) -> i64 {
        prize_key(&self.event.settings().prizes, *at)
    }

    fn has_club_prize(&self) -> bool {
        self.awards.iter().any(|award| award.prize.is_for_clubs())
    }

    fn edits(&self, at: &usize) -> bool {
        self.editing == Some(*at)
    }

    /// Whether the fold for a new prize holds what was typed and refused.
    fn is_adding(&self) -> bool {
        self.form.is_refused() && matches!(self.form.posted().fields.get("do"), Some("add" | "save"))
    }
}

pub fn is_ranked(prize: &Prize) -> bool {
    !matches!(prize.merit, PrizeBasis::Wins(_)) && prize.promotes_by().is_none()
}

pub fn category_of(cx: &Context, standings: &Standings, winner: &Winner) -> Option<Message> {
    category_name(cx, standings, winner.category?)
}

/// Only the staff see the prizes before the event is finalised.
async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        let whole = cx.whole_event(&slug)?;
        let event = &whole.event;
        let app = &cx.app;
        let actor = &cx.actor;
        let slug = &slug;
        event.access.require_to_see_prizes()?;
        let prizes = &event.settings().prizes;
        let edited = cx.query.parsed::<i64>("edit").filter(|_| event.access.can_direct());
        let editing = edited.and_then(|seen| find_prize(prizes, seen));
        let prize = prize_form::bind(&mut form, editing.map(|at| &prizes.list[at]));
        let here = || Reply::notice(&format!("{}/prizes", event.access.competition.path()), "saved");
        let dropped = form.sent("drop").and_then(|seen| seen.parse::<i64>().ok());
        let act = || match (posted.fields.get("do"), dropped) {
            (_, Some(dropped)) => app.replace_prize(actor, slug, dropped, None).map(|()| here()),
            (Some("save"), _) => {
                app.replace_prize(actor, slug, edited.unwrap_or_default(), Some(prize)).map(|()| here())
            }
            (Some("add"), _) => app.change_prizes(actor, slug, |prizes| prizes.list.push(prize)).map(|()| here()),
            (Some(how @ ("one-each" | "many-each")), _) => {
                app.change_prizes(actor, slug, |prizes| prizes.one_each = how == "one-each").map(|()| here())
            }
            (Some(how @ ("finalise" | "reopen")), _) => {
                app.set_finalised(actor, slug, how == "finalise").map(|()| here())
            }
            (Some("copy"), _) => app
                .copy_event(actor, slug)
                .map(|copy| Reply::notice(&format!("{}/settings", paths::competition(Kind::Event, &copy)), "copied")),
            _ => Err(Error::NotFound),
        };
        if let Some(reply) = form.submit(act)? {
            return Ok(reply);
        }
        let standings = &whole.standings();
        let why_not_to_finalise = if event.access.is_director() { app.why_not_to_finalise(event)? } else { None };
        let stages = app.whole_events(actor, &event.access.competition.listing.slug)?;
        let others = stages.0.iter().skip(1).filter(|_| event.stands_for_all()).map(|other| {
            let standings = other.standings();
            let mut awards = stages.awards(other, &standings);
            let is_above = |prize: &Prize| prize.is_for_clubs() && prizes.list.contains(prize);
            awards.retain(|award| !(other.shares_club_prizes() && is_above(award.prize)));
            (&other.event, standings, awards)
        });
        form.reply(&Page {
            cx,
            event,
            form: &form,
            standings,
            awards: stages.awards(&whole, standings),
            others: others.collect(),
            editing,
            is_finished: stages.are_finished(),
            shares_club_prizes: whole.shares_club_prizes(),
            why_not_to_finalise,
        })
    })
    .await
}
