//! A club's history, read lean enough to replay, and the kept result of the last replay.

use std::collections::HashMap;

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::competitions::Competition;
use super::schema::{competitions, games, ladder_facts, ladder_states, players, seats};
use super::{CompetitionId, Conn, GameId, PlayerId, Result, codec};
use crate::ladder::{Fact, State};
use crate::rules::{Outcome, Side, Size};
use crate::terms::Conditions;
use crate::text::Keyword;

/// Raise it when the same history would replay to another state.
const REPLAY_VERSION: u32 = 2;

#[derive(Clone, Debug)]
pub struct StoredFact {
    pub id: i64,
    pub at: NaiveDateTime,
    pub entered_in: i64,
    pub fact: Fact,
}

pub fn insert_fact(conn: &mut Conn, club: CompetitionId, at: NaiveDateTime, fact: &Fact, revision: i64) -> Result<i64> {
    let row = (
        ladder_facts::competition_id.eq(club),
        ladder_facts::happened_at.eq(at),
        ladder_facts::entered_in.eq(revision),
        ladder_facts::fact_json.eq(codec::to_json(fact)?),
    );
    Ok(diesel::insert_into(ladder_facts::table).values(row).returning(ladder_facts::id).get_result(conn)?)
}

pub fn remove_fact(conn: &mut Conn, id: i64) -> Result<()> {
    diesel::update(ladder_facts::table.find(id)).set(ladder_facts::removed.eq(true)).execute(conn)?;
    Ok(())
}

/// In the order of entry.
pub fn facts(conn: &mut Conn, club: CompetitionId) -> Result<Vec<StoredFact>> {
    let own = ladder_facts::table.filter(ladder_facts::competition_id.eq(club)).filter(ladder_facts::removed.eq(false));
    let columns = (ladder_facts::id, ladder_facts::happened_at, ladder_facts::entered_in, ladder_facts::fact_json);
    let rows: Vec<(i64, NaiveDateTime, i64, String)> = own.order(ladder_facts::id).select(columns).load(conn)?;
    rows.into_iter()
        .map(|(id, at, entered_in, json)| Ok(StoredFact { id, at, entered_in, fact: codec::from_json(&json)? }))
        .collect()
}

pub struct Finished {
    pub id: GameId,
    pub competition: CompetitionId,
    pub at: NaiveDateTime,
    pub entered_in: i64,
    pub players: [PlayerId; 2],
    pub black: Option<Side>,
    pub handicap: u8,
    pub size: Size,
    pub outcome: Outcome<Side>,
    pub played: bool,
    pub rated: bool,
}

/// The events that draw on the club's roster, newest first.
pub fn events(conn: &mut Conn, club: CompetitionId) -> Result<Vec<Competition>> {
    let own = competitions::table.filter(competitions::club_id.eq(club)).filter(competitions::removed.eq(false));
    let rows = own.order(competitions::id.desc()).select(super::competitions::Row::as_select()).load(conn)?;
    rows.into_iter().map(Competition::try_from).collect()
}

/// The club, and the events whose games count for it.
fn counting(conn: &mut Conn, club: CompetitionId) -> Result<Vec<CompetitionId>> {
    let events =
        competitions::table.filter(competitions::club_id.eq(club)).filter(competitions::counts_for_club.eq(true));
    let mut ids = events.filter(competitions::removed.eq(false)).select(competitions::id).load(conn)?;
    ids.push(club);
    Ok(ids)
}

/// For those events' players and for merged duplicates: the member whom each stands for.
pub fn aliases(conn: &mut Conn, club: CompetitionId) -> Result<HashMap<PlayerId, PlayerId>> {
    let mut aliases = HashMap::new();
    for competition in counting(conn, club)? {
        let linked =
            players::table.filter(players::competition_id.eq(competition)).filter(players::member_id.is_not_null());
        aliases.extend(
            linked.select((players::id, players::member_id.assume_not_null())).load::<(PlayerId, PlayerId)>(conn)?,
        );
    }
    Ok(aliases)
}

/// Every game with a result, of the club and of those events, in no order.
pub fn finished_games(conn: &mut Conn, club: CompetitionId) -> Result<Vec<Finished>> {
    type Row =
        ((GameId, NaiveDateTime, i64), (PlayerId, PlayerId), (Option<String>, i32, String), (String, bool, bool));
    let (first, second) = diesel::alias!(seats as first_seat, seats as second_seat);
    let mut sizes = HashMap::new();
    let mut finished = Vec::new();
    for competition in counting(conn, club)? {
        let query = games::table
            .inner_join(super::games::seated!(first, Side::First))
            .inner_join(super::games::seated!(second, Side::Second))
            .filter(games::competition_id.eq(competition).and(games::removed.eq(false)))
            .filter(games::outcome.is_not_null().and(games::played_at.is_not_null()))
            .select((
                (games::id, games::played_at.assume_not_null(), games::entered_in),
                (first.field(seats::player_id), second.field(seats::player_id)),
                (games::black, games::handicap, games::conditions),
                (games::outcome.assume_not_null(), games::played, games::rated),
            ));
        for row in query.load_iter::<Row, diesel::connection::DefaultLoadingMode>(conn)? {
            let ((id, at, entered_in), players, (black, handicap, conditions), (outcome, played, rated)) = row?;
            let size = match sizes.get(&conditions) {
                Some(&size) => size,
                None => *sizes.entry(conditions.clone()).or_insert(codec::from_json::<Conditions>(&conditions)?.size),
            };
            let (black, (outcome, played)) = (codec::optional_keyword(black)?, codec::result(&outcome, played)?.into());
            let (players, handicap) = (players.into(), handicap as u8);
            finished.push(Finished {
                id,
                competition,
                at,
                entered_in,
                players,
                black,
                handicap,
                size,
                outcome,
                played,
                rated,
            });
        }
    }
    Ok(finished)
}

pub fn insert_state(conn: &mut Conn, club: CompetitionId) -> Result<()> {
    let row = (ladder_states::competition_id.eq(club), ladder_states::revision.eq(0), ladder_states::state_json.eq(""));
    diesel::insert_into(ladder_states::table).values(row).execute(conn)?;
    Ok(())
}

pub fn keep_state(conn: &mut Conn, club: CompetitionId, revision: i64, state: &State) -> Result<()> {
    let kept =
        (ladder_states::revision.eq(revision), ladder_states::state_json.eq(codec::to_json(&(REPLAY_VERSION, state))?));
    diesel::update(ladder_states::table.find(club).filter(ladder_states::revision.le(revision)))
        .set(kept)
        .execute(conn)?;
    Ok(())
}

/// `None` if what is kept is of another revision, or from another version of Teai.
pub fn kept_state(conn: &mut Conn, club: CompetitionId, revision: i64) -> Result<Option<State>> {
    let kept =
        ladder_states::table.find(club).filter(ladder_states::revision.eq(revision)).select(ladder_states::state_json);
    let read = kept.first::<String>(conn).optional()?.and_then(|json| codec::from_json::<(u32, State)>(&json).ok());
    Ok(read.filter(|&(version, _)| version == REPLAY_VERSION).map(|(_, state)| state))
}
