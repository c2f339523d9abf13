//! Sitting a round out, and withdrawing. A player is held to the cut-off, and a director is not.

use super::attendance::fill_places;
use crate::app::players::save;
use crate::app::transaction::Transaction;
use crate::app::{Access, Actor, App, Error, Event, Result, WholeEvent};
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{self, Conn, PlayerId, players, rounds};
use crate::text::msg;

/// Those that are neither paired, even as a draft, nor past their cut-off. A schedule can only be left as a whole.
pub(super) fn open_rounds(conn: &mut Conn, event: &Event) -> Result<Vec<usize>> {
    let paired = rounds::all(conn, event.access.id())?.iter().filter(|round| round.stage == event.stage.id).count();
    let (settings, now) = (event.settings(), event.access.competition.listing.details.local(store::now()));
    let rounds = if settings.system.has_schedule() {
        WholeEvent::around(conn, event.clone())?.event.settings().rounds
    } else {
        settings.rounds
    };
    let is_open = |&round: &usize| {
        event.access.require_open().is_ok() && settings.timetable.cut_off_at(round).is_none_or(|last| now <= last)
    };
    Ok((paired + 1..=rounds).filter(is_open).collect())
}

/// The player, if the actor may change their plans for `round`, or with `None` for the next.
fn planner(tx: &mut Transaction, access: Access, id: PlayerId, round: Option<usize>) -> Result<(Event, StoredPlayer)> {
    if access.player != Some(id) {
        access.require(Role::Director)?;
    }
    access.require_open()?;
    let event = Event::load(tx.conn, access)?;
    let stored = players::get_in(tx.conn, event.access.id(), event.stage.id, id)?.ok_or(Error::NotFound)?;
    let round = round.unwrap_or(event.published() + 1);
    if event.access.role.is_none() && !open_rounds(tx.conn, &event)?.contains(&round) {
        return Err(Error::Conflict(msg!("error-past-cut-off")));
    }
    Ok((event, stored))
}

impl App {
    pub fn sit_out(&self, actor: &Actor, slug: &str, id: PlayerId, round: usize, out: bool) -> Result<()> {
        self.take_part(actor, slug, |tx, access| {
            let (_, stored) = planner(tx, access, id, Some(round))?;
            let mut player = stored.player.clone();
            if out {
                player.sits_out.insert(round);
            } else {
                player.sits_out.remove(&round);
            }
            save(tx, "player-changed", &stored, &player)
        })
    }

    /// A player who withdraws keeps any game that is published. Only a director brings one back, who has then sat out
    /// the rounds between.
    pub fn set_withdrawn(&self, actor: &Actor, slug: &str, id: PlayerId, withdrawn: bool) -> Result<()> {
        self.take_part(actor, slug, |tx, access| {
            if !withdrawn {
                access.require(Role::Director)?;
            }
            let (event, stored) = planner(tx, access, id, None)?;
            let (mut player, published) = (stored.player.clone(), event.published());
            if withdrawn {
                player.left_after.get_or_insert(published);
            } else if let Some(last) = player.left_after.take() {
                player.sits_out.extend(last + 1..=published);
            }
            save(tx, if withdrawn { "player-withdrawn" } else { "player-returned" }, &stored, &player)?;
            fill_places(tx, &event)
        })
    }
}
