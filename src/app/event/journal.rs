//! Reading an event's journal.

use chrono::NaiveDateTime;

use crate::app::change::{Names, Step};
use crate::app::{Actor, App, Result};
use crate::store::competitions::Kind;
use crate::store::staff::Role;
use crate::text::Message;

/// The revisions on one page.
const PAGE: i64 = 100;

/// One step, in words.
pub struct JournalLine {
    pub revision: i64,
    pub made_at: NaiveDateTime,
    pub who: Option<String>,
    pub words: Message,
    pub reason: Option<String>,
    pub is_undone: bool,
    pub can_undo: bool,
    /// The revision of the latest step that must be undone before this one can be.
    pub waits_for: Option<i64>,
}

impl App {
    /// An event's steps, newest first, from the revision `last` back. Returns too where the next page starts.
    pub fn journal(&self, actor: &Actor, slug: &str, last: Option<i64>) -> Result<(Vec<JournalLine>, Option<i64>)> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Referee)?;
            access.require_kind(Kind::Event)?;
            let last = last.unwrap_or(i64::MAX).clamp(0, access.competition.revision);
            let (names, steps) =
                (Names::load(conn, access.id())?, Step::load(conn, access.id(), last - PAGE + 1..=i64::MAX)?);
            let line = |(at, step): (usize, &Step)| {
                let is_reversible = access.can_direct() && step.is_reversible();
                let dependant = steps[at + 1..].iter().rfind(|later| is_reversible && later.depends_on(step));
                JournalLine {
                    revision: step.revision,
                    made_at: step.made_at,
                    who: step.who(&names),
                    words: step.words(&names),
                    reason: step.remarks.reason.clone(),
                    is_undone: step.is_undone,
                    can_undo: is_reversible && dependant.is_none(),
                    waits_for: dependant.map(|later| later.revision),
                }
            };
            let lines = steps.iter().enumerate().rev().filter(|(_, step)| step.revision <= last).map(line).collect();
            Ok((lines, Some(last - PAGE).filter(|&older| older > 0)))
        })
    }
}
