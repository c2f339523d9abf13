//! Derives a tournament whose players are the teams or pairs, so that every system can pair and rank them.

use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use super::{
    Criterion, Game, GameResult, Lineup, MemberRanking, Player, Round, Settings, System, TeamRules, Tournament, as_one,
};
use crate::rules::{Outcome, Points, Reason, Side};
use crate::text::fold;

pub struct Teams {
    /// The derived tournament. Its players are the teams, and its games are their matches.
    pub event: Tournament,
    /// Each team's players, in the order of its boards.
    pub members: Vec<Vec<usize>>,
    pub team_of: Vec<Option<usize>>,
    /// For each round and each match of `event`, the indexes of the match's board games in the original round.
    pub games: Vec<Vec<Vec<usize>>>,
}

impl Teams {
    /// Derives the teams. Returns `None` for an event of individuals.
    pub fn of(event: &Tournament) -> Option<Self> {
        let rules = Some(event.settings.teams).filter(|rules| rules.lineup != Lineup::Singles)?;
        let mut numbers = HashMap::new();
        let mut members = Vec::<Vec<usize>>::new();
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
            let players: Vec<_> = members.iter().map(|&at| &event.players[at]).collect();
            let team = as_one(&players, rules);
            let is_short = |&round: &usize| {
                team.is_due(round) && players.iter().filter(|member| member.is_due(round)).count() < needed
            };
            Player {
                sits_out: (1..=event.settings.rounds.max(event.rounds.len() + 1)).filter(is_short).collect(),
                disqualified: players.iter().any(|member| member.disqualified),
                ..team
            }
        };
        let mut settings = Settings { teams: TeamRules::default(), ..event.settings.clone() };
        settings.scoring.doubled |= rules.lineup == Lineup::Teams;
        let mut derived = Tournament::new(settings, members.iter().map(team).collect(), Vec::new());
        derived.wishes = event.wishes.iter().filter_map(|wish| wish.try_map(|player| team_of[player])).collect();
        let mut teams = Self { event: derived, members, team_of, games: Vec::new() };
        event.rounds.iter().for_each(|round| teams.add(round, rules.lineup));
        Some(teams)
    }

    /// Derives the teams' round from the players' games and byes, and appends it.
    fn add(&mut self, round: &Round, lineup: Lineup) {
        let settings = &self.event.settings;
        // Each match, with the indexes of its board games.
        let mut matches = Vec::<(Game, Vec<usize>)>::new();
        let mut match_of = vec![None; self.members.len()];
        let mut boards = vec![Vec::new(); self.members.len()];
        let mut by_board: Vec<_> = round.games.iter().enumerate().collect();
        by_board.sort_by_key(|(_, game)| game.board);
        for (at, game) in by_board {
            let [Some(a), Some(b)] = game.players.map(|player| self.team_of[player]) else { continue };
            // A team has one match a round, and none with itself.
            if a == b || match_of[a] != match_of[b] {
                continue;
            }
            let index = match_of[a].unwrap_or(matches.len());
            if index == matches.len() {
                match_of[a] = Some(index);
                match_of[b] = Some(index);
                matches.push((game.with_players([a, b]), Vec::new()));
            }
            matches[index].1.push(at);
            for (team, side) in [a, b].into_iter().zip(Side::BOTH) {
                boards[team].push(game.score(side));
            }
        }

        let mut byes = Vec::new();
        for team in round.byes.iter().filter_map(|&player| self.team_of[player]) {
            if match_of[team].is_some() {
                // The other team left this board empty.
                boards[team].push(Points::ONE);
            } else {
                boards[team].push(if settings.system.has_schedule() {
                    Points::ZERO
                } else {
                    settings.scoring.bye.wins
                });
                byes.extend((!byes.contains(&team)).then_some(team));
            }
        }

        for (game, places) in matches.iter_mut().filter(|_| lineup == Lineup::Teams) {
            let board_games: Vec<_> = places.iter().map(|&at| &round.games[at]).collect();
            let outcome =
                outcome(&board_games, game.players.map(|team| &boards[team][..]), settings.system.has_bracket());
            let result =
                outcome.map(|outcome| GameResult::new(outcome, board_games.iter().any(|game| game.was_played())));
            *game = Game { odds: settings.odds(0), result, ..*game };
        }
        matches.sort_by_key(|(game, _)| game.table);
        let (games, places) = matches.into_iter().unzip();
        self.event.rounds.push(Round { games, byes });
        self.event.boards.push(boards);
        self.games.push(places);
    }

    /// The players of a team in a round: the first members in its order who are present.
    pub fn lineup(&self, event: &Tournament, team: usize, round: usize) -> Vec<usize> {
        let members = self.members[team].iter().copied();
        let fielded = event.settings.teams.fielded();
        // A scheduled match is seated even if the team is away, so that it can be forfeited or played later.
        let as_player = &self.event.players[team];
        let is_away = !self.event.players[team].is_due(round);
        let is_there = |&at: &usize| {
            let member = &event.players[at];
            member.is_due(round) || (is_away && (as_player.has_left(round) || !member.has_left(round)))
        };
        members.filter(is_there).take(fielded).collect()
    }
}

/// A match's outcome, or `None` until every game has a result. If `needs_winner`, a tied match goes to the team that
/// won the highest board.
fn outcome(games: &[&Game], boards: [&[Points]; 2], needs_winner: bool) -> Option<Outcome<Side>> {
    let outcomes: Vec<_> = games.iter().map(|game| game.outcome()).collect::<Option<_>>()?;
    if outcomes.iter().all(|&outcome| outcome == Outcome::BothLose) {
        return Some(Outcome::BothLose);
    }
    let [first, second] = boards.map(|wins| (wins.iter().copied().sum::<Points>(), needs_winner.then_some(wins)));
    Some(match first.cmp(&second) {
        Ordering::Greater => Outcome::Win(Side::First, Reason::Unknown),
        Ordering::Less => Outcome::Win(Side::Second, Reason::Unknown),
        Ordering::Equal => Outcome::Draw,
    })
}

impl Tournament {
    /// The tournament as one of individuals: each team member is a player, or in Pair Go each pair is one player.
    pub fn as_singles(&self) -> Self {
        let Some(teams) = Teams::of(self) else { return self.clone() };
        if self.settings.teams.lineup == Lineup::Pairs {
            return teams.event;
        }
        let mut singles = self.clone();
        let ranking = singles.settings.members.take().unwrap_or_else(|| {
            // A whole team's bye is no win for its members. Only a board that the other team left empty is.
            for (round, teams_round) in singles.rounds.iter_mut().zip(&teams.event.rounds) {
                round.byes.retain(|&player| teams.team_of[player].is_none_or(|team| !teams_round.byes.contains(&team)));
            }
            MemberRanking { system: System::Swiss, criteria: vec![Criterion::Nbw, Criterion::SosW] }
        });
        let settings = &mut singles.settings;
        settings.system = ranking.system;
        settings.criteria = ranking.criteria;
        settings.teams.lineup = Lineup::Singles;
        settings.scoring.doubled = false;
        singles
    }
}
