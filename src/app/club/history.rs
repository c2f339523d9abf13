//! Gathering a club's facts, games and waiting reports into the history that is replayed.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDateTime;

use super::ClubSetup;
use crate::app::Result;
use crate::ladder::{Fact, HistoryItem, Member, MemberId, PendingReport, PlayedGame};
use crate::rules::{Outcome, Side};
use crate::store::games::GameFilter;
use crate::store::ladders::FinishedGame;
use crate::store::players::StoredPlayer;
use crate::store::{CompetitionId, Conn, PlayerId, games, ladders, reports};
use crate::terms::HandicapTable;

/// The time in UTC, then the revision of entry, then the id.
type Order = (NaiveDateTime, i64, i64);

/// For an event's player or a merged duplicate, the member whom they stand for.
pub(super) type Aliases = HashMap<PlayerId, PlayerId>;

/// A merged member points to the one who stayed, so the chain always ends.
pub(super) fn resolve(aliases: &Aliases, id: PlayerId) -> PlayerId {
    std::iter::successors(Some(id), |id| aliases.get(id).copied()).last().unwrap_or(id)
}

/// All or the latest part of a club's history. Each list is oldest first.
pub(super) struct History {
    /// With the club's local times.
    pub happenings: Vec<(NaiveDateTime, HistoryItem)>,
    /// In step with `happenings`.
    pub utc_times: Vec<NaiveDateTime>,
    /// The club's own games that have a result, even one that moves no ladder.
    pub own_games: Vec<FinishedGame>,
    /// For each member, the id and the revision of the first fact by which they joined.
    pub first_joins: HashMap<MemberId, (i64, i64)>,
}

impl History {
    /// What is dated at or after `since`, or with `None` everything.
    pub fn load(conn: &mut Conn, club: &ClubSetup, aliases: &Aliases, since: Option<NaiveDateTime>) -> Result<Self> {
        let id = club.competition.id;
        let mut finished = ladders::finished_games(conn, id, since)?;
        let mut ordered = waiting_reports(conn, id)?;
        ordered.retain(|&((at, ..), _)| Some(at) >= since);
        ordered.extend(finished.iter().filter_map(|game| played(club, aliases, game)));
        let mut first_joins = HashMap::new();
        for mut stored in ladders::facts_since(conn, id, since)? {
            if let Fact::Join(member) = stored.fact {
                first_joins.entry(member).or_insert((stored.id, stored.entered_in));
            }
            for member in stored.fact.members_mut() {
                *member = resolve(aliases, (*member).into()).into();
            }
            ordered.push(((stored.at, stored.entered_in, stored.id), HistoryItem::Fact(stored.id, stored.fact)));
        }
        ordered.sort_by_key(|&(order, _)| order);
        finished.retain(|game| game.competition == id);
        finished.sort_by_key(|game| (game.at, game.id));
        let zone = club.competition.listing.details.zone();
        let local = |at: NaiveDateTime| at.and_utc().with_timezone(&zone).naive_local();
        Ok(Self {
            utc_times: ordered.iter().map(|&((at, ..), _)| at).collect(),
            happenings: ordered.into_iter().map(|((at, ..), happening)| (local(at), happening)).collect(),
            own_games: finished,
            first_joins,
        })
    }

    /// Takes out what is dated at or after `since`, which is in UTC.
    pub fn split_off(&mut self, since: Option<NaiveDateTime>) -> Self {
        let happenings = self.utc_times.partition_point(|&at| Some(at) < since);
        let games = self.own_games.partition_point(|game| Some(game.at) < since);
        Self {
            happenings: self.happenings.drain(happenings..).collect(),
            utc_times: self.utc_times.drain(happenings..).collect(),
            own_games: self.own_games.drain(games..).collect(),
            first_joins: HashMap::new(),
        }
    }

    /// Only for a whole history.
    pub fn roster(&self, members: &[StoredPlayer]) -> Vec<Member> {
        let writes_with_games: HashSet<_> = self.own_games.iter().map(|game| game.entered_in).collect();
        let member = |stored: &StoredPlayer| {
            let id = stored.seat.player.into();
            let listing = self.first_joins.get(&id).filter(|(_, revision)| !writes_with_games.contains(revision));
            let player = &stored.player;
            Member {
                id,
                rank: player.rank,
                rating: player.rating,
                guest: player.guest,
                listed_by: listing.map(|&(fact, _)| fact),
            }
        };
        members.iter().map(member).collect()
    }
}

/// `None` unless two members played it to a win or a draw.
fn played(club: &ClubSetup, aliases: &Aliases, game: &FinishedGame) -> Option<(Order, HistoryItem)> {
    let players = game.players.map(|player| resolve(aliases, player));
    let is_member = |id: &PlayerId| club.members.binary_search_by_key(id, |stored| stored.seat.player).is_ok();
    let between_members = players[0] != players[1] && players.iter().all(is_member);
    if !between_members || !matches!(game.outcome, Outcome::Win(..) | Outcome::Draw) {
        return None;
    }
    // On a small board each stone stands for several ranks.
    let stones = i32::from(game.handicap) * i32::from(HandicapTable::ranks_a_stone(game.size));
    let event = (game.competition != club.competition.id).then_some(game.competition.0);
    let played = PlayedGame {
        players: players.map(MemberId::from),
        winner: game.outcome.winner(),
        black: game.black,
        stones: stones.min(u8::MAX.into()),
        rated: game.rated,
        played: game.played,
        event,
    };
    // An event's revisions cannot be compared with the club's, so its games come last within their second.
    Some(((game.at, event.map_or(game.entered_in, |_| i64::MAX), game.id.0), HistoryItem::Game(played)))
}

/// The reports of rated games, each dated as its game is.
fn waiting_reports(conn: &mut Conn, club: CompetitionId) -> Result<Vec<(Order, HistoryItem)>> {
    let reports = reports::open(conn, club)?;
    if reports.is_empty() {
        return Ok(Vec::new());
    }
    let open = games::load(conn, club, GameFilter::Open)?;
    let happening = |report: &reports::PlayerReport| {
        let stored = open.iter().find(|stored| stored.id == report.game && stored.rated)?;
        let side = Side::BOTH.into_iter().find(|&side| stored.game.player(side) == report.player)?;
        let reported = PendingReport {
            reporter: report.player.into(),
            opponent: stored.game.player(!side).into(),
            claims_win: report.result.outcome().winner() == Some(side),
        };
        Some(((stored.played_at?, i64::MAX, stored.id.0), HistoryItem::Report(reported)))
    };
    Ok(reports.iter().filter_map(happening).collect())
}
