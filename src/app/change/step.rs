//! A step: all the changes of one write, read back from the journal.

use std::collections::HashSet;

use chrono::NaiveDateTime;

use super::dependence::ChangeTarget;
use super::{Change, untyped};
use crate::app::Result;
use crate::store::journal::{self, StepMetadata, StoredStep};
use crate::store::{CompetitionId, Conn};

/// How many revisions are read from the journal at a time.
const BATCH: u16 = 100;

pub struct Step {
    pub revision: i64,
    pub made_at: NaiveDateTime,
    pub account: Option<String>,
    pub remarks: StepMetadata,
    pub changes: Vec<Change>,
    pub is_undone: bool,
    touched: HashSet<ChangeTarget>,
}

impl Step {
    /// Visits the steps from the revision `since` on, oldest first. Only a few are in memory at once.
    pub fn for_each(
        conn: &mut Conn,
        competition: CompetitionId,
        since: i64,
        mut visit: impl FnMut(Self),
    ) -> Result<()> {
        let Some(last) = journal::last_revision(conn, competition)?.filter(|&last| last >= since) else {
            return Ok(());
        };
        let undone: HashSet<_> = journal::undone(conn, competition, since)?.into_iter().collect();
        for first in (since.max(0)..=last).step_by(BATCH.into()) {
            for stored in journal::steps(conn, competition, first..=first + i64::from(BATCH) - 1)? {
                visit(Self::new(stored, &undone));
            }
        }
        Ok(())
    }

    pub fn find(conn: &mut Conn, competition: CompetitionId, revision: i64) -> Result<Option<Self>> {
        let Some(stored) = journal::steps(conn, competition, revision..=revision)?.pop() else { return Ok(None) };
        Ok(Some(Self::new(stored, &journal::undone(conn, competition, revision)?.into_iter().collect())))
    }

    fn new(stored: StoredStep<Change>, undone: &HashSet<i64>) -> Self {
        let StoredStep { revision, made_at, account, remarks, entries } = stored;
        let changes = untyped::read(entries);
        let touched = changes.iter().flat_map(Change::touches).collect();
        Self { revision, made_at, account, remarks, changes, is_undone: undone.contains(&revision), touched }
    }

    /// Whether it is still in effect. False for a step that was undone and for its undo, which cancel out.
    pub fn is_in_effect(&self) -> bool {
        !self.is_undone && self.remarks.undoes.is_none()
    }

    /// Whether the step can be undone once no later step depends on it.
    pub fn is_reversible(&self) -> bool {
        let blocks = |change: &Change| matches!(change, Change::Note(note) if !note.is_incidental());
        self.is_in_effect()
            && !self.changes.iter().any(blocks)
            && self.changes.iter().any(|change| !matches!(change, Change::Note(_)))
    }

    /// The changes that take it back, in the order in which to make them.
    pub fn inverse(&self) -> Vec<Change> {
        self.changes.iter().rev().filter_map(Change::inverse).collect()
    }

    /// Whether this step must be undone before an earlier one can be.
    pub fn depends_on(&self, earlier: &Self) -> bool {
        let builds_on_it = |own: &Change| earlier.changes.iter().any(|other| own.builds_on(other));
        self.is_in_effect() && (!self.touched.is_disjoint(&earlier.touched) || self.changes.iter().any(builds_on_it))
    }
}
