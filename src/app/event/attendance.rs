//! Check-in, fees and the waiting list.

use serde_json::json;

use crate::app::players::save;
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Event, Result};
use crate::store::entries::Attendance;
use crate::store::games::Which;
use crate::store::players::StoredPlayer;
use crate::store::{PlayerId, entries, games, players};
use crate::text::msg;
use crate::tournament::Player;

/// Gives a place as a side effect of another step. Undoing that step does not take it away again.
pub(super) fn give_place(tx: &mut Transaction, stored: &StoredPlayer, present: bool) -> Result<()> {
    attend(tx, "place-given", stored, Attendance { waiting: false, present, ..stored.attendance })
}

fn attend(tx: &mut Transaction, action: &'static str, stored: &StoredPlayer, attendance: Attendance) -> Result<()> {
    if attendance == stored.attendance {
        return Ok(());
    }
    entries::set_attendance(tx.conn, stored.seat.player, attendance)?;
    if (attendance.present, attendance.waiting) != (stored.attendance.present, stored.attendance.waiting) {
        players::touch(tx.conn, stored.seat.player, tx.revision)?;
    }
    let entry = |attendance| json!({ "player_id": stored.seat.player, "attendance": attendance });
    tx.log(action, entry(stored.attendance), entry(attendance))
}

/// Until round 1 is published, each free place goes to whoever has waited longest.
pub fn fill_places(tx: &mut Transaction, event: &Event) -> Result<()> {
    let entered = players::in_stage(tx.conn, event.access.id(), event.stage.id)?;
    let waiting = entered
        .iter()
        .filter(|stored| stored.attendance.waiting && stored.player.left_after.is_none() && event.published() == 0);
    let mut admitted = waiting.take(event.places_left(&entered).unwrap_or(usize::MAX));
    admitted.try_for_each(|stored| give_place(tx, stored, stored.attendance.present))
}

impl App {
    /// Staff may change anything. Players may only check themselves in, from the event's first day.
    /// Someone who first comes after a round was published has been absent until then.
    pub fn set_attendance(
        &self,
        actor: &Actor,
        slug: &str,
        id: PlayerId,
        edit: impl FnOnce(&mut Attendance),
    ) -> Result<()> {
        self.take_part(actor, slug, |tx, access| {
            access.require_to_act_for(&[id])?;
            let event = Event::load(tx.conn, access)?;
            let entries = players::entries_of(tx.conn, event.access.id(), id)?;
            let (first, games) =
                (entries.first().ok_or(Error::NotFound)?, games::load(tx.conn, event.access.id(), Which::Of(id))?);
            let mut attendance = first.attendance;
            edit(&mut attendance);
            if event.access.role.is_none()
                && !(event.takes_check_ins()
                    && attendance == Attendance { present: true, waiting: false, ..first.attendance }
                    && !first.attendance.waiting)
            {
                return Err(Error::Conflict(msg!("error-ask-the-desk")));
            }
            let action = match (first.attendance.present, attendance.present) {
                (false, true) => "checked-in",
                (true, false) => "checked-out",
                _ if attendance.paid != first.attendance.paid => "fee-changed",
                _ => "place-given",
            };
            attend(tx, action, first, attendance)?;
            let arrives =
                (attendance.present && !first.attendance.present && event.access.competition.listing.entry.check_in)
                    || (first.attendance.waiting && !attendance.waiting);
            for stored in entries.iter().filter(|stored| arrives && games.iter().all(|game| game.stage != stored.stage))
            {
                let rounds = event.parts.iter().filter(|part| part.id == stored.stage).flat_map(|part| &part.rounds);
                let joined_after = rounds.filter(|round| round.published).count();
                save(tx, "player-changed", stored, &Player { joined_after, ..stored.player.clone() })?;
            }
            Ok(())
        })
    }
}
