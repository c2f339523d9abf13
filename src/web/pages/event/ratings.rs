//! The rating lists that serve an event, and refreshing its players from one.

use askama::Template;

use crate::app::{Error, Event, Result};
use crate::exchange::office::Office;
use crate::exchange::rating_list::Refresh;
use crate::store::PlayerId;
use crate::store::rating_lists::StoredList;
use crate::text::{Keyword, Message, day, msg};
use crate::web::form::Form;
use crate::web::pages::player_list::changes;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

#[derive(Template)]
#[template(path = "event/ratings.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    lists: Vec<StoredList>,
}

#[derive(Template)]
#[template(path = "event/refresh.html")]
struct RefreshPage<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    office: Office,
    /// Each player's name and what changes. Those found only by name have the id to confirm.
    rows: Vec<(Option<PlayerId>, String, String)>,
    missing: Vec<String>,
}

impl Page<'_> {
    fn words(&self, list: &StoredList) -> Message {
        msg!("rating-list-size", names = list.names, day = day(list.loaded_at.date()))
    }

    fn is_own(&self, list: &StoredList) -> bool {
        self.cx.actor.account().is_some_and(|account| account.id == list.account)
    }
}

fn directed(cx: &Request) -> Result<(Event, String)> {
    let event = cx.event()?.directed()?;
    let path = event.access.competition.players_path();
    Ok((event, path))
}

pub fn office(cx: &Request) -> Result<Office> {
    cx.text_param("office").and_then(Office::from_key).ok_or(Error::NotFound)
}

pub fn form(cx: &Request) -> Result<Reply> {
    let ((event, path), mut form) = (directed(cx)?, cx.form());
    let upload = form.file("rating_list", cx, "");
    match form.submit(|| {
        upload.ok_or(Error::NotFound).and_then(|file| cx.app.load_rating_list(&cx.actor, &file.file_name, &file.bytes))
    })? {
        Some((_, names)) => Ok(Reply::notice(&format!("{path}/ratings"), &format!("list-loaded&count={names}"))),
        None => form.reply(&Page { cx, event: &event, form: &form, lists: cx.app.rating_lists(&event)? }),
    }
}

pub fn remove(cx: &Request) -> Result<Reply> {
    let (_, path) = directed(cx)?;
    cx.app.remove_rating_list(&cx.actor, office(cx)?)?;
    Ok(Reply::notice(&format!("{path}/ratings"), "saved"))
}

pub fn refresh(cx: &Request) -> Result<Reply> {
    let ((event, path), mut form, office) = (directed(cx)?, cx.form(), office(cx)?);
    let confirmed: Vec<_> = cx.body.fields.all_parsed("player");
    if let Some(changed) = form.submit(|| cx.app.refresh_ratings(&cx.actor, cx.slug(), office, &confirmed))? {
        return Ok(Reply::notice(&path, &format!("refreshed&count={changed}")));
    }
    let (mut rows, mut missing) = (Vec::new(), Vec::new());
    for (stored, refresh) in cx.app.preview_refresh(&cx.actor, cx.slug(), office)? {
        match refresh {
            Refresh::Changed(new) => rows.push((None, stored.player.name(), changes(&stored.player, &new))),
            Refresh::Likely(new, home) => {
                let own = &stored.player;
                let name =
                    format!("{} {} {}", own.name(), own.rank.map(|rank| cx.rank(rank)).unwrap_or_default(), own.club);
                let listed = (!home.is_empty()).then(|| cx.t("refresh-listed-as").with("home", home).to_string());
                let words: Vec<_> = listed.into_iter().chain([changes(own, &new)]).collect();
                rows.push((Some(stored.seat.player), name, words.join(" · ")))
            }
            Refresh::Missing => missing.push(stored.player.name()),
            Refresh::Same => {}
        }
    }
    form.reply(&RefreshPage { cx, event: &event, form: &form, office, rows, missing })
}

/// For the script that completes a name: each suggestion is the values of a form's fields.
pub fn suggestions(cx: &Request) -> Result<Reply> {
    Reply::json(&crate::web::api::rating_lists::complete(cx)?)
}
