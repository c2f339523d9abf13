//! Who wins what, by rules that the director sets.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Line, Scores, Standings, System, with_places};
use crate::rating::Rank;
use crate::rules::Points;
use crate::text::fold;

/// Who can win a prize.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Merit {
    Place,
    /// Everyone with at least this many.
    Wins(u16),
    /// From the weakest to the strongest.
    Ranks(Rank, Rank),
    BornFrom(i32),
    Country(String),
    /// 升段: this percentage of those who played, rounded up.
    Promotion(u8),
    /// Clubs or schools, by the wins of this many of their best.
    Clubs(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    /// If it is empty, the merit names it.
    pub name: String,
    pub merit: Merit,
    /// Wins and promotions have as many as earn them.
    pub winners: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prizes {
    /// In the order in which they are given.
    pub list: Vec<Prize>,
    /// Whoever has a prize is passed over for the later ones. Promotions and clubs' prizes stand apart.
    pub one_each: bool,
}

impl Default for Prizes {
    fn default() -> Self {
        Self { list: vec![Prize { name: String::new(), merit: Merit::Place, winners: 3 }], one_each: true }
    }
}

pub struct Award<'a> {
    pub prize: &'a Prize,
    /// Each one's place among them, and name. All who are tied for the last prize share it.
    pub winners: Vec<(usize, String)>,
}

/// Numbers those who are sorted by a key, and keeps the first `count` with any who are level with them.
fn best<K: PartialEq, T: Clone>(sorted: &[(K, T)], count: usize) -> Vec<(usize, T)> {
    let kept = with_places(sorted, |a, b| a.0 == b.0).take_while(|&(place, _)| place <= count);
    kept.map(|(place, (_, who))| (place, who.clone())).collect()
}

impl Merit {
    fn admits(&self, scores: &Scores, at: usize) -> bool {
        let player = &scores.event.players[at];
        match self {
            Self::Wins(wins) => scores.score(System::Swiss, at) >= Points::whole((*wins).into()),
            Self::Ranks(weakest, strongest) => {
                player.rank.is_some_and(|rank| (weakest.step()..=strongest.step()).contains(&rank.step()))
            }
            Self::BornFrom(year) => player.born >= Some(*year),
            Self::Country(country) => fold(&player.country) == fold(country),
            Self::Place | Self::Promotion(_) | Self::Clubs(_) => true,
        }
    }
}

impl Prize {
    /// How many win it, out of so many who can.
    fn count(&self, eligible: usize) -> usize {
        match self.merit {
            Merit::Wins(_) => eligible,
            Merit::Promotion(percent) => (eligible * usize::from(percent)).div_ceil(100),
            _ => self.winners,
        }
    }
}

impl Prizes {
    pub const MOST: usize = 100;

    /// Only those who played a game can win. Places and promotions go to each category or group that is ranked apart.
    pub fn award<'a>(&'a self, standings: &Standings) -> Vec<Award<'a>> {
        let (scores, players) = (&standings.scores, &standings.scores.event.players);
        let (mut awarded, mut awards) = (HashSet::new(), Vec::new());
        for prize in &self.list {
            if let Merit::Clubs(counted) = prize.merit {
                awards.push(Award { prize, winners: best(&clubs(standings, counted), prize.winners) });
                continue;
            }
            let is_exclusive = self.one_each && !matches!(prize.merit, Merit::Promotion(_));
            let fields = if matches!(prize.merit, Merit::Place | Merit::Promotion(_)) {
                standings.by_category()
            } else {
                vec![standings.lines.clone()]
            };
            let mut winners = Vec::new();
            for lines in fields {
                let is_eligible = |line: &&Line| {
                    prize.merit.admits(scores, line.player)
                        && took_part(scores, line)
                        && !(is_exclusive && awarded.contains(&line.player))
                };
                let eligible: Vec<_> = lines.iter().filter(is_eligible).map(|line| (line.place, line.player)).collect();
                winners.extend(best(&eligible, prize.count(eligible.len())));
            }
            awarded.extend(winners.iter().filter(|_| is_exclusive).map(|&(_, player)| player));
            awards.push(Award {
                prize,
                winners: winners.into_iter().map(|(place, player)| (place, players[player].name())).collect(),
            });
        }
        awards
    }
}

fn took_part(scores: &Scores, line: &Line) -> bool {
    scores.turns(line.player).iter().any(|turn| turn.was_played())
}

/// By the wins of their best, and then by those players' places.
fn clubs(standings: &Standings, counted: usize) -> Vec<((Reverse<Points>, usize), String)> {
    let mut clubs = BTreeMap::<String, (String, Vec<(Reverse<Points>, usize)>)>::new();
    for line in standings.lines.iter().filter(|line| took_part(&standings.scores, line)) {
        let club = &standings.scores.event.players[line.player].club;
        let results = &mut clubs.entry(fold(club)).or_insert_with(|| (club.clone(), Vec::new())).1;
        results.push((Reverse(standings.scores.score(System::Swiss, line.player)), line.place));
    }
    clubs.remove("");
    let total = |(name, mut results): (String, Vec<(Reverse<Points>, usize)>)| {
        results.sort_unstable();
        results.resize(counted, (Reverse(Points::ZERO), standings.lines.len() + 1));
        ((Reverse(results.iter().map(|result| result.0.0).sum()), results.iter().map(|result| result.1).sum()), name)
    };
    let mut totals: Vec<_> = clubs.into_values().map(total).collect();
    totals.sort();
    totals
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{Format, Tournament};

    /// The order is 0 (3 wins), 2 (2), then 3, 1, 4 and 5 (1 each). 6 never plays.
    fn winners(merits: &[(Merit, usize)], one_each: bool) -> String {
        let mut event = Tournament::of(Format::Swiss, "1d 1k 2k 9k 10k 20k 9k")
            .with_round(&[[0, 1], [2, 3], [4, 5]], &[])
            .with_round(&[[0, 2], [1, 4], [3, 5]], &[])
            .with_round(&[[0, 3], [2, 4], [5, 1]], &[]);
        for (at, player) in (0..).zip(&mut event.players) {
            (player.born, player.club, player.country) =
                (Some(2010 + at), ["A", "B", "b"][at as usize % 3].into(), ["tr", "CN"][at as usize % 2].into());
        }
        let list =
            merits.iter().cloned().map(|(merit, winners)| Prize { name: String::new(), merit, winners }).collect();
        let names = |award: Award| award.winners.into_iter().map(|(_, name)| name).collect::<Vec<_>>().join(" ");
        Prizes { list, one_each }
            .award(&Standings::after(&event, 3))
            .into_iter()
            .map(names)
            .collect::<Vec<_>>()
            .join(", ")
    }

    #[test]
    fn each_merit_picks_its_own() {
        let band = Merit::Ranks(Rank::from_step(-10), Rank::from_step(-9));
        let merits = [
            (Merit::Place, 1),
            (Merit::Wins(2), 1),
            (band, 3),
            (Merit::BornFrom(2014), 1),
            (Merit::Country("TR".into()), 1),
            (Merit::Promotion(20), 1),
            (Merit::Clubs(2), 2),
        ];
        assert_eq!(winners(&merits, false), "0, 0 2, 3 4, 4, 0, 0 2, A b");
        assert_eq!(winners(&merits, true), "0, 2, 3 4, 5, , 0 2, A b");
    }

    #[test]
    fn a_tie_for_the_last_prize_shares_it() {
        assert_eq!(best(&[(1, 'a'), (2, 'b'), (2, 'c'), (4, 'd')], 2), [(1, 'a'), (2, 'b'), (2, 'c')]);
    }

    #[test]
    fn a_club_that_played_no_game_wins_nothing() {
        let mut event = Tournament::of(Format::Swiss, "1k 2k 3k").with_round(&[[0, 1]], &[2]);
        event.players.iter_mut().zip(["A", "B", "C"]).for_each(|(player, club)| player.club = club.into());
        let list = vec![Prize { name: String::new(), merit: Merit::Clubs(2), winners: 3 }];
        let prizes = Prizes { list, one_each: true };
        assert_eq!(prizes.award(&Standings::after(&event, 1))[0].winners, [(1, "A".into()), (2, "B".into())]);
    }
}
