//! McMahon's bar, and the top group that it makes.

use super::{Player, Scores, System, Teams, Tournament};
use crate::rating::Rank;
use crate::rules::Points;
use crate::text::{Message, msg};

/// Where the top group plays even, a suggested bar is at most this many ranks below the strongest player.
const WIDEST_SUGGESTED: i32 = 8;
/// A top group that spans more ranks than this gets a warning.
const WIDEST_FAIR: i32 = 5;

/// Whether a player counts towards the top group.
fn is_entered(player: &Player) -> bool {
    !player.provisional && !player.awaited && player.left_after != Some(0)
}

impl Tournament {
    pub fn bar(&self) -> Rank {
        self.settings.scoring.bar.unwrap_or_else(|| self.suggested_bar())
    }

    /// The highest rank that puts more players in the top group than there are rounds. If the top group plays even, it
    /// stays smaller than that where it would otherwise take in players far weaker than its best.
    pub fn suggested_bar(&self) -> Rank {
        let scoring = &self.settings.scoring;
        if let Some(settled) = scoring.settled_bar {
            return settled.max(scoring.floor);
        }
        let is_even = self.settings.handicap.even_from_bar;
        // Publishing round 1 settles the bar from the teams' ranks, so the board games of round 1 must use that bar
        // too.
        if is_even && let Some(teams) = Teams::of(self) {
            return teams.event.suggested_bar();
        }
        let ranks =
            self.players.iter().filter(|player| is_entered(player)).filter_map(|player| scoring.starting_rank(player));
        let mut ordinals: Vec<_> = ranks.map(|rank| rank.ordinal().max(scoring.floor.ordinal())).collect();
        ordinals.sort_unstable_by(|a, b| b.cmp(a));
        ordinals.truncate(self.settings.rounds + 1);
        let lowest = ordinals.iter().rfind(|&ordinal| !is_even || ordinals[0] - ordinal <= WIDEST_SUGGESTED);
        Rank::from_ordinal(lowest.copied().unwrap_or(scoring.floor.ordinal()))
    }

    /// A warning before round 1, if the top group plays even across a wide gap or has only one player.
    pub fn top_group_warning(&self) -> Option<Message> {
        if self.settings.system != System::McMahon {
            return None;
        }
        let scores = Scores::after(self, 0);
        let ranked = (0..self.players.len()).filter(|&at| is_entered(&self.players[at]));
        let group: Vec<_> = ranked
            .filter(|&at| scores.is_in_top_group(at))
            .filter_map(|at| Some((self.players[at].rank?, at)))
            .collect();
        let &(high, strongest) = group.iter().max()?;
        let &(low, weakest) = group.iter().min()?;
        let bar = self.bar().to_string();
        if strongest == weakest {
            let is_above_floor = self.bar() > self.settings.scoring.floor;
            return is_above_floor
                .then(|| msg!("warning-lone-top-group", name = self.players[strongest].name(), bar = bar));
        }
        let is_even = scores.odds(strongest, weakest).1.is_none();
        (is_even && high.ordinal() - low.ordinal() > WIDEST_FAIR)
            .then(|| msg!("warning-wide-top-group", high = high.to_string(), low = low.to_string(), bar = bar))
    }
}

impl Scores<'_> {
    /// Whether a player starts on the bar's score or above, by rank or by a correction.
    pub(super) fn is_in_top_group(&self, player: usize) -> bool {
        self.start(System::McMahon, player)
            >= Points::whole(self.bar.ordinal() - self.event.settings.scoring.zero_ordinal())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{Format, HandicapBasis, Lineup};

    const WIDE: &str = "2k 5k 8k 12k 15k 20k";

    fn with_bar(bar: &str, ranks: &str) -> Tournament {
        let mut event = Tournament::of(Format::McMahon, ranks);
        event.settings.scoring.bar = Rank::parse(bar).ok();
        event
    }

    fn stones(event: &Tournament, a: usize, b: usize) -> u8 {
        Scores::after(event, event.rounds.len()).odds(a, b).0.handicap
    }

    fn warning(event: &Tournament) -> String {
        event.top_group_warning().map(|warning| warning.to_string()).unwrap_or_default()
    }

    #[test]
    fn the_suggested_top_group_outnumbers_the_rounds() {
        let mut event = Tournament::of(Format::McMahon, "5d 3d 1d 1k 2k 4k 9k 25k ?");
        assert_eq!(event.bar().to_string(), "4k");
        event.settings.rounds = 3;
        assert_eq!(event.bar().to_string(), "1k");
        assert_eq!(Tournament::of(Format::McMahon, "18k 22k 25k").bar(), event.settings.scoring.floor);
    }

    #[test]
    fn a_small_wide_field_gets_a_bar_near_its_best_player() {
        let event = Tournament::of(Format::McMahon, WIDE);
        assert_eq!((event.bar().to_string(), stones(&event, 0, 4)), ("8k".to_owned(), 6));
        assert_eq!(Tournament::of(Format::McMahon, "2k 15k 16k 17k 18k 20k").bar().to_string(), "2k");
    }

    #[test]
    fn the_top_group_plays_even_by_rank_and_at_any_score() {
        let mut event = with_bar("2k", "3d 2k 6k 6k").with_round(&[[0, 2]], &[]).with_round(&[[0, 3]], &[]);
        assert_eq!(stones(&event, 0, 1), 0);
        event.settings.handicap.basis = HandicapBasis::Rank;
        assert_eq!([1, 2].map(|other| stones(&event, 0, other)), [0, 3]);
        event.players[2].correction = 4;
        assert_eq!(stones(&event, 0, 2), 0);
    }

    #[test]
    fn settings_that_were_stored_without_the_rule_keep_their_bar_and_handicaps() {
        let stored = r#"{"basis": "rank", "none_from": "1d", "reduction": 1, "most": 9, "tables": {}}"#;
        let mut small = Tournament::of(Format::McMahon, WIDE);
        let mut barred = with_bar("2k", "3d 2k");
        for event in [&mut small, &mut barred] {
            event.settings.handicap = serde_json::from_str(stored).unwrap();
        }
        assert_eq!((small.bar().to_string(), stones(&barred, 0, 1)), ("20k".to_owned(), 1));
    }

    #[test]
    fn the_boards_of_teams_go_by_the_teams_bar() {
        let mut event = Tournament::of(Format::McMahon, "3d 1d 2k 1d 4k 7k");
        event.settings.line_up(Lineup::Teams);
        event.settings.rounds = 1;
        (0..).zip(&mut event.players).for_each(|(at, player)| player.team = (at / 3).to_string());
        assert_eq!(event.bar(), Teams::of(&event).unwrap().event.bar());
    }

    #[test]
    fn a_top_group_that_is_wide_or_one_player_is_warned_of() {
        assert!(warning(&with_bar("15k", WIDE)).contains("from 2k to 15k"));
        assert!(warning(&with_bar("2k", WIDE)).contains("0 is alone"));
        assert_eq!(warning(&with_bar("5k", WIDE)), "");
        assert_eq!(warning(&Tournament::of(Format::Swiss, WIDE)), "");
        let mut with_stones = with_bar("15k", WIDE);
        with_stones.settings.give_full_handicap();
        assert_eq!(warning(&with_stones), "");
    }
}
