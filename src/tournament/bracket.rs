//! A knockout's ties, worked out from the draw and the games so far.
//!
//! A tie of several games takes a round for each. So does the replay of a game that had no winner.

use std::collections::{HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::{System, Tournament};
use crate::rules::{Outcome, Side};
use crate::terms::{Length, SeriesRules, Step};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// An earlier tie will fill it.
    Waiting,
    Empty,
    Taken(usize),
}

/// What a tie is called. It is stored in a game's explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Title {
    /// The round of this many: 2 is the final.
    Last(usize),
    ThirdPlace,
    /// Counted from 1, here and in the next.
    Winners(usize),
    Losers(usize),
    GrandFinal,
    SecondFinal,
}

impl Title {
    pub fn words(self) -> Message {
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

#[derive(Clone, Debug)]
pub struct Tie {
    pub title: Title,
    pub slots: [Slot; 2],
    pub best_of: u16,
    /// The round of each game, from 0, and its place in it.
    pub games: Vec<(usize, usize)>,
    pub wins: [u16; 2],
    pub winner: Slot,
    loser: Slot,
    /// Who takes Black in its next game, if a match's colour rules say.
    pub black: Option<Side>,
    /// Its last game has no result yet.
    pub is_open: bool,
    /// Ties of one wave are played side by side, once the earlier waves are over.
    wave: usize,
}

/// A slot, and the wave after which it is known.
type Feed = (Slot, usize);

pub struct Bracket<'a> {
    event: &'a Tournament,
    rounds: usize,
    /// Each comes after those that feed it.
    pub ties: Vec<Tie>,
    /// For each player, how far they came. Those who are still in are level, above everyone else.
    pub reach: Vec<i32>,
    /// The games that no tie has used, by their two players.
    unused: HashMap<[usize; 2], VecDeque<(usize, usize)>>,
}

const STILL_IN: i32 = 1_000;

/// The seeds from the top of the bracket to its foot, from 0: the first meets the last, and the second only in the final.
fn lines(size: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < size {
        order = order.iter().flat_map(|&seed| [seed, 2 * order.len() - 1 - seed]).collect();
    }
    order
}

/// Moves the lower seeds by as little as keeps two of one group from meeting in the first round.
pub fn part_groups<T>(seeds: &mut [T], group: impl Fn(&T) -> usize) {
    let size = seeds.len().next_power_of_two();
    let (lower, top) = (size / 2..seeds.len(), |low: usize| size - 1 - low);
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

impl Tie {
    pub fn players(&self) -> Option<[usize; 2]> {
        if let [Slot::Taken(a), Slot::Taken(b)] = self.slots { Some([a, b]) } else { None }
    }

    /// Whether it has, or may yet have, two players.
    pub fn is_real(&self) -> bool {
        !self.slots.contains(&Slot::Empty)
    }
}

impl<'a> Bracket<'a> {
    pub fn after(event: &'a Tournament, rounds: usize) -> Self {
        let mut bracket =
            Self { event, rounds, ties: Vec::new(), reach: vec![0; event.players.len()], unused: HashMap::new() };
        for (round, games) in event.rounds.iter().take(rounds).map(|round| &round.games).enumerate() {
            for (at, game) in games.iter().enumerate() {
                bracket.unused.entry(unordered(game.players)).or_default().push_back((round, at));
            }
        }
        let seeded = event.seeded(rounds);
        seeded.iter().for_each(|&player| bracket.reach[player] = STILL_IN);
        let line = |seed: usize| (seeded.get(seed).map_or(Slot::Empty, |&player| Slot::Taken(player)), 0);
        let first = lines(seeded.len().max(2)).into_iter().map(line).collect();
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
            let losers;
            (left, losers) = self.level(Title::Last(left.len()), &left, true);
            if losers.len() == 2 && self.event.settings.plan.third_place {
                semifinalists = losers;
            }
        }
        if let [a, b] = semifinalists[..]
            && let (Slot::Taken(third), _) = self.tie(Title::ThirdPlace, [a, b], false)[0]
        {
            self.reach[third] += 1;
        }
    }

    fn double(&mut self, first: Vec<Feed>) {
        let (mut winners, mut losers) = self.level(Title::Winners(1), &first, false);
        let mut levels = 0;
        let mut lower = |bracket: &mut Self, feeds: &[Feed]| {
            levels += 1;
            bracket.level(Title::Losers(levels), feeds, true).0
        };
        for level in (2..).take(winners.len().ilog2() as usize) {
            losers = lower(self, &losers);
            let mut dropped;
            (winners, dropped) = self.level(Title::Winners(level), &winners, false);
            // They join at the far end, which puts off a second meeting.
            if level % 2 == 0 {
                dropped.reverse();
            }
            losers = lower(self, &dropped.iter().zip(&losers).flat_map(|(&a, &b)| [a, b]).collect::<Vec<_>>());
        }
        let [winner, loser] = self.tie(Title::GrandFinal, [winners[0], losers[0]], true);
        if let Slot::Taken(unbeaten) = loser.0
            && loser.0 == winners[0].0
            && self.event.settings.plan.second_final
        {
            self.reach[unbeaten] = STILL_IN;
            self.tie(Title::SecondFinal, [loser, winner], true);
        }
    }

    /// Neighbours meet. Returns the winners and the losers.
    fn level(&mut self, title: Title, feeds: &[Feed], eliminates: bool) -> (Vec<Feed>, Vec<Feed>) {
        feeds.chunks_exact(2).map(|two| <(_, _)>::from(self.tie(title, [two[0], two[1]], eliminates))).unzip()
    }

    /// Returns its winner and its loser.
    fn tie(&mut self, title: Title, feeds: [Feed; 2], eliminates: bool) -> [Feed; 2] {
        let plan = self.event.settings.plan;
        let is_final = matches!(title, Title::Last(2) | Title::GrandFinal | Title::SecondFinal);
        let (slots, wave) = (feeds.map(|feed| feed.0), 1 + feeds[0].1.max(feeds[1].1));
        let (winner, loser) = match slots {
            [Slot::Empty, other] | [other, Slot::Empty] => (other, Slot::Empty),
            _ => (Slot::Waiting, Slot::Waiting),
        };
        let best_of = plan.final_best_of.filter(|_| is_final).unwrap_or(plan.best_of);
        let mut tie = Tie {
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
        if let Some(players) = tie.players() {
            self.play(&mut tie, players);
            let has_left = |&player: &usize| self.event.players[player].has_left(self.rounds + 1);
            let is_abandoned = players.iter().all(has_left);
            let is_out = |&player: &usize| match tie.winner {
                Slot::Waiting => is_abandoned && title != Title::ThirdPlace,
                Slot::Empty => title != Title::ThirdPlace,
                Slot::Taken(winner) => eliminates && winner != player,
            };
            players.into_iter().filter(is_out).for_each(|player| self.reach[player] = 2 * wave as i32);
        }
        let results = [(tie.winner, wave), (tie.loser, wave)];
        self.ties.push(tie);
        results
    }

    /// Takes the two players' games in order, until one has won the tie. If both lose a game, both are out.
    fn play(&mut self, tie: &mut Tie, players: [usize; 2]) {
        let settings = &self.event.settings;
        let even = SeriesRules::new(Step::even(), settings.conditions.rules.preset);
        let mut rules =
            SeriesRules { length: Length::BestOf, games: tie.best_of, colours: settings.plan.colours, ..even };
        let (mut played, waiting) = (Vec::new(), self.unused.entry(unordered(players)).or_default());
        loop {
            let series = rules.replay(&played);
            (tie.wins, tie.black) = (series.wins, series.next.and_then(|(_, black)| black));
            if series.next.is_none() && series.wins[0] == series.wins[1] {
                rules.games += 1;
                continue;
            }
            if series.next.is_none() {
                let winner = usize::from(series.wins[1] > series.wins[0]);
                (tie.winner, tie.loser) = (tie.slots[winner], tie.slots[1 - winner]);
                return;
            }
            let Some((round, at)) = waiting.pop_front() else { return };
            let game = &self.event.rounds[round].games[at];
            tie.games.push((round, at));
            let own = |side: Side| if game.players == players { side } else { !side };
            match game.outcome() {
                None => {
                    tie.is_open = true;
                    return;
                }
                Some(Outcome::BothLose) => {
                    (tie.winner, tie.loser) = (Slot::Empty, Slot::Empty);
                    return;
                }
                Some(outcome) => played.push((game.black.map(own), outcome.rename(|side| Some(own(side))))),
            }
        }
    }

    /// Whether nobody is left to win it, and this player was among the last to go out.
    pub(super) fn ended_unwon_with(&self, player: usize) -> bool {
        (1..STILL_IN).contains(&self.reach[player]) && self.reach.iter().all(|&other| other <= self.reach[player])
    }

    fn undecided(&self) -> impl Iterator<Item = &Tie> {
        self.ties.iter().filter(|tie| tie.is_real() && tie.winner == Slot::Waiting)
    }

    /// The ties that have a game in the next round.
    pub fn ready(&self) -> impl Iterator<Item = &Tie> {
        let wave = self.undecided().map(|tie| tie.wave).min();
        self.undecided().filter(move |tie| Some(tie.wave) == wave && !tie.is_open && tie.players().is_some())
    }

    pub(super) fn rounds_to_come(&self) -> usize {
        let mut waves = HashMap::<usize, u16>::new();
        for tie in self.undecided() {
            let needed =
                (tie.best_of / 2 + 1).saturating_sub(tie.wins[0].max(tie.wins[1])).max(1) - u16::from(tie.is_open);
            let most = waves.entry(tie.wave).or_default();
            *most = needed.max(*most);
        }
        waves.into_values().map(usize::from).sum()
    }

    /// The games that a corrected result has left outside the bracket, by round and place.
    pub fn strays(&self) -> Vec<(usize, usize)> {
        let mut strays: Vec<_> = self.unused.values().flatten().copied().collect();
        strays.sort_unstable();
        strays
    }
}
