//! The rating lists that serve an event, and refreshing its players from one.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;
use serde_json::json;

use crate::app::{Error, Event, PlayerId, Restricted, Result, StoredList};
use crate::exchange::office::Office;
use crate::exchange::rating_list::Refresh;
use crate::text::{Keyword, Message, day, msg};
use crate::tournament::Player;
use crate::web::extract::{Context, OfficePath, Uploads};
use crate::web::form::{Form, player_form};
use crate::web::pages::player_list::changes;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(resource("/suggestions").get(suggestions))
        .service(resource("/ratings").get(serve).post(serve).app_data(Uploads(crate::exchange::MAX_BYTES)))
        .service(resource("/ratings/{office}").get(refresh).post(refresh))
        .service(resource("/ratings/{office}/remove").post(remove));
}

#[derive(Template)]
#[template(path = "event/ratings.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    /// Each with how many of its lines were left out, and the first of them.
    lists: Vec<((usize, Vec<Message>), StoredList)>,
}

#[derive(Template)]
#[template(path = "event/refresh.html")]
struct RefreshPage<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    office: Office,
    /// Each player's name and what changes. Those found only by name have the id to confirm.
    rows: Vec<(Option<PlayerId>, String, String)>,
    missing: Vec<String>,
}

impl Page<'_> {
    fn describe(&self, list: &StoredList) -> Message {
        msg!("rating-list-size", names = list.names, day = day(list.loaded_at.date()))
    }

    fn is_own(&self, list: &StoredList) -> bool {
        self.cx.actor.account().is_some_and(|account| account.id == list.account)
    }
}

fn directed(cx: &Context, slug: &str) -> Result<(Event, String)> {
    let event = cx.event(slug)?.directed()?;
    let path = event.access.competition.players_path();
    Ok((event, path))
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let (event, path) = directed(cx, &slug)?;
        let upload = form.file("rating_list", "");
        match form.submit(|| {
            upload
                .ok_or(Error::NotFound)
                .and_then(|file| cx.app.load_rating_list(&cx.actor, &file.file_name, &file.bytes))
        })? {
            Some(list) => Ok(Reply::notice(&format!("{path}/ratings"), "list-loaded").about(list.players.len())),
            None => {
                let with_skipped = |list| Ok((cx.app.skipped_lines(&list)?, list));
                let lists = cx.app.rating_lists(&event)?.into_iter().map(with_skipped).collect::<Result<_>>()?;
                form.reply(&Page { cx, event: &event, form: &form, lists })
            }
        }
    })
    .await
}

async fn remove(cx: Context, params: Path<OfficePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, _| {
        let (_, path) = directed(cx, &params.slug)?;
        cx.app.remove_rating_list(&cx.actor, params.office)?;
        Ok(Reply::notice(&format!("{path}/ratings"), "saved"))
    })
    .await
}

async fn refresh(cx: Context, params: Path<OfficePath>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        let (event, path) = directed(cx, &params.slug)?;
        let office = params.office;
        let confirmed: Vec<_> = posted.fields.all_parsed("player");
        if let Some(changed) = form.submit(|| cx.app.refresh_ratings(&cx.actor, &params.slug, office, &confirmed))? {
            return Ok(Reply::notice(&path, "refreshed").about(changed));
        }
        let mut rows = Vec::new();
        let mut missing = Vec::new();
        for (stored, refresh) in cx.app.preview_refresh(&cx.actor, &params.slug, office)? {
            match refresh {
                Refresh::Changed(new) => rows.push((None, stored.player.name(), changes(&stored.player, &new))),
                Refresh::Likely(new, home) => {
                    let own = &stored.player;
                    let name = format!(
                        "{} {} {}",
                        own.name(),
                        own.rank.map(|rank| cx.rank(rank)).unwrap_or_default(),
                        own.club
                    );
                    let listed = (!home.is_empty()).then(|| cx.t("refresh-listed-as").with("home", home).to_string());
                    let words: Vec<_> = listed.into_iter().chain([changes(own, &new)]).collect();
                    rows.push((Some(stored.seat.player), name, words.join(" · ")))
                }
                Refresh::Missing => missing.push(stored.player.name()),
                Refresh::Same => {}
            }
        }
        form.reply(&RefreshPage { cx, event: &event, form: &form, office, rows, missing })
    })
    .await
}

/// For the script that completes a name: each suggestion is the values of a form's fields.
async fn suggestions(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| {
        let typed = cx.query.get("q").unwrap_or_default();
        let values = |mut player: Player, more: [(&str, String); 2]| {
            let mut fields = cx.blank_form();
            player_form::bind_person(&mut fields, &mut player);
            player_form::bind_ids(&mut fields, &mut player);
            fields.optional_number("born", &mut player.born, Player::BORN);
            let mut values = fields.values();
            values.extend(more.map(|(name, value)| (name.to_owned(), value.into())));
            values
        };
        // The public form has no field for a person, since only the staff can say who someone is.
        let is_for_staff = cx.query.is_set("people") && cx.access(&slug)?.is_director();
        let people = if is_for_staff { cx.app.suggest_people(&cx.actor, &slug, typed)? } else { Vec::new() };
        let known = people.into_iter().map(|(person, player)| {
            values(player, [("person", person.id.to_string()), ("source", person.last_played(cx))])
        });
        let listed = cx.app.complete_name(&cx.actor, &slug, typed)?.into_iter().map(|(office, player)| {
            values(player, [("office", office.key().to_owned()), ("source", office.key().to_uppercase())])
        });
        Reply::json(&json!({ "items": known.chain(listed).collect::<Vec<_>>(), "next": null }))
    })
    .await
}
