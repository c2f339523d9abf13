//! Reading an event's journal.

use chrono::NaiveDateTime;

use crate::app::change::{Names, Step};
use crate::app::{Actor, App, Result};
use crate::store::competitions::Kind;
use crate::store::staff::Role;
use crate::text::Message;

/// The number of revisions on one page.
const PAGE: i64 = 100;

/// The description of one step.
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
    /// A page of an event's steps, newest first, from the revision `last` back. Also returns where the next page
    /// starts.
    pub fn journal(&self, actor: &Actor, slug: &str, last: Option<i64>) -> Result<(Vec<JournalLine>, Option<i64>)> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Referee)?;
            access.require_kind(Kind::Event)?;
            let last = last.unwrap_or(i64::MAX).clamp(0, access.competition.revision);
            // Each step of the page, with the latest step that depends on it.
            let mut page = Vec::<(Step, Option<i64>)>::new();
            Step::for_each(conn, access.id(), last - PAGE + 1, |later| {
                for (step, waits_for) in &mut page {
                    if access.can_direct() && step.is_reversible() && later.depends_on(step) {
                        *waits_for = Some(later.revision);
                    }
                }
                if later.revision <= last {
                    page.push((later, None));
                }
            })?;
            let names = Names::load(conn, access.id())?;
            let line = |(step, waits_for): (Step, Option<i64>)| JournalLine {
                revision: step.revision,
                made_at: step.made_at,
                who: step.who(&names),
                words: step.describe(&names),
                is_undone: step.is_undone,
                can_undo: access.can_direct() && step.is_reversible() && waits_for.is_none(),
                reason: step.remarks.reason,
                waits_for,
            };
            let lines = page.into_iter().rev().map(line).collect();
            Ok((lines, Some(last - PAGE).filter(|&older| older > 0)))
        })
    }
}
