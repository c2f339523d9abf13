//! Players, each with an entrant in every stage that they play in.

use std::collections::{BTreeSet, HashMap};

use diesel::prelude::*;

use super::connection::on_back_end;
use super::entries::Attendance;
use super::schema::{entrants, lineups, placements, players, sit_outs, teams};
use super::{AccountId, CompetitionId, Conn, EntrantId, Error, PlayerId, Result, StageId, TeamId, codec};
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
    pub stage: StageId,
    pub account: Option<AccountId>,
    /// The club member whom an event's player is.
    pub member: Option<PlayerId>,
    /// Its name is `player.team`.
    pub team: Option<TeamId>,
    pub version: i64,
    pub attendance: Attendance,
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
    alias: String,
    born: Option<i32>,
    disqualified: bool,
    fee_class: String,
    version: i64,
}

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = entrants, treat_none_as_null = true, treat_none_as_default_value = false)]
struct EntrantRow {
    provisional: bool,
    joined_after: i32,
    left_after: Option<i32>,
    team_id: Option<TeamId>,
    board: Option<i32>,
    seed: Option<i32>,
    number: Option<i32>,
    warnings: i32,
}

impl PlayerRow {
    fn new(player: &Player, version: i64) -> Result<Self> {
        let Player {
            last_name, first_name, rating, club, country, guest, alias, born, disqualified, fee_class, ..
        } = player.clone();
        let rank = player.rank.map(String::from);
        let federation = codec::to_json(&player.federation)?;
        Ok(Self {
            last_name,
            first_name,
            rank,
            rating,
            club,
            country,
            federation,
            guest,
            alias,
            born,
            disqualified,
            fee_class,
            version,
        })
    }
}

impl EntrantRow {
    fn new(conn: &mut Conn, stage: StageId, player: &Player) -> Result<Self> {
        Ok(Self {
            provisional: player.provisional,
            joined_after: player.joined_after as i32,
            left_after: player.left_after.map(|round| round as i32),
            team_id: super::teams::named(conn, stage, &player.team)?,
            board: player.board.map(i32::from),
            seed: player.seed.map(i32::from),
            number: player.number.map(i32::from),
            warnings: player.warnings.into(),
        })
    }
}

pub fn insert(
    conn: &mut Conn,
    competition: CompetitionId,
    stage: StageId,
    player: &Player,
    version: i64,
) -> Result<Seat> {
    let row = (players::competition_id.eq(competition), PlayerRow::new(player, version)?);
    let id = diesel::insert_into(players::table).values(row).returning(players::id).get_result(conn)?;
    place(conn, competition, stage, id, player)
}

/// Enters a known player in a stage. Of `player`, only what belongs to an entrant is stored.
pub fn place(
    conn: &mut Conn,
    competition: CompetitionId,
    stage: StageId,
    id: PlayerId,
    player: &Player,
) -> Result<Seat> {
    let entrant = (entrants::competition_id.eq(competition), EntrantRow::new(conn, stage, player)?);
    let entrant = diesel::insert_into(entrants::table).values(entrant).returning(entrants::id).get_result(conn)?;
    let lineup = (lineups::entrant_id.eq(entrant), lineups::player_id.eq(id), lineups::position.eq(0));
    diesel::insert_into(lineups::table).values(lineup).execute(conn)?;
    let placement = (
        placements::entrant_id.eq(entrant),
        placements::stage_id.eq(stage),
        placements::correction.eq(player.correction),
    );
    diesel::insert_into(placements::table).values(placement).execute(conn)?;
    insert_sit_outs(conn, entrant, &player.sits_out)?;
    Ok(Seat { player: id, entrant })
}

fn insert_sit_outs(conn: &mut Conn, entrant: EntrantId, rounds: &BTreeSet<usize>) -> Result<()> {
    for &round in rounds {
        let row = (sit_outs::entrant_id.eq(entrant), sit_outs::round_number.eq(round as i32));
        diesel::insert_into(sit_outs::table).values(row).execute(conn)?;
    }
    Ok(())
}

pub fn update(conn: &mut Conn, stage: StageId, seat: Seat, player: &Player, version: i64) -> Result<()> {
    let row = PlayerRow::new(player, version)?;
    let entrant = EntrantRow::new(conn, stage, player)?;
    diesel::update(players::table.find(seat.player)).set(row).execute(conn)?;
    diesel::update(entrants::table.find(seat.entrant)).set(entrant).execute(conn)?;
    let placement = placements::table.filter(placements::entrant_id.eq(seat.entrant));
    diesel::update(placement).set(placements::correction.eq(player.correction)).execute(conn)?;
    diesel::delete(sit_outs::table.filter(sit_outs::entrant_id.eq(seat.entrant))).execute(conn)?;
    insert_sit_outs(conn, seat.entrant, &player.sits_out)
}

/// Makes the forms of a team's players stale, since they hold its name.
pub fn touch_team(conn: &mut Conn, team: TeamId, version: i64) -> Result<()> {
    let members = lineups::table.inner_join(entrants::table).filter(entrants::team_id.eq(team));
    let own = players::table.filter(players::id.eq_any(members.select(lineups::player_id)));
    diesel::update(own).set(players::version.eq(version)).execute(conn)?;
    Ok(())
}

/// Sets the player's number in a schedule's seeding.
pub fn set_number(conn: &mut Conn, entrant: EntrantId, number: Option<u16>) -> Result<()> {
    diesel::update(entrants::table.find(entrant)).set(entrants::number.eq(number.map(i32::from))).execute(conn)?;
    Ok(())
}

/// Everyone who has ever been entered in a stage, with those who were taken out again.
pub fn ever_in(conn: &mut Conn, stage: StageId) -> Result<Vec<PlayerId>> {
    let entered = lineups::table.inner_join(entrants::table.inner_join(placements::table));
    Ok(entered.filter(placements::stage_id.eq(stage)).select(lineups::player_id).load(conn)?)
}

/// Takes a player out of one stage, and out of the competition if that was their last.
pub fn unplace(conn: &mut Conn, seat: Seat) -> Result<()> {
    diesel::update(entrants::table.find(seat.entrant)).set(entrants::removed.eq(true)).execute(conn)?;
    let own = lineups::table.inner_join(entrants::table).filter(lineups::player_id.eq(seat.player));
    if own.filter(entrants::removed.eq(false)).count().get_result::<i64>(conn)? == 0 {
        remove(conn, seat.player)
    } else {
        Ok(())
    }
}

/// The player's latest entrant in a stage, whether or not it was taken out.
pub fn last_entrant(conn: &mut Conn, stage: StageId, id: PlayerId) -> Result<EntrantId> {
    let own =
        lineups::table.inner_join(entrants::table.inner_join(placements::table)).filter(lineups::player_id.eq(id));
    Ok(own.filter(placements::stage_id.eq(stage)).order(entrants::id.desc()).select(entrants::id).first(conn)?)
}

/// Undoes `unplace`.
pub fn restore(conn: &mut Conn, seat: Seat, version: i64) -> Result<()> {
    diesel::update(entrants::table.find(seat.entrant)).set(entrants::removed.eq(false)).execute(conn)?;
    diesel::update(players::table.find(seat.player))
        .set((players::removed.eq(false), players::version.eq(version)))
        .execute(conn)?;
    Ok(())
}

/// Every player's name, including those who were removed.
pub fn names(conn: &mut Conn, competition: CompetitionId) -> Result<HashMap<PlayerId, String>> {
    let own = players::table.filter(players::competition_id.eq(competition));
    let rows: Vec<(PlayerId, String, String)> =
        own.select((players::id, players::last_name, players::first_name)).load(conn)?;
    Ok(rows
        .into_iter()
        .map(|(id, last_name, first_name)| (id, Player { last_name, first_name, ..Player::default() }.name()))
        .collect())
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

pub fn count(conn: &mut Conn, stage: StageId) -> Result<usize> {
    let joined = players::table.inner_join(lineups::table.inner_join(entrants::table.inner_join(placements::table)));
    let entered = joined.filter(players::removed.eq(false)).filter(entrants::removed.eq(false));
    Ok(entered.filter(placements::stage_id.eq(stage)).count().get_result::<i64>(conn)? as usize)
}

/// All players in the order of entry, once for each stage that they are in.
pub fn all(conn: &mut Conn, competition: CompetitionId) -> Result<Vec<StoredPlayer>> {
    load(conn, competition, None, None)
}

pub fn in_stage(conn: &mut Conn, competition: CompetitionId, stage: StageId) -> Result<Vec<StoredPlayer>> {
    load(conn, competition, Some(stage), None)
}

/// One player, once for each stage that they are in.
pub fn entries_of(conn: &mut Conn, competition: CompetitionId, id: PlayerId) -> Result<Vec<StoredPlayer>> {
    load(conn, competition, None, Some(id))
}

/// One player, as entered in the last of their stages.
pub fn get(conn: &mut Conn, competition: CompetitionId, id: PlayerId) -> Result<Option<StoredPlayer>> {
    Ok(entries_of(conn, competition, id)?.pop())
}

pub fn get_in(
    conn: &mut Conn,
    competition: CompetitionId,
    stage: StageId,
    id: PlayerId,
) -> Result<Option<StoredPlayer>> {
    Ok(load(conn, competition, Some(stage), Some(id))?.pop())
}

type Person = (PlayerId, Option<AccountId>, Option<PlayerId>, Attendance);
type Joined = (Person, EntrantId, PlayerRow, EntrantRow, (StageId, i32, Option<String>), Option<i32>);

fn load(
    conn: &mut Conn,
    competition: CompetitionId,
    stage: Option<StageId>,
    only: Option<PlayerId>,
) -> Result<Vec<StoredPlayer>> {
    // An entrant has a row for each round that they sit out, or else one row.
    let entries = entrants::table
        .inner_join(placements::table)
        .left_join(teams::table)
        .left_join(sit_outs::table.on(sit_outs::entrant_id.eq(entrants::id)));
    let joined = players::table.inner_join(lineups::table.inner_join(entries));
    let entered = joined.filter(players::removed.eq(false)).filter(entrants::removed.eq(false));
    let entered = entered.order((players::id, entrants::id));
    let (from, to) = only.map_or((PlayerId(0), PlayerId(i64::MAX)), |id| (id, id));
    let (first, last) = stage.map_or((StageId(0), StageId(i64::MAX)), |stage| (stage, stage));
    let found: Vec<Joined> = on_back_end!(conn => {
        let entered = entered.select((
            (players::id, players::account_id, players::member_id, (players::present, players::paid, players::waiting)),
            entrants::id,
            PlayerRow::as_select(),
            EntrantRow::as_select(),
            (placements::stage_id, placements::correction, teams::name.nullable()),
            sit_outs::round_number.nullable(),
        ));
        match stage.filter(|_| only.is_none()) {
            // Given the competition, SQLite would walk the players of all its sections.
            Some(stage) => entered.filter(placements::stage_id.eq(stage)).load(conn)?,
            None => {
                let own = players::competition_id.eq(competition).and(players::id.between(from, to));
                entered.filter(own).filter(placements::stage_id.between(first, last)).load(conn)?
            }
        }
    });
    let place = |stored: Option<i32>| stored.map(|place| place as u16);
    let mut loaded = Vec::<StoredPlayer>::new();
    for ((id, account, member, attendance), entrant, row, status, (stage, correction, team), sits_out) in found {
        let seat = Seat { player: id, entrant };
        let sits_out = sits_out.map(|round| round as usize);
        if let Some(same) = loaded.last_mut().filter(|last| last.seat == seat) {
            same.player.sits_out.extend(sits_out);
            continue;
        }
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
            alias: row.alias,
            born: row.born,
            disqualified: row.disqualified,
            fee_class: row.fee_class,
            warnings: status.warnings as u8,
            awaited: false,
            provisional: status.provisional,
            joined_after: status.joined_after as usize,
            left_after: status.left_after.map(|round| round as usize),
            sits_out: sits_out.into_iter().collect(),
            team: team.unwrap_or_default(),
            board: place(status.board),
            seed: place(status.seed),
            number: place(status.number),
        };
        loaded.push(StoredPlayer {
            seat,
            competition,
            stage,
            account,
            member,
            team: status.team_id,
            version: row.version,
            attendance,
            player,
        });
    }
    Ok(loaded)
}
