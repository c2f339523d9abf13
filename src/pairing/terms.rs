//! The odds and colours of one game.

use std::cmp::Reverse;

use super::Field;
use super::field::balance;
use crate::rules::Side;
use crate::terms::ColourMethod;
use crate::tournament::Game;

impl Field<'_> {
    /// The game that these two would have: its odds, and its colours unless they are to be drawn.
    pub fn game(&self, table: u32, a: usize, b: usize) -> Game {
        Game { table, ..self.game_with(a, b, self.assigns_colours().then(|| self.owed_black(a, b))) }
    }

    pub(super) fn assigns_colours(&self) -> bool {
        self.event().settings.colours == ColourMethod::Assigned
    }

    /// `black` takes Black, unless the odds give it to the weaker player.
    pub(super) fn game_with(&self, a: usize, b: usize, black: Option<usize>) -> Game {
        let (odds, weaker) = self.scores.odds(a, b);
        let black = weaker.or(black);
        let junior = |player: usize| (self.event().players[player].rank, Reverse(self.entrants[player].order));
        let first = black.unwrap_or(if junior(a) < junior(b) { a } else { b });
        let players = if first == a { [a, b] } else { [b, a] };
        Game { table: 0, board: 0, players, black: black.map(|_| Side::First), odds, result: None }
    }

    /// Whoever has had White more often, or else more lately.
    fn owed_black(&self, a: usize, b: usize) -> usize {
        let claim = |player: usize| {
            let entrant = &self.entrants[player];
            let lately = entrant.last_colour.map_or(0, balance);
            (entrant.colour_balance, lately, self.chance(player, self.entrants.len()))
        };
        if claim(a) > claim(b) { a } else { b }
    }
}
