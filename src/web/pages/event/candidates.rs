//! Choosing a stage's players from the rest of the event.

use actix_web::web::{Path, ServiceConfig, resource};
use askama::Template;

use crate::app::{Candidate, Error, Event, SelectionMode};
use crate::web::extract::Context;
use crate::web::form::Form;
use crate::web::reply::{Reply, Response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(resource("/choose").get(serve).post(serve));
}

#[derive(Template)]
#[template(path = "event/candidates.html")]
struct Page<'a> {
    cx: &'a Context,
    event: &'a Event,
    form: &'a Form,
    /// Each with whether it is ticked.
    candidates: Vec<(Candidate, bool)>,
    tied: Vec<String>,
    /// How many of the tied go on.
    tied_places: usize,
    has_groups: bool,
}

async fn serve(cx: Context, slug: Path<String>, form: Form) -> Response {
    cx.serve_form(form, move |cx, mut form| {
        let posted = form.posted();
        let event = cx.event(&slug)?;
        let ids: Vec<_> = posted.fields.all_parsed("player");
        let choosing = match posted.fields.get("move") {
            _ if event.earlier().is_some() && event.published() == 0 => SelectionMode::Replace,
            Some(_) => SelectionMode::Move,
            None => SelectionMode::Add,
        };
        if let Some(added) = form.submit(|| cx.app.enter_candidates(&cx.actor, &slug, &ids, choosing))? {
            return Ok(Reply::notice(&event.access.competition.players_path(), "players-added").about(added));
        }
        let mut found = match cx.app.candidates(&cx.actor, &slug) {
            Err(Error::Conflict(_)) if form.is_refused() => Vec::new(),
            Err(Error::Conflict(cause)) => {
                form.complain(cause);
                Vec::new()
            }
            found => found?,
        };
        // Once a round is published, those who are in stay in.
        found.retain(|found| event.published() == 0 || !found.is_entered);
        let tied = found
            .iter()
            .filter(|found| found.is_tied() && event.published() == 0)
            .map(|found| found.shown.name())
            .collect();
        let tied_places = found.iter().filter(|found| found.is_tied() && found.qualifies()).count();
        let has_groups = found.iter().filter_map(|found| found.qualifier).any(|own| own.group > 0);
        // A tie is the director's to settle, so none of the tied is ticked unless they were chosen before.
        let is_usual = |found: &Candidate| {
            if found.is_tied() || event.published() > 0 { found.is_entered } else { found.qualifies() }
        };
        let ticked = |found: Candidate| {
            let is_ticked = if ids.is_empty() { is_usual(&found) } else { ids.contains(&found.id()) };
            (found, is_ticked)
        };
        let candidates = found.into_iter().map(ticked).collect();
        form.reply(&Page { cx, event: &event, form: &form, candidates, tied, tied_places, has_groups })
    })
    .await
}
