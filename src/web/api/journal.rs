//! An event's journal, and undoing a step.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::operation::{Done, Operation, get, write};
use super::paging::number_in_query;
use super::shared::with_reason;
use crate::app::{JournalLine, Result};
use crate::web::request::Request;
use crate::web::route::Verb::Post;

#[derive(Serialize, JsonSchema)]
struct Journal {
    /// Newest first.
    items: Vec<Step>,
    next: Option<String>,
}

#[derive(Serialize, JsonSchema)]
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

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Undo {
    /// For the journal.
    reason: Option<String>,
}

pub fn operations() -> Vec<Operation> {
    vec![
        get("/events/{slug}/journal", "Who changed what", journal).query(
            "from",
            "integer",
            "The revision to go back from",
        ),
        write(Post, "/events/{slug}/journal/{n}/undo", "Undo the step of a revision", |cx, Undo { reason }| {
            with_reason(cx, reason.as_deref())?.undo(&cx.actor, cx.slug(), cx.param("n")?).map(|_| Done)
        }),
    ]
}

fn journal(cx: &Request) -> Result<Journal> {
    let (steps, older) = cx.app.journal(
        &cx.actor,
        cx.slug(),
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
        next: older.map(|older| format!("/api/v1/events/{}/journal?from={older}", cx.slug())),
    })
}
