//! What an event's games are expected to do to EGF ratings.

use super::{Participation, Player, Scores};
use crate::rating::{Class, Rating};
use crate::rules::Outcome;

/// A newcomer starts at the value of their rank.
fn rating(player: &Player) -> Option<Rating> {
    player.rating.map(|rating| Rating::new(rating.into())).or(player.rank.map(Rating::of))
}

impl Scores<'_> {
    /// Every game is rated from the ratings that its players came with. `None` for someone with no rated game.
    pub fn rating_change(&self, player: usize, class: Class) -> Option<f64> {
        let before = rating(&self.event.players[player])?;
        let change = |&turn: &Participation| match turn {
            Participation::Game(game, side)
                if game.was_played() && matches!(game.outcome(), Some(Outcome::Win(..) | Outcome::Draw)) =>
            {
                let opponent = rating(&self.event.players[game.player(!side)])?;
                Some(before.change(opponent, -game.stones_given(side), f64::from(turn.won().quarters()) / 4.0, class))
            }
            _ => None,
        };
        self.turns(player).iter().filter_map(change).reduce(|sum, change| sum + change)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{Format, Tournament};

    #[test]
    fn only_games_that_were_played_move_a_rating() {
        let mut event =
            Tournament::of(Format::Swiss, "1d 1d 1d").with_round(&[[0, 1]], &[2]).with_round(&[[0, 2]], &[1]);
        event.rounds[1].games[0].result =
            event.rounds[1].games[0].outcome().map(crate::tournament::GameResult::by_default);
        let change =
            |player| Scores::after(&event, 2).rating_change(player, Class::A).map(|change| format!("{change:.3}"));
        assert_eq!([0, 1, 2].map(change), [Some("9.306".into()), Some("-8.275".into()), None]);
    }
}
