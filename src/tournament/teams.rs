//! Teams and pairs. They are worked into a tournament of their own, so that every system can pair and rank them.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Criterion, Game, Player, Round, Settings, System, Tournament};
use crate::rating::Rank;
use crate::rules::{Outcome, Points, Reason, Side};
use crate::text::{fold, keywords};

keywords! {
    Lineup, "lineup" {
        Singles = "singles",
        Teams = "teams",
        /// Pair Go: two a side, on one board.
        Pairs = "pairs",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamRules {
    pub lineup: Lineup,
    pub boards: usize,
}

impl Default for TeamRules {
    fn default() -> Self {
        Self { lineup: Lineup::Singles, boards: 3 }
    }
}

impl TeamRules {
    pub const BOARDS: RangeInclusive<usize> = 1..=20;

    /// How many of a team play at once.
    fn fielded(self) -> usize {
        if self.lineup == Lineup::Pairs { 2 } else { self.boards }
    }
}

/// How the players of teams are ranked among themselves, where an imported file says so.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberRanking {
    pub system: System,
    pub criteria: Vec<Criterion>,
}

impl Tournament {
    /// The games as they were at the boards, with no teams: those of a team's own players, or of pairs as one player each.
    pub fn as_singles(&self) -> Self {
        let Some(teams) = Teams::of(self) else { return self.clone() };
        if self.settings.teams.lineup == Lineup::Pairs {
            return teams.event;
        }
        let mut own = self.clone();
        let ranking = own.settings.members.take().unwrap_or_else(|| {
            // Only a board that the other team left empty is a win without a game.
            for (own, round) in own.rounds.iter_mut().zip(&teams.event.rounds) {
                own.byes.retain(|&player| teams.team_of[player].is_none_or(|team| !round.byes.contains(&team)));
            }
            MemberRanking { system: System::Swiss, criteria: vec![Criterion::Nbw, Criterion::SosW] }
        });
        let settings = &mut own.settings;
        (settings.system, settings.criteria) = (ranking.system, ranking.criteria);
        (settings.teams.lineup, settings.scoring.doubled) = (Lineup::Singles, false);
        own
    }
}

impl Settings {
    /// Teams bring board wins into the tie-breaks, and take them out again when they go.
    pub fn line_up(&mut self, lineup: Lineup) {
        if std::mem::replace(&mut self.teams.lineup, lineup) == lineup {
            return;
        }
        if let Some(MemberRanking { system, criteria }) = self.members.take() {
            (self.system, self.criteria) = (system, criteria);
        }
        self.criteria.retain(|criterion| criterion.boards().is_none());
        if lineup == Lineup::Teams {
            self.criteria.truncate(if self.system == System::RoundRobin { 1 } else { 2 });
            self.criteria.extend([
                Criterion::BoardWins,
                Criterion::TopThreeBoards,
                Criterion::TopTwoBoards,
                Criterion::TopBoard,
            ]);
        } else if self.criteria.is_empty() {
            self.criteria.push(Criterion::Nbw.under(self.system));
        }
    }
}

pub struct Teams {
    /// Its players are the teams, and its games their matches.
    pub event: Tournament,
    /// Each team's players, in the order of its boards.
    pub members: Vec<Vec<usize>>,
    pub team_of: Vec<Option<usize>>,
    /// In step with the games of `event`: the places of a match's own games in their round.
    pub games: Vec<Vec<Vec<usize>>>,
}

fn mean(values: impl Iterator<Item = Option<i32>>) -> Option<i32> {
    let values: Vec<_> = values.collect::<Option<_>>()?;
    let count = i32::try_from(values.len()).ok().filter(|&count| count > 0)?;
    Some((2 * values.iter().sum::<i32>() + count).div_euclid(2 * count))
}

/// A team, or a pair, as one player.
pub fn as_one(members: &[&Player], rules: TeamRules) -> Player {
    let fielded = &members[..members.len().min(rules.fielded())];
    let common = |of: fn(&Player) -> &String| {
        let first = of(members[0]);
        if members.iter().all(|member| fold(of(member)) == fold(first)) { first.clone() } else { String::new() }
    };
    let last_name = match rules.lineup {
        Lineup::Pairs => fielded.iter().map(|member| member.name()).collect::<Vec<_>>().join(" & "),
        _ => members[0].team.clone(),
    };
    let left: Vec<_> = members.iter().filter_map(|member| member.left_after).collect();
    let has_left =
        if rules.lineup == Lineup::Pairs { left.len() + 2 > members.len() } else { left.len() == members.len() };
    Player {
        rank: mean(fielded.iter().map(|member| member.rank.map(Rank::step))).map(Rank::from_step),
        rating: mean(fielded.iter().map(|member| member.rating)),
        club: common(|member| &member.club),
        country: common(|member| &member.country),
        provisional: members.iter().all(|member| member.provisional)
            || (rules.lineup == Lineup::Pairs && members.len() < 2),
        joined_after: members.iter().map(|member| member.joined_after).min().unwrap_or(0),
        left_after: left.into_iter().max().filter(|_| has_left),
        seed: members.iter().filter_map(|member| member.seed).min(),
        number: members.iter().filter_map(|member| member.number).min(),
        awaited: members.iter().all(|member| member.awaited),
        alias: members.iter().map(|member| member.alias.as_str()).collect(),
        last_name,
        ..Player::default()
    }
}

/// Gives a team to those who have none: their club, or in Pair Go the next player in the list.
pub fn name_teams(players: &mut [Player], lineup: Lineup) {
    let mut sizes = HashMap::<String, usize>::new();
    players.iter().for_each(|player| *sizes.entry(fold(&player.team)).or_default() += 1);
    let single = players.iter().rev().filter(|player| !player.team.is_empty() && sizes[&fold(&player.team)] == 1);
    let mut waiting: Vec<_> = single.map(|player| player.team.clone()).collect();
    let mut unused = (1_usize..).map(|number| number.to_string()).filter(|name| !sizes.contains_key(name));
    for player in players.iter_mut().filter(|player| player.team.is_empty()) {
        player.team = match lineup {
            Lineup::Singles => return,
            Lineup::Teams => player.club.clone(),
            Lineup::Pairs => {
                waiting.pop().or_else(|| unused.next().inspect(|name| waiting.push(name.clone()))).unwrap_or_default()
            }
        };
    }
}

impl Teams {
    /// `None` if the players play for themselves.
    pub fn of(event: &Tournament) -> Option<Self> {
        let rules = Some(event.settings.teams).filter(|rules| rules.lineup != Lineup::Singles)?;
        let (mut numbers, mut members) = (HashMap::new(), Vec::<Vec<usize>>::new());
        let mut team_of = vec![None; event.players.len()];
        for (at, player) in event.players.iter().enumerate().filter(|(_, player)| !player.team.is_empty()) {
            let team = *numbers.entry(fold(&player.team)).or_insert(members.len());
            members.resize_with(numbers.len(), Vec::new);
            members[team].push(at);
            team_of[at] = Some(team);
        }
        // A pair plays in the order of entry.
        let strength = event.strength(|player| !player.team.is_empty());
        let order = |&at: &usize| {
            (
                event.players[at].board.unwrap_or(u16::MAX),
                (rules.lineup == Lineup::Teams).then(|| Reverse(strength(at))),
            )
        };
        members.iter_mut().for_each(|team| team.sort_by_key(order));

        let needed = if rules.lineup == Lineup::Pairs { 2 } else { 1 };
        let team = |members: &Vec<usize>| {
            let own: Vec<_> = members.iter().map(|&at| &event.players[at]).collect();
            let team = as_one(&own, rules);
            let is_short = |&round: &usize| {
                team.is_due(round) && own.iter().filter(|member| member.is_due(round)).count() < needed
            };
            Player {
                sits_out: (1..=event.settings.rounds.max(event.rounds.len() + 1)).filter(is_short).collect(),
                ..team
            }
        };
        let mut settings = Settings { teams: TeamRules::default(), ..event.settings.clone() };
        settings.scoring.doubled |= rules.lineup == Lineup::Teams;
        let mut own = Tournament::new(settings, members.iter().map(team).collect(), Vec::new());
        own.wishes = event.wishes.iter().filter_map(|wish| wish.rename(|player| team_of[player])).collect();
        let mut teams = Self { event: own, members, team_of, games: Vec::new() };
        event.rounds.iter().for_each(|round| teams.add(round, rules));
        Some(teams)
    }

    /// A player with a bye, whose team has a match, wins a board that the other team left empty.
    fn add(&mut self, round: &Round, rules: TeamRules) {
        let mut own = Round::default();
        let (mut games, mut boards) = (Vec::<Vec<usize>>::new(), vec![Vec::new(); self.members.len()]);
        let mut match_of = vec![None; self.members.len()];
        let mut by_board: Vec<_> = round.games.iter().enumerate().collect();
        by_board.sort_by_key(|(_, game)| game.board);
        for (at, game) in by_board {
            let [Some(a), Some(b)] = game.players.map(|player| self.team_of[player]) else { continue };
            if a != b && match_of[a].is_none() && match_of[b].is_none() {
                (match_of[a], match_of[b]) = (Some(games.len()), Some(games.len()));
                own.games.push(game.with_players([a, b]));
                games.push(Vec::new());
            }
            if let Some(index) = match_of[a].filter(|_| a != b && match_of[a] == match_of[b]) {
                games[index].push(at);
                for (team, side) in [a, b].into_iter().zip(Side::BOTH) {
                    boards[team].push(game.outcome.map_or(Points::ZERO, |outcome| outcome.score(side)));
                }
            }
        }
        let settings = &self.event.settings;
        for team in round.byes.iter().filter_map(|&player| self.team_of[player]) {
            let is_rest = match_of[team].is_none() && settings.system.has_schedule();
            boards[team].push(if match_of[team].is_some() {
                Points::ONE
            } else if is_rest {
                Points::ZERO
            } else {
                settings.scoring.bye.wins
            });
            own.byes.extend((match_of[team].is_none() && !own.byes.contains(&team)).then_some(team));
        }
        for (game, places) in own.games.iter_mut().zip(&games).filter(|_| rules.lineup == Lineup::Teams) {
            let all = || places.iter().map(|&at| &round.games[at]);
            let outcome = outcome(game.players.map(|team| &boards[team][..]), settings.system.has_bracket());
            let outcome =
                if all().all(|game| game.outcome == Some(Outcome::BothLose)) { Outcome::BothLose } else { outcome };
            let outcome = all().all(|game| game.outcome.is_some()).then_some(outcome);
            *game = Game { odds: settings.odds(0), outcome, played: all().any(|game| game.played), ..*game };
        }
        let mut matches: Vec<_> = own.games.into_iter().zip(games).collect();
        matches.sort_by_key(|(game, _)| game.table);
        let (matches, games) = matches.into_iter().unzip();
        self.event.rounds.push(Round { games: matches, byes: own.byes });
        self.event.boards.push(boards);
        self.games.push(games);
    }

    /// Who plays for a team in a round: the first in its order who are there.
    pub fn lineup(&self, event: &Tournament, team: usize, round: usize) -> Vec<usize> {
        let (members, fielded) = (self.members[team].iter().copied(), event.settings.teams.fielded());
        let is_there = |&at: &usize| event.players[at].is_due(round) || !self.event.players[team].is_due(round);
        members.filter(is_there).take(fielded).collect()
    }
}

/// Where a match must have a winner, a level one goes to whoever won the highest board.
fn outcome(boards: [&[Points]; 2], needs_winner: bool) -> Outcome<Side> {
    let [first, second] = boards.map(|wins| (wins.iter().copied().sum::<Points>(), needs_winner.then_some(wins)));
    match first.cmp(&second) {
        std::cmp::Ordering::Equal => Outcome::Draw,
        order => Outcome::Win(if order.is_gt() { Side::First } else { Side::Second }, Reason::Unknown),
    }
}
