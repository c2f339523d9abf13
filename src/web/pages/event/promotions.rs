//! The rules of promotion, and who is promoted to which grade, over all sections.

use actix_web::middleware::from_fn;
use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Error, Event, Promoted, WholeEvents, fingerprint};
use crate::exchange::Target;
use crate::text::{Message, msg};
use crate::tournament::Prize;
use crate::web::extract::Context;
use crate::web::form::{Form, prize_form};
use crate::web::middleware::cache;
use crate::web::queues::Queue;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/promotions").get(serve).post(serve).wrap(from_fn(cache::share)))
        .service(resource("/promotions/xlsx").get(download));
}

const MOST_SECTIONS_NAMED: usize = 8;

#[derive(Template)]
#[template(path = "event/promotions.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    rules: Vec<Rule<'a>>,
    promoted: Vec<Promoted<'a>>,
    has_sections: bool,
    is_finished: bool,
}

struct Rule<'a> {
    prize: &'a Prize,
    key: i64,
    /// The sections that have it, unless all do.
    only_in: Option<Message>,
}

fn rules(stages: &WholeEvents) -> Vec<Rule<'_>> {
    let mut rules = Vec::<Rule>::new();
    for prize in stages.0.iter().flat_map(|whole| &whole.event.settings().prizes.list) {
        if prize.promotes_by().is_some() && rules.iter().all(|rule| rule.prize != prize) {
            let holders: Vec<_> =
                stages.0.iter().filter(|own| own.event.settings().prizes.list.contains(prize)).collect();
            let names = Message::list(holders.iter().map(|own| own.event.outline.name()), MOST_SECTIONS_NAMED);
            let only_in = names.filter(|_| holders.len() < stages.sections().len());
            rules.push(Rule { prize, key: fingerprint(prize), only_in });
        }
    }
    rules
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let stages = cx.app.whole_events(&cx.actor, &slug)?;
        let event = &stages.first().event;
        event.access.require_to_see_prizes()?;
        let rules = rules(&stages);
        let new = prize_form::bind_promotion(&mut form);
        let dropped = form.posted().fields.parsed::<i64>("drop");
        let act = || match dropped.map(|key| rules.iter().find(|rule| rule.key == key)) {
            None => cx.app.add_promotion(&cx.actor, &slug, &new),
            Some(Some(rule)) => cx.app.remove_promotion(&cx.actor, &slug, rule.prize),
            Some(None) => Err(Error::Conflict(msg!("error-prizes-changed"))),
        };
        if form.submit(act)?.is_some() {
            return Ok(Reply::notice(&format!("{}/prizes/promotions", event.access.competition.path()), "saved"));
        }
        form.reply(&Page {
            cx: &cx.in_sections("/prizes/promotions"),
            event,
            form: &form,
            rules,
            promoted: stages.promoted(),
            has_sections: stages.are_several(),
            is_finished: event.access.competition.listing.finalised || stages.are_finished(),
        })
    })
    .await
}

async fn download(cx: Context, slug: Path<String>) -> Response {
    cx.queued(Queue::Files)
        .block(move |cx| {
            let bytes = cx.app.promotions_workbook(&cx.actor, &slug, cx.locale)?;
            let name = format!("{}-promotions.xlsx", cx.access(&slug)?.competition.address().replace('.', "-"));
            Ok(Reply::download(Target::Workbook.file_type().1, &name, bytes))
        })
        .await
}
