//! The order of players after a round.

use std::cmp::Reverse;

use super::confrontation::Confrontation;
use super::{Criterion, Scores, Tournament};
use crate::rules::Points;
use crate::text::fold;

pub struct Standings<'a> {
    pub scores: Scores<'a>,
    /// Best first. Players who share a place are listed by name.
    pub lines: Vec<Line>,
    /// Each player's SDC and DC. Zero unless the event uses one of them.
    direct: [Vec<Points>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub player: usize,
    /// Shared by players who are equal on every criterion.
    pub place: usize,
}

impl<'a> Standings<'a> {
    pub fn after(event: &'a Tournament, rounds: usize) -> Self {
        let criteria = &event.settings.criteria;
        let none = vec![Points::ZERO; event.players.len()];
        let mut standings =
            Self { scores: Scores::after(event, rounds), lines: Vec::new(), direct: [none.clone(), none] };
        if let Some(first) = criteria.iter().position(|criterion| criterion.is_direct()) {
            standings.confront(&criteria[..first], &criteria[first..]);
        }
        let keys = standings.keys(criteria);
        let mut order: Vec<_> = (0..event.players.len()).collect();
        order.sort_by_cached_key(|&player| (Reverse(&keys[player]), fold(&event.players[player].name())));
        for tied in order.chunk_by(|&a, &b| keys[a] == keys[b]) {
            let place = standings.lines.len() + 1;
            standings.lines.extend(tied.iter().map(|&player| Line { player, place }));
        }
        standings
    }

    /// Every player's figure on any criterion, in the order of the event's list.
    pub fn figures(&self, criterion: Criterion) -> Vec<Points> {
        match criterion {
            Criterion::Sdc => self.direct[0].clone(),
            Criterion::Dc => self.direct[1].clone(),
            _ => self.scores.figures(criterion),
        }
    }

    fn keys(&self, criteria: &[Criterion]) -> Vec<Vec<Points>> {
        let columns: Vec<_> = criteria.iter().map(|&criterion| self.figures(criterion)).collect();
        (0..self.scores.event.players.len())
            .map(|player| columns.iter().map(|column| column[player]).collect())
            .collect()
    }

    fn confront(&mut self, before: &[Criterion], rest: &[Criterion]) {
        let after_dc = rest.splitn(2, |&criterion| criterion == Criterion::Dc).nth(1).unwrap_or_default();
        let (before, later) = (self.keys(before), self.keys(after_dc));
        let mut order: Vec<_> = (0..before.len()).collect();
        order.sort_by_key(|&player| &before[player]);
        for group in order.chunk_by(|&a, &b| before[a] == before[b]) {
            let games = Confrontation::among(&self.scores, group);
            let values = [games.simple(), games.ordered(|member| &later[group[member]])];
            for (figures, values) in self.direct.iter_mut().zip(values) {
                for (&player, value) in group.iter().zip(values) {
                    figures[player] = Points::whole(value as i32);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::Format;

    fn figures(event: &Tournament, criterion: Criterion) -> Vec<i32> {
        Standings::after(event, event.rounds.len()).figures(criterion).into_iter().map(Points::floor).collect()
    }

    fn places(event: &Tournament) -> Vec<(usize, usize)> {
        Standings::after(event, event.rounds.len()).lines.iter().map(|line| (line.place, line.player)).collect()
    }

    fn six_players() -> Tournament {
        Tournament::of(Format::Swiss, "1k 1k 1k 1k 1k 1k")
            .with_round(&[[0, 1], [2, 3], [4, 5]], &[])
            .with_round(&[[0, 2], [1, 4], [3, 5]], &[])
            .with_round(&[[0, 3], [2, 4], [5, 1]], &[])
    }

    #[test]
    fn tie_breaks_are_built_on_the_opponents_scores() {
        let event = six_players();
        assert_eq!(figures(&event, Criterion::Nbw), [3, 1, 2, 1, 1, 1]);
        assert_eq!(figures(&event, Criterion::SosW), [4, 5, 5, 6, 4, 3]);
        assert_eq!(figures(&event, Criterion::SosW1), [3, 4, 4, 5, 3, 2]);
        assert_eq!(figures(&event, Criterion::SosW2), [2, 3, 3, 3, 2, 1]);
        assert_eq!(figures(&event, Criterion::SodosW), [4, 1, 2, 1, 1, 1]);
        assert_eq!(figures(&event, Criterion::SososW), [16, 11, 14, 12, 13, 15]);
        assert_eq!(figures(&event, Criterion::CussW), [6, 2, 4, 2, 3, 1]);
        assert_eq!(places(&event), [(1, 0), (2, 2), (3, 3), (4, 1), (5, 4), (6, 5)]);
    }

    #[test]
    fn a_cycle_of_wins_stays_a_tie_below_whoever_beat_one_of_it() {
        let mut event = six_players();
        event.settings.criteria = vec![Criterion::Nbw, Criterion::Dc];
        assert_eq!(places(&event), [(1, 0), (2, 2), (3, 3), (4, 1), (4, 4), (4, 5)]);
        assert_eq!(figures(&event, Criterion::Sdc), [0; 6]);
    }

    #[test]
    fn a_win_by_default_is_no_confrontation() {
        let mut event = Tournament::of(Format::Swiss, "1k 1k").with_round(&[[1, 0]], &[]).with_round(&[], &[0]);
        event.settings.criteria = vec![Criterion::Nbw, Criterion::Sdc];
        assert_eq!(places(&event), [(1, 1), (2, 0)]);
        event.rounds[0].games[0].played = false;
        assert_eq!(places(&event), [(1, 0), (1, 1)]);
    }

    #[test]
    fn stones_move_sosm_and_a_bye_counts_ones_own_start() {
        let mut event = Tournament::of(Format::McMahon, "20k 15k 18k").with_round(&[[0, 1]], &[2]);
        event.settings.scoring.bar = Some(crate::rating::Rank::HIGHEST);
        event.rounds[0].games[0].odds.handicap = 4;
        assert_eq!(figures(&event, Criterion::SosM), [15 - 4, 11 + 4, 12]);
    }
}
