//! A match between two players: how results move the handicap step, and the terms of the next game.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{ColourMethod, Conditions, CycleGame, HandicapStep, Odds, Scale};
use crate::rules::{Outcome, Points, Preset, Side};
use crate::text::keywords;

keywords! {
    Length, "length" {
        Open = "open",
        /// Ends as soon as one player cannot be caught.
        BestOf = "best-of",
        Fixed = "fixed",
    }
}

keywords! {
    /// Who takes Black in an even game.
    SeriesColours, "series-colours" {
        Nigiri = "nigiri",
        Lots = "lots",
        WinnerStays = "winner-stays",
        Alternate = "alternate",
    }
}

/// A handicap step, and the side that receives the handicap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchHandicap {
    pub step: HandicapStep,
    pub weaker: Side,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeriesRules {
    pub length: Length,
    /// The number of games, unless the length is open. A void game is replayed, and does not count.
    pub games: u16,
    pub conditions: Conditions,
    /// The komi in even games. `None` follows the rule set.
    pub komi: Option<Points>,
    pub handicap_komi: Points,
    pub colours: SeriesColours,
    /// The number of wins that moves the step: a lead of that many, or with `in_a_row` a run of that many.
    pub beat_down: Option<u8>,
    pub in_a_row: bool,
    pub scale: Scale,
    pub start: MatchHandicap,
    /// Steps that the players agreed on later, each with the number of games played before it.
    pub agreed: Vec<(usize, MatchHandicap)>,
}

/// The state of a match before one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesState {
    pub footing: MatchHandicap,
    /// The number of games played since the step last changed.
    pub played: usize,
    /// The lead or run that counts towards moving the step: positive for the first side, negative for the second.
    pub lead: i32,
    /// A win in this game can move the step.
    pub kadoban: bool,
    /// The match is decided already, so this game counts for nothing.
    pub is_over: bool,
}

/// A game as it was played: who had Black, and how it ended.
pub type SeriesGame = (Option<Side>, Option<Outcome<Side>>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// The state before each game, and then the state after the last.
    pub moments: Vec<SeriesState>,
    pub wins: [u16; 2],
    /// The next game's odds, and who has Black unless that is to be drawn. `None` once the match is over.
    pub next: Option<(Odds, Option<Side>)>,
}

impl MatchHandicap {
    /// The signed size of the handicap: positive if the first side receives it.
    pub fn level(&self) -> i32 {
        if self.weaker == Side::First { self.step.worth() } else { -self.step.worth() }
    }
}

impl SeriesRules {
    pub const GAMES: RangeInclusive<u16> = 1..=1_000;
    pub const BEAT_DOWN: RangeInclusive<u8> = 1..=20;

    /// Default rules, in which the first side receives the handicap.
    pub fn new(step: HandicapStep, preset: Preset) -> Self {
        Self {
            length: Length::Open,
            games: 10,
            conditions: preset.into(),
            komi: None,
            handicap_komi: Points::ZERO,
            colours: SeriesColours::Nigiri,
            beat_down: None,
            in_a_row: false,
            scale: Scale::Every,
            start: MatchHandicap { step, weaker: Side::First },
            agreed: Vec::new(),
        }
    }

    pub fn odds(&self, handicap: u8) -> Odds {
        Odds::usual(handicap, self.conditions.rules.preset, self.komi, Some(self.handicap_komi))
    }

    pub fn draw_method(&self) -> ColourMethod {
        if self.colours == SeriesColours::Lots { ColourMethod::Lots } else { ColourMethod::Nigiri }
    }

    /// Applies `footing` after the first `played` games, and drops any step that was agreed for that point or later.
    pub fn agree(&mut self, played: usize, footing: MatchHandicap) {
        self.agreed.retain(|(after, _)| *after < played);
        self.agreed.push((played, footing));
    }

    /// The last agreed step, if it starts after more than `played` games. That happens when a result has been cleared.
    pub fn agreed_beyond(&self, played: usize) -> Option<&MatchHandicap> {
        self.agreed.last().filter(|(after, _)| *after > played).map(|(_, footing)| footing)
    }

    /// The next step to the disadvantage of `winner`, which may pass through even. Agreed steps count as part of the
    /// scale.
    fn beaten_down(&self, from: &MatchHandicap, winner: Side) -> Option<MatchHandicap> {
        let agreed = self.agreed.iter().rev().map(|(_, footing)| footing).chain([&self.start]).cloned();
        let scale =
            self.scale.steps().into_iter().flat_map(|step| {
                [from.weaker, !from.weaker].map(|weaker| MatchHandicap { step: step.clone(), weaker })
            });
        let direction = if winner == Side::First { -1 } else { 1 };
        let distance = |footing: &MatchHandicap| (footing.level() - from.level()) * direction;
        agreed.chain(scale).filter(|footing| distance(footing) > 0).min_by_key(distance)
    }

    /// The lead after a win, and the new step if the win moves it.
    fn after_win(&self, moment: &SeriesState, winner: Side) -> (i32, Option<MatchHandicap>) {
        let sign = if winner == Side::First { 1 } else { -1 };
        let lead = if self.in_a_row && moment.lead * sign < 0 { sign } else { moment.lead + sign };
        let moves = self.beat_down.is_some_and(|needed| lead * sign >= needed.into());
        // At the end of the scale there is nowhere to move, and the lead stops growing.
        if moves { (moment.lead, self.beaten_down(&moment.footing, winner)) } else { (lead, None) }
    }

    fn is_over(&self, games: u16, wins: [u16; 2]) -> bool {
        let left = self.games.saturating_sub(games);
        self.length != Length::Open
            && (left == 0 || (self.length == Length::BestOf && wins[0].abs_diff(wins[1]) > left))
    }

    /// Works out the match from its games. Games that a correction has put after the match's end do not count.
    pub fn replay(&self, games: &[SeriesGame]) -> Series {
        let fresh = |footing| SeriesState { footing, played: 0, lead: 0, kadoban: false, is_over: false };
        let mut now = fresh(self.start.clone());
        let mut moments = Vec::new();
        let mut wins = [0; 2];
        let mut counted = 0;
        for before in 0..=games.len() {
            if let Some((_, footing)) = self.agreed.iter().rfind(|(after, _)| *after == before) {
                now = fresh(footing.clone());
            }
            now.is_over = self.is_over(counted, wins);
            now.kadoban = !now.is_over && Side::BOTH.iter().any(|&side| self.after_win(&now, side).1.is_some());
            moments.push(now.clone());
            let Some(outcome) =
                games.get(before).and_then(|game| game.1).filter(|&outcome| outcome != Outcome::Void && !now.is_over)
            else {
                continue;
            };
            counted = u16::saturating_add(counted, 1);
            now.played += 1;
            match outcome.winner() {
                Some(winner) => {
                    wins[winner.index()] = u16::saturating_add(wins[winner.index()], 1);
                    let (lead, moved) = self.after_win(&now, winner);
                    now = moved.map_or(SeriesState { lead, ..now }, fresh);
                }
                None if self.in_a_row => now.lead = 0,
                None => {}
            }
        }
        let deciding =
            self.length != Length::Open && counted == self.games - 1 && wins[0] == wins[1] && self.games % 2 == 1;
        Series { next: (!now.is_over).then(|| self.terms(&now, games.last().copied(), deciding)), moments, wins }
    }

    fn terms(&self, now: &SeriesState, last: Option<SeriesGame>, deciding: bool) -> (Odds, Option<Side>) {
        let games = now.footing.step.turns();
        let weaker = now.footing.weaker;
        let (black, outcome) = last.unwrap_or_default();
        let even = match (self.colours, outcome) {
            (SeriesColours::WinnerStays, Some(Outcome::Win(winner, _))) => Some(!winner),
            (SeriesColours::WinnerStays, _) => black,
            (SeriesColours::Alternate, _) if now.played == 0 => None,
            (SeriesColours::Alternate, Some(Outcome::Void)) => black,
            (SeriesColours::Alternate, _) => black.filter(|_| !deciding).map(|black| !black),
            (SeriesColours::Nigiri | SeriesColours::Lots, _) => None,
        };
        match games[now.played % games.len()] {
            CycleGame::Even => (self.odds(0), even),
            CycleGame::White => (self.odds(1), Some(!weaker)),
            CycleGame::Black => (self.odds(1), Some(weaker)),
            CycleGame::Stones(stones) => (self.odds(stones), Some(weaker)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Reason;

    fn rules(step: &str, beat_down: Option<u8>) -> SeriesRules {
        SeriesRules { beat_down, ..SeriesRules::new(HandicapStep::parse(step).unwrap(), Preset::Japanese) }
    }

    /// Plays a match from a string of `1` and `2` for wins, `=` for a draw and `v` for a void game. Returns the first
    /// side's terms in each game and in the next: `B`, `W`, the stones taken or given, or `?` if colours are drawn,
    /// which always gives it Black.
    fn play(rules: &SeriesRules, results: &str) -> (String, Series) {
        let mut games = Vec::new();
        let mut terms = Vec::new();
        for result in results.chars().map(Some).chain([None]) {
            let Some((odds, black)) = rules.replay(&games).next else { break };
            terms.push(match (black, odds.handicap) {
                (None, _) => "?".to_owned(),
                (Some(side), 0 | 1) => ["B", "W"][side.index()].to_owned(),
                (Some(side), stones) => format!("{}{stones}", ["", "-"][side.index()]),
            });
            let outcome = result.map(|result| match result {
                '=' => Outcome::Draw,
                'v' => Outcome::Void,
                side => Outcome::Win(if side == '1' { Side::First } else { Side::Second }, Reason::Unknown),
            });
            games.extend(outcome.map(|outcome| (black.or(Some(Side::First)), Some(outcome))));
        }
        (terms.join(" "), rules.replay(&games))
    }

    #[test]
    fn a_lead_of_four_beats_the_other_down_a_step() {
        let (terms, series) = play(&rules("even", Some(4)), "22122212");
        assert_eq!(terms, "? ? ? ? ? ? B W B");
        assert_eq!(series.moments.iter().map(|moment| -moment.lead).collect::<Vec<_>>()[1..7], [1, 2, 1, 2, 3, 0]);
        assert_eq!(
            (1..).zip(&series.moments).filter(|(_, moment)| moment.kadoban).map(|(game, _)| game).collect::<Vec<_>>(),
            [6]
        );
    }

    #[test]
    fn the_step_moves_through_even_and_out_the_other_side() {
        let steps: Vec<_> = play(&rules("sen", Some(1)), "11111111")
            .1
            .moments
            .iter()
            .map(|moment| moment.footing.step.to_string())
            .collect();
        assert_eq!(steps, ["sen", "sen-ai-sen", "even", "sen-ai-sen", "sen", "sen-ni-sen", "sen-ni", "ni-sen-ni", "2"]);
        assert_eq!(play(&SeriesRules { scale: Scale::WholeStones, ..rules("2", Some(1)) }, "1111").0, "2 B ? W -2");
        assert_eq!(play(&rules("25", Some(1)), "221").0, "25 25 25 24");
    }

    #[test]
    fn a_draw_keeps_a_lead_but_breaks_a_run() {
        assert_eq!(play(&rules("3", Some(2)), "2=2").0, "3 3 3 4");
        assert_eq!(play(&SeriesRules { in_a_row: true, ..rules("3", Some(2)) }, "2=2122").0, "3 3 3 3 3 3 4");
    }

    #[test]
    fn a_void_game_is_replayed_on_the_same_terms() {
        assert_eq!(play(&rules("sen-ni-sen", None), "1v=1").0, "B 2 2 B B");
    }

    #[test]
    fn a_cycle_of_ones_own_is_come_back_to() {
        assert_eq!(play(&rules("2 2 3", Some(1)), "21").1.moments[2].footing.step.cycle(), "2 2 3");
    }

    #[test]
    fn the_winner_stays_on_white_and_a_draw_changes_nothing() {
        assert_eq!(
            play(&SeriesRules { colours: SeriesColours::WinnerStays, ..rules("even", None) }, "11=2v").0,
            "? W W W B B"
        );
    }

    #[test]
    fn colours_alternate_until_a_deciding_game_is_drawn_anew() {
        let best_of_five =
            SeriesRules { colours: SeriesColours::Alternate, length: Length::BestOf, games: 5, ..rules("even", None) };
        assert_eq!(play(&best_of_five, "12121").0, "? W B W ?");
        assert_eq!(play(&best_of_five, "11111").1.wins, [3, 0]);
        assert_eq!(play(&SeriesRules { length: Length::Fixed, ..best_of_five }, "111111").1.wins, [5, 0]);
    }

    #[test]
    fn a_game_after_the_decision_is_marked_and_is_no_kadoban() {
        let best_of_three = SeriesRules { length: Length::BestOf, games: 3, ..rules("even", Some(3)) };
        let won = (Some(Side::First), Some(Outcome::Win(Side::First, Reason::Unknown)));
        let series = best_of_three.replay(&[won; 3]);
        let marks: Vec<_> = series.moments.iter().map(|moment| (moment.is_over, moment.kadoban)).collect();
        assert_eq!((series.wins, &marks[1..3]), ([2, 0], &[(false, false), (true, false)][..]));
    }

    #[test]
    fn an_agreed_step_starts_afresh() {
        let agreed = vec![(2, MatchHandicap { step: HandicapStep::parse("4").unwrap(), weaker: Side::Second })];
        assert_eq!(play(&SeriesRules { agreed, ..rules("sen", Some(3)) }, "111").0, "B B -4 -4");
    }
}
