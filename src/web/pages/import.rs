//! A new event, from another program's file.

use askama::Template;

use crate::app::{Error, Result};
use crate::exchange;
use crate::store::competitions::{Kind, Listing, Visibility};
use crate::text::Keyword;
use crate::web::form::Form;
use crate::web::paths;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "import.html")]
struct Page<'a> {
    cx: &'a Request,
    form: &'a Form,
}

pub fn form(cx: &Request) -> Result<Reply> {
    cx.actor.signed_in()?;
    let (mut form, mut visibility) = (cx.form(), Visibility::Public);
    let upload = form.file("file", cx, ".xml");
    form.keyword("visibility", &mut visibility);
    let imported = form.submit(|| {
        let upload = upload.ok_or(Error::NotFound)?;
        let read =
            exchange::read(&upload.bytes).map_err(|error| Error::invalid("file", error.in_file(&upload.file_name)))?;
        Ok((cx.app.create_event(&cx.actor, Listing::new(read.details, visibility), &read.event)?, read.notes))
    })?;
    let Some((slug, notes)) = imported else { return form.reply(&Page { cx, form: &form }) };
    let notes: String = notes.iter().map(|note| format!("&done={}", note.key())).collect();
    Ok(Reply::notice(&paths::competition(Kind::Event, &slug), &format!("imported{notes}")))
}
