//! Rounds, and the ties and byes that they hold.

use std::collections::HashMap;

use diesel::dsl::not;
use diesel::prelude::*;

use super::connection::on_back_end;
use super::schema::{games, lineups, rounds, ties};
use super::{CompetitionId, Conn, EntrantId, GameId, PlayerId, Result, RoundId, StageId, TieId, codec};
use crate::pairing::PairingReason;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Queryable)]
pub struct StoredRound {
    pub id: RoundId,
    pub stage: StageId,
    /// Within its stage.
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
    stage: StageId,
    number: usize,
    published: bool,
    version: i64,
) -> Result<StoredRound> {
    let row = (
        rounds::competition_id.eq(competition),
        rounds::stage_id.eq(stage),
        rounds::number.eq(number as i32),
        rounds::published.eq(published),
        rounds::paired_in.eq(version),
        rounds::version.eq(version),
    );
    let id = diesel::insert_into(rounds::table).values(row).returning(rounds::id).get_result(conn)?;
    Ok(StoredRound { id, stage, number, published, paired_in: version, version })
}

/// In each stage round 1 comes first, and no number is skipped. Only the last can be a draft.
pub fn all(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<StoredRound>> {
    // With a bound `removed = ?`, SQLite would plan the query again on each run, since a partial index has that
    // condition.
    let own = rounds::table.filter(rounds::competition_id.eq(competition)).filter(not(rounds::removed));
    let query = own.order(rounds::number).select((
        rounds::id,
        rounds::stage_id.assume_not_null(),
        rounds::number,
        rounds::published,
        rounds::paired_in,
        rounds::version,
    ));
    Ok(on_back_end!(conn => query.load(conn))?)
}

/// Every round's number, including rounds that were taken back.
pub fn numbers(conn: &mut Conn, competition: CompetitionId) -> Result<HashMap<RoundId, usize>> {
    let own = rounds::table.filter(rounds::competition_id.eq(competition));
    let rows: Vec<(RoundId, i32)> = own.select((rounds::id, rounds::number)).load(conn)?;
    Ok(rows.into_iter().map(|(id, number)| (id, number as usize)).collect())
}

pub fn update(conn: &mut Conn, id: RoundId, published: bool, version: i64) -> Result<()> {
    diesel::update(rounds::table.find(id))
        .set((rounds::published.eq(published), rounds::version.eq(version)))
        .execute(conn)?;
    Ok(())
}

/// Marks only the round's own row. Its games and byes are removed separately.
pub fn set_removed(conn: &mut Conn, id: RoundId, removed: bool, version: i64) -> Result<()> {
    diesel::update(rounds::table.find(id))
        .set((rounds::removed.eq(removed), rounds::version.eq(version)))
        .execute(conn)?;
    Ok(())
}

/// Inserts a tie. With no second entrant it is a bye.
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

pub fn explain(conn: &mut Conn, tie: TieId, why: PairingReason) -> Result<()> {
    diesel::update(ties::table.find(tie)).set(ties::why.eq(codec::to_json(&why)?)).execute(conn)?;
    Ok(())
}

pub fn why(conn: &mut Conn, tie: TieId) -> Result<Option<PairingReason>> {
    ties::table.find(tie).select(ties::why).first::<Option<String>>(conn)?.as_deref().map(codec::from_json).transpose()
}

pub fn reasons(conn: &mut Conn, round: RoundId) -> Result<HashMap<TieId, PairingReason>> {
    let explained = ties::table.filter(ties::round_id.eq(round)).filter(ties::why.is_not_null());
    let rows: Vec<(TieId, String)> = explained.select((ties::id, ties::why.assume_not_null())).load(conn)?;
    rows.into_iter().map(|(tie, why)| Ok((tie, codec::from_json(&why)?))).collect()
}

/// Removes games with their ties, or brings them back.
pub fn set_games_removed(conn: &mut Conn, ids: &[GameId], removed: bool) -> Result<()> {
    let own = games::table.filter(games::id.eq_any(ids));
    diesel::update(ties::table.filter(ties::id.eq_any(own.clone().select(games::tie_id))))
        .set(ties::removed.eq(removed))
        .execute(conn)?;
    diesel::update(own).set(games::removed.eq(removed)).execute(conn)?;
    Ok(())
}

pub fn is_published(conn: &mut Conn, id: RoundId) -> Result<bool> {
    Ok(rounds::table.find(id).select(rounds::published).get_result(conn)?)
}

pub fn has_bye(conn: &mut Conn, round: RoundId, entrant: EntrantId) -> Result<bool> {
    let own = ties::table.filter(ties::round_id.eq(round)).filter(ties::first_entrant_id.eq(entrant));
    Ok(own.filter(ties::second_entrant_id.is_null()).filter(ties::removed.eq(false)).count().get_result::<i64>(conn)?
        > 0)
}

pub fn tables(conn: &mut Conn, rounds: &[RoundId]) -> Result<Vec<(StageId, u32)>> {
    let own =
        games::table.inner_join(ties::table).filter(ties::round_id.eq_any(rounds)).filter(games::removed.eq(false));
    let rows: Vec<(StageId, i32)> = own.select((ties::stage_id, games::number)).load(conn)?;
    Ok(rows.into_iter().map(|(stage, table)| (stage, table.cast_unsigned())).collect())
}

/// Marks a tie and its games as removed.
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
