//! The desk's work: entry, the timetable, announcements, wishes, prizes, contacts and the journal.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::operation::{Done, Nothing, Operation, Values, get, write};
use super::paging::{Page, list, number_in_query};
use super::shared::remark;
use crate::app::{Error, Result, fingerprint};
use crate::store::PlayerId;
use crate::tournament::{EntryRules, Standings, Timetable, Wish};
use crate::web::form::Form;
use crate::web::pages::desk::{entry_rules, timetable};
use crate::web::pages::event::prizes;
use crate::web::request::Request;
use crate::web::route::Verb::{Delete, Patch, Post};
use crate::web::subject::Subject;

type Time = chrono::DateTime<chrono::Utc>;

#[derive(Serialize, JsonSchema)]
struct Announcement {
    id: i64,
    made_at: Time,
    words: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Words {
    words: String,
}

#[derive(Serialize, JsonSchema)]
struct StandingWish {
    id: i64,
    wish: Wish<PlayerId>,
}

#[derive(Serialize, JsonSchema)]
struct Award {
    /// Its place in the list, from 1.
    number: usize,
    title: String,
    /// Each one's place among them, and name.
    winners: Vec<(usize, String)>,
}

#[derive(Serialize, JsonSchema)]
struct Contact {
    player: PlayerId,
    address: String,
    /// Each question, with its answer.
    answers: Vec<(String, String)>,
}

#[derive(Serialize, JsonSchema)]
struct Journal {
    /// Newest first.
    items: Vec<Step>,
    next: Option<String>,
}

#[derive(Serialize, JsonSchema)]
struct Step {
    revision: i64,
    made_at: Time,
    who: Option<String>,
    words: String,
    reason: Option<String>,
    undone: bool,
    can_undo: bool,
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
        list("/events/{slug}/wishes", "What is asked of the pairing", wishes),
        write(
            Post,
            "/events/{slug}/wishes",
            "Keep players apart, pin a game or a bye, fix a table, or name a stand-by",
            |cx, wish: Wish<PlayerId>| cx.app.add_wish(&cx.actor, cx.slug(), &wish).map(|()| Done),
        ),
        write(Delete, "/events/{slug}/wishes/{id}", "Drop a wish", |cx, Nothing| {
            cx.app.drop_wish(&cx.actor, cx.slug(), cx.param("id")?).map(|()| Done)
        }),
        list("/events/{slug}/prizes", "Who wins what. For staff only, until the event is finalised", awards),
        write(Post, "/events/{slug}/prizes", "Add a prize", add_prize).fields(|form| drop(prizes::bind(form))),
        write(Delete, "/events/{slug}/prizes/{n}", "Drop a prize", drop_prize),
        list("/events/{slug}/contacts", "The entrants' contact details and answers", contacts),
        write(Delete, "/events/{slug}/contacts", "Erase them all", |cx, Nothing| {
            cx.app.erase_contacts(&cx.actor, cx.slug(), None).map(|()| Done)
        }),
        write(Delete, "/events/{slug}/contacts/{id}", "Erase one player's", |cx, Nothing| {
            cx.app.erase_contacts(&cx.actor, cx.slug(), Some(cx.param("id")?)).map(|()| Done)
        }),
        get("/events/{slug}/journal", "Who changed what", journal).query(
            "from",
            "integer",
            "The revision to go back from",
        ),
        write(Post, "/events/{slug}/journal/{n}/undo", "Undo the step of a revision", |cx, Nothing| {
            cx.app.undo(&cx.actor, cx.slug(), cx.param("n")?).map(|()| Done)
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

fn wishes(cx: &Request) -> Result<Page<StandingWish>> {
    Page::of(cx, cx.whole_event()?.directed()?.wishes.standing.into_iter().map(|(id, wish)| StandingWish { id, wish }))
}

fn awards(cx: &Request) -> Result<Page<Award>> {
    let whole = cx.whole_event()?;
    whole.event.access.require_to_see_prizes()?;
    let awards = whole.event.settings().prizes.award(&Standings::after(whole.paired(), whole.event.published()));
    Page::of(
        cx,
        (1..).zip(awards).map(|(number, own)| Award {
            number,
            title: cx.locale.format(&prizes::title(cx, own.prize)),
            winners: own.winners,
        }),
    )
}

fn add_prize(cx: &Request, mut form: Form) -> Result<Done> {
    let prize = prizes::bind(&mut form);
    form.accept()?;
    cx.app.change_prizes(&cx.actor, cx.slug(), |all| all.list.push(prize)).map(|()| Done)
}

fn drop_prize(cx: &Request, Nothing: Nothing) -> Result<Done> {
    let prize = cx
        .event()?
        .directed()?
        .settings()
        .prizes
        .list
        .get(cx.param::<usize>("n")?.wrapping_sub(1))
        .cloned()
        .ok_or(Error::NotFound)?;
    cx.app.change_prizes(&cx.actor, cx.slug(), |all| all.list.retain(|own| *own != prize)).map(|()| Done)
}

fn contacts(cx: &Request) -> Result<Page<Contact>> {
    cx.event()?.directed()?;
    let all: std::collections::BTreeMap<_, _> = cx.app.contacts(&cx.actor, cx.slug())?.into_iter().collect();
    Page::of(cx, all.into_iter().map(|(player, own)| Contact { player, address: own.address, answers: own.answers }))
}

fn journal(cx: &Request) -> Result<Journal> {
    let (steps, older) = cx.app.journal(
        &cx.actor,
        cx.slug(),
        number_in_query(cx, "from", 0..=u32::MAX as usize)?.map(|from| from as i64),
    )?;
    let step = |told: crate::app::Told| Step {
        revision: told.revision,
        made_at: told.made_at.and_utc(),
        who: told.who,
        words: cx.locale.format(&told.words),
        reason: told.reason,
        undone: told.is_undone,
        can_undo: told.can_undo,
    };
    Ok(Journal {
        items: steps.into_iter().map(step).collect(),
        next: older.map(|older| format!("/api/v1/events/{}/journal?from={older}", cx.slug())),
    })
}
