//! Taking a step back. An undo is a new step, and is refused while later steps depend on the old one.

use std::collections::{BTreeSet, VecDeque};

use super::{absences, attendance};
use crate::app::change::{Change, Diff, Names, Step};
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Result};
use crate::store::competitions::{Competition, Kind};
use crate::store::staff::Role;
use crate::store::{CompetitionId, Conn, StageId, players, stages};
use crate::text::{Message, msg};

const MOST_NAMED: usize = 5;

/// The stage to run `absences::rewind` on, if the change may leave a player as having joined or left after an
/// unpublished round.
fn may_need_rewinding(change: &Change) -> Option<StageId> {
    match change {
        Change::Publication { round, .. } | Change::Round { round, seating: Diff { after: None, .. } } => {
            Some(round.stage)
        }
        Change::Entry { stage, entered, .. } if entered.after => Some(*stage),
        Change::Player { stage, player, .. } if player.differs(|own| (own.joined_after, own.left_after)) => {
            Some(*stage)
        }
        _ => None,
    }
}

/// Gives the places of players whose entry is undone to those who came after them, and had to wait.
fn free_places(tx: &mut Transaction, change: &Change) -> Result<()> {
    let Change::Entry { stage, players: removed, entered: Diff { after: false, .. }, .. } = change else {
        return Ok(());
    };
    let competition = tx.competition()?.id;
    let longest_waiting =
        players::in_stage(tx.conn, competition, *stage)?.into_iter().find(|own| own.attendance.waiting);
    if longest_waiting.is_some_and(|own| removed.iter().any(|&id| id < own.seat.player)) {
        let event = tx.event(*stage)?;
        attendance::fill_places(tx, &event)?;
    }
    Ok(())
}

/// The refusal names the latest steps that depend on `step`, and counts them all.
fn require_no_dependants(conn: &mut Conn, competition: CompetitionId, step: &Step) -> Result<()> {
    let mut latest = VecDeque::new();
    let mut count = 0_usize;
    Step::for_each(conn, competition, step.revision + 1, |later| {
        if later.depends_on(step) {
            count += 1;
            latest.truncate(MOST_NAMED - 1);
            latest.push_front(later);
        }
    })?;
    let names = Names::load(conn, competition)?;
    // The list only counts those past the first few, so they need no words.
    let words = latest.iter().map(|later| later.describe(&names)).chain(std::iter::repeat(msg!("none"))).take(count);
    match Message::list(words, MOST_NAMED) {
        Some(steps) => Err(Error::Conflict(msg!("error-steps-depend", count = count, steps = steps))),
        None => Ok(()),
    }
}

impl App {
    /// Undoes a step. Returns the event as it is afterwards, since the undo may have changed its address or removed the
    /// current stage.
    pub fn undo(&self, actor: &Actor, slug: &str, revision: i64) -> Result<Competition> {
        self.change(actor, slug, Role::Director, |tx, access| {
            access.require_kind(Kind::Event)?;
            let step = Step::find(tx.conn, access.id(), revision)?.ok_or(Error::NotFound)?;
            if !step.is_reversible() {
                return Err(Error::Conflict(msg!("error-cannot-undo")));
            }
            require_no_dependants(tx.conn, access.id(), &step)?;

            tx.remarks.undoes = Some(revision);
            let inverse = step.inverse();
            for change in &inverse {
                let change = change.clone().rebased(tx)?;
                tx.apply(change)?;
            }
            for stage in inverse.iter().filter_map(may_need_rewinding).collect::<BTreeSet<_>>() {
                absences::rewind(tx, stage)?;
            }
            inverse.iter().try_for_each(|change| free_places(tx, change))?;
            let mut competition = tx.competition()?.clone();
            if stages::all(tx.conn, competition.id)?.iter().all(|stage| stage.position != competition.stage_position) {
                (competition.stage_position, competition.names_stage) = (0, false);
            }
            Ok(competition)
        })
    }
}
