//! A knockout's bracket, worked out from the seeding and the games so far.
//!
//! A matchup of several games takes one round for each game. Replaying a game that had no winner also takes a round.

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::{System, Tournament};
use crate::rules::{Outcome, Side};
use crate::terms::{HandicapStep, Length, SeriesRules};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The slot awaits the outcome of an earlier matchup.
    Waiting,
    Empty,
    Taken(usize),
}

/// The name of a matchup, such as the final. It is stored in a game's pairing reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MatchupName {
    /// The round with this many players left: 2 is the final.
    Last(usize),
    ThirdPlace,
    /// A round of the winners' bracket, counted from 1.
    Winners(usize),
    /// A round of the losers' bracket, counted from 1.
    Losers(usize),
    GrandFinal,
    SecondFinal,
}

impl MatchupName {
    pub fn describe(self) -> Message {
        match self {
            Self::Last(n) => msg!("title-last", n = n),
            Self::ThirdPlace => msg!("title-third-place"),
            Self::Winners(n) => msg!("title-winners", n = n),
            Self::Losers(n) => msg!("title-losers", n = n),
            Self::GrandFinal => msg!("title-grand-final"),
            Self::SecondFinal => msg!("title-second-final"),
        }
    }
}

/// Two slots of the bracket, whose players meet over one or more games.
#[derive(Clone, Debug)]
pub struct Matchup {
    pub title: MatchupName,
    pub slots: [Slot; 2],
    pub best_of: u16,
    /// Each game so far, as the index of its round and its index in that round.
    pub games: Vec<(usize, usize)>,
    pub wins: [u16; 2],
    pub winner: Slot,
    loser: Slot,
    /// The side that takes Black in the next game, if the colour rules decide that.
    pub black: Option<Side>,
    /// Whether the last game still awaits its result.
    pub is_open: bool,
    /// The depth in the bracket. Matchups of one wave are played in parallel, once all earlier waves are over.
    wave: usize,
}

/// A slot, and the wave after which it is known.
type Feed = (Slot, usize);

pub struct Bracket<'a> {
    event: &'a Tournament,
    rounds: usize,
    /// Every matchup, each after the matchups that feed it.
    pub matchups: Vec<Matchup>,
    /// How far each player came. All who are still in have `STILL_IN`, which is above any other value.
    pub reach: Vec<i32>,
    /// The games that no matchup has claimed yet, by their two players.
    unused: HashMap<[usize; 2], VecDeque<(usize, usize)>>,
}

const STILL_IN: i32 = 1_000;

/// The seeds, from 0, in order from the top of the bracket down. The first seed meets the last in round 1, and can meet
/// the second only in the final.
fn bracket_order(size: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < size {
        order = order.iter().flat_map(|&seed| [seed, 2 * order.len() - 1 - seed]).collect();
    }
    order
}

/// Swaps lower seeds, as little as possible, so that no two players from one group meet in the first round.
pub fn part_groups<T>(seeds: &mut [T], group: impl Fn(&T) -> usize) {
    let size = seeds.len().next_power_of_two();
    let lower = size / 2..seeds.len();
    let top = |low: usize| size - 1 - low;
    for low in lower.clone() {
        let fits = |seed: usize, line: usize| group(&seeds[seed]) != group(&seeds[top(line)]);
        let other =
            lower.clone().filter(|&other| fits(low, other) && fits(other, low)).min_by_key(|other| other.abs_diff(low));
        seeds.swap(low, other.unwrap_or(low));
    }
}

fn unordered([a, b]: [usize; 2]) -> [usize; 2] {
    [a.min(b), a.max(b)]
}

impl Matchup {
    pub fn players(&self) -> Option<[usize; 2]> {
        if let [Slot::Taken(a), Slot::Taken(b)] = self.slots { Some([a, b]) } else { None }
    }

    /// Whether the matchup has two players or may yet get them, and so is not a bye.
    pub fn is_real(&self) -> bool {
        !self.slots.contains(&Slot::Empty)
    }
}

impl<'a> Bracket<'a> {
    pub fn after(event: &'a Tournament, rounds: usize) -> Self {
        let mut bracket =
            Self { event, rounds, matchups: Vec::new(), reach: vec![0; event.players.len()], unused: HashMap::new() };
        for (round, games) in event.rounds.iter().take(rounds).map(|round| &round.games).enumerate() {
            for (at, game) in games.iter().enumerate() {
                bracket.unused.entry(unordered(game.players)).or_default().push_back((round, at));
            }
        }
        let seeded = event.seeded(rounds);
        seeded.iter().for_each(|&player| bracket.reach[player] = STILL_IN);
        let line = |seed: usize| (seeded.get(seed).map_or(Slot::Empty, |&player| Slot::Taken(player)), 0);
        let first = bracket_order(seeded.len().max(2)).into_iter().map(line).collect();
        if event.settings.system == System::DoubleElimination {
            bracket.double(first)
        } else {
            bracket.single(first)
        }
        bracket
    }

    fn single(&mut self, mut left: Vec<Feed>) {
        let mut semifinalists = Vec::new();
        while left.len() > 1 {
            let (winners, losers) = self.level(MatchupName::Last(left.len()), &left, true);
            left = winners;
            if losers.len() == 2 && self.event.settings.plan.third_place {
                semifinalists = losers;
            }
        }
        if let [a, b] = semifinalists[..]
            && let (Slot::Taken(third), _) = self.matchup(MatchupName::ThirdPlace, [a, b], false)[0]
        {
            self.reach[third] += 1;
        }
    }

    fn double(&mut self, first: Vec<Feed>) {
        let (mut winners, mut losers) = self.level(MatchupName::Winners(1), &first, false);
        let mut levels = 0;
        let mut lower = |bracket: &mut Self, feeds: &[Feed]| {
            levels += 1;
            bracket.level(MatchupName::Losers(levels), feeds, true).0
        };
        for level in (2..).take(winners.len().ilog2() as usize) {
            losers = lower(self, &losers);
            let (still_unbeaten, mut dropped) = self.level(MatchupName::Winners(level), &winners, false);
            winners = still_unbeaten;
            // At every second level, those who drop join at the far end, which delays rematches.
            if level % 2 == 0 {
                dropped.reverse();
            }
            losers = lower(self, &dropped.iter().zip(&losers).flat_map(|(&a, &b)| [a, b]).collect::<Vec<_>>());
        }
        let [winner, loser] = self.matchup(MatchupName::GrandFinal, [winners[0], losers[0]], true);
        if let Slot::Taken(unbeaten) = loser.0
            && loser.0 == winners[0].0
            && self.event.settings.plan.second_final
        {
            self.reach[unbeaten] = STILL_IN;
            self.matchup(MatchupName::SecondFinal, [loser, winner], true);
        }
    }

    /// Adds a matchup for each two adjacent feeds. Returns the winners and the losers.
    fn level(&mut self, title: MatchupName, feeds: &[Feed], eliminates: bool) -> (Vec<Feed>, Vec<Feed>) {
        feeds.chunks_exact(2).map(|two| <(_, _)>::from(self.matchup(title, [two[0], two[1]], eliminates))).unzip()
    }

    /// Adds one matchup, and returns its winner and its loser.
    fn matchup(&mut self, title: MatchupName, feeds: [Feed; 2], eliminates: bool) -> [Feed; 2] {
        let plan = self.event.settings.plan;
        let is_final = matches!(title, MatchupName::Last(2) | MatchupName::GrandFinal | MatchupName::SecondFinal);
        let slots = feeds.map(|feed| feed.0);
        let wave = 1 + feeds[0].1.max(feeds[1].1);
        let (winner, loser) = match slots {
            [Slot::Empty, other] | [other, Slot::Empty] => (other, Slot::Empty),
            _ => (Slot::Waiting, Slot::Waiting),
        };
        let best_of = plan.final_best_of.filter(|_| is_final).unwrap_or(plan.best_of);
        let mut matchup = Matchup {
            title,
            slots,
            best_of,
            games: Vec::new(),
            wins: [0; 2],
            winner,
            loser,
            black: None,
            is_open: false,
            wave,
        };
        if let Some(players) = matchup.players() {
            self.play(&mut matchup, players);
            let has_left = |&player: &usize| self.event.players[player].has_left(self.rounds + 1);
            let is_abandoned = players.iter().all(has_left);
            let is_out = |&player: &usize| match matchup.winner {
                Slot::Waiting => is_abandoned && title != MatchupName::ThirdPlace,
                Slot::Empty => title != MatchupName::ThirdPlace,
                Slot::Taken(winner) => eliminates && winner != player,
            };
            players.into_iter().filter(is_out).for_each(|player| self.reach[player] = 2 * wave as i32);
        }
        let results = [(matchup.winner, wave), (matchup.loser, wave)];
        self.matchups.push(matchup);
        results
    }

    /// Applies the two players' games in order, until one has won the matchup. If both lose a game, both are out.
    fn play(&mut self, matchup: &mut Matchup, players: [usize; 2]) {
        let settings = &self.event.settings;
        let even = SeriesRules::new(HandicapStep::even(), settings.conditions.rules.preset);
        let mut rules =
            SeriesRules { length: Length::BestOf, games: matchup.best_of, colours: settings.plan.colours, ..even };
        let mut played = Vec::new();
        let waiting = self.unused.entry(unordered(players)).or_default();
        loop {
            let series = rules.replay(&played);
            matchup.wins = series.wins;
            matchup.black = series.next.and_then(|(_, black)| black);
            if series.next.is_none() && series.wins[0] == series.wins[1] {
                rules.games += 1;
                continue;
            }
            if series.next.is_none() {
                let winner = usize::from(series.wins[1] > series.wins[0]);
                matchup.winner = matchup.slots[winner];
                matchup.loser = matchup.slots[1 - winner];
                return;
            }
            let Some((round, at)) = waiting.pop_front() else { return };
            let game = &self.event.rounds[round].games[at];
            matchup.games.push((round, at));
            let in_matchup = |side: Side| if game.players == players { side } else { !side };
            match game.outcome() {
                None => {
                    matchup.is_open = true;
                    return;
                }
                Some(Outcome::BothLose) => {
                    matchup.winner = Slot::Empty;
                    matchup.loser = Slot::Empty;
                    return;
                }
                Some(outcome) => {
                    played.push((game.black.map(in_matchup), outcome.try_map(|side| Some(in_matchup(side)))))
                }
            }
        }
    }

    /// Whether the bracket ended with no winner, and this player was among the last to go out.
    pub(super) fn ended_unwon_with(&self, player: usize) -> bool {
        (1..STILL_IN).contains(&self.reach[player]) && self.reach.iter().all(|&other| other <= self.reach[player])
    }

    fn undecided(&self) -> impl Iterator<Item = &Matchup> {
        self.matchups.iter().filter(|matchup| matchup.is_real() && matchup.winner == Slot::Waiting)
    }

    /// The matchups that have a game in the next round.
    pub fn ready(&self) -> impl Iterator<Item = &Matchup> {
        let wave = self.undecided().map(|matchup| matchup.wave).min();
        self.undecided()
            .filter(move |matchup| Some(matchup.wave) == wave && !matchup.is_open && matchup.players().is_some())
    }

    pub(super) fn rounds_to_come(&self) -> usize {
        let mut waves = HashMap::<usize, u16>::new();
        for matchup in self.undecided() {
            let needed = (matchup.best_of / 2 + 1).saturating_sub(matchup.wins[0].max(matchup.wins[1])).max(1)
                - u16::from(matchup.is_open);
            let most = waves.entry(matchup.wave).or_default();
            *most = needed.max(*most);
        }
        waves.into_values().map(usize::from).sum()
    }

    /// The games that belong to no matchup since a result was corrected, each as its round and its index in that round.
    pub fn strays(&self) -> Vec<(usize, usize)> {
        let mut strays: Vec<_> = self.unused.values().flatten().copied().collect();
        strays.sort_unstable();
        strays
    }
}
