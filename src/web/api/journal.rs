//! An event's journal, and undoing a step.

use actix_web::web::Path;
use actix_web::{get, post};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::answer::{Answer, Done};
use super::body::Json;
use super::paging::number_in_query;
use super::shared::with_reason;
use crate::app::JournalLine;
use crate::web::extract::Context;

const TAG: &str = "The desk";

pub fn configure(config: &mut ServiceConfig) {
    config.service(journal).service(undo);
}

#[derive(Serialize, ToSchema)]
struct Journal {
    /// Newest first.
    items: Vec<Step>,
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct Step {
    revision: i64,
    made_at: chrono::DateTime<chrono::Utc>,
    who: Option<String>,
    words: String,
    reason: Option<String>,
    undone: bool,
    can_undo: bool,
    /// The revision of a later step that must be undone before this one can be.
    waits_for: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Undo {
    /// For the journal.
    reason: Option<String>,
}

/// Who changed what
#[utoipa::path(
    tag = TAG,
    params(("from" = Option<i64>, Query, description = "The revision to go back from")),
    responses((status = OK, body = Journal)),
)]
#[get("/journal")]
async fn journal(cx: Context, slug: Path<String>) -> Answer<Journal> {
    cx.answer(move |cx| {
        let (steps, older) = cx.app.journal(
            &cx.actor,
            &slug,
            number_in_query(cx, "from", 0..=u32::MAX as usize)?.map(|from| from as i64),
        )?;
        let step = |line: JournalLine| Step {
            revision: line.revision,
            made_at: line.made_at.and_utc(),
            who: line.who,
            words: cx.locale.format(&line.words),
            reason: line.reason,
            undone: line.is_undone,
            can_undo: line.can_undo,
            waits_for: line.waits_for,
        };
        Ok(Journal {
            items: steps.into_iter().map(step).collect(),
            next: older.map(|older| format!("/api/v1/events/{slug}/journal?from={older}")),
        })
    })
    .await
}

/// Undo the step of a revision
#[utoipa::path(tag = TAG)]
#[post("/journal/{n}/undo")]
async fn undo(cx: Context, params: Path<(String, i64)>, Json(sent): Json<Undo>) -> Done {
    cx.act(move |cx| {
        let (slug, revision) = &*params;
        with_reason(cx, sent.reason.as_deref())?.undo(&cx.actor, slug, *revision).map(drop)
    })
    .await
}
