//! Choosing a part's players from the rest of the event.

use askama::Template;

use crate::app::{Candidate, Error, Event, Result};
use crate::web::form::Form;
use crate::web::reply::Reply;
use crate::web::request::Request;

#[derive(Template)]
#[template(path = "event/candidates.html")]
struct Page<'a> {
    cx: &'a Request,
    event: &'a Event,
    form: &'a Form,
    /// Each with whether it is ticked.
    candidates: Vec<(Candidate, bool)>,
    tied: Vec<String>,
}

pub fn form(cx: &Request) -> Result<Reply> {
    let (event, mut form) = (cx.event()?, cx.form());
    let ids: Vec<_> = cx.body.fields.all_parsed("player");
    let moving = cx.body.fields.get("move").is_some();
    if let Some(added) = form.submit(|| cx.app.enter_candidates(&cx.actor, cx.slug(), &ids, moving))? {
        return Ok(Reply::notice(&event.access.competition.players_path(), &format!("players-added&count={added}")));
    }
    let found = match cx.app.candidates(&cx.actor, cx.slug()) {
        Err(Error::Conflict(_)) if form.is_refused() => Vec::new(),
        Err(Error::Conflict(cause)) => {
            form.complain(cause);
            Vec::new()
        }
        found => found?,
    };
    let tied = found.iter().filter(|found| found.is_tied).map(|found| found.shown.name()).collect();
    let ticked = |found: Candidate| {
        let is_ticked = if ids.is_empty() { found.qualifies } else { ids.contains(&found.members[0].seat.player) };
        (found, is_ticked)
    };
    form.reply(&Page { cx, event: &event, form: &form, candidates: found.into_iter().map(ticked).collect(), tied })
}
