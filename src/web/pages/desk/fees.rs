//! What each club or school owes, over all sections.

use std::collections::HashSet;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Event, PlayerId, Restricted, Role, StoredPlayer};
use crate::text::{Message, fold, msg};
use crate::tournament::FeeTotal;
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/fees").get(serve).post(serve));
}

const MOST_NAMED: usize = 20;

#[derive(Template)]
#[template(path = "desk/fees.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    /// Each with the ids of those who have yet to pay, separated by spaces.
    clubs: Vec<(FeeTotal, String)>,
    all: FeeTotal,
    /// Names the players whose class the event does not have.
    unknown_classes: Option<Message>,
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let stages = cx.app.whole_events(&cx.actor, &slug)?.only_for(Role::Referee)?;
        let event = &stages.first().event;
        let posted = form.posted();
        let ids: Vec<PlayerId> =
            posted.fields.all("paid").flat_map(str::split_whitespace).flat_map(str::parse).collect();
        if form.submit(|| cx.app.set_all_paid(&cx.actor, &slug, &ids))?.is_some() {
            return Ok(Reply::notice(&format!("{}/desk/fees", event.access.competition.path()), "saved"));
        }
        let mut seen = HashSet::new();
        let owes =
            |own: &&StoredPlayer| own.attendance.paid || (!own.attendance.waiting && own.player.left_after != Some(0));
        let players = stages.0.iter().flat_map(|whole| &whole.players).filter(owes);
        let players: Vec<_> = players.filter(|own| seen.insert(own.seat.player)).collect();
        let rules = &event.access.competition.listing.entry;
        let (mut clubs, all) = rules.fee_totals(players.iter().map(|own| (&own.player, own.attendance.paid)));
        clubs.sort_by_cached_key(|total| cx.locale.name_order(&total.club));
        let unpaid: Vec<_> = players
            .iter()
            .filter(|own| !own.attendance.paid)
            .map(|own| (fold(&own.player.club), own.seat.player))
            .collect();
        let with_unpaid = |total: FeeTotal| {
            let club = fold(&total.club);
            let ids: Vec<_> = unpaid.iter().filter(|(own, _)| *own == club).map(|(_, id)| id.to_string()).collect();
            (total, ids.join(" "))
        };
        let unknown =
            players.iter().filter(|own| !rules.fee_classes.is_empty() && rules.class_of(&own.player).is_none());
        let unknown =
            unknown.map(|own| msg!("told-details", subject = own.player.name(), details = own.player.fee_class));
        form.reply(&Page {
            cx: &cx.in_sections("/desk/fees"),
            event,
            form: &form,
            clubs: clubs.into_iter().map(with_unpaid).collect(),
            all,
            unknown_classes: Message::list(unknown, MOST_NAMED)
                .map(|names| msg!("warning-unknown-fee-class", names = names)),
        })
    })
    .await
}
