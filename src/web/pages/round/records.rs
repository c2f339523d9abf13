//! Sending a round's records all at once, and placing those that found no game.

use askama::Template;

use super::sheet::Sheet;
use crate::app::{Delivery, Error, Event, Leftover, Result};
use crate::record;
use crate::text::{Keyword, msg};
use crate::web::form::Form;
use crate::web::pages::game::row::Press;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "round/records.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    sheet: Sheet<'a>,
    delivery: Option<Delivery>,
    leftovers: Vec<Leftover>,
}

/// The endings that a browser should offer, with a comma after each.
pub fn endings() -> String {
    record::ENDINGS.iter().map(|ending| format!(".{ending},")).collect()
}

fn bind(form: &mut Form, cx: &Request) {
    form.section("records");
    form.files("records", cx, &(endings() + ".zip"));
}

fn page(cx: &Request, form: &Form, delivery: Option<Delivery>) -> Result<Reply> {
    let number = cx.param("n")?;
    let (leftovers, whole) = (cx.app.leftovers(&cx.actor, cx.slug(), number)?, cx.whole_event()?);
    let sheet = Sheet::of(cx, &whole, number, Press::OpensPlayer);
    form.reply(&Page { cx, event: &whole.event, form, sheet, delivery, leftovers })
}

pub fn form(cx: &Request) -> Result<Reply> {
    let mut form = cx.form();
    bind(&mut form, cx);
    let sent: Vec<_> = cx.body.uploads.iter().map(|upload| (upload.file_name.as_str(), &upload.bytes[..])).collect();
    let delivery = form.submit(|| cx.app.deliver_records(&cx.actor, cx.slug(), cx.param("n")?, &sent))?;
    page(cx, &form, delivery)
}

pub fn place(cx: &Request) -> Result<Reply> {
    let (number, fields, mut form) = (cx.param("n")?, &cx.body.fields, cx.form());
    let discards = fields.get("discard").is_some();
    let place = || {
        let table = fields.parsed("table").ok_or(Error::Conflict(msg!("error-choose")));
        cx.app.place_leftover(&cx.actor, cx.slug(), number, cx.param("id")?, if discards { None } else { Some(table?) })
    };
    if form.submit(place)?.is_none() {
        bind(&mut form, cx);
        return page(cx, &form, None);
    }
    let path = cx.event()?.access.competition.round_path(number) + "/records";
    Ok(Reply::notice(&path, if discards { "record-removed" } else { "record-attached" }))
}
