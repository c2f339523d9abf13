//! The public entry form.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{EntryRequest, Event};
use crate::text::Message;
use crate::tournament::{Contact, Lineup, Player, PrizeBasis};
use crate::web::extract::{Client, Context};
use crate::web::form::{Form, player_form};
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("").get(serve).post(serve));
}

#[derive(Template)]
#[template(path = "event/entry.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    places_left: Option<usize>,
    has_lists: bool,
    /// The key of the link that the entry is to join.
    key: Option<&'a str>,
}

fn bind(form: &mut Form, event: &Event) -> EntryRequest {
    let mut player = Player::default();
    let mut contact = Contact::default();
    let settings = event.settings();
    player_form::bind_person(form, &mut player);
    if settings.teams.lineup != Lineup::Singles {
        form.line("team", &mut player.team, Player::TEXT_LENGTH);
    }
    if settings.prizes.list.iter().any(|prize| matches!(prize.merit, PrizeBasis::BornFrom(_))) {
        form.optional_number("born", &mut player.born, Player::BORN);
    }
    let rules = &event.access.competition.listing.entry;
    // Someone who chooses the first class keeps it by name, even if the classes are put in another order.
    player.fee_class = rules.class_of(&player).map(|class| class.name.clone()).unwrap_or_default();
    player_form::bind_fee_class(form, &mut player, rules);
    form.line("contact", &mut contact.address, Contact::LONGEST_ANSWER);
    for (n, question) in (1..).zip(&event.access.competition.listing.entry.questions) {
        let mut answer = String::new();
        form.line(&format!("answer_{n}"), &mut answer, Contact::LONGEST_ANSWER).label(Message::plain(question));
        contact.answers.extend((!answer.is_empty()).then(|| (question.clone(), answer)));
    }
    player_form::bind_ids(form, &mut player);
    form.section("alias");
    form.line("alias", &mut player.alias, Player::TEXT_LENGTH);
    EntryRequest { player, contact }
}

async fn serve(cx: Context, slug: Path<String>, Client(client): Client, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.event(&slug)?;
        let key = cx.query.get("with");
        let application = bind(&mut form, &event);
        let apply = || cx.app.count_entry(client).and_then(|()| cx.app.apply(&cx.actor, &slug, key, &application));
        if let Some(key) = form.submit(apply)? {
            return Ok(Reply::notice(&paths::own_page(&key), "entered"));
        }
        let places_left = cx.app.places_left(&event)?;
        form.reply(&Page {
            cx,
            event: &event,
            form: &form,
            places_left,
            has_lists: !cx.app.rating_lists(&event)?.is_empty(),
            key,
        })
    })
    .await
}
