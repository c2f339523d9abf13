//! What a spreadsheet of past games would add to a club. Working this out writes nothing.

use std::collections::HashMap;

use chrono::{NaiveDate, NaiveDateTime};

use super::games::LATE_IN_THE_DAY;
use crate::app::game::terms::check_odds;
use crate::app::{Club, Error, Result};
use crate::exchange::sheet::{MemberName, PastGame};
use crate::rating::Rank;
use crate::rules::Side;
use crate::store::games::GameFilter;
use crate::store::players::Seat;
use crate::store::{Conn, PlayerId, games};
use crate::terms::Odds;
use crate::text::{FileError, Message, comma_list, excerpt, msg, name_words};
use crate::tournament::{Player, Tournament};

pub(super) struct ImportPlan<'a> {
    pub newcomers: Vec<Player>,
    pub games: Vec<PlannedGame<'a>>,
    /// One for each row.
    pub fates: Vec<RowFate>,
    /// In UTC. Games from this time on have no bearing on the plan.
    pub depends_until: Option<NaiveDateTime>,
}

/// What loading does with one row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowFate {
    Added,
    /// The game had stones and the row no colours, so the weaker player is given Black.
    AddedWithBlack(Side),
    /// The club has this game already.
    Known,
    Refused(Message),
}

/// What loading past games would do.
pub struct GamesPreview {
    pub fates: Vec<RowFate>,
    pub newcomers: Vec<String>,
}

impl GamesPreview {
    fn count(&self, is_meant: fn(&RowFate) -> bool) -> Option<usize> {
        Some(self.fates.iter().filter(|fate| is_meant(fate)).count()).filter(|&count| count > 0)
    }

    pub fn guess(&self) -> Option<Message> {
        self.count(|fate| matches!(fate, RowFate::AddedWithBlack(_))).map(|n| msg!("note-black-by-rank", n = n))
    }

    pub fn known(&self) -> Option<Message> {
        self.count(|fate| *fate == RowFate::Known).map(|n| msg!("note-games-known", n = n))
    }

    pub fn notes(&self) -> Vec<Message> {
        let names = comma_list(self.newcomers.iter().cloned(), 30);
        let newcomers = (!names.is_empty()).then(|| msg!("note-new-members", names = names));
        [self.guess(), self.known(), newcomers].into_iter().flatten().collect()
    }
}

pub(super) struct PlannedGame<'a> {
    pub row: &'a PastGame,
    pub black: Option<Side>,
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
    ranks: HashMap<PlayerId, Rank>,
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
        let ranks = club.members.iter().filter_map(|stored| Some((stored.seat.player, stored.player.rank?))).collect();
        Self { club, add_unknown, members, ranks, newcomer_indexes: HashMap::new(), newcomers: Vec::new() }
    }

    fn find(&mut self, named: &MemberName) -> Result<Person> {
        // A rank after a name is no part of it, unless a member is really called so.
        let is_known = self.members.contains_key(&name_words(&named.name));
        let (name, rank) = if is_known { (named.name.as_str(), None) } else { named.without_rank() };
        let words = name_words(name);
        if let Some(namesakes) = self.members.get(&words) {
            return self.choose(namesakes, name, named.id).map(Person::Member).ok_or_else(|| {
                let choices: Vec<_> = namesakes.iter().map(|seat| format!("{name} #{}", seat.player)).collect();
                Error::invalid("games", msg!("error-namesakes", name = excerpt(name), choices = choices.join(", ")))
            });
        }
        if !self.add_unknown {
            let club = &self.club.details().name;
            return Err(Error::invalid("games", msg!("error-not-a-member", name = excerpt(name), club = club)));
        }
        let index = *self.newcomer_indexes.entry((words, named.id)).or_insert(self.newcomers.len());
        if index == self.newcomers.len() {
            self.newcomers.push(Player { last_name: name.to_owned(), ..Player::default() });
            Tournament::room_for(self.club.members.len() + self.newcomers.len()).map_err(Error::Conflict)?;
        }
        self.newcomers[index].rank = self.newcomers[index].rank.or(rank);
        Ok(Person::Newcomer(index))
    }

    /// The weaker side, by the ranks in the row or else by those that the members came with.
    fn weaker(&self, row: &PastGame, players: [Person; 2]) -> Option<Side> {
        let rank = |side: Side| {
            row.players[side.index()].without_rank().1.or(match players[side.index()] {
                Person::Member(seat) => self.ranks.get(&seat.player).copied(),
                Person::Newcomer(index) => self.newcomers[index].rank,
            })
        };
        let (first, second) = (rank(Side::First)?, rank(Side::Second)?);
        (first != second).then_some(if first < second { Side::First } else { Side::Second })
    }

    /// The only one, the one with the sheet's number, or the only one whose name is spelled exactly so.
    fn choose(&self, namesakes: &[Seat], name: &str, id: Option<i64>) -> Option<Seat> {
        if let Some(&seat) = namesakes.iter().find(|seat| namesakes.len() == 1 || Some(seat.player.0) == id) {
            return Some(seat);
        }
        let mut exact = namesakes.iter().filter(|seat| self.club.plain_name_of(seat.player.into()) == name);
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
        let black = match row.black {
            None if row.handicap > 0 => {
                Some(self.weaker(row, players).ok_or(Error::invalid("games", msg!("error-stones-without-black")))?)
            }
            stated => stated,
        };
        check_odds(odds, black, rules.conditions.size)?;
        Ok(Some(PlannedGame {
            row,
            black,
            players,
            odds,
            played_at: self.club.moment(Some(row.day), LATE_IN_THE_DAY)?,
        }))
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
        let (mut games, mut fates) = (Vec::new(), Vec::new());
        for row in rows {
            fates.push(match directory.plan(row, &mut known) {
                Ok(Some(game)) => {
                    let guessed = game.black.filter(|_| row.black.is_none());
                    games.push(game);
                    guessed.map_or(RowFate::Added, RowFate::AddedWithBlack)
                }
                Ok(None) => RowFate::Known,
                Err(Error::Invalid { cause, .. }) => RowFate::Refused(cause),
                Err(other) => return Err(other),
            });
        }
        Ok(Self { newcomers: directory.newcomers, games, fates, depends_until: period.map(|period| period.until) })
    }

    /// The plan, unless it refuses a row.
    pub fn checked(conn: &mut Conn, club: &Club, rows: &'a [PastGame], add_unknown: bool) -> Result<Self> {
        let plan = Self::new(conn, club, rows, add_unknown)?;
        for (row, fate) in rows.iter().zip(&plan.fates) {
            if let RowFate::Refused(cause) = fate {
                return Err(Error::invalid("games", FileError::at(row.line, cause.clone()).message()));
            }
        }
        Ok(plan)
    }
}
