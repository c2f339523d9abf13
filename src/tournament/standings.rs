//! The order of players after a round.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::confrontation::{Confrontation, mutual};
use super::places::leave_first_vacant;
use super::{Bracket, Criterion, Player, Scores, System, Tournament, with_places};
use crate::rating::Rank;
use crate::rules::Points;
use crate::text::name_order;

pub struct Standings<'a> {
    pub scores: Scores<'a>,
    /// The players who have a place, best first. Tied players are listed by name.
    pub lines: Vec<RankedPlayer>,
    /// The rows of the wall list: the players in `lines`, with disqualified players added at the foot of each category.
    pub rows: Vec<StandingsRow>,
    /// Each player's SDC, DC and mutual score, if the event uses any of them.
    direct: BTreeMap<Criterion, Vec<Points>>,
    /// The figures that decide places, in the order in which they are compared.
    columns: Vec<Column>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RankedPlayer {
    pub player: usize,
    /// Shared by players who are equal on every criterion.
    pub place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandingsRow {
    pub player: usize,
    /// The overall place, or `None` for a disqualified player.
    pub place: Option<usize>,
    /// The place within the group or category, if those are ranked separately. `None` for a disqualified player.
    pub place_in_category: Option<usize>,
}

struct Column {
    criterion: Criterion,
    /// For a countback, the number of early rounds that are left out.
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
        let criteria = event.criteria();
        let count = event.players.len();
        let mut standings = Self {
            scores: Scores::after(event, rounds),
            lines: Vec::new(),
            rows: Vec::new(),
            direct: BTreeMap::new(),
            columns: Vec::new(),
        };
        if let Some(first) = criteria.iter().position(|criterion| criterion.is_direct()) {
            standings.confront(&criteria[..first], &criteria[first..]);
        }
        standings.columns = standings.columns(&criteria);
        let keys = keys(&standings.columns, count);
        let mut order = standings.listed();
        order.sort_by_cached_key(|&at| {
            let player = &event.players[at];
            (standings.category(at), player.disqualified, Reverse(&keys[at]), name_order(&player.name()))
        });
        for category in order.chunk_by(|&a, &b| standings.category(a) == standings.category(b)).collect::<Vec<_>>() {
            standings.add_category(category, &keys);
        }
        standings
    }

    /// Appends the players of one category, who must be sorted, below those placed so far.
    fn add_category(&mut self, players: &[usize], keys: &[Vec<Points>]) {
        let event = self.scores.event;
        let above = self.lines.len();
        let (placed, disqualified) = players.split_at(players.partition_point(|&at| !event.players[at].disqualified));
        let mut places: Vec<_> = with_places(placed, |&a, &b| keys[a] == keys[b]).map(|(place, _)| place).collect();
        if event.settings.system.has_bracket()
            && placed.first().is_some_and(|&best| Bracket::after(event, self.scores.rounds).ended_unwon_with(best))
        {
            leave_first_vacant(&mut places);
        }
        for (&player, place) in placed.iter().zip(places) {
            self.lines.push(RankedPlayer { player, place: above + place });
            self.rows.push(StandingsRow { player, place: Some(above + place), place_in_category: Some(place) });
        }
        self.rows.extend(disqualified.iter().map(|&player| StandingsRow {
            player,
            place: None,
            place_in_category: None,
        }));
    }

    /// A player's group or category, if those are ranked apart.
    pub fn category(&self, player: usize) -> Option<usize> {
        let is_split = self.columns.first().is_some_and(|column| column.criterion == Criterion::Category);
        is_split.then_some(self.scores.categories[player])
    }

    /// Whether a player had withdrawn by the end of these rounds.
    pub fn has_withdrawn(&self, player: usize) -> bool {
        self.scores.event.players[player].has_left(self.scores.rounds + 1)
    }

    /// Whether a player entered after the schedule was fixed, and so is not in it.
    pub fn missed_the_seeding(&self, player: usize) -> bool {
        let event = self.scores.event;
        self.scores.rounds > 0 && event.settings.system.has_schedule() && event.players[player].number.is_none()
    }

    /// Every player's figure on any criterion, in the order of the event's list.
    pub fn figures(&self, criterion: Criterion) -> Vec<Points> {
        self.direct.get(&criterion).cloned().unwrap_or_else(|| self.scores.figures(criterion))
    }

    /// Formats figures for the wall list.
    pub fn shown(&self, criterion: Criterion, figures: &[Points]) -> Vec<String> {
        let win = self.scores.event.settings.win();
        let total = (criterion == Criterion::Total).then(|| self.scores.total_points());
        let shown = |&figure: &Points| match (&total, criterion) {
            (Some(total), _) => format!("{:.3}", total(figure)),
            (_, Criterion::Rating) if figure.floor() == *Player::RATING.start() => String::new(),
            (_, Criterion::Rank) => Rank::from_ordinal(figure.floor()).to_string(),
            _ => criterion.as_shown(figure, win).fraction(),
        };
        figures.iter().map(shown).collect()
    }

    pub fn separation(&self, a: usize, b: usize) -> Option<Separation> {
        let Column { criterion, dropped, figures } =
            self.columns.iter().find(|column| column.figures[a] != column.figures[b])?;
        let figures = self.shown(*criterion, &[figures[a], figures[b]]).try_into().ok()?;
        Some(Separation { criterion: *criterion, dropped: *dropped, figures })
    }

    /// The ranked players of each group or category, with places counted within it.
    pub fn by_category(&self) -> Vec<Vec<RankedPlayer>> {
        let line = |row: &StandingsRow| Some(RankedPlayer { player: row.player, place: row.place_in_category? });
        self.rows_by_category().map(|rows| rows.iter().filter_map(line).collect()).collect()
    }

    pub fn rows_by_category(&self) -> impl Iterator<Item = &[StandingsRow]> {
        self.rows.chunk_by(|a, b| self.category(a.player) == self.category(b.player))
    }

    /// Each player's figures without the column for the group, so that players of different groups can be compared.
    pub(super) fn keys_across_groups(&self) -> Vec<Vec<Points>> {
        let is_grouped = self.scores.event.settings.system == System::RoundRobin;
        keys(&self.columns[usize::from(is_grouped)..], self.scores.event.players.len())
    }

    /// Everyone who gets a row, in the order of the event's list.
    fn listed(&self) -> Vec<usize> {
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

    /// Computes SDC, DC and the mutual score within each group that is tied on the criteria in `before`. A disqualified
    /// player stays in the group, so that the others keep their figures and their order.
    fn confront(&mut self, before: &[Criterion], rest: &[Criterion]) {
        let after_dc = rest.splitn(2, |&criterion| criterion == Criterion::Dc).nth(1).unwrap_or_default();
        let [before, later] =
            [before, after_dc].map(|criteria| keys(&self.columns(criteria), self.scores.event.players.len()));
        let mut order = self.listed();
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
    use crate::rules::Outcome;
    use crate::tournament::{Format, GameResult, Lineup, Teams};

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
    fn a_disqualified_leader_has_no_place_and_the_rest_move_up_with_their_figures() {
        let mut event = six_players();
        let before = figures(&event, Criterion::SosW);
        event.players[0].disqualified = true;
        assert_eq!(places(&event), [(1, 2), (2, 3), (3, 1), (4, 4), (5, 5)]);
        assert_eq!(figures(&event, Criterion::SosW), before);
        let standings = Standings::after(&event, 3);
        assert_eq!(standings.rows[5], StandingsRow { player: 0, place: None, place_in_category: None });
        assert!(
            standings
                .qualifiers(crate::tournament::Quota { count: 2, per_group: false })
                .iter()
                .all(|qualifier| qualifier.player != 0)
        );
    }

    #[test]
    fn a_disqualification_reorders_no_tie_among_the_others() {
        let mut event = six_players();
        event.settings.criteria = vec![Criterion::Nbw, Criterion::Dc];
        event.players[1].disqualified = true;
        assert_eq!(places(&event), [(1, 0), (2, 2), (3, 3), (4, 4), (4, 5)]);
    }

    #[test]
    fn a_disqualified_player_is_listed_at_the_foot_of_their_own_category() {
        let mut event = Tournament::of(Format::Categories, "2d 1d 1k 2k").with_round(&[[0, 1], [2, 3]], &[]);
        event.players[0].disqualified = true;
        let rows = Standings::after(&event, 1).rows;
        assert_eq!(
            rows.iter().map(|row| (row.player, row.place, row.place_in_category)).collect::<Vec<_>>(),
            [(1, Some(1), Some(1)), (0, None, None), (2, Some(2), Some(1)), (3, Some(3), Some(2))]
        );
    }

    #[test]
    fn a_team_or_a_pair_is_passed_over_with_its_disqualified_member() {
        for lineup in [Lineup::Teams, Lineup::Pairs] {
            let mut event = Tournament::of(Format::Swiss, "1k 1k 1k 1k").with_round(&[[0, 2]], &[]);
            event.settings.line_up(lineup);
            (0..).zip(&mut event.players).for_each(|(at, player)| player.team = (at / 2).to_string());
            event.players[1].disqualified = true;
            assert_eq!(places(&Teams::of(&event).unwrap().event), [(1, 1)]);
        }
    }

    /// A knockout in which players 0 and 1 won the semi-finals, and player 0 won the final.
    fn knockout() -> Tournament {
        let mut event = Tournament::of(Format::Knockout, "4d 3d 2d 1d");
        (1..).zip(&mut event.players).for_each(|(number, player)| player.number = Some(number));
        event.with_round(&[[0, 3], [1, 2]], &[]).with_round(&[[0, 1]], &[])
    }

    #[test]
    fn nobody_is_first_when_both_finalists_withdraw() {
        for result in [None, Some(GameResult::by_default(Outcome::BothLose))] {
            let mut event = knockout();
            event.rounds[1].games[0].result = result;
            event.players[..2].iter_mut().for_each(|player| player.left_after = Some(2));
            assert_eq!(places(&event), [(2, 0), (2, 1), (3, 2), (3, 3)]);
            event.players[0].disqualified = true;
            assert_eq!(places(&event), [(2, 1), (3, 2), (3, 3)]);
        }
    }

    #[test]
    fn a_champion_who_goes_home_stays_first_and_one_who_is_disqualified_does_not() {
        let mut event = knockout();
        event.players[..2].iter_mut().for_each(|player| player.left_after = Some(2));
        assert_eq!(places(&event), [(1, 0), (2, 1), (3, 2), (3, 3)]);
        event.players[0].disqualified = true;
        assert_eq!(places(&event), [(1, 1), (2, 2), (2, 3)]);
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
