//! A club's history, with only the columns that a replay needs.

use std::collections::HashMap;

use chrono::NaiveDateTime;
use diesel::dsl::not;
use diesel::prelude::*;
use diesel::sql_types::Bool;

use super::competitions::Competition;
use super::schema::{competitions, games, journal, ladder_facts, players, seats};
use super::{CompetitionId, Conn, GameId, PlayerId, Result, codec};
use crate::ladder::Fact;
use crate::rules::{Outcome, Side, Size};
use crate::terms::Conditions;
use crate::text::Keyword;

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
    facts_since(conn, club, None)
}

/// Those dated at or after `since`, in the order of entry.
pub fn facts_since(conn: &mut Conn, club: CompetitionId, since: Option<NaiveDateTime>) -> Result<Vec<StoredFact>> {
    let mut query = ladder_facts::table
        .filter(ladder_facts::competition_id.eq(club).and(not(ladder_facts::removed)))
        .select((ladder_facts::id, ladder_facts::happened_at, ladder_facts::entered_in, ladder_facts::fact_json))
        .into_boxed();
    if let Some(since) = since {
        query = query.filter(ladder_facts::happened_at.ge(since));
    }
    let mut rows: Vec<(i64, NaiveDateTime, i64, String)> = query.load(conn)?;
    rows.sort_by_key(|&(id, ..)| id);
    rows.into_iter()
        .map(|(id, at, entered_in, json)| Ok(StoredFact { id, at, entered_in, fact: codec::from_json(&json)? }))
        .collect()
}

/// When the club's latest closed season ended.
pub fn last_season_closing(conn: &mut Conn, club: CompetitionId) -> Result<Option<NaiveDateTime>> {
    // Spelled exactly as in the partial index `season_closings`.
    let is_closing = diesel::dsl::sql::<Bool>(r#"fact_json LIKE '{"v1":{"close-season"%'"#);
    let own = ladder_facts::table.filter(ladder_facts::competition_id.eq(club).and(not(ladder_facts::removed)));
    Ok(own.filter(is_closing).select(diesel::dsl::max(ladder_facts::happened_at)).get_result(conn)?)
}

pub struct FinishedGame {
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

#[diesel::dsl::auto_type(no_type_alias)]
fn counts_for(club: CompetitionId) -> _ {
    competitions::club_id.eq(club).and(competitions::counts_for_club).and(not(competitions::removed))
}

/// The club, and the events whose games count for it.
fn club_and_events(conn: &mut Conn, club: CompetitionId) -> Result<Vec<CompetitionId>> {
    let mut ids = competitions::table.filter(counts_for(club)).select(competitions::id).load(conn)?;
    ids.push(club);
    Ok(ids)
}

/// For those events' players and for merged duplicates: the member whom each stands for.
pub fn aliases(conn: &mut Conn, club: CompetitionId) -> Result<HashMap<PlayerId, PlayerId>> {
    let mut aliases = HashMap::new();
    for competition in club_and_events(conn, club)? {
        let linked =
            players::table.filter(players::competition_id.eq(competition)).filter(players::member_id.is_not_null());
        aliases.extend(
            linked.select((players::id, players::member_id.assume_not_null())).load::<(PlayerId, PlayerId)>(conn)?,
        );
    }
    Ok(aliases)
}

/// The games with a result, of the club and of those events, that are dated at or after `since`. In no order.
pub fn finished_games(conn: &mut Conn, club: CompetitionId, since: Option<NaiveDateTime>) -> Result<Vec<FinishedGame>> {
    type Row = (
        (GameId, CompetitionId, NaiveDateTime, i64),
        (PlayerId, PlayerId),
        (Option<String>, i32, String),
        (String, bool, bool),
    );
    let (first, second) = diesel::alias!(seats as first_seat, seats as second_seat);
    let mut query = games::table
        .inner_join(super::games::seated!(first, Side::First))
        .inner_join(super::games::seated!(second, Side::Second))
        .filter(games::competition_id.eq_any(club_and_events(conn, club)?).and(not(games::removed)))
        .filter(games::outcome.is_not_null().and(games::played_at.is_not_null()))
        .select((
            (games::id, games::competition_id, games::played_at.assume_not_null(), games::entered_in),
            (first.field(seats::player_id), second.field(seats::player_id)),
            (games::black, games::handicap, games::conditions),
            (games::outcome.assume_not_null(), games::played, games::rated),
        ))
        .into_boxed();
    if let Some(since) = since {
        query = query.filter(games::played_at.ge(since));
    }
    let mut sizes = HashMap::new();
    let mut finished = Vec::new();
    for row in query.load_iter::<Row, diesel::connection::DefaultLoadingMode>(conn)? {
        let ((id, competition, at, entered_in), players, (black, handicap, conditions), (outcome, played, rated)) =
            row?;
        let size = match sizes.get(&conditions) {
            Some(&size) => size,
            None => *sizes.entry(conditions.clone()).or_insert(codec::from_json::<Conditions>(&conditions)?.size),
        };
        let (outcome, played) = codec::result(&outcome, played)?.into();
        finished.push(FinishedGame {
            id,
            competition,
            at,
            entered_in,
            players: players.into(),
            black: codec::optional_keyword(black)?,
            handicap: handicap as u8,
            size,
            outcome,
            played,
            rated,
        });
    }
    Ok(finished)
}

/// Even if the game was removed: when it was played, and the revision at which it was entered.
pub fn date_and_revision_of(conn: &mut Conn, game: GameId) -> Result<(Option<NaiveDateTime>, i64)> {
    Ok(games::table.find(game).select((games::played_at, games::entered_in)).get_result(conn)?)
}

/// An event, its public revision, and the time of that revision's step.
pub type EventVersion = (CompetitionId, i64, Option<NaiveDateTime>);

/// Of the events whose games count for the club.
pub fn event_versions(conn: &mut Conn, club: CompetitionId) -> Result<Vec<EventVersion>> {
    let step = journal::table
        .filter(journal::competition_id.eq(competitions::id.nullable()))
        .filter(journal::revision.eq(competitions::public_revision));
    let made_at = step.select(diesel::dsl::max(journal::made_at)).single_value();
    let events = competitions::table.filter(counts_for(club)).order(competitions::id);
    Ok(events.select((competitions::id, competitions::public_revision, made_at)).load(conn)?)
}
