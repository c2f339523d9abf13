//! Games, wherever they are played.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::connection::on_back_end;
use super::players::Seat;
use super::schema::{games, records, seats, ties};
use super::{CompetitionId, Conn, GameId, PlayerId, Result, RoundId, StageId, TieId, codec};
use crate::record::Verdict;
use crate::rules::{Count, Outcome, Points, Reason, Side};
use crate::terms::{Conditions, Margin, Odds, Penalties, Terms};
use crate::text::Keyword;
use crate::tournament::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: GameId,
    pub competition: CompetitionId,
    pub stage: StageId,
    pub tie: TieId,
    pub round: Option<RoundId>,
    pub game: Game<PlayerId>,
    pub conditions: Conditions,
    /// The raw count that its result was worked out from.
    pub count: Option<Count>,
    pub penalties: Penalties,
    /// The side that has not come to the board.
    pub missing: Option<Side>,
    /// In a club, as dated. Elsewhere, when it first had a result.
    pub played_at: Option<NaiveDateTime>,
    /// False for a club's teaching game.
    pub rated: bool,
    /// When its result was last entered.
    pub decided_at: Option<NaiveDateTime>,
    /// The verdict on the game's record, if it has one.
    pub verdict: Option<Verdict>,
    /// Whether its record bears out who won, whatever the margin.
    pub winner_confirmed: bool,
    /// The result that its record proposes, while it has none.
    pub offer: Option<Outcome<Side>>,
    /// The verdict on the positions that were counted from photos of it, if any were.
    pub photo_verdict: Option<Verdict>,
    pub version: i64,
}

impl StoredGame {
    pub fn terms(&self) -> Terms {
        Terms { conditions: self.conditions, odds: self.game.odds, penalties: self.penalties }
    }

    /// The worse verdict of its record and its photos, if that puts the winner in question and no referee has ruled.
    pub fn question(&self) -> Option<Verdict> {
        let awaits_result = |verdict| verdict == Verdict::Unconfirmed && self.game.result.is_none();
        let verdicts = [self.verdict.filter(|_| !self.winner_confirmed), self.photo_verdict];
        let questions =
            verdicts.into_iter().flatten().filter(|&verdict| verdict.needs_a_look() && !awaits_result(verdict));
        questions.max().filter(|_| self.verdict != Some(Verdict::Ruled))
    }

    /// Whether a count could have given its result.
    pub fn margin(&self) -> Margin {
        match self.game.outcome() {
            Some(Outcome::Win(side, Reason::Count(margin))) => {
                self.terms().check_margin(self.game.colour(side), margin)
            }
            _ => Margin::Possible,
        }
    }
}

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = games, treat_none_as_null = true, treat_none_as_default_value = false)]
struct Row {
    number: i32,
    board: i32,
    conditions: String,
    handicap: i32,
    komi: i32,
    black: Option<String>,
    outcome: Option<String>,
    count_json: Option<String>,
    penalties: Option<String>,
    missing: Option<String>,
    played: bool,
    played_at: Option<NaiveDateTime>,
    rated: bool,
    decided_at: Option<NaiveDateTime>,
    version: i64,
}

impl Row {
    fn new(game: &Game<PlayerId>, conditions: &Conditions, version: i64) -> Result<Self> {
        Ok(Self {
            number: game.table as i32,
            board: game.board.into(),
            conditions: codec::to_json(conditions)?,
            handicap: game.odds.handicap.into(),
            komi: game.odds.komi.quarters(),
            black: game.black.map(|side| side.key().to_owned()),
            outcome: game.outcome().map(Outcome::to_text),
            count_json: None,
            penalties: None,
            missing: None,
            played: !game.is_by_default(),
            played_at: None,
            rated: true,
            decided_at: None,
            version,
        })
    }
}

pub fn insert(
    conn: &mut Conn,
    competition: CompetitionId,
    tie: TieId,
    game: &Game<PlayerId>,
    conditions: &Conditions,
    version: i64,
) -> Result<GameId> {
    let row = (
        games::competition_id.eq(competition),
        games::tie_id.eq(tie),
        games::entered_in.eq(version),
        Row::new(game, conditions, version)?,
    );
    let id = diesel::insert_into(games::table).values(row).returning(games::id).get_result(conn)?;
    for side in Side::BOTH {
        let seat = (
            seats::game_id.eq(id),
            seats::side.eq(side.key()),
            seats::position.eq(0),
            seats::player_id.eq(game.player(side)),
        );
        diesel::insert_into(seats::table).values(seat).execute(conn)?;
    }
    Ok(id)
}

/// Makes it a game of Pair Go, which nobody's rating follows.
pub fn seat_partners(conn: &mut Conn, id: GameId, partners: [PlayerId; 2]) -> Result<()> {
    for (side, player) in Side::BOTH.into_iter().zip(partners) {
        let seat =
            (seats::game_id.eq(id), seats::side.eq(side.key()), seats::position.eq(1), seats::player_id.eq(player));
        diesel::insert_into(seats::table).values(seat).execute(conn)?;
    }
    diesel::update(games::table.find(id)).set(games::rated.eq(false)).execute(conn)?;
    Ok(())
}

pub fn partner(conn: &mut Conn, id: GameId, side: Side) -> Result<Option<PlayerId>> {
    Ok(seats::table.find((id, side.key(), 1)).select(seats::player_id).get_result(conn).optional()?)
}

/// In a round of Pair Go, the second player of each side, with their game.
pub fn partners_in(conn: &mut Conn, round: RoundId) -> Result<Vec<(GameId, PlayerId)>> {
    let own = games::table.inner_join(ties::table).filter(ties::round_id.eq(round)).filter(games::removed.eq(false));
    let partners = seats::table.filter(seats::game_id.eq_any(own.select(games::id))).filter(seats::position.eq(1));
    Ok(partners.select((seats::game_id, seats::player_id)).load(conn)?)
}

/// Saves every field except the players.
pub fn update(conn: &mut Conn, stored: &StoredGame) -> Result<()> {
    let count_json = stored.count.as_ref().map(codec::to_json).transpose()?;
    let penalties =
        (stored.penalties != Penalties::default()).then(|| codec::to_json(&stored.penalties)).transpose()?;
    let StoredGame { played_at, rated, decided_at, .. } = *stored;
    let row = Row {
        count_json,
        penalties,
        missing: stored.missing.map(|side| side.key().to_owned()),
        played_at,
        rated,
        decided_at,
        ..Row::new(&stored.game, &stored.conditions, stored.version)?
    };
    diesel::update(games::table.find(stored.id)).set(row).execute(conn)?;
    Ok(())
}

pub fn date(conn: &mut Conn, id: GameId, played_at: NaiveDateTime, rated: bool) -> Result<()> {
    diesel::update(games::table.find(id))
        .set((games::played_at.eq(played_at), games::rated.eq(rated)))
        .execute(conn)?;
    Ok(())
}

/// Gives a side of a game, and of its tie, to another player.
pub fn reseat(conn: &mut Conn, stored: &StoredGame, side: Side, seat: Seat) -> Result<()> {
    diesel::update(seats::table.find((stored.id, side.key(), 0)))
        .set(seats::player_id.eq(seat.player))
        .execute(conn)?;
    let tie = diesel::update(ties::table.find(stored.tie));
    match side {
        Side::First => tie.set(ties::first_entrant_id.eq(seat.entrant)).execute(conn)?,
        Side::Second => tie.set(ties::second_entrant_id.eq(seat.entrant)).execute(conn)?,
    };
    Ok(())
}

/// Removes a match's game, or brings it back. Says whether there was one of that number.
pub fn set_removed(conn: &mut Conn, competition: CompetitionId, number: u32, removed: bool) -> Result<bool> {
    let game =
        games::table.filter(games::competition_id.eq(competition)).filter(games::number.eq(number.cast_signed()));
    Ok(diesel::update(game).set(games::removed.eq(removed)).execute(conn)? > 0)
}

/// In UTC, including both ends.
#[derive(Clone, Copy, Debug)]
pub struct Period {
    pub since: NaiveDateTime,
    pub until: NaiveDateTime,
}

#[derive(Clone, Copy, Debug)]
pub enum GameFilter {
    All,
    One(GameId),
    InStage(StageId),
    InRound(RoundId),
    AtTable(RoundId, u32),
    Numbered(u32),
    /// This filter and those below list the newest game first.
    Of(PlayerId),
    Between(PlayerId, PlayerId),
    BetweenDuring(PlayerId, PlayerId, Period),
    During(Period),
    /// With no result.
    Open,
    Latest {
        skip: i64,
        take: i64,
    },
}

/// Joins a side's first seat to a game.
macro_rules! seated {
    ($seat:ident, $side:expr) => {
        $seat.on($seat
            .field(seats::game_id)
            .eq(games::id)
            .and($seat.field(seats::side).eq($side.key()))
            .and($seat.field(seats::position).eq(0)))
    };
}
pub(super) use seated;

/// The query for `Joined` rows, given the aliases of the two sides' seats.
macro_rules! joined {
    ($first:ident, $second:ident) => {
        games::table
            .inner_join(ties::table)
            .inner_join(seated!($first, Side::First))
            .inner_join(seated!($second, Side::Second))
            .left_join(records::table.on(records::game_id.eq(games::id).and(records::removed.eq(false))))
            .filter(games::removed.eq(false))
            .select((
                (games::id, games::competition_id, ties::stage_id, games::tie_id, ties::round_id),
                ($first.field(seats::player_id), $second.field(seats::player_id)),
                (records::verdict.nullable(), records::winner_confirmed.nullable(), records::offer.nullable()),
                games::photo_verdict,
                Row::as_select(),
            ))
    };
}

/// In the order of their numbers, unless `which` says otherwise.
pub fn load(conn: &mut Conn, competition: CompetitionId, which: GameFilter) -> Result<Vec<StoredGame>> {
    let (first, second) = diesel::alias!(seats as first_seat, seats as second_seat);
    let query = joined!(first, second).order((games::number, games::id)).into_boxed();
    // Given the competition, SQLite would walk all its games in order, and not begin with the few that are wanted.
    let has_own_index =
        matches!(which, GameFilter::Of(_) | GameFilter::Between(..) | GameFilter::InStage(_) | GameFilter::InRound(_));
    let query = if has_own_index { query } else { query.filter(games::competition_id.eq(competition)) };
    let seat = |player| seats::table.filter(seats::player_id.eq(player)).select(seats::game_id);
    let during = |period: Period| games::played_at.between(period.since, period.until);
    let newest_first = (games::played_at.desc(), games::id.desc());
    let query = match which {
        GameFilter::All => query,
        GameFilter::One(id) => {
            let is_wanted = games::id.eq(id).and(games::competition_id.eq(competition));
            let rows = on_back_end!(conn => joined!(first, second).filter(is_wanted).load(conn))?;
            return rows.into_iter().map(stored).collect();
        }
        GameFilter::InStage(stage) => query.filter(ties::stage_id.eq(stage)),
        GameFilter::InRound(round) => query.filter(ties::round_id.eq(round)),
        GameFilter::AtTable(round, table) => {
            query.filter(ties::round_id.eq(round)).filter(games::number.eq(table.cast_signed()))
        }
        GameFilter::Numbered(number) => query.filter(games::number.eq(number.cast_signed())),
        GameFilter::Of(player) => query.filter(games::id.eq_any(seat(player))).order(newest_first),
        GameFilter::Between(a, b) => {
            query.filter(games::id.eq_any(seat(a))).filter(games::id.eq_any(seat(b))).order(newest_first)
        }
        GameFilter::BetweenDuring(a, b, period) => {
            let players = (first.field(seats::player_id), second.field(seats::player_id));
            let is_pair = players.0.eq(a).and(players.1.eq(b)).or(players.0.eq(b).and(players.1.eq(a)));
            query.filter(during(period)).filter(is_pair).order(newest_first)
        }
        GameFilter::During(period) => query.filter(during(period)).order(newest_first),
        GameFilter::Open => query.filter(games::outcome.is_null()).order(newest_first),
        GameFilter::Latest { skip, take } => query.order(newest_first).limit(take).offset(skip),
    };
    let mut found = query.load(conn)?.into_iter().map(stored).collect::<Result<Vec<_>>>()?;
    found.retain(|stored| stored.competition == competition);
    Ok(found)
}

/// Whether any game awaits a result, in a draft or not.
pub fn has_open(conn: &mut Conn, competition: CompetitionId) -> Result<bool> {
    let open = games::table.filter(games::competition_id.eq(competition)).filter(games::outcome.is_null());
    Ok(diesel::select(diesel::dsl::exists(open.filter(diesel::dsl::not(games::removed)))).get_result(conn)?)
}

pub fn has_any(conn: &mut Conn, player: PlayerId) -> Result<bool> {
    let own =
        seats::table.inner_join(games::table.on(games::id.eq(seats::game_id))).filter(seats::player_id.eq(player));
    Ok(diesel::select(diesel::dsl::exists(own.filter(diesel::dsl::not(games::removed)))).get_result(conn)?)
}

type Ids = (GameId, CompetitionId, StageId, TieId, Option<RoundId>);
type RecordColumns = (Option<String>, Option<bool>, Option<String>);
type Joined = (Ids, (PlayerId, PlayerId), RecordColumns, Option<String>, Row);

fn stored(((id, competition, stage, tie, round), players, record, photo_verdict, row): Joined) -> Result<StoredGame> {
    let (verdict, winner_confirmed, offer) = record;
    let game = Game {
        table: row.number as u32,
        board: row.board as u8,
        players: players.into(),
        black: codec::optional_keyword(row.black)?,
        odds: Odds { handicap: row.handicap as u8, komi: Points::from_quarters(row.komi) },
        result: row.outcome.map(|outcome| codec::result(&outcome, row.played)).transpose()?,
    };
    let conditions = codec::from_json(&row.conditions)?;
    let verdict = codec::optional_keyword(verdict)?;
    Ok(StoredGame {
        id,
        competition,
        stage,
        tie,
        round,
        game,
        conditions,
        count: row.count_json.as_deref().map(codec::from_json).transpose()?,
        penalties: row.penalties.as_deref().map(codec::from_json).transpose()?.unwrap_or_default(),
        missing: codec::optional_keyword(row.missing)?,
        played_at: row.played_at,
        rated: row.rated,
        decided_at: row.decided_at,
        verdict,
        winner_confirmed: winner_confirmed.unwrap_or_default(),
        offer: offer.map(|offer| codec::result(&offer, true)).transpose()?.map(|result| result.outcome()),
        photo_verdict: codec::optional_keyword(photo_verdict)?,
        version: row.version,
    })
}
