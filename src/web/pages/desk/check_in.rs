//! The desk's list of people: who has come, who has paid, who waits, and their links.

use std::collections::HashMap;

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Attendance, Error, Event, PlayerId, Restricted, Result, Role, StoredPlayer};
use crate::text::{Message, fold, msg, name_words};
use crate::tournament::Contact;
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::pages::qr::Qr;
use crate::web::paths;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/players").get(show).post(submit));
}

#[derive(Template)]
#[template(path = "desk/check_in.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    rows: Vec<Row<'a>>,
    present: usize,
    /// Names whoever was just ticked.
    confirmation: Option<Message>,
    /// A link that was just issued, and whose it is.
    link: Option<(String, String)>,
}

struct Row<'a> {
    stored: &'a StoredPlayer,
    contact: Option<&'a Contact>,
    /// Someone else here has the same name, in any order and whatever the accents.
    has_namesake: bool,
    shares_link: bool,
}

fn page(cx: &Context, slug: &str, form: Form, issued: Option<String>) -> Result<Reply> {
    let whole = cx.whole_event(slug)?.only_for(Role::Referee)?;
    let contacts = cx.app.contacts(&cx.actor, slug)?;
    let sharing = cx.app.sharing_links(&cx.actor, slug)?;
    let mut names = HashMap::<_, usize>::new();
    whole.players.iter().for_each(|stored| *names.entry(name_words(&stored.player.name())).or_default() += 1);
    let has_namesake = |stored: &StoredPlayer| names[&name_words(&stored.player.name())] > 1;
    let rows = whole.players.iter().map(|stored| Row {
        stored,
        contact: contacts.get(&stored.seat.player),
        has_namesake: has_namesake(stored),
        shares_link: sharing.contains(&stored.seat.player),
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_cached_key(|row| {
        (row.stored.attendance.waiting.then_some(row.stored.seat.player), fold(&row.stored.player.name()))
    });
    let named = |id: PlayerId| Some(&whole.players[whole.place_of(id)?]);
    let confirmation = cx.notice_subject().and_then(named).map(|stored| {
        let words = match stored.attendance {
            Attendance { present: true, waiting: true, .. } => msg!("is-here-but-waiting"),
            Attendance { present: true, .. } => msg!("is-checked-in"),
            _ => msg!("is-not-checked-in"),
        };
        words.with("name", stored.player.name())
    });
    let link = issued.map(|key| {
        let mut holders: Vec<_> =
            cx.app.own_page(&key)?.entries.iter().map(|entry| entry.stored.player.name()).collect();
        holders.dedup();
        Result::Ok((holders.join(", "), cx.link(&paths::own_page(&key))))
    });
    let link = link.transpose()?;
    let present = whole.players.iter().filter(|stored| stored.attendance.present).count();
    form.reply(&Page { cx, event: &whole.event, form: &form, rows, present, confirmation, link })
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
        let path = format!("{}/desk/players", event.access.competition.path());
        let edit = |attendance: &mut Attendance| {
            let tick = |name, was| sent(name).map_or(was, |value| value == "1");
            (attendance.present, attendance.paid) =
                (tick("present", attendance.present), tick("paid", attendance.paid));
            attendance.waiting &= sent("do") != Some("admit");
        };
        let reply = match (sent("do"), id) {
            (Some(whose @ ("link" | "group-link")), Some(id)) => {
                let key = form.submit(|| cx.app.issue_link(&cx.actor, &slug, id, whose == "group-link"))?;
                return page(cx, &slug, form, key);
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
