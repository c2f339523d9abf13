//! What a spreadsheet of past games would add to a club. Working this out writes nothing.

use std::collections::HashMap;

use chrono::{NaiveDate, NaiveDateTime};

use super::games::LATE_IN_THE_DAY;
use crate::app::game::terms::check_odds;
use crate::app::{Club, Error, Result};
use crate::exchange::sheet::{MemberName, PastGame};
use crate::rules::Side;
use crate::store::games::GameFilter;
use crate::store::players::Seat;
use crate::store::{Conn, PlayerId, games};
use crate::terms::Odds;
use crate::text::{FileError, excerpt, msg, name_words};
use crate::tournament::{Player, Tournament};

pub(super) struct ImportPlan<'a> {
    pub newcomers: Vec<Player>,
    pub games: Vec<PlannedGame<'a>>,
    /// In UTC. Games from this time on have no bearing on the plan.
    pub depends_until: Option<NaiveDateTime>,
}

pub(super) struct PlannedGame<'a> {
    pub row: &'a PastGame,
    pub players: [Person; 2],
    pub odds: Odds,
    pub played_at: NaiveDateTime,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Person {
    Member(Seat),
    /// An index into `ImportPlan::newcomers`.
    Newcomer(usize),
}

/// The day, the two players in the order of their ids, and the winner.
type GameKey = (Option<NaiveDate>, PlayerId, PlayerId, Option<PlayerId>);

fn game_key(day: Option<NaiveDate>, [a, b]: [PlayerId; 2], winner: Option<Side>) -> GameKey {
    (day, a.min(b), a.max(b), winner.map(|side| [a, b][side.index()]))
}

/// Finds whom a sheet's names stand for.
struct Directory<'a> {
    club: &'a Club,
    add_unknown: bool,
    members: HashMap<Vec<String>, Vec<Seat>>,
    /// Namesakes from another club's sheet are told apart by the numbers that they had there.
    newcomer_indexes: HashMap<(Vec<String>, Option<i64>), usize>,
    newcomers: Vec<Player>,
}

impl<'a> Directory<'a> {
    fn new(club: &'a Club, add_unknown: bool) -> Self {
        let mut members = HashMap::<_, Vec<_>>::new();
        for stored in &club.members {
            members.entry(name_words(&stored.player.name())).or_default().push(stored.seat);
        }
        Self { club, add_unknown, members, newcomer_indexes: HashMap::new(), newcomers: Vec::new() }
    }

    fn find(&mut self, named: &MemberName) -> Result<Person> {
        let words = name_words(&named.name);
        let name = || excerpt(&named.name);
        if let Some(namesakes) = self.members.get(&words) {
            return self.choose(namesakes, named).map(Person::Member).ok_or_else(|| {
                let choices: Vec<_> = namesakes.iter().map(|seat| format!("{} #{}", named.name, seat.player)).collect();
                Error::invalid("games", msg!("error-namesakes", name = name(), choices = choices.join(", ")))
            });
        }
        if !self.add_unknown {
            let club = &self.club.details().name;
            return Err(Error::invalid("games", msg!("error-not-a-member", name = name(), club = club)));
        }
        let index = *self.newcomer_indexes.entry((words, named.id)).or_insert(self.newcomers.len());
        if index == self.newcomers.len() {
            self.newcomers.push(Player { last_name: named.name.clone(), ..Player::default() });
            Tournament::room_for(self.club.members.len() + self.newcomers.len()).map_err(Error::Conflict)?;
        }
        Ok(Person::Newcomer(index))
    }

    /// The only one, the one with the sheet's number, or the only one whose name is spelled exactly so.
    fn choose(&self, namesakes: &[Seat], named: &MemberName) -> Option<Seat> {
        if let Some(&seat) = namesakes.iter().find(|seat| namesakes.len() == 1 || Some(seat.player.0) == named.id) {
            return Some(seat);
        }
        let mut exact = namesakes.iter().filter(|seat| self.club.plain_name_of(seat.player.into()) == named.name);
        exact.next().copied().filter(|_| exact.next().is_none())
    }

    fn name_of(&self, person: Person) -> String {
        match person {
            Person::Member(seat) => self.club.plain_name_of(seat.player.into()),
            Person::Newcomer(index) => self.newcomers[index].name(),
        }
    }

    /// `None` for a game that is among the `known` ones, which then count it once less.
    fn plan<'r>(&mut self, row: &'r PastGame, known: &mut HashMap<GameKey, usize>) -> Result<Option<PlannedGame<'r>>> {
        let players = [self.find(&row.players[0])?, self.find(&row.players[1])?];
        if let [Person::Member(a), Person::Member(b)] = players
            && let Some(count @ 1..) =
                known.get_mut(&game_key(Some(row.day), [a.player, b.player], row.outcome.winner()))
        {
            *count -= 1;
            return Ok(None);
        }
        if players[0] == players[1] {
            return Err(Error::invalid("games", msg!("error-against-oneself", name = self.name_of(players[0]))));
        }
        let rules = self.club.rules();
        let odds = Odds { handicap: row.handicap, komi: row.komi.unwrap_or(rules.usual_odds(row.handicap).komi) };
        check_odds(odds, row.black, rules.conditions.size)?;
        Ok(Some(PlannedGame { row, players, odds, played_at: self.club.moment(Some(row.day), LATE_IN_THE_DAY)? }))
    }
}

impl<'a> ImportPlan<'a> {
    pub fn new(conn: &mut Conn, club: &Club, rows: &'a [PastGame], add_unknown: bool) -> Result<Self> {
        let days = || rows.iter().map(|row| row.day);
        let period = days().min().zip(days().max()).map(|(first, last)| club.period_around(first, last));
        let mut known = HashMap::<_, usize>::new();
        if let Some(period) = period {
            for stored in games::load(conn, club.access.id(), GameFilter::During(period))? {
                let winner = stored.game.outcome().and_then(|outcome| outcome.winner());
                *known.entry(game_key(club.day_of(&stored), stored.game.players, winner)).or_default() += 1;
            }
        }
        let mut directory = Directory::new(club, add_unknown);
        let mut games = Vec::new();
        for row in rows {
            games.extend(directory.plan(row, &mut known).map_err(|error| match error {
                Error::Invalid { cause, .. } => Error::invalid("games", FileError::at(row.line, cause).message()),
                other => other,
            })?);
        }
        Ok(Self { newcomers: directory.newcomers, games, depends_until: period.map(|period| period.until) })
    }
}
