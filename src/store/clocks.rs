//! Games' clocks. Only the hash of a holder's key is kept.

use diesel::prelude::*;

use super::schema::{clocks, games};
use super::secrets::hash;
use super::{CompetitionId, Conn, Error, GameId, Result};
use crate::terms::clock_log::ClockLog;
use crate::terms::{ClockSetup, GameClock};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredClock {
    /// It stays the same when another phone takes the clock, and changes when the clock is reset.
    pub id: i64,
    pub game: GameId,
    key_hash: Option<String>,
    pub setup: ClockSetup,
    pub log: ClockLog,
    /// The moment up to which the log accounts for the time, in milliseconds since 1970.
    pub logged_until: i64,
}

type Row = (i64, GameId, Option<String>, String, String, i64);

impl StoredClock {
    fn read((id, game, key_hash, setup, log, logged_until): Row) -> Result<Self> {
        let setup = ClockSetup::parse(&setup).ok_or(Error::Unreadable(setup))?;
        let log = ClockLog::parse(&log).map_err(|_| Error::Unreadable(log))?;
        Ok(Self { id, game, key_hash, setup, log, logged_until })
    }

    pub fn is_held_by(&self, key: &str) -> bool {
        self.key_hash == Some(hash(key))
    }

    pub fn is_on_a_phone(&self) -> bool {
        self.key_hash.is_some()
    }

    pub fn has_started(&self) -> bool {
        !self.log.0.is_empty()
    }

    pub fn replay(&self) -> GameClock {
        GameClock::replay(self.setup, &self.log)
    }
}

pub fn of(conn: &mut Conn, game: GameId) -> Result<Option<StoredClock>> {
    clocks::table.filter(clocks::game_id.eq(game)).first(conn).optional()?.map(StoredClock::read).transpose()
}

/// The clocks that have been started, in the competition's games that have no result.
pub fn in_open_games(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<StoredClock>> {
    let open = games::table.filter(games::competition_id.eq(competition)).filter(games::outcome.is_null());
    let started = clocks::table.filter(clocks::game_id.eq_any(open.select(games::id))).filter(clocks::log.ne(""));
    started.load(conn)?.into_iter().map(StoredClock::read).collect()
}

/// Gives the game's clock to a new key, or to no phone. It is made with `setup` if the game has none.
pub fn hand_to(conn: &mut Conn, game: GameId, setup: ClockSetup, key: Option<&str>) -> Result<()> {
    let hold = clocks::key_hash.eq(key.map(hash));
    if diesel::update(clocks::table.filter(clocks::game_id.eq(game))).set(hold.clone()).execute(conn)? == 0 {
        let unused = (clocks::setup.eq(setup.to_string()), clocks::log.eq(""), clocks::logged_until_ms.eq(0));
        diesel::insert_into(clocks::table).values((clocks::game_id.eq(game), hold, unused)).execute(conn)?;
    }
    Ok(())
}

/// Saves a clock only if it has the same holder and log as `before`. Returns whether it did.
pub fn update(conn: &mut Conn, before: &StoredClock, after: &StoredClock) -> Result<bool> {
    let same_key = clocks::key_hash.is_null().or(clocks::key_hash.eq(before.key_hash.clone().unwrap_or_default()));
    let unchanged = clocks::table.find(before.id).filter(same_key).filter(clocks::log.eq(before.log.to_string()));
    let row = (
        clocks::setup.eq(after.setup.to_string()),
        clocks::log.eq(after.log.to_string()),
        clocks::logged_until_ms.eq(after.logged_until),
    );
    Ok(diesel::update(unchanged).set(row).execute(conn)? > 0)
}

pub fn remove(conn: &mut Conn, game: GameId) -> Result<()> {
    diesel::delete(clocks::table.filter(clocks::game_id.eq(game))).execute(conn)?;
    Ok(())
}
