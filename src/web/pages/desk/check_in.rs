//! The desk's list of people: who has come, who has paid, who waits, and their links.

use std::collections::HashMap;

use askama::Template;

use crate::app::{Error, Event, Result};
use crate::store::PlayerId;
use crate::store::entries::Attendance;
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::text::{Message, fold, msg, name_words};
use crate::tournament::Contact;
use crate::web::form::Form;
use crate::web::qr::Qr;
use crate::web::reply::Reply;
use crate::web::request::Request;
use crate::web::subject::Subject;

#[derive(Template)]
#[template(path = "desk/check_in.html")]
struct Page<'a> {
    cx: &'a Request,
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
    is_twin: bool,
    shares_link: bool,
}

fn page(cx: &Request, form: Form, issued: Option<String>) -> Result<Reply> {
    let (whole, contacts) = (cx.whole_event()?.only_for(Role::Referee)?, cx.app.contacts(&cx.actor, cx.slug())?);
    let sharing = cx.app.sharing_links(&cx.actor, cx.slug())?;
    let mut names = HashMap::<_, usize>::new();
    whole.players.iter().for_each(|stored| *names.entry(name_words(&stored.player.name())).or_default() += 1);
    let is_twin = |stored: &StoredPlayer| names[&name_words(&stored.player.name())] > 1;
    let rows = whole.players.iter().map(|stored| Row {
        stored,
        contact: contacts.get(&stored.seat.player),
        is_twin: is_twin(stored),
        shares_link: sharing.contains(&stored.seat.player),
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_cached_key(|row| {
        (row.stored.attendance.waiting.then_some(row.stored.seat.player), fold(&row.stored.player.name()))
    });
    let named = |id: PlayerId| Some(&whole.players[whole.place_of(id)?]);
    let confirmation = cx.query.get("last").and_then(|id| named(id.parse().ok()?)).map(|stored| {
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
        Result::Ok((holders.join(", "), cx.link(&format!("/me/{key}"))))
    });
    let link = link.transpose()?;
    let present = whole.players.iter().filter(|stored| stored.attendance.present).count();
    form.reply(&Page { cx, event: &whole.event, form: &form, rows, present, confirmation, link })
}

pub fn show(cx: &Request) -> Result<Reply> {
    page(cx, cx.form(), None)
}

pub fn submit(cx: &Request) -> Result<Reply> {
    let (event, mut form, sent) = (cx.event()?.only_for(Role::Referee)?, cx.form(), |name| cx.body.fields.get(name));
    let (id, path) = (cx.body.fields.parsed("id"), format!("{}/desk/players", event.access.competition.path()));
    let edit = |attendance: &mut Attendance| {
        let tick = |name, was| sent(name).map_or(was, |value| value == "1");
        (attendance.present, attendance.paid) = (tick("present", attendance.present), tick("paid", attendance.paid));
        attendance.waiting &= sent("do") != Some("admit");
    };
    let reply = match (sent("do"), id) {
        (Some(whose @ ("link" | "group-link")), Some(id)) => {
            let key = form.submit(|| cx.app.issue_link(&cx.actor, cx.slug(), id, whose == "group-link"))?;
            return page(cx, form, key);
        }
        (Some("erase"), _) => {
            form.submit(|| cx.app.erase_contacts(&cx.actor, cx.slug(), id))?.map(|()| Reply::notice(&path, "erased"))
        }
        (_, Some(id)) => form
            .submit(|| cx.app.set_attendance(&cx.actor, cx.slug(), id, edit))?
            .map(|()| Reply::notice(&path, &format!("ticked&last={id}"))),
        _ => return Err(Error::NotFound),
    };
    reply.map_or_else(|| page(cx, form, None), Ok)
}
