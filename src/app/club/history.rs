//! Gathering a club's facts, games and waiting reports into the history that is replayed.

use std::collections::{HashMap, HashSet};

use chrono::{NaiveDate, NaiveDateTime};

use crate::app::{Club, Result};
use crate::ladder::{self, Fact, Happening, LadderRules, Member, MemberId, Played, Reported, State};
use crate::rules::{Outcome, Side};
use crate::store::games::Which;
use crate::store::ladders::{Finished, StoredFact};
use crate::store::players::StoredPlayer;
use crate::store::{Conn, PlayerId, games, ladders, reports};
use crate::terms::HandicapTable;

/// The time in UTC, then the revision of entry, then the id.
type Order = (NaiveDateTime, i64, i64);

/// A merged member points to the one who stayed, so the chain always ends.
pub(super) fn resolve(aliases: &HashMap<PlayerId, PlayerId>, id: PlayerId) -> PlayerId {
    std::iter::successors(Some(id), |id| aliases.get(id).copied()).last().unwrap_or(id)
}

impl Club {
    pub(super) fn replay(
        &self,
        conn: &mut Conn,
        each_day: impl FnMut(NaiveDate, &LadderRules, &State),
    ) -> Result<State> {
        let id = self.access.id();
        let aliases = ladders::aliases(conn, id)?;
        let (facts, finished) = (ladders::facts(conn, id)?, ladders::finished_games(conn, id)?);
        let roster = self.roster(&facts, &finished);

        let mut history = self.waiting_reports(conn)?;
        history.extend(finished.iter().filter_map(|game| self.played(&aliases, game)));
        for mut stored in facts {
            for member in stored.fact.members_mut() {
                *member = resolve(&aliases, (*member).into()).into();
            }
            history.push(((stored.at, stored.entered_in, stored.id), Happening::Fact(stored.id, stored.fact)));
        }
        history.sort_by_key(|&(order, _)| order);
        let zone = self.details().zone();
        let history: Vec<_> = history
            .into_iter()
            .map(|((at, ..), happening)| (at.and_utc().with_timezone(&zone).naive_local(), happening))
            .collect();
        Ok(ladder::replay(&roster, &self.rules().ladder, &history, self.now, each_day))
    }

    fn roster(&self, facts: &[StoredFact], finished: &[Finished]) -> Vec<Member> {
        let own_games = finished.iter().filter(|game| game.competition == self.access.id());
        let writes_with_games: HashSet<_> = own_games.map(|game| game.entered_in).collect();
        let mut first_joins = HashMap::new();
        for stored in facts {
            if let Fact::Join(id) = stored.fact {
                first_joins.entry(id).or_insert(stored);
            }
        }
        let member = |stored: &StoredPlayer| {
            let id = stored.seat.player.into();
            let listing = first_joins.get(&id).filter(|join| !writes_with_games.contains(&join.entered_in));
            let player = &stored.player;
            Member {
                id,
                rank: player.rank,
                rating: player.rating,
                guest: player.guest,
                listed_by: listing.map(|join| join.id),
            }
        };
        self.members.iter().map(member).collect()
    }

    /// `None` unless two members played it to a win or a draw.
    fn played(&self, aliases: &HashMap<PlayerId, PlayerId>, game: &Finished) -> Option<(Order, Happening)> {
        let players = game.players.map(|player| resolve(aliases, player));
        let between_members = players[0] != players[1] && players.iter().all(|&player| self.member(player).is_some());
        if !between_members || !matches!(game.outcome, Outcome::Win(..) | Outcome::Draw) {
            return None;
        }
        // On a small board each stone stands for several ranks.
        let stones =
            (i32::from(game.handicap) * i32::from(HandicapTable::ranks_a_stone(game.size))).min(i32::from(u8::MAX));
        let (winner, players) = (game.outcome.winner(), players.map(MemberId::from));
        let event = (game.competition != self.access.id()).then_some(game.competition.0);
        let played =
            Played { players, winner, black: game.black, stones, rated: game.rated, played: game.played, event };
        // Another competition's revisions say nothing about this one's.
        Some(((game.at, event.map_or(game.entered_in, |_| i64::MAX), game.id.0), Happening::Game(played)))
    }

    /// Those of rated games, each dated as its game is.
    fn waiting_reports(&self, conn: &mut Conn) -> Result<Vec<(Order, Happening)>> {
        let said = reports::open(conn, self.access.id())?;
        if said.is_empty() {
            return Ok(Vec::new());
        }
        let open = games::load(conn, self.access.id(), Which::Open)?;
        let happening = |report: &reports::Report| {
            let stored = open.iter().find(|stored| stored.id == report.game && stored.rated)?;
            let side = Side::BOTH.into_iter().find(|&side| stored.game.player(side) == report.player)?;
            let reported = Reported {
                reporter: report.player.into(),
                opponent: stored.game.player(!side).into(),
                claims_win: report.result.outcome().winner() == Some(side),
            };
            Some(((stored.played_at?, i64::MAX, stored.id.0), Happening::Report(reported)))
        };
        Ok(said.iter().filter_map(happening).collect())
    }
}
