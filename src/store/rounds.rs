//! Rounds, and the ties and byes that they hold.

use diesel::prelude::*;

use super::schema::{games, lineups, rounds, ties};
use super::{CompetitionId, Conn, EntrantId, PlayerId, Result, RoundId, StageId, TieId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Queryable)]
pub struct StoredRound {
    pub id: RoundId,
    #[diesel(deserialize_as = i32)]
    pub number: usize,
    pub published: bool,
    /// The revision at which it was paired.
    pub paired_in: i64,
    /// The revision at which its pairing last changed. Results do not count.
    pub version: i64,
}

#[derive(Clone, Copy, Debug, Queryable)]
pub struct Bye {
    pub tie: TieId,
    pub round: RoundId,
    pub player: PlayerId,
}

pub fn insert(
    conn: &mut Conn,
    competition: CompetitionId,
    number: usize,
    published: bool,
    version: i64,
) -> Result<StoredRound> {
    let row = (
        rounds::competition_id.eq(competition),
        rounds::number.eq(number as i32),
        rounds::published.eq(published),
        rounds::paired_in.eq(version),
        rounds::version.eq(version),
    );
    let id = diesel::insert_into(rounds::table).values(row).returning(rounds::id).get_result(conn)?;
    Ok(StoredRound { id, number, published, paired_in: version, version })
}

/// Round 1 comes first, and no number is skipped. Only the last can be a draft.
pub fn all(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<StoredRound>> {
    let own = rounds::table.filter(rounds::competition_id.eq(competition)).filter(rounds::removed.eq(false));
    Ok(own
        .order(rounds::number)
        .select((rounds::id, rounds::number, rounds::published, rounds::paired_in, rounds::version))
        .load(conn)?)
}

pub fn update(conn: &mut Conn, id: RoundId, published: bool, version: i64) -> Result<()> {
    diesel::update(rounds::table.find(id))
        .set((rounds::published.eq(published), rounds::version.eq(version)))
        .execute(conn)?;
    Ok(())
}

/// With its ties and their games.
pub fn remove(conn: &mut Conn, id: RoundId) -> Result<()> {
    let own = ties::table.filter(ties::round_id.eq(id));
    diesel::update(games::table.filter(games::tie_id.eq_any(own.select(ties::id))))
        .set(games::removed.eq(true))
        .execute(conn)?;
    diesel::update(own).set(ties::removed.eq(true)).execute(conn)?;
    diesel::update(rounds::table.find(id)).set(rounds::removed.eq(true)).execute(conn)?;
    Ok(())
}

/// With no second entrant, a bye.
pub fn insert_tie(
    conn: &mut Conn,
    stage: StageId,
    round: Option<RoundId>,
    first: EntrantId,
    second: Option<EntrantId>,
) -> Result<TieId> {
    let row = (
        ties::stage_id.eq(stage),
        ties::round_id.eq(round),
        ties::first_entrant_id.eq(first),
        ties::second_entrant_id.eq(second),
    );
    Ok(diesel::insert_into(ties::table).values(row).returning(ties::id).get_result(conn)?)
}

/// With its games.
pub fn remove_tie(conn: &mut Conn, id: TieId) -> Result<()> {
    diesel::update(games::table.filter(games::tie_id.eq(id))).set(games::removed.eq(true)).execute(conn)?;
    diesel::update(ties::table.find(id)).set(ties::removed.eq(true)).execute(conn)?;
    Ok(())
}

pub fn byes(conn: &mut Conn, stage: StageId) -> Result<Vec<Bye>> {
    let joined = ties::table.inner_join(lineups::table.on(lineups::entrant_id.eq(ties::first_entrant_id)));
    let byes = joined
        .filter(ties::stage_id.eq(stage))
        .filter(ties::second_entrant_id.is_null())
        .filter(ties::removed.eq(false));
    Ok(byes.order(ties::id).select((ties::id, ties::round_id.assume_not_null(), lineups::player_id)).load(conn)?)
}
