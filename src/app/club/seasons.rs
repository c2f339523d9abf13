//! Closing a season, and noticing any write that would change the table of a closed one.

use chrono::NaiveDateTime;

use super::MOST_NAMED;
use crate::app::transaction::Transaction;
use crate::app::{Access, Club, Error, Result};
use crate::ladder::Season;
use crate::store::competitions::Kind;
use crate::store::{competitions, ladders};
use crate::text::{comma_list, day, msg};

/// A club's closed seasons, as they were before the current write.
pub(in crate::app) struct ClosedSeasons {
    access: Access,
    seasons: Vec<Season>,
}

impl ClosedSeasons {
    /// Returns `None` unless the competition is a club that has closed a season.
    pub fn before(tx: &mut Transaction, access: &Access) -> Result<Option<Self>> {
        if access.competition.kind != Kind::Club {
            return Ok(None);
        }
        if ladders::last_season_closing(tx.conn, access.id())?.is_none() {
            return Ok(None);
        }
        let club = Club::before(tx, access.clone())?;
        Ok(Some(Self { access: club.access, seasons: club.state.seasons }))
    }

    /// Call it at the very end of the write.
    pub fn warn_of_changes(mut self, tx: &mut Transaction) -> Result<()> {
        let Some(competition) = competitions::get(tx.conn, self.access.id())? else { return Ok(()) };
        self.access.competition = competition;
        let club = Club::after(tx, self.access)?;
        for before in &self.seasons {
            if club.state.season(before.id).is_some_and(|after| !after.has_same_table(before)) {
                tx.warn(msg!("warning-season-changes", name = before.name, day = day(before.closed_on)));
            }
        }
        Ok(())
    }
}

/// Warns if a correction in a club's event falls in a closed season. Replaying the club here would slow every event
/// down, so this goes by the game's date alone.
pub(in crate::app) fn warn_if_season_closed(tx: &mut Transaction, played_at: NaiveDateTime) -> Result<()> {
    let listing = &tx.competition()?.listing;
    let Some(club) = listing.club.filter(|_| listing.counts_for_club) else { return Ok(()) };
    if ladders::last_season_closing(tx.conn, club)? >= Some(played_at) {
        tx.warn(msg!("warning-game-in-closed-season"));
    }
    Ok(())
}

/// Checks the season that the fact `id` has just closed.
pub(super) fn check_closing(tx: &mut Transaction, club: &Club, id: i64) -> Result<()> {
    let Some(season) = club.state.season(id) else { return Ok(()) };
    if let Some(other) = club.state.seasons.iter().find(|other| season.repeats(other)) {
        return Err(Error::Conflict(msg!("error-season-closed", name = other.name, day = day(other.closed_on))));
    }
    if !season.has_games() && club.state.seasons.len() > 1 {
        tx.warn(msg!("warning-season-empty", name = season.name));
    }
    let table = club.state.table(&season.rules);
    let left_out: Vec<_> =
        table.iter().filter(|line| !season.includes(line.id)).map(|line| club.name_of(line.id)).collect();
    if !left_out.is_empty() {
        tx.warn(msg!(
            "warning-season-leaves-out",
            names = comma_list(left_out, MOST_NAMED),
            day = day(season.closed_on)
        ));
    }
    Ok(())
}
