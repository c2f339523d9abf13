//! The desk's work: entry, the timetable, announcements and contacts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::operation::{Done, Nothing, Operation, Values, get, write};
use super::paging::{Page, list};
use super::shared::remark;
use crate::app::{Result, fingerprint};
use crate::store::PlayerId;
use crate::tournament::{EntryRules, Timetable};
use crate::web::form::Form;
use crate::web::pages::desk::{entry_rules, timetable};
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Patch, Post};
use crate::web::subject::Subject;

#[derive(Serialize, JsonSchema)]
struct Announcement {
    id: i64,
    made_at: chrono::DateTime<chrono::Utc>,
    words: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Words {
    words: String,
}

#[derive(Serialize, JsonSchema)]
struct Contact {
    player: PlayerId,
    address: String,
    /// Each question, with its answer.
    answers: Vec<(String, String)>,
}

pub fn operations() -> Vec<Operation> {
    let entry: fn(&mut Form) = |form| _ = bind_entry(form, 0, &mut EntryRules::default());
    let times: fn(&mut Form) = |form| _ = bind_timetable(form, &mut Timetable::default(), 5);
    vec![
        get("/events/{slug}/entry", "How players enter and check in", entry_values).fields(entry),
        write(Patch, "/events/{slug}/entry", "Change that", set_entry).fields(entry),
        get("/events/{slug}/timetable", "Its timetable, with a start_N for each round", timetable_values).fields(times),
        write(
            Patch,
            "/events/{slug}/timetable",
            "Change that. A start is a local time, such as 2026-05-01T10:00",
            set_timetable,
        )
        .fields(times),
        list("/events/{slug}/announcements", "The last 20 announcements, newest first", announcements),
        write(Post, "/events/{slug}/announcements", "Announce something", |cx, Words { words }| {
            cx.app.announce(&cx.actor, cx.slug(), &remark("words", &words)?).map(|()| Done)
        }),
        write(Delete, "/events/{slug}/announcements/{id}", "Take one down", |cx, Nothing| {
            cx.app.take_down(&cx.actor, cx.slug(), cx.param("id")?).map(|()| Done)
        }),
        list("/events/{slug}/contacts", "The entrants' contact details and answers", contacts),
        write(Delete, "/events/{slug}/contacts", "Erase them all", |cx, Nothing| {
            cx.app.erase_contacts(&cx.actor, cx.slug(), None).map(|()| Done)
        }),
        write(Delete, "/events/{slug}/contacts/{id}", "Erase one player's", |cx, Nothing| {
            cx.app.erase_contacts(&cx.actor, cx.slug(), Some(cx.param("id")?)).map(|()| Done)
        }),
    ]
}

fn bind_entry(form: &mut Form, version: i64, rules: &mut EntryRules) -> i64 {
    entry_rules::bind(form, rules);
    form.version(version)
}

fn entry_values(cx: &Request) -> Result<Values> {
    let mut own = cx.event()?.directed()?.access.competition;
    Ok(Values::of(|form| bind_entry(form, own.version, &mut own.listing.entry)))
}

fn set_entry(cx: &Request, mut form: Form) -> Result<Values> {
    let mut own = cx.event()?.directed()?.access.competition;
    let version = bind_entry(&mut form, own.version, &mut own.listing.entry);
    form.accept()?;
    cx.app.set_entry_rules(&cx.actor, cx.slug(), version, own.listing.entry).and_then(|()| entry_values(cx))
}

fn bind_timetable(form: &mut Form, own: &mut Timetable, rounds: usize) -> i64 {
    let seen = form.version(fingerprint(own));
    timetable::bind(form, own, rounds);
    seen
}

fn timetable_values(cx: &Request) -> Result<Values> {
    let mut own = cx.whole_event()?.event.stage.settings;
    Ok(Values::of(|form| bind_timetable(form, &mut own.timetable, own.rounds)))
}

fn set_timetable(cx: &Request, mut form: Form) -> Result<Values> {
    let mut own = cx.whole_event()?.directed()?.event.stage.settings;
    let seen = bind_timetable(&mut form, &mut own.timetable, own.rounds);
    form.accept()?;
    cx.app.set_timetable(&cx.actor, cx.slug(), seen, own.timetable).and_then(|()| timetable_values(cx))
}

fn announcements(cx: &Request) -> Result<Page<Announcement>> {
    let all = cx.app.announcements(&cx.event()?.access)?;
    Page::of(
        cx,
        all.into_iter().map(|own| Announcement { id: own.id, made_at: own.made_at.and_utc(), words: own.words }),
    )
}

fn contacts(cx: &Request) -> Result<Page<Contact>> {
    cx.event()?.directed()?;
    let all: std::collections::BTreeMap<_, _> = cx.app.contacts(&cx.actor, cx.slug())?.into_iter().collect();
    Page::of(cx, all.into_iter().map(|(player, own)| Contact { player, address: own.address, answers: own.answers }))
}
