//! Check-in, fees and the waiting list.

use crate::app::change::{Change, Diff};
use crate::app::players::save;
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Event, Result};
use crate::store::competitions::Kind;
use crate::store::entries::Attendance;
use crate::store::games::GameFilter;
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{PlayerId, games, players};
use crate::text::msg;
use crate::tournament::Player;

fn attend(tx: &mut Transaction, stored: &StoredPlayer, attendance: Attendance) -> Result<()> {
    tx.apply(Change::Attendance { id: stored.seat.player, attendance: Diff::new(stored.attendance, attendance) })
}

/// Warns if the section is full. Call it before admitting a waiting player by hand.
fn warn_if_full(tx: &mut Transaction, event: &Event, stored: &StoredPlayer) -> Result<()> {
    let entered = players::in_stage(tx.conn, event.access.id(), stored.stage)?;
    if let (Some(0), Some(cap)) = (event.places_left(&entered), event.access.competition.listing.entry.cap) {
        tx.warn(msg!("warning-over-the-cap", name = stored.player.name(), cap = cap));
    }
    Ok(())
}

/// Admits and checks in a player whom the director has seated at a table.
pub(super) fn admit_and_check_in(tx: &mut Transaction, event: &Event, stored: &StoredPlayer) -> Result<()> {
    if stored.attendance.waiting {
        warn_if_full(tx, event, stored)?;
    }
    attend(tx, stored, Attendance { waiting: false, present: true, ..stored.attendance })
}

/// Until round 1 is published, each free place goes to whoever has waited longest.
pub fn fill_places(tx: &mut Transaction, event: &Event) -> Result<()> {
    let entered = players::in_stage(tx.conn, event.access.id(), event.stage.id)?;
    let waiting = entered
        .iter()
        .filter(|stored| stored.attendance.waiting && stored.player.left_after.is_none() && event.published() == 0);
    let mut admitted = waiting.take(event.places_left(&entered).unwrap_or(usize::MAX));
    admitted.try_for_each(|stored| attend(tx, stored, Attendance { waiting: false, ..stored.attendance }))
}

impl Event {
    /// Whether a player may check in by their own link.
    pub fn takes_check_in_of(&self, attendance: Attendance) -> bool {
        self.takes_check_ins() && !attendance.waiting && self.access.require_open().is_ok()
    }
}

impl App {
    /// Ticks several fees in one step, since a school often pays for all its children.
    pub fn set_all_paid(&self, actor: &Actor, slug: &str, ids: &[PlayerId]) -> Result<()> {
        self.change(actor, slug, Role::Referee, |tx, access| {
            access.require_kind(Kind::Event)?;
            for &id in ids {
                let stored = players::get(tx.conn, access.id(), id)?.ok_or(Error::NotFound)?;
                attend(tx, &stored, Attendance { paid: true, ..stored.attendance })?;
            }
            Ok(())
        })
    }

    /// Staff may change anything. Players may only check themselves in, from the event's first day.
    /// Someone who first comes after a round was published has been absent until then.
    pub fn set_attendance(
        &self,
        actor: &Actor,
        slug: &str,
        id: PlayerId,
        edit: impl FnOnce(&mut Attendance),
    ) -> Result<()> {
        self.change_as_participant(actor, slug, |tx, access| {
            access.require_to_act_for(&[id])?;
            let event = Event::load(tx.conn, access)?;
            let entries = players::entries_of(tx.conn, event.access.id(), id)?;
            let first = entries.first().ok_or(Error::NotFound)?;
            let before = first.attendance;
            let mut after = first.attendance;
            edit(&mut after);
            let is_own_check_in = event.takes_check_in_of(before) && after == Attendance { present: true, ..before };
            if event.access.role.is_none() && !is_own_check_in {
                return Err(Error::Conflict(msg!("error-ask-the-desk")));
            }
            if before.waiting && !after.waiting {
                warn_if_full(tx, &event, first)?;
            }
            attend(tx, first, after)?;

            let rules = &event.access.competition.listing.entry;
            if !before.is_awaited(rules) || after.is_awaited(rules) {
                return Ok(());
            }
            let games = games::load(tx.conn, event.access.id(), GameFilter::Of(id))?;
            for stored in entries.iter().filter(|stored| games.iter().all(|game| game.stage != stored.stage)) {
                let joined_after = tx.event(stored.stage)?.published();
                save(tx, stored, &Player { joined_after, ..stored.player.clone() })?;
            }
            Ok(())
        })
    }
}
