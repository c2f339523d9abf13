//! The one path by which a change reaches the database, whether it is new or an undo.
//!
//! Each function here refuses what is not allowed, warns of what follows, and writes. None starts a further change:
//! that is for use cases, so that the inverse of a step is exactly the inverses of its changes.

mod game;
mod player;
mod round;
mod setup;

use super::{Change, Note};
use crate::app::Result;
use crate::app::transaction::Transaction;
use crate::store::{announcements, links, rounds};

impl Transaction<'_> {
    /// Does nothing if the change alters nothing. The rows that it adds must be inserted first, marked as removed or
    /// not.
    pub fn apply(&mut self, mut change: Change) -> Result<()> {
        if change.diff().is_some_and(|diff| diff.is_empty()) {
            return Ok(());
        }
        write(self, &change)?;
        self.is_public = self.is_public || is_public(self, &change)?;
        self.changes.push(change);
        Ok(())
    }

    /// Journals something that the use case has written itself.
    pub fn note(&mut self, note: impl Into<Note>) -> Result<()> {
        self.apply(Change::Note(note.into()))
    }
}

fn write(tx: &mut Transaction, change: &Change) -> Result<()> {
    match change {
        Change::Game { game, state } => game::update(tx, game, state),
        Change::Report { game, by, result } => game::report(tx, game, *by, result.after),
        Change::Entry { stage, players, entrants, entered } if entered.after => {
            player::enter(tx, *stage, players, entrants)
        }
        Change::Entry { stage, players, .. } => player::take_out(tx, *stage, players),
        Change::Player { stage, id, player } => player::update(tx, *stage, *id, player),
        Change::Attendance { id, attendance } => player::attend(tx, *id, attendance),
        Change::TeamName { id, name } => player::rename_team(tx, *id, name),
        Change::DrawNumbers { stage, numbers } => player::number(tx, *stage, &numbers.after),
        Change::Round { round, seating } => round::reseat(tx, *round, seating),
        Change::Publication { round, published, .. } => round::publish(tx, *round, published.after),
        Change::Wish { stage, id, wish, stands } => round::wish(tx, *stage, *id, stands.after.then_some(wish)),
        Change::Settings { stage, settings } => setup::update_settings(tx, *stage, &settings.after),
        Change::Timetable { stage, timetable } => {
            setup::adjust(tx, *stage, |own| own.timetable = timetable.after.clone())
        }
        Change::Prizes { stage, prizes } => setup::adjust(tx, *stage, |own| own.prizes = prizes.after.clone()),
        Change::SettledBar { stage, bar } => setup::adjust(tx, *stage, |own| own.scoring.settled_bar = bar.after),
        Change::Stage { id, info } => setup::update_stage(tx, *id, info.after.as_ref()),
        Change::Listing(listing) => setup::update_listing(tx, &listing.after),
        Change::Announcement { id, shown, .. } => Ok(announcements::set_removed(tx.conn, *id, !shown.after)?),
        Change::Note(_) => Ok(()),
    }
}

/// Whether a public page, or a player's own, may look different afterwards.
fn is_public(tx: &mut Transaction, change: &Change) -> Result<bool> {
    let round = match change {
        Change::Wish { .. } | Change::DrawNumbers { .. } => return Ok(false),
        Change::Note(note) => return Ok(note.is_public()),
        Change::Game { game, .. } => game.round,
        // Once a round has a draft, a player's own page no longer offers to sit it out.
        Change::Round { seating, .. } if !seating.is_edit() && has_private_links(tx)? => None,
        Change::Round { round, .. } => Some(round.id),
        _ => None,
    };
    Ok(round.map_or(Ok(true), |id| rounds::is_published(tx.conn, id))?)
}

fn has_private_links(tx: &mut Transaction) -> Result<bool> {
    let competition = tx.competition()?.id;
    Ok(links::are_any_in(tx.conn, competition)?)
}
