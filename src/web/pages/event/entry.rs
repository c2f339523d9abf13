//! The public entry form.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{EntryRequest, Event, OwnChoice};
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
    /// Who the reader would enter as, with one tap.
    known: Option<&'a Player>,
    /// The key of the link that the entry is to join.
    key: Option<&'a str>,
}

/// `player` is what the fields start as.
fn bind(form: &mut Form, event: &Event, mut player: Player, offers_own: bool) -> EntryRequest {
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
    player_form::bind_handle(form, &mut player, settings);
    form.line("contact", &mut contact.address, Contact::LONGEST_ANSWER);
    if settings.is_played_remotely() {
        let mut is_shared = false;
        form.check("shares_contact", &mut is_shared);
        contact.shared = if is_shared { contact.address.clone() } else { String::new() };
    }
    for (n, question) in (1..).zip(&event.access.competition.listing.entry.questions) {
        let mut answer = String::new();
        form.line(&format!("answer_{n}"), &mut answer, Contact::LONGEST_ANSWER).label(Message::plain(question));
        contact.answers.extend((!answer.is_empty()).then(|| (question.clone(), answer)));
    }
    let mut is_own = false;
    if offers_own {
        form.check("is_own", &mut is_own);
    }
    player_form::bind_ids(form, &mut player);
    form.section("alias");
    form.line("alias", &mut player.alias, Player::TEXT_LENGTH);
    EntryRequest { player, contact, is_own }
}

async fn serve(cx: Context, slug: Path<String>, Client(client): Client, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let event = cx.event(&slug)?;
        let key = cx.query.get("with");
        let choice = if key.is_none() { cx.app.own_choice(&cx.actor, &event)? } else { OwnChoice::Nothing };
        let known = if let OwnChoice::Repeat(player) = &choice { Some(&**player) } else { None };
        // One tap sends no name, so the fields keep the values of the account's last entry.
        let start = known.filter(|_| form.sent("as_before").is_some()).cloned().unwrap_or_default();
        let application = bind(&mut form, &event, start, !matches!(choice, OwnChoice::Nothing));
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
            known,
            key,
        })
    })
    .await
}
