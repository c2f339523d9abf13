//! Who is promoted, and to which grade.

use super::{Prizes, Standings};
use crate::rating::Rank;
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promotion {
    pub player: usize,
    /// Within the player's category, where those are ranked apart.
    pub place: usize,
    pub grades: u8,
}

impl Promotion {
    /// The new grade of someone who has `rank`. It is unknown for a player with no rank, and for a professional.
    pub fn raised(self, rank: Option<Rank>) -> Option<Rank> {
        let amateur = rank.filter(|rank| rank.professional_dan().is_none())?;
        Some(Rank::from_ordinal(amateur.ordinal() + i32::from(self.grades)))
    }

    /// In words, for someone who has `rank`.
    pub fn describe(self, rank: Option<Rank>) -> Message {
        match rank.zip(self.raised(rank)) {
            Some((from, to)) => msg!("certificate-promoted", from = from.label(), to = to.label()),
            None => msg!("prize-promotion"),
        }
    }
}

impl Prizes {
    pub fn has_promotions(&self) -> bool {
        self.list.iter().any(|prize| prize.promotes_by().is_some())
    }

    /// In the order of the standings. Rules do not add up: a player who meets several gets the most grades of any.
    pub fn promotions(&self, standings: &Standings) -> Vec<Promotion> {
        let mut grades = vec![None; standings.scores.event.players.len()];
        for award in self.award(standings) {
            for player in award.winners.iter().filter_map(|winner| winner.player) {
                grades[player] = grades[player].max(award.prize.promotes_by());
            }
        }
        let lines = standings.by_category().concat().into_iter();
        lines
            .filter_map(|line| Some(Promotion { player: line.player, place: line.place, grades: grades[line.player]? }))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{Format, Prize, PrizeBasis, Tournament};

    /// Player 0 wins twice, and 1 and 2 once each.
    fn four_players() -> Tournament {
        Tournament::of(Format::Swiss, "1k 2k 3k 4k")
            .with_round(&[[0, 1], [2, 3]], &[])
            .with_round(&[[0, 2], [1, 3]], &[])
    }

    fn promoted(event: &Tournament, rules: &[(PrizeBasis, usize, u8)]) -> Vec<String> {
        let mut prizes = Prizes::default();
        prizes.list.extend(
            rules.iter().cloned().map(|(merit, winners, grades)| Prize { grades, ..Prize::new(merit, winners) }),
        );
        let new_rank = |own: Promotion| own.raised(event.players[own.player].rank).unwrap().to_string();
        prizes.promotions(&Standings::after(event, 2)).into_iter().map(new_rank).collect()
    }

    #[test]
    fn the_best_rule_that_a_player_meets_counts_whatever_else_they_won() {
        let rules = [(PrizeBasis::Wins(1), 1, 1), (PrizeBasis::Wins(2), 1, 2)];
        assert_eq!(promoted(&four_players(), &rules), ["2d", "1k", "2k"]);
    }

    #[test]
    fn a_share_with_no_number_of_grades_gives_one() {
        assert_eq!(promoted(&four_players(), &[(PrizeBasis::Promotion(25), 1, 0)]), ["1d"]);
    }

    #[test]
    fn a_warning_breaks_a_tie_for_the_last_place_that_is_promoted() {
        let mut event = four_players();
        assert_eq!(promoted(&event, &[(PrizeBasis::Place, 2, 1)]), ["1d", "1k", "2k"]);
        event.players[1].warnings = 1;
        assert_eq!(promoted(&event, &[(PrizeBasis::Place, 2, 1)]), ["1d", "2k"]);
    }
}
