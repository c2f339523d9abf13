//! The games of a club's import. They are stored hidden, in as many writes as it takes, and shown all in one.

use chrono::{NaiveDateTime, TimeDelta, Utc};
use diesel::prelude::*;

use super::players::Seat;
use super::schema::{games, seats, ties};
use super::{CompetitionId, Conn, GameId, PlayerId, Result, StageId, TieId, rounds};
use crate::terms::Conditions;
use crate::tournament::Game;

/// An import that began this long ago was cut off.
const ABANDONED_AFTER: TimeDelta = TimeDelta::hours(1);

#[derive(Clone, Copy)]
pub struct Import {
    pub club: CompetitionId,
    pub stage: StageId,
    pub conditions: Conditions,
    /// In microseconds since 1970. It tells a club's imports apart.
    began_at: i64,
}

pub struct PendingGame {
    pub seats: [Seat; 2],
    pub game: Game<PlayerId>,
    pub played_at: NaiveDateTime,
    pub rated: bool,
}

impl Import {
    pub fn begin(club: CompetitionId, stage: StageId, conditions: Conditions) -> Self {
        Self { club, stage, conditions, began_at: Utc::now().timestamp_micros() }
    }

    pub fn add(&self, conn: &mut Conn, pending: &PendingGame) -> Result<()> {
        let [first, second] = pending.seats;
        let tie = rounds::insert_tie(conn, self.stage, None, first.entrant, Some(second.entrant))?;
        let id = super::games::insert(conn, self.club, tie, &pending.game, &self.conditions, 0)?;
        let hidden = (
            games::played_at.eq(pending.played_at),
            games::rated.eq(pending.rated),
            games::removed.eq(true),
            games::pending_import.eq(self.began_at),
        );
        diesel::update(games::table.find(id)).set(hidden).execute(conn)?;
        Ok(())
    }

    /// Shows its games, as entered at `revision`. Returns how many there were.
    pub fn publish(&self, conn: &mut Conn, revision: i64) -> Result<usize> {
        let own = games::table.filter(games::competition_id.eq(self.club).and(games::pending_import.eq(self.began_at)));
        let shown = (
            games::removed.eq(false),
            games::pending_import.eq(None::<i64>),
            games::entered_in.eq(revision),
            games::version.eq(revision),
        );
        Ok(diesel::update(own).set(shown).execute(conn)?)
    }

    /// The games that it has not published, and those of the club's abandoned imports.
    pub fn leftovers(&self, conn: &mut Conn) -> Result<Vec<(GameId, TieId)>> {
        let long_ago = (Utc::now() - ABANDONED_AFTER).timestamp_micros();
        let is_leftover = games::pending_import.eq(self.began_at).or(games::pending_import.lt(long_ago));
        let found = games::table.filter(games::competition_id.eq(self.club)).filter(is_leftover);
        Ok(found.select((games::id, games::tie_id)).load(conn)?)
    }
}

/// Deletes those of the games that are still hidden.
pub fn delete(conn: &mut Conn, leftovers: &[(GameId, TieId)]) -> Result<()> {
    for &(id, tie) in leftovers {
        // On PostgreSQL this also locks the row, so that it cannot be published meanwhile.
        let hidden = games::table.find(id).filter(games::pending_import.is_not_null());
        if diesel::update(hidden).set(games::pending_import.eq(None::<i64>)).execute(conn)? > 0 {
            diesel::delete(seats::table.filter(seats::game_id.eq(id))).execute(conn)?;
            diesel::delete(games::table.find(id)).execute(conn)?;
            diesel::delete(ties::table.find(tie)).execute(conn)?;
        }
    }
    Ok(())
}
