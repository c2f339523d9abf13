//! Publishing a round, and taking it back.

use super::pairing::insert_draft;
use super::{absences, draft, seating};
use crate::app::change::{Change, Diff};
use crate::app::game::draws;
use crate::app::transaction::Transaction;
use crate::app::versions::check_version;
use crate::app::{Actor, App, Error, Event, Result, WholeEvent};
use crate::pairing;
use crate::rating::Rank;
use crate::store::rounds::StoredRound;
use crate::store::staff::Role;
use crate::text::msg;

impl App {
    /// Publishes the drafts of one or more stages, all or none. Each has the version that the director saw.
    pub fn publish_rounds(&self, actor: &Actor, slug: &str, seen: &[StoredRound]) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, _| {
            for seen in seen {
                let whole = tx.whole_event(seen.stage)?;
                let round = whole.event.round(seen.number).ok_or(Error::NotFound)?;
                if !round.published {
                    check_version(seen.version, round.version)?;
                    publish(tx, &whole, round)?;
                }
            }
            Ok(())
        })
    }

    /// Removes the last round of one or more stages with its results, as if it had never been paired. A league loses
    /// all of its rounds. Each has its `latest_version` as the director saw it, so that no result goes unseen.
    pub fn take_back_rounds(&self, actor: &Actor, slug: &str, seen: &[StoredRound]) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, _| {
            for seen in seen {
                let whole = tx.whole_event(seen.stage)?;
                let event = &whole.event;
                let round = whole.event.round(seen.number).ok_or(Error::NotFound)?;
                if round.number < event.rounds.len() {
                    return Err(Error::Conflict(msg!("error-later-round", n = event.rounds.len())));
                }
                check_version(seen.version, whole.latest_version(round))?;
                let first = if whole.is_league() { 1 } else { round.number };
                event.rounds[first - 1..].iter().rev().try_for_each(|&round| remove(tx, &whole, round))?;
                if first == 1 {
                    settle_bar(tx, event, None)?;
                }
                if round.published {
                    absences::rewind(tx, seen.stage)?;
                }
            }
            Ok(())
        })
    }
}

pub(super) fn remove(tx: &mut Transaction, whole: &WholeEvent, round: StoredRound) -> Result<()> {
    if !round.published
        && let Some(edits) = draft::hand_edits(tx.conn, whole, round)?
    {
        tx.warn(msg!("warning-drops-edits", steps = edits));
    }
    let before = seating::of(tx.conn, whole.event.access.id(), round)?;
    tx.apply(Change::Round { round: round.into(), seating: Diff::new(Some(before), None) })
}

fn publish_one(tx: &mut Transaction, event: &Event, round: StoredRound) -> Result<()> {
    let games = seating::of(tx.conn, event.access.id(), round)?.game_ids();
    tx.apply(Change::Publication { round: round.into(), games, published: Diff::to(true) })?;
    draws::draw_lots_in(tx, event, round.id)
}

/// A league's other rounds are paired and published with it.
pub(super) fn publish(tx: &mut Transaction, whole: &WholeEvent, round: StoredRound) -> Result<()> {
    let event = &whole.event;
    draft::doubts(tx.conn, whole, round)?.into_iter().for_each(|doubt| tx.warn(event.about_stage(doubt)));
    publish_one(tx, event, round)?;
    settle_bar(tx, event, Some(whole.paired().suggested_bar()))?;
    if whole.is_league() {
        let whole = tx.whole_event(round.stage)?;
        for number in round.number + 1..=whole.event.settings().rounds {
            let draw =
                pairing::pair(&whole.tournament, number, event.stage.seed, &event.taken_tables(tx.conn, number)?);
            let stored = insert_draft(tx, &whole, number, &draw)?;
            publish_one(tx, event, stored)?;
        }
        let whole = tx.whole_event(round.stage)?;
        let later = round.number + 1..=whole.event.rounds.len();
        later.flat_map(|number| draft::doubtful_games(&whole, number)).for_each(|doubt| tx.warn(doubt));
    }
    Ok(())
}

fn settle_bar(tx: &mut Transaction, event: &Event, bar: Option<Rank>) -> Result<()> {
    tx.apply(Change::SettledBar { stage: event.stage.id, bar: Diff::new(event.settings().scoring.settled_bar, bar) })
}
