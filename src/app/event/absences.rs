//! Sitting a round out, withdrawing and being disqualified. The cut-off time binds players, but not directors.

use super::attendance::fill_places;
use crate::app::players::save;
use crate::app::transaction::Transaction;
use crate::app::{Access, Actor, App, Error, Event, Result, WholeEvent};
use crate::store::competitions::Kind;
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{self, Conn, PlayerId, StageId, players};
use crate::text::{Message, msg};
use crate::tournament::Player;

/// How many rounds a stage will have. For a round robin or a bracket, this loads the whole stage.
fn planned_rounds(conn: &mut Conn, event: &Event) -> Result<usize> {
    if !event.settings().system.has_schedule() {
        return Ok(event.settings().rounds);
    }
    Ok(WholeEvent::around(conn, event.clone())?.event.settings().rounds)
}

/// Those of the `planned` rounds that are neither paired, even as a draft, nor past their cut-off.
pub(super) fn open_rounds(event: &Event, planned: usize) -> Vec<usize> {
    if event.access.require_open().is_err() {
        return Vec::new();
    }
    let now = event.access.competition.listing.details.local(store::now());
    let is_in_time = |&round: &usize| event.settings().timetable.cut_off_at(round).is_none_or(|last| now <= last);
    (event.paired_rounds + 1..=planned).filter(is_in_time).collect()
}

/// The player, if the actor may change their plans for `round`, or with `None` for the next.
fn player_to_reschedule(
    tx: &mut Transaction,
    access: Access,
    id: PlayerId,
    round: Option<usize>,
) -> Result<(Event, StoredPlayer)> {
    if access.player != Some(id) {
        access.require(Role::Director)?;
    }
    access.require_open()?;
    let event = Event::load(tx.conn, access)?;
    let stored = players::get_in(tx.conn, event.access.id(), event.stage.id, id)?.ok_or(Error::NotFound)?;
    let round = round.unwrap_or(event.published() + 1);
    if event.access.role.is_none() && !open_rounds(&event, planned_rounds(tx.conn, &event)?).contains(&round) {
        return Err(Error::Conflict(msg!("error-past-cut-off")));
    }
    Ok((event, stored))
}

/// Call it after rounds were taken back or unpublished. Whoever joined or left during those rounds then counts as
/// having done so before them.
pub(super) fn rewind(tx: &mut Transaction, stage: StageId) -> Result<()> {
    let event = tx.event(stage)?;
    let entered = players::in_stage(tx.conn, event.access.id(), stage)?;
    entered.iter().try_for_each(|stored| save(tx, stored, &stored.player.rewound_to(event.published())))
}

/// Withdraws a player from each of their stages that is `wanted` and has rounds to come. Returns those stages' names.
fn withdraw_from(tx: &mut Transaction, id: PlayerId, wanted: impl Fn(&Event) -> bool) -> Result<Vec<Message>> {
    let competition = tx.competition()?.id;
    let mut left = Vec::new();
    for entry in players::entries_of(tx.conn, competition, id)?.iter().filter(|entry| entry.player.left_after.is_none())
    {
        let whole = tx.whole_event(entry.stage)?;
        if wanted(&whole.event) && !whole.is_finished() {
            save(tx, entry, &Player { left_after: Some(whole.event.published()), ..entry.player.clone() })?;
            fill_places(tx, &whole.event)?;
            left.push(whole.event.outline.name());
        }
    }
    Ok(left)
}

impl App {
    pub fn sit_out(&self, actor: &Actor, slug: &str, id: PlayerId, round: usize, out: bool) -> Result<()> {
        self.change_as_participant(actor, slug, |tx, access| {
            let (_, stored) = player_to_reschedule(tx, access, id, Some(round))?;
            let mut player = stored.player.clone();
            if out {
                player.sits_out.insert(round);
            } else {
                player.sits_out.remove(&round);
            }
            save(tx, &stored, &player)
        })
    }

    /// A player who withdraws keeps any game that is published. Only a director brings one back, who has then sat out
    /// the rounds between.
    pub fn set_withdrawn(&self, actor: &Actor, slug: &str, id: PlayerId, withdrawn: bool) -> Result<()> {
        self.change_as_participant(actor, slug, |tx, access| {
            if !withdrawn {
                access.require(Role::Director)?;
            }
            let (event, stored) = player_to_reschedule(tx, access, id, None)?;
            let (mut player, published) = (stored.player.clone(), event.published());
            if withdrawn {
                player.left_after.get_or_insert(published);
            } else if let Some(last) = player.left_after.take() {
                player.sits_out.extend(last + 1..=published);
            }
            save(tx, &stored, &player)?;
            if withdrawn && event.later().next().is_some() {
                let own = &event.outline;
                for stage in withdraw_from(tx, id, |other| {
                    other.outline.section == own.section && other.outline.position > own.position
                })? {
                    tx.warn(msg!("warning-withdraws-from-later", name = player.name(), stage = stage));
                }
            }
            fill_places(tx, &event)
        })
    }

    /// A player who is disqualified keeps their games, is passed over for places and prizes in the whole event, and is
    /// withdrawn from its rounds to come. Taking the disqualification back does not bring them back to play.
    pub fn set_disqualified(&self, actor: &Actor, slug: &str, id: PlayerId, disqualified: bool) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            access.require_kind(Kind::Event)?;
            let stored = players::get(tx.conn, access.id(), id)?.ok_or(Error::NotFound)?;
            if stored.player.disqualified == disqualified {
                return Ok(());
            }
            let name = stored.player.name();
            tx.warn(if disqualified {
                msg!("warning-disqualifies", name = name)
            } else {
                msg!("warning-reinstates", name = name)
            });
            tx.ask_for_reason();
            save(tx, &stored, &Player { disqualified, ..stored.player.clone() })?;
            if disqualified {
                withdraw_from(tx, id, |_| true)?;
            }
            Ok(())
        })
    }
}
