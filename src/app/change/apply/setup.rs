//! Changes to how a competition is set up: its listing, its stages and their settings.

use crate::app::club::events::warn_of_listing;
use crate::app::competitions::{raise_version, store_listing};
use crate::app::transaction::Transaction;
use crate::app::{Error, Event, Result};
use crate::store::competitions::{Listing, Visibility};
use crate::store::stages::StageInfo;
use crate::store::{StageId, players, stages};
use crate::text::msg;
use crate::tournament::{Settings, System};

pub fn update_listing(tx: &mut Transaction, after: &Listing) -> Result<()> {
    let competition = tx.competition()?.clone();
    warn_of_listing(tx, &competition, after)?;
    let before = competition.listing;
    if before.visibility == Visibility::Private && after.visibility != Visibility::Private {
        tx.warn(msg!("warning-goes-public", name = after.details.name));
    }
    store_listing(tx, Listing { archived: before.archived, finalised: before.finalised, ..after.clone() })
}

pub fn update_settings(tx: &mut Transaction, stage: StageId, after: &Settings) -> Result<()> {
    let event = tx.event(stage)?;
    check_against_rounds(&event, after)?;
    tx.watch_places(stage)?;
    stages::set_settings(tx.conn, stage, &event.settings().with_rules_of(after))?;
    raise_version(tx)
}

/// Refuses settings that the rounds paired so far could not have come from.
fn check_against_rounds(event: &Event, new: &Settings) -> Result<()> {
    let old = event.settings();
    let rounds = event.rounds.len();
    if new.rounds < rounds && !new.system.has_schedule() {
        return Err(Error::invalid("rounds", msg!("error-fewer-rounds", n = rounds)));
    }
    let fixed = [
        ("system", old.system != new.system && (old.system.has_schedule() || new.system.has_schedule())),
        ("lineup", old.teams.lineup != new.teams.lineup),
        ("groups", old.plan.groups != new.plan.groups && old.system == System::RoundRobin),
        ("best_of", old.plan.best_of != new.plan.best_of && old.system.has_bracket()),
    ];
    let changed = fixed.into_iter().find(|&(_, is_changed)| is_changed && rounds > 0);
    changed.map_or(Ok(()), |(field, _)| Err(Error::invalid(field, msg!("error-fixed-by-draw"))))
}

/// Edits a part of the settings that has its own `Change` variant, such as the timetable.
pub fn adjust(tx: &mut Transaction, stage: StageId, edit: impl FnOnce(&mut Settings)) -> Result<()> {
    let mut settings = tx.event(stage)?.stage.settings;
    edit(&mut settings);
    Ok(stages::set_settings(tx.conn, stage, &settings)?)
}

/// `None` removes the stage, which must be empty.
pub fn update_stage(tx: &mut Transaction, id: StageId, after: Option<&StageInfo>) -> Result<()> {
    match after {
        Some(info) => stages::set_info(tx.conn, id, info)?,
        None if tx.event(id)?.can_be_removed() && players::count(tx.conn, id)? == 0 => {}
        None => return Err(Error::Conflict(msg!("error-section-in-use"))),
    }
    stages::set_removed(tx.conn, id, after.is_none())?;
    raise_version(tx)
}
