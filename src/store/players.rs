//! Players, each with the entrant that stands for them in the pairing.

use std::collections::{BTreeSet, HashMap};

use diesel::prelude::*;

use super::schema::{absences, entrants, lineups, placements, players};
use super::{AccountId, CompetitionId, Conn, EntrantId, Error, PlayerId, Result, StageId, codec};
use crate::rating::Rank;
use crate::tournament::Player;

/// A player, and the entrant they play for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: PlayerId,
    pub entrant: EntrantId,
}

#[derive(Clone, Debug)]
pub struct StoredPlayer {
    pub seat: Seat,
    pub competition: CompetitionId,
    pub account: Option<AccountId>,
    /// The club member whom an event's player is.
    pub member: Option<PlayerId>,
    pub version: i64,
    pub player: Player,
}

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = players, treat_none_as_null = true, treat_none_as_default_value = false)]
struct PlayerRow {
    last_name: String,
    first_name: String,
    rank: Option<String>,
    rating: Option<i32>,
    club: String,
    country: String,
    federation: String,
    guest: bool,
    version: i64,
}

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = entrants, treat_none_as_null = true, treat_none_as_default_value = false)]
struct EntrantRow {
    provisional: bool,
    joined_after: i32,
    left_after: Option<i32>,
}

fn rows(player: &Player, version: i64) -> Result<(PlayerRow, EntrantRow)> {
    let Player { last_name, first_name, rank, rating, club, country, provisional, .. } = player.clone();
    let (rank, federation) = (rank.map(String::from), codec::to_json(&player.federation)?);
    let (joined_after, left_after) = (player.joined_after as i32, player.left_after.map(|round| round as i32));
    Ok((
        PlayerRow { last_name, first_name, rank, rating, club, country, federation, guest: player.guest, version },
        EntrantRow { provisional, joined_after, left_after },
    ))
}

pub fn insert(
    conn: &mut Conn,
    competition: CompetitionId,
    stage: StageId,
    player: &Player,
    version: i64,
) -> Result<Seat> {
    let (row, entrant) = rows(player, version)?;
    let (row, entrant) =
        ((players::competition_id.eq(competition), row), (entrants::competition_id.eq(competition), entrant));
    let seat = Seat {
        player: diesel::insert_into(players::table).values(row).returning(players::id).get_result(conn)?,
        entrant: diesel::insert_into(entrants::table).values(entrant).returning(entrants::id).get_result(conn)?,
    };
    let lineup = (lineups::entrant_id.eq(seat.entrant), lineups::player_id.eq(seat.player), lineups::position.eq(0));
    diesel::insert_into(lineups::table).values(lineup).execute(conn)?;
    let placement = (
        placements::entrant_id.eq(seat.entrant),
        placements::stage_id.eq(stage),
        placements::correction.eq(player.correction),
    );
    diesel::insert_into(placements::table).values(placement).execute(conn)?;
    insert_absences(conn, seat.player, &player.sits_out)?;
    Ok(seat)
}

fn insert_absences(conn: &mut Conn, player: PlayerId, rounds: &BTreeSet<usize>) -> Result<()> {
    for &round in rounds {
        let row = (absences::player_id.eq(player), absences::round_number.eq(round as i32));
        diesel::insert_into(absences::table).values(row).execute(conn)?;
    }
    Ok(())
}

pub fn update(conn: &mut Conn, seat: Seat, player: &Player, version: i64) -> Result<()> {
    let (row, entrant) = rows(player, version)?;
    diesel::update(players::table.find(seat.player)).set(row).execute(conn)?;
    diesel::update(entrants::table.find(seat.entrant)).set(entrant).execute(conn)?;
    let placement = placements::table.filter(placements::entrant_id.eq(seat.entrant));
    diesel::update(placement).set(placements::correction.eq(player.correction)).execute(conn)?;
    diesel::delete(absences::table.filter(absences::player_id.eq(seat.player))).execute(conn)?;
    insert_absences(conn, seat.player, &player.sits_out)
}

pub fn remove(conn: &mut Conn, id: PlayerId) -> Result<()> {
    diesel::update(players::table.find(id)).set(players::removed.eq(true)).execute(conn)?;
    Ok(())
}

pub fn set_account(conn: &mut Conn, id: PlayerId, account: Option<AccountId>) -> Result<()> {
    diesel::update(players::table.find(id)).set(players::account_id.eq(account)).execute(conn)?;
    Ok(())
}

pub fn set_member(conn: &mut Conn, id: PlayerId, member: PlayerId) -> Result<()> {
    diesel::update(players::table.find(id)).set(players::member_id.eq(member)).execute(conn)?;
    Ok(())
}

/// The place that an account has claimed in a competition.
pub fn claimed_by(conn: &mut Conn, competition: CompetitionId, account: AccountId) -> Result<Option<PlayerId>> {
    let own = players::table.filter(players::account_id.eq(account)).filter(players::competition_id.eq(competition));
    Ok(own.filter(players::removed.eq(false)).select(players::id).first(conn).optional()?)
}

pub fn competition_of(conn: &mut Conn, id: PlayerId) -> Result<Option<CompetitionId>> {
    Ok(players::table.find(id).select(players::competition_id).first(conn).optional()?)
}

/// In the order of entry.
pub fn all(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<StoredPlayer>> {
    load(conn, competition, None)
}

pub fn get(conn: &mut Conn, competition: CompetitionId, id: PlayerId) -> Result<Option<StoredPlayer>> {
    Ok(load(conn, competition, Some(id))?.pop())
}

type Joined = ((PlayerId, Option<AccountId>, Option<PlayerId>), EntrantId, PlayerRow, EntrantRow, i32);

fn load(conn: &mut Conn, competition: CompetitionId, only: Option<PlayerId>) -> Result<Vec<StoredPlayer>> {
    let (from, to) = only.map_or((PlayerId(0), PlayerId(i64::MAX)), |id| (id, id));
    let wanted =
        players::competition_id.eq(competition).and(players::removed.eq(false)).and(players::id.between(from, to));

    let mut sits_out = HashMap::<PlayerId, BTreeSet<usize>>::new();
    let absent = absences::table.inner_join(players::table).filter(wanted);
    for (player, round) in absent.select((absences::player_id, absences::round_number)).load::<(PlayerId, i32)>(conn)? {
        sits_out.entry(player).or_default().insert(round as usize);
    }

    let joined = players::table.inner_join(lineups::table.inner_join(entrants::table.inner_join(placements::table)));
    let columns = (
        (players::id, players::account_id, players::member_id),
        entrants::id,
        PlayerRow::as_select(),
        EntrantRow::as_select(),
        placements::correction,
    );
    let found: Vec<Joined> = joined.filter(wanted).order(players::id).select(columns).load(conn)?;
    let stored = |((id, account, member), entrant, row, status, correction): Joined| {
        let player = Player {
            last_name: row.last_name,
            first_name: row.first_name,
            rank: row.rank.map(|rank| Rank::parse(&rank).map_err(|_| Error::Unreadable(rank))).transpose()?,
            rating: row.rating,
            club: row.club,
            country: row.country,
            federation: codec::from_json(&row.federation)?,
            correction,
            guest: row.guest,
            provisional: status.provisional,
            joined_after: status.joined_after as usize,
            left_after: status.left_after.map(|round| round as usize),
            sits_out: sits_out.remove(&id).unwrap_or_default(),
        };
        Ok(StoredPlayer {
            seat: Seat { player: id, entrant },
            competition,
            account,
            member,
            version: row.version,
            player,
        })
    };
    found.into_iter().map(stored).collect()
}
