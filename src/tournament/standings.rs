//! The order of players after a round.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::confrontation::{Confrontation, mutual};
use super::{Criterion, Player, Scores, System, Tournament, with_places};
use crate::rating::Rank;
use crate::rules::Points;
use crate::text::fold;

pub struct Standings<'a> {
    pub scores: Scores<'a>,
    /// Best first. Players who share a place are listed by name.
    pub lines: Vec<Line>,
    /// Each player's SDC, DC and mutual score, if the event uses any of them.
    direct: BTreeMap<Criterion, Vec<Points>>,
    /// What is compared, in order.
    columns: Vec<Column>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub player: usize,
    /// Shared by players who are equal on every criterion.
    pub place: usize,
}

struct Column {
    criterion: Criterion,
    /// The rounds that a countback leaves out.
    dropped: usize,
    figures: Vec<Points>,
}

/// The first figure on which two players differ.
pub struct Separation {
    pub criterion: Criterion,
    pub dropped: usize,
    pub figures: [String; 2],
}

/// Each player's figures, in the order of the columns.
fn keys(columns: &[Column], players: usize) -> Vec<Vec<Points>> {
    (0..players).map(|player| columns.iter().map(|column| column.figures[player]).collect()).collect()
}

impl<'a> Standings<'a> {
    pub fn after(event: &'a Tournament, rounds: usize) -> Self {
        let (criteria, count) = (event.criteria(), event.players.len());
        let direct = BTreeMap::new();
        let mut standings =
            Self { scores: Scores::after(event, rounds), lines: Vec::new(), direct, columns: Vec::new() };
        if let Some(first) = criteria.iter().position(|criterion| criterion.is_direct()) {
            standings.confront(&criteria[..first], &criteria[first..]);
        }
        standings.columns = standings.columns(&criteria);
        let keys = keys(&standings.columns, count);
        let mut order = standings.ranked();
        order.sort_by_cached_key(|&player| (Reverse(&keys[player]), fold(&event.players[player].name())));
        let lines = with_places(&order, |&a, &b| keys[a] == keys[b]).map(|(place, &player)| Line { player, place });
        standings.lines = lines.collect();
        standings
    }

    /// Every player's figure on any criterion, in the order of the event's list.
    pub fn figures(&self, criterion: Criterion) -> Vec<Points> {
        self.direct.get(&criterion).cloned().unwrap_or_else(|| self.scores.figures(criterion))
    }

    /// Figures as a wall list has them.
    pub fn shown(&self, criterion: Criterion, figures: &[Points]) -> Vec<String> {
        let (win, total) =
            (self.scores.event.settings.win(), (criterion == Criterion::Total).then(|| self.scores.total_points()));
        let shown = |&figure: &Points| match (&total, criterion) {
            (Some(total), _) => format!("{:.3}", total(figure)),
            (_, Criterion::Rating) if figure.floor() == *Player::RATING.start() => String::new(),
            (_, Criterion::Rank) => Rank::from_step(figure.floor()).to_string(),
            _ => (figure * if criterion.is_in_points() { win } else { 1 }).fraction(),
        };
        figures.iter().map(shown).collect()
    }

    pub fn separation(&self, a: usize, b: usize) -> Option<Separation> {
        let Column { criterion, dropped, figures } =
            self.columns.iter().find(|column| column.figures[a] != column.figures[b])?;
        let figures = self.shown(*criterion, &[figures[a], figures[b]]).try_into().ok()?;
        Some(Separation { criterion: *criterion, dropped: *dropped, figures })
    }

    /// The lines of each group or category that is ranked apart, with places counted within it.
    pub fn by_category(&self) -> Vec<Vec<Line>> {
        let is_split = self.columns.first().is_some_and(|column| column.criterion == Criterion::Category);
        let category = |line: &Line| is_split.then_some(self.scores.categories[line.player]);
        let within = |lines: &[Line]| {
            lines.iter().map(|line| Line { place: line.place + 1 - lines[0].place, ..*line }).collect()
        };
        self.lines.chunk_by(|a, b| category(a) == category(b)).map(within).collect()
    }

    /// Each player's figures, leaving out the group that they are in, so that those of different groups compare.
    pub(super) fn keys_across_groups(&self) -> Vec<Vec<Points>> {
        let is_grouped = self.scores.event.settings.system == System::RoundRobin;
        keys(&self.columns[usize::from(is_grouped)..], self.scores.event.players.len())
    }

    /// Everyone who gets a place, in the order of the event's list.
    fn ranked(&self) -> Vec<usize> {
        let players = &self.scores.event.players;
        (0..players.len()).filter(|&player| !players[player].awaited).collect()
    }

    fn columns(&self, criteria: &[Criterion]) -> Vec<Column> {
        let columns = |&criterion: &Criterion| match criterion {
            Criterion::Countback => (1..self.scores.rounds)
                .map(|dropped| Column { criterion, dropped, figures: self.scores.countback(dropped) })
                .collect(),
            _ => vec![Column { criterion, dropped: 0, figures: self.figures(criterion) }],
        };
        criteria.iter().flat_map(columns).collect()
    }

    /// Works out the direct criteria within each group that is level on those `before` the first of them.
    fn confront(&mut self, before: &[Criterion], rest: &[Criterion]) {
        let after_dc = rest.splitn(2, |&criterion| criterion == Criterion::Dc).nth(1).unwrap_or_default();
        let [before, later] =
            [before, after_dc].map(|criteria| keys(&self.columns(criteria), self.scores.event.players.len()));
        let mut order = self.ranked();
        order.sort_by_key(|&player| &before[player]);
        for group in order.chunk_by(|&a, &b| before[a] == before[b]) {
            let games = Confrontation::among(&self.scores, group);
            let whole = |values: Vec<usize>| values.into_iter().map(|value| Points::whole(value as i32)).collect();
            let values = [
                (Criterion::Sdc, whole(games.simple())),
                (Criterion::Dc, whole(games.ordered(|member| &later[group[member]]))),
                (Criterion::Mutual, mutual(&self.scores, group)),
            ];
            for (criterion, values) in values {
                let figures = self.direct.entry(criterion).or_insert_with(|| vec![Points::ZERO; before.len()]);
                group.iter().zip(values).for_each(|(&player, value)| figures[player] = value);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{Format, GameResult};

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
        event.rounds[0].games[0].result = event.rounds[0].games[0].outcome().map(GameResult::by_default);
        assert_eq!(places(&event), [(1, 0), (1, 1)]);
    }

    #[test]
    fn stones_move_sosm_and_a_bye_counts_ones_own_start() {
        let mut event = Tournament::of(Format::McMahon, "20k 15k 18k").with_round(&[[0, 1]], &[2]);
        event.settings.scoring.bar = Some(Rank::HIGHEST);
        event.rounds[0].games[0].odds.handicap = 4;
        assert_eq!(figures(&event, Criterion::SosM), [15 - 4, 11 + 4, 12]);
    }

    #[test]
    fn chinese_swiss_has_its_own_figures() {
        let mut event = Tournament { settings: Tournament::of(Format::ChineseSwiss, "").settings, ..six_players() };
        let standings = Standings::after(&event, 3);
        let shown = |criterion| standings.shown(criterion, &standings.figures(criterion)).join(" ");
        assert_eq!(
            [Criterion::Nbw, Criterion::SosW, Criterion::CussW].map(shown),
            ["6 2 4 2 2 2", "8 10 10 12 8 6", "12 4 8 4 6 2"]
        );
        assert_eq!(shown(Criterion::Total), "5.667 2.333 4.333 3.000 1.667 1.000");
        event.settings.criteria = vec![Criterion::Nbw, Criterion::Countback];
        let standings = Standings::after(&event, 3);
        let Separation { dropped, figures, .. } = standings.separation(4, 1).unwrap();
        assert_eq!((dropped, figures.join(" ")), (1, "6 4".to_owned()));
        assert!(standings.separation(1, 5).is_none());
    }

    #[test]
    fn a_cycle_in_a_round_robin_stays_a_tie_whatever_the_order_of_entry() {
        for [a, b, c, d] in [[0, 1, 2, 3], [3, 2, 1, 0], [1, 3, 0, 2], [2, 0, 3, 1]] {
            let event = Tournament::of(Format::RoundRobin, "1k 2k 3k 4k")
                .with_round(&[[a, b], [c, d]], &[])
                .with_round(&[[b, c], [a, d]], &[])
                .with_round(&[[c, a], [b, d]], &[]);
            assert_eq!(places(&event).iter().map(|line| line.0).collect::<Vec<_>>(), [1, 1, 1, 4]);
        }
    }

    #[test]
    fn someone_on_the_waiting_list_is_no_party_to_a_tie() {
        let mut event = Tournament::of(Format::McMahon, "2k 1k 1k").with_round(&[[0, 1]], &[]);
        event.settings.scoring.bar = Some(Rank::HIGHEST);
        event.settings.criteria = vec![Criterion::Mms, Criterion::Sdc];
        event.players[2].awaited = true;
        assert_eq!(places(&event), [(1, 0), (2, 1)]);
    }
}
