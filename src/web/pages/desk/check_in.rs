//! The desk's list of people: who has come, who has paid, who waits, and their links.

use std::collections::{HashMap, HashSet};

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Attendance, Error, Event, PlayerId, Restricted, Result, Role, StoredPlayer};
use crate::text::{Message, msg, name_matches, name_words};
use crate::tournament::{Contact, Player};
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::pages::qr::Qr;
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/players").get(show).post(submit));
}

/// Over several sections, a longer list is searched by the server, so that the page stays light.
const MOST_ROWS: usize = 240;

#[derive(Template)]
#[template(path = "desk/check_in.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    rows: Vec<Row<'a>>,
    entered: usize,
    present: usize,
    /// How many fit the search, and are not shown. `None` if the list is short enough to need no search.
    unlisted: Option<usize>,
    /// Names whoever was just ticked.
    confirmation: Option<Message>,
    /// A link that was just issued, and whose it is.
    link: Option<(String, String)>,
}

struct Row<'a> {
    stored: &'a StoredPlayer,
    /// The first stage that they are in.
    event: &'a Event,
    contact: Option<&'a Contact>,
    /// Someone else here has the same name, in any order and whatever the accents.
    has_namesake: bool,
    has_link: bool,
    shares_link: bool,
}

fn confirmation(stored: &StoredPlayer) -> Message {
    let words = match stored.attendance {
        Attendance { present: true, waiting: true, .. } => msg!("is-here-but-waiting"),
        Attendance { present: true, .. } => msg!("is-checked-in"),
        _ => msg!("is-not-checked-in"),
    };
    words.with("name", stored.player.name())
}

fn page(cx: &Context, slug: &str, form: Form, issued: Option<String>) -> Result<Reply> {
    let stages = cx.app.whole_events(&cx.actor, slug)?.only_for(Role::Referee)?;
    let event = &stages.first().event;
    let contacts = cx.app.contacts(&cx.actor, slug)?;
    let holders = cx.app.link_holders(&event.access)?;
    let mut seen = HashSet::new();
    let people = stages.0.iter().flat_map(|whole| whole.players.iter().map(|stored| (stored, &whole.event)));
    let people: Vec<_> = people.filter(|(stored, _)| seen.insert(stored.seat.player)).collect();
    let mut names = HashMap::<_, usize>::new();
    people.iter().for_each(|(stored, _)| *names.entry(name_words(&stored.player.name())).or_default() += 1);
    let is_long = stages.are_several() && people.len() > MOST_ROWS;
    let typed = cx.query.get("q").filter(|_| is_long).unwrap_or_default();
    let fits = |player: &Player| name_matches(&format!("{}|{}", player.name(), player.club), typed);
    let rows = people.iter().filter(|(stored, _)| fits(&stored.player)).map(|&(stored, event)| Row {
        stored,
        event,
        contact: contacts.get(&stored.seat.player),
        has_namesake: names[&name_words(&stored.player.name())] > 1,
        has_link: holders.all.contains(&stored.seat.player),
        shares_link: holders.sharing.contains(&stored.seat.player),
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_cached_key(|Row { stored, .. }| {
        (stored.attendance.waiting.then_some(stored.seat.player), cx.locale.name_order(&stored.player.name()))
    });
    let unlisted = is_long.then(|| rows.drain(rows.len().min(MOST_ROWS / 2)..).count());
    let ticked =
        cx.notice_subject().and_then(|id: PlayerId| people.iter().find(|(stored, _)| stored.seat.player == id));
    let link = issued.map(|key| {
        let mut holders: Vec<_> =
            cx.app.own_page(&key)?.entries.iter().map(|entry| entry.stored.player.name()).collect();
        holders.dedup();
        Result::Ok((holders.join(", "), cx.link(&paths::own_page(&key))))
    });
    form.reply(&Page {
        cx: &cx.in_sections("/desk/players"),
        event,
        form: &form,
        rows,
        entered: people.len(),
        present: people.iter().filter(|(stored, _)| stored.attendance.present).count(),
        unlisted,
        confirmation: ticked.map(|(stored, _)| confirmation(stored)),
        link: link.transpose()?,
    })
}

async fn show(cx: Context, slug: Path<String>) -> Response {
    cx.block(move |cx| page(cx, &slug, cx.blank_form(), None)).await
}

async fn submit(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        let event = cx.event(&slug)?.only_for(Role::Referee)?;
        let sent = |name| posted.fields.get(name);
        let id = posted.fields.parsed("id");
        let search = cx.query.get("q").map(|typed| format!("?{}", paths::query(&[("q", typed)]))).unwrap_or_default();
        let path = format!("{}/desk/players{search}", event.access.competition.path());
        let edit = |attendance: &mut Attendance| {
            let tick = |name, was| sent(name).map_or(was, |value| value == "1");
            (attendance.present, attendance.paid) =
                (tick("present", attendance.present), tick("paid", attendance.paid));
            attendance.waiting &= sent("do") != Some("admit");
        };
        let reply = match (sent("do"), id) {
            (Some(how @ ("add-link" | "link" | "group-link")), Some(id)) => {
                let key = form.submit(|| match how {
                    "add-link" => cx.app.add_link(&cx.actor, &slug, id),
                    _ => cx.app.replace_links(&cx.actor, &slug, id, how == "group-link"),
                })?;
                return page(cx, &slug, form, key);
            }
            (Some("end-links"), Some(id)) => {
                form.submit(|| cx.app.end_links(&cx.actor, &slug, id))?.map(|()| Reply::notice(&path, "links-ended"))
            }
            (Some("erase"), _) => {
                form.submit(|| cx.app.erase_contacts(&cx.actor, &slug, id))?.map(|()| Reply::notice(&path, "erased"))
            }
            (_, Some(id)) => form
                .submit(|| cx.app.set_attendance(&cx.actor, &slug, id, edit))?
                .map(|()| Reply::notice(&path, "ticked").about(id)),
            _ => return Err(Error::NotFound),
        };
        reply.map_or_else(|| page(cx, &slug, form, None), Ok)
    })
    .await
}
