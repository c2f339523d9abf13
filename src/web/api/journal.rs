//! An event's journal, and undoing a step.

use schemars::JsonSchema;
use serde::Serialize;

use super::operation::{Done, Nothing, Operation, get, write};
use super::paging::number_in_query;
use crate::app::Result;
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
}

pub fn operations() -> Vec<Operation> {
    vec![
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
