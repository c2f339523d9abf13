//! From the field to a round: the matching, then tables, odds and colours.

use super::Field;
use super::criteria::Criteria;
use crate::matching;
use crate::rules::{Colour, Side};
use crate::terms::ColourMethod;
use crate::tournament::{Game, Round};

/// The best round for everyone who is due to play. A rematch or a second bye is chosen only when nothing else fits.
pub fn pair(field: &Field) -> Round {
    let players = &field.event().players;
    let mut due: Vec<_> = (0..players.len()).filter(|&player| players[player].is_due(field.round())).collect();
    due.sort_by_key(|&player| field.entrants[player].order);

    // In an odd field, one more vertex stands for the bye.
    let criteria = Criteria::new(field);
    let mates = matching::cheapest(due.len().next_multiple_of(2), |a, b| match due.get(b) {
        Some(&b) => criteria.game(due[a], b).tiers(),
        None => criteria.bye(due[a]).tiers(),
    });

    let mut round = Round::default();
    for (a, &b) in mates.iter().enumerate().filter(|&(a, &b)| a < b) {
        match due.get(b) {
            Some(&b) => round.games.push(field.game(round.games.len() as u32 + 1, due[a], b)),
            None => round.byes.push(due[a]),
        }
    }
    round
}

impl Field<'_> {
    /// The game that these two would have: its odds, and its colours unless they are to be drawn.
    pub fn game(&self, table: u32, a: usize, b: usize) -> Game {
        let (odds, weaker) = self.scores.odds(a, b);
        let assigned = self.event().settings.colours == ColourMethod::Assigned;
        let black = weaker.or_else(|| assigned.then(|| self.owed_black(a, b)));
        let junior =
            |player: usize| (self.event().players[player].rank, std::cmp::Reverse(self.entrants[player].order));
        let first = black.unwrap_or(if junior(a) < junior(b) { a } else { b });
        let players = if first == a { [a, b] } else { [b, a] };
        Game { table, players, black: black.map(|_| Side::First), odds, outcome: None, played: true }
    }

    /// Whoever has had White more often, or else more lately.
    fn owed_black(&self, a: usize, b: usize) -> usize {
        let claim = |player: usize| {
            let entrant = &self.entrants[player];
            let lately = entrant.last_colour.map_or(0, |colour| if colour == Colour::White { 1 } else { -1 });
            (entrant.colour_balance, lately, self.chance(player, self.entrants.len()))
        };
        if claim(a) > claim(b) { a } else { b }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::{Outcome, Reason};
    use crate::tournament::{Format, Seeding, Tournament};

    fn next(event: &Tournament, seed: u64) -> Round {
        pair(&Field::before(event, event.rounds.len() + 1, seed))
    }

    fn pairs(round: &Round) -> Vec<[usize; 2]> {
        round.games.iter().map(|&Game { players: [a, b], .. }| [a.min(b), a.max(b)]).collect()
    }

    #[test]
    fn of_nine_players_the_one_who_always_loses_has_one_bye_at_most() {
        for (seed, format) in (0..30).zip([Format::McMahon, Format::Swiss].into_iter().cycle()) {
            let mut event = Tournament::of(format, "3d 1d 2k 4k 5k 8k 10k 12k 20k");
            for _ in 0..5 {
                let mut round = next(&event, seed);
                for game in &mut round.games {
                    let stronger = if game.players[0] < game.players[1] { Side::First } else { Side::Second };
                    game.outcome = Some(Outcome::Win(stronger, Reason::Unknown));
                }
                event.rounds.push(round);
            }
            assert_eq!(event.rounds.iter().flat_map(|round| &round.byes).collect::<HashSet<_>>().len(), 5);
            assert_eq!(event.rounds.iter().flat_map(pairs).collect::<HashSet<_>>().len(), 20);
        }
    }

    #[test]
    fn the_top_half_meets_the_bottom_half() {
        let mut event = Tournament::of(Format::Swiss, "6d 5d 4d 3d 2d 1d 1k");
        let round = next(&event, 1);
        assert_eq!((pairs(&round), round.byes), (vec![[0, 3], [1, 4], [2, 5]], vec![6]));
        event.players.pop();
        event.settings.pairing.early_seeding = Seeding::Fold;
        assert_eq!(pairs(&next(&event, 1)), [[0, 5], [1, 4], [2, 3]]);
        event.settings.pairing.early_seeding = Seeding::Random;
        let draws: HashSet<_> = (0..20).map(|seed| pairs(&next(&event, seed))).collect();
        assert!(draws.len() > 1 && draws.iter().flatten().all(|&[a, b]| a < 3 && b >= 3));
    }

    #[test]
    fn clubmates_are_kept_apart_at_the_stated_price_and_no_higher() {
        for (ranks, expected) in [("10k 10k 11k 11k", false), ("10k 10k 16k 16k", true)] {
            let mut event = Tournament::of(Format::McMahon, ranks);
            event.settings.scoring.bar = Some(crate::rating::Rank::HIGHEST);
            (event.players[0].club, event.players[1].club) = ("Lyon".into(), "LYON".into());
            assert_eq!(pairs(&next(&event, 1)).contains(&[0, 1]), expected, "{ranks}");
        }
    }

    #[test]
    fn a_group_of_clubs_is_kept_apart_too() {
        let mut event = Tournament::of(Format::Swiss, "4d 3d 2d 1d");
        (event.players[0].club, event.players[2].club) = ("North".into(), "South".into());
        event.settings.pairing.club_gap = Some(2);
        assert!(pairs(&next(&event, 1)).contains(&[0, 2]));
        event.settings.pairing.club_groups = vec![vec!["north".into(), "south".into()]];
        assert!(!pairs(&next(&event, 1)).contains(&[0, 2]));
    }

    #[test]
    fn categories_outweigh_scores() {
        let mut event = Tournament::of(Format::Swiss, "3d 2d 1d 1k 9k 10k 11k 12k").with_round(&[[0, 1], [4, 5]], &[]);
        event.settings.categories = vec![crate::rating::Rank::from_step(-5)];
        assert!(pairs(&next(&event, 1)).iter().all(|&[a, b]| (a < 4) == (b < 4)));
    }

    #[test]
    fn black_goes_to_whoever_had_white() {
        let event = Tournament::of(Format::Swiss, "1k 1k 1k").with_round(&[[0, 1]], &[2]);
        let field = Field::before(&event, 2, 1);
        assert_eq!([field.game(1, 0, 2).players, field.game(1, 2, 1).players], [[2, 0], [1, 2]]);
    }

    #[test]
    fn tiny_fields_and_forced_rematches_still_pair() {
        assert_eq!(next(&Tournament::of(Format::Swiss, ""), 1), Round::default());
        assert_eq!(next(&Tournament::of(Format::Swiss, "1k"), 1).byes, [0]);
        assert_eq!(pairs(&next(&Tournament::of(Format::McMahon, "1k ?").with_round(&[[0, 1]], &[]), 1)), [[0, 1]]);
    }
}
