//! The desk's work: entry, the timetable, announcements and contacts.

use actix_web::web::Path;
use actix_web::{delete, get, patch, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::{Json, NoBody};
use super::paging::{Page, Paging};
use super::settings::{form_of, settings_body};
use super::shared::remark;
use crate::app::{PlayerId, Restricted, Result, fingerprint};
use crate::tournament::{EntryRules, Timetable};
use crate::web::extract::{Context, ItemPath, PlayerPath};
use crate::web::form::{Form, desk_form};

const TAG: &str = "The desk";

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(entry)
        .service(set_entry)
        .service(timetable)
        .service(set_timetable)
        .service(announcements)
        .service(announce)
        .service(remove_announcement)
        .service(contacts)
        .service(erase_contacts)
        .service(erase_contact);
}

#[derive(Serialize, ToSchema)]
struct Announcement {
    id: i64,
    made_at: chrono::DateTime<chrono::Utc>,
    words: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Words {
    words: String,
}

#[derive(Serialize, ToSchema)]
struct Contact {
    player: PlayerId,
    address: String,
    /// Each question, with its answer.
    answers: Vec<(String, String)>,
}

settings_body!(EntrySettings, |form| bind_entry(form, 0, &mut EntryRules::default()));
settings_body!(TimetableSettings, |form| bind_timetable(form, &mut Timetable::default(), 5));

fn bind_entry(form: &mut Form, version: i64, rules: &mut EntryRules) -> i64 {
    desk_form::bind_entry_rules(form, rules);
    form.version(version)
}

fn entry_values(cx: &Context, slug: &str) -> Result<EntrySettings> {
    let mut own = cx.event(slug)?.directed()?.access.competition;
    Ok(EntrySettings(form_of(|form| bind_entry(form, own.version, &mut own.listing.entry)).values()))
}

fn bind_timetable(form: &mut Form, own: &mut Timetable, rounds: usize) -> i64 {
    let seen = form.version(fingerprint(own));
    desk_form::bind_timetable(form, own, rounds);
    seen
}

fn timetable_values(cx: &Context, slug: &str) -> Result<TimetableSettings> {
    let mut own = cx.app.shared_settings(&cx.whole_event(slug)?.event)?;
    Ok(TimetableSettings(form_of(|form| bind_timetable(form, &mut own.timetable, own.rounds)).values()))
}

/// How players enter and check in
#[utoipa::path(tag = TAG, responses((status = OK, body = EntrySettings)))]
#[get("/entry")]
async fn entry(cx: Context, slug: Path<String>) -> Answer<EntrySettings> {
    cx.answer(move |cx| entry_values(cx, &slug)).await
}

/// Change that
#[utoipa::path(tag = TAG, responses((status = OK, body = EntrySettings)))]
#[patch("/entry")]
async fn set_entry(cx: Context, slug: Path<String>, Json(sent): Json<EntrySettings>) -> Answer<EntrySettings> {
    cx.answer(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let mut own = cx.event(&slug)?.directed()?.access.competition;
        let version = bind_entry(&mut form, own.version, &mut own.listing.entry);
        form.accept()?;
        cx.app.set_entry_rules(&cx.actor, &slug, version, own.listing.entry).and_then(|()| entry_values(cx, &slug))
    })
    .await
}

/// Its timetable, with a start_N and a play_by_N for each round
#[utoipa::path(tag = TAG, responses((status = OK, body = TimetableSettings)))]
#[get("/timetable")]
async fn timetable(cx: Context, slug: Path<String>) -> Answer<TimetableSettings> {
    cx.answer(move |cx| timetable_values(cx, &slug)).await
}

/// Change that. A start is a local time, such as 2026-05-01T10:00
#[utoipa::path(tag = TAG, responses((status = OK, body = TimetableSettings)))]
#[patch("/timetable")]
async fn set_timetable(
    cx: Context,
    slug: Path<String>,
    Json(sent): Json<TimetableSettings>,
) -> Answer<TimetableSettings> {
    cx.answer(move |cx| {
        let mut form = Form::from_json(cx.locale, sent.0)?;
        let mut own = cx.app.shared_settings(&cx.whole_event(&slug)?.directed()?.event)?;
        let seen = bind_timetable(&mut form, &mut own.timetable, own.rounds);
        form.accept()?;
        cx.app.set_timetable(&cx.actor, &slug, seen, own.timetable).and_then(|()| timetable_values(cx, &slug))
    })
    .await
}

/// The last 20 announcements, newest first
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<Announcement>)))]
#[get("/announcements")]
async fn announcements(cx: Context, slug: Path<String>) -> Answer<Page<Announcement>> {
    cx.answer(move |cx| {
        let all = cx.app.announcements(&cx.event(&slug)?.access)?;
        Page::of(
            cx,
            all.into_iter().map(|own| Announcement { id: own.id, made_at: own.made_at.and_utc(), words: own.words }),
        )
    })
    .await
}

/// Announce something
#[utoipa::path(tag = TAG)]
#[post("/announcements")]
async fn announce(cx: Context, slug: Path<String>, Json(sent): Json<Words>) -> Done {
    cx.act(move |cx| cx.app.announce(&cx.actor, &slug, &remark("words", &sent.words)?)).await
}

/// Take one down
#[utoipa::path(tag = TAG)]
#[delete("/announcements/{id}")]
async fn remove_announcement(cx: Context, params: Path<ItemPath>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.remove_announcement(&cx.actor, &params.slug, params.id)).await
}

/// The entrants' contact details and answers
#[utoipa::path(tag = TAG, params(Paging), responses((status = OK, body = Page<Contact>)))]
#[get("/contacts")]
async fn contacts(cx: Context, slug: Path<String>) -> Answer<Page<Contact>> {
    cx.answer(move |cx| {
        cx.event(&slug)?.directed()?;
        let all: std::collections::BTreeMap<_, _> = cx.app.contacts(&cx.actor, &slug)?.into_iter().collect();
        Page::of(
            cx,
            all.into_iter().map(|(player, own)| Contact { player, address: own.address, answers: own.answers }),
        )
    })
    .await
}

/// Erase them all
#[utoipa::path(tag = TAG)]
#[delete("/contacts")]
async fn erase_contacts(cx: Context, slug: Path<String>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.erase_contacts(&cx.actor, &slug, None)).await
}

/// Erase one player's
#[utoipa::path(tag = TAG)]
#[delete("/contacts/{id}")]
async fn erase_contact(cx: Context, params: Path<PlayerPath>, _: NoBody) -> Done {
    cx.act(move |cx| cx.app.erase_contacts(&cx.actor, &params.slug, Some(params.id))).await
}
