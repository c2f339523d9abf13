//! A club's games: their terms, and entering, correcting and removing them.

use chrono::{NaiveDate, NaiveTime};

use super::summary::LastGame;
use crate::app::change::{ClubNote, Diff};
use crate::app::game::terms::check_odds;
use crate::app::game::{draws, results};
use crate::app::transaction::Transaction;
use crate::app::versions::check_version;
use crate::app::{Actor, App, Club, Error, GameAddress, GameView, Result, ResultInput};
use crate::ladder::ClubColours;
use crate::rules::{Outcome, Side};
use crate::store::competitions::Kind;
use crate::store::games::{GameFilter, StoredGame};
use crate::store::players::Seat;
use crate::store::reports::PlayerReport;
use crate::store::staff::Role;
use crate::store::{Conn, GameId, PlayerId, games, reports, rounds};
use crate::terms::Odds;
use crate::text::msg;
use crate::tournament::Game;

/// A game with only a date is put late in its day, after any challenge made on it and before a season closes.
pub(super) const LATE_IN_THE_DAY: NaiveTime = NaiveTime::from_hms_opt(23, 59, 0).expect("a time of day");

#[derive(Clone, Copy, Debug)]
pub struct ClubGame {
    pub players: [PlayerId; 2],
    pub black: Option<Side>,
    pub odds: Odds,
    /// `None` is today.
    pub day: Option<NaiveDate>,
    pub rated: bool,
    /// `None` starts a game whose result comes later.
    pub outcome: Option<Outcome<Side>>,
    /// The pair's newest game that the sender knew of. A newer one may be this very game.
    pub after: Option<GameId>,
    /// The sender has confirmed that this is not the game that the pair already has on that day.
    pub is_another: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubGameStatus {
    Started,
    Counted,
    /// The game was already waiting for this result.
    Confirmed,
    Reported,
    Disputed,
    Already,
}

#[derive(Clone, Copy, Debug)]
pub struct GameCorrection {
    pub players: [PlayerId; 2],
    pub day: Option<NaiveDate>,
    pub rated: bool,
}

impl ClubGame {
    /// The same game with its two players in this order. Only for a game that has no result yet.
    pub fn between(self, players: [PlayerId; 2]) -> Self {
        if self.players == players { self } else { Self { players, black: self.black.map(|black| !black), ..self } }
    }
}

impl Club {
    pub fn day_of(&self, stored: &StoredGame) -> Option<NaiveDate> {
        stored.played_at.map(|at| self.details().local(at).date())
    }

    /// The next game between two members. `between` holds their games, newest first.
    pub fn next_game(&self, a: PlayerId, b: PlayerId, between: &[StoredGame]) -> ClubGame {
        let last =
            between.iter().find(|stored| stored.game.outcome().is_some()).map(|StoredGame { id, game, .. }| LastGame {
                id: *id,
                black: game.black.map(|side| game.player(side)),
                loser: game.outcome().and_then(Outcome::winner).map(|side| game.player(!side)),
            });
        ClubGame { after: between.iter().map(|stored| stored.id).max(), ..self.game_after(a, b, last) }
    }

    /// The terms and colours of the game that follows the pair's `last` finished one.
    pub(super) fn game_after(&self, a: PlayerId, b: PlayerId, last: Option<LastGame>) -> ClubGame {
        let other = |id| if id == a { b } else { a };
        let (mut odds, weaker) = self.rules().odds(&self.state, a.into(), b.into());
        let had_black = last.and_then(|game| game.black);
        let lower_rated =
            if self.state.standing(b.into()).rating < self.state.standing(a.into()).rating { b } else { a };
        let mut black = weaker.map(PlayerId::from).or(match self.rules().colours {
            ClubColours::Alternate => Some(had_black.map_or(lower_rated, other)),
            ClubColours::WinnerStays => last.and_then(|game| game.loser).or(had_black),
            ClubColours::Nigiri | ClubColours::Lots => None,
        });
        // At the winner-stays board the holder takes White, unless the ladder owes them a handicap.
        let board = self.state.board.as_ref().filter(|board| board.is_next([a.into(), b.into()]));
        match board.and_then(|board| board.holder()) {
            Some(holder) if weaker != Some(holder) => black = Some(other(holder.into())),
            Some(holder) if !self.rules().ladder.kind.assumes_handicap() => {
                odds = self.rules().usual_odds(0);
                black = Some(other(holder.into()));
            }
            _ => {}
        }
        let first = black.unwrap_or(lower_rated);
        ClubGame {
            players: [first, other(first)],
            black: black.map(|_| Side::First),
            odds,
            day: None,
            rated: true,
            outcome: None,
            after: None,
            is_another: false,
        }
    }

    /// The pair's games around today, their open ones, their last finished one and the last that was entered.
    fn latest_games_between(&self, conn: &mut Conn, a: PlayerId, b: PlayerId) -> Result<Vec<StoredGame>> {
        let club = self.access.id();
        let today = self.now.date();
        let mut found = games::load(conn, club, GameFilter::Open)?;
        found.retain(|stored| stored.game.players.contains(&a) && stored.game.players.contains(&b));
        found.extend(games::load(conn, club, GameFilter::BetweenDuring(a, b, self.period_around(today, today)))?);
        let record = self.replay.summary(a).opponents.remove(&b);
        for id in record.into_iter().flat_map(|record| [record.last.id, record.highest_id]) {
            if found.iter().all(|stored| stored.id != id) {
                found.extend(games::load(conn, club, GameFilter::One(id))?);
            }
        }
        found.sort_by_key(|stored| std::cmp::Reverse((stored.played_at, stored.id)));
        found.dedup_by_key(|stored| stored.id);
        Ok(found)
    }

    pub(super) fn seats(&self, conn: &mut Conn, [a, b]: [PlayerId; 2]) -> Result<[Seat; 2]> {
        let first = self.require_member(conn, "first", a)?;
        let second = self.require_member(conn, "second", b)?;
        if a == b {
            return Err(Error::invalid("second", msg!("error-against-oneself", name = first.player.name())));
        }
        Ok([first.seat, second.seat])
    }
}

/// Stores it with no result.
fn insert(tx: &mut Transaction, club: &Club, game: &ClubGame) -> Result<GameId> {
    let ([first, second], conditions) = (club.seats(tx.conn, game.players)?, club.rules().conditions);
    check_odds(game.odds, game.black, conditions.size)?;
    let at = club.moment(game.day, LATE_IN_THE_DAY)?;
    let tie = rounds::insert_tie(tx.conn, club.stage.id, None, first.entrant, Some(second.entrant))?;
    let row = Game { table: 0, board: 0, players: game.players, black: game.black, odds: game.odds, result: None };
    let id = games::insert(tx.conn, club.access.id(), tie, &row, &conditions, tx.revision)?;
    games::date(tx.conn, id, at, game.rated)?;
    Ok(id)
}

pub(super) fn reseat(tx: &mut Transaction, stored: &StoredGame, side: Side, seat: Seat) -> Result<()> {
    games::reseat(tx.conn, stored, side, seat)?;
    crate::app::game::reports::clear(tx, stored)?;
    let mut after = stored.clone();
    after.game.players[side.index()] = seat.player;
    crate::app::game::records::recheck(tx, &after)?;
    tx.note(ClubNote::GameMoved(Diff::new(stored.into(), (&after).into())))
}

/// Two entries can be of the same game if they name the same winner, whatever their detail.
fn same_winner(a: Outcome<Side>, b: Outcome<Side>) -> bool {
    a == b || (a.winner().is_some() && a.winner() == b.winner())
}

/// The pair's stored game that `new` repeats or confirms, if there is one.
fn find_repeated_game<'a>(
    club: &Club,
    new: &ClubGame,
    between: &'a [StoredGame],
    open_reports: &[PlayerReport],
) -> Result<Option<&'a StoredGame>> {
    let (day, reporter) =
        (new.day.unwrap_or(club.now.date()), club.access.player.filter(|_| club.access.role.is_none()));
    let own_report = |stored: &StoredGame| {
        open_reports.iter().find(|report| report.game == stored.id && Some(report.player) == reporter)
    };
    let has_same_result = |stored: &StoredGame| {
        let entered = stored.game.outcome().or(own_report(stored).map(|report| report.result.outcome()));
        entered
            .zip(outcome_for(new, stored))
            .map_or(new.outcome.is_none() && entered.is_none(), |(a, b)| same_winner(a, b))
    };
    // A report may come the morning after.
    let mut near =
        between.iter().filter(|stored| club.day_of(stored).is_some_and(|played| (played - day).num_days().abs() <= 1));
    let is_confirmed = |stored: &StoredGame| {
        let agrees = |report: &PlayerReport| {
            report.game == stored.id
                && outcome_for(new, stored).is_some_and(|entered| same_winner(entered, report.result.outcome()))
        };
        club.day_of(stored) == Some(day) || (reporter.is_some() && open_reports.iter().any(agrees))
    };
    let awaits_this_result =
        |stored: &&StoredGame| stored.game.outcome().is_none() && own_report(stored).is_none() && is_confirmed(stored);
    let waiting = near.clone().rfind(awaits_this_result).filter(|_| new.outcome.is_some() && !new.is_another);
    let unseen = near.clone().find(|stored| Some(stored.id) > new.after);
    match (waiting, unseen) {
        (Some(stored), _) => Ok(Some(stored)),
        (_, Some(stored)) if has_same_result(stored) => Ok(Some(stored)),
        (_, Some(_)) => Err(Error::Conflict(msg!("error-pair-just-entered"))),
        _ if reporter.is_some()
            && !new.is_another
            && new.outcome.is_some()
            && near.any(|stored| club.day_of(stored) == Some(day)) =>
        {
            Err(Error::Queried { field: "another".into(), cause: msg!("error-pair-entered-today") })
        }
        _ => Ok(None),
    }
}

/// Warns if an officer's result overrules a player's report, since the officer may have meant a second game.
fn warn_of_overruling(
    tx: &mut Transaction,
    club: &Club,
    new: &ClubGame,
    stored: &StoredGame,
    open_reports: &[PlayerReport],
) {
    let Some(outcome) = outcome_for(new, stored).filter(|_| club.access.role.is_some()) else { return };
    for report in
        open_reports.iter().filter(|report| report.game == stored.id && !same_winner(outcome, report.result.outcome()))
    {
        let winner = report.result.outcome().winner().map(|side| club.name_of(stored.game.player(side).into()));
        let result = winner.map_or(msg!("no-winner"), |winner| msg!("wins", winner = winner));
        tx.warn(msg!("warning-report-replaced", name = club.name_of(report.player.into()), result = result));
    }
}

/// The new outcome, in the sides of a stored game between the same two.
fn outcome_for(new: &ClubGame, stored: &StoredGame) -> Option<Outcome<Side>> {
    new.outcome?.try_map(|side| Some(if new.players == stored.game.players { side } else { !side }))
}

impl App {
    /// The club, a list of games for each of `which`, and the reports of all its open games.
    pub fn club_games<const N: usize>(
        &self,
        actor: &Actor,
        slug: &str,
        which: [GameFilter; N],
    ) -> Result<(Club, [Vec<StoredGame>; N], Vec<PlayerReport>)> {
        let (club, (lists, open_reports)) = self.view_club(actor, slug, |conn, club| {
            let mut lists = [const { Vec::new() }; N];
            for (list, which) in lists.iter_mut().zip(which) {
                *list = games::load(conn, club.access.id(), which)?;
            }
            Ok((lists, reports::open(conn, club.access.id())?))
        })?;
        Ok((club, lists, open_reports))
    }

    /// The game that two members would play now, and their latest games, newest first. Those include all of today's.
    pub fn next_club_game(
        &self,
        actor: &Actor,
        slug: &str,
        [a, b]: [PlayerId; 2],
    ) -> Result<(Club, ClubGame, Vec<StoredGame>)> {
        let (club, between) = self.view_club(actor, slug, |conn, club| {
            club.seats(conn, [a, b])?;
            club.latest_games_between(conn, a, b)
        })?;
        let next = club.next_game(a, b, &between);
        Ok((club, next, between))
    }

    /// A game that is sent twice, by one person or by several, is entered once.
    pub fn enter_club_game(&self, actor: &Actor, slug: &str, new: &ClubGame) -> Result<(GameId, ClubGameStatus)> {
        self.change_as_participant(actor, slug, |tx, access| {
            access.require_to_act_for(&new.players)?;
            let club = Club::before(tx, access)?;
            club.seats(tx.conn, new.players)?;
            let day = new.day.unwrap_or(club.now.date());
            let nearby = GameFilter::BetweenDuring(new.players[0], new.players[1], club.period_around(day, day));
            let between = games::load(tx.conn, club.access.id(), nearby)?;
            let open_reports = reports::open(tx.conn, club.access.id())?;
            let known = find_repeated_game(&club, new, &between, &open_reports)?;
            if let Some(stored) = known {
                warn_of_overruling(tx, &club, new, stored, &open_reports);
            }
            let id = known.map_or_else(|| insert(tx, &club, new), |stored| Ok(stored.id))?;
            let mut view = GameView::load(tx.conn, club.access.clone(), GameAddress::Id(id))?;
            if known.is_none() {
                tx.note(ClubNote::GameAdded((&view.stored).into()))?;
            }
            let outcome = match (view.stored.game.outcome(), outcome_for(new, &view.stored)) {
                (Some(_), _) => return Ok((id, ClubGameStatus::Already)),
                (_, None) => return Ok((id, ClubGameStatus::Started)),
                (_, Some(outcome)) => outcome,
            };
            results::record(tx, &mut view, ResultInput::BySide(outcome).into())?;
            let entered = match crate::app::game::reports::of(tx.conn, &view)?.len() {
                0 if known.is_some() => ClubGameStatus::Confirmed,
                0 => ClubGameStatus::Counted,
                1 => ClubGameStatus::Reported,
                _ => ClubGameStatus::Disputed,
            };
            Ok((id, entered))
        })
    }

    /// Moves a game to the right people or the right day. Its terms and its winning side stay.
    pub fn correct_club_game(
        &self,
        actor: &Actor,
        slug: &str,
        id: GameId,
        version: i64,
        wanted: GameCorrection,
    ) -> Result<GameView> {
        self.change(actor, slug, Role::Referee, |tx, access| {
            let club = Club::before(tx, access)?;
            let mut view = GameView::load(tx.conn, club.access.clone(), GameAddress::Id(id))?;
            check_version(version, view.stored.version)?;
            for (side, seat) in Side::BOTH.into_iter().zip(club.seats(tx.conn, wanted.players)?) {
                if view.stored.game.player(side) != seat.player {
                    crate::app::game::photos::remove_photo_of(tx, &view.stored, side)?;
                    reseat(tx, &view.stored, side, seat)?;
                    view.stored.game.players[side.index()] = seat.player;
                }
            }
            let mut after = StoredGame { rated: wanted.rated, ..view.stored.clone() };
            if wanted.day.is_some() && wanted.day != club.day_of(&after) {
                after.played_at = Some(club.moment(wanted.day, LATE_IN_THE_DAY)?);
            }
            view.save(tx, after)?;
            Ok(view)
        })
    }

    /// A member may take back only a game that has no result, and that the opponent has not reported.
    pub fn remove_club_game(&self, actor: &Actor, slug: &str, id: GameId) -> Result<GameView> {
        self.change_at_board(actor, slug, GameAddress::Id(id), |tx, view| {
            view.access.require_kind(Kind::Club)?;
            let open_reports = crate::app::game::reports::of(tx.conn, view)?;
            let is_own = view.stored.game.outcome().is_none()
                && open_reports.iter().all(|report| Some(report.player) == view.access.player);
            if view.access.role.is_none() && !is_own {
                return Err(Error::Conflict(msg!("error-ask-an-officer")));
            }
            draws::abandon_hidden(tx, &view.stored)?;
            crate::app::game::reports::clear(tx, &view.stored)?;
            crate::app::game::photos::erase_all_pictures(tx, &view.stored)?;
            rounds::remove_tie(tx.conn, view.stored.tie)?;
            tx.note(ClubNote::GameRemoved((&view.stored).into()))
        })
    }
}
