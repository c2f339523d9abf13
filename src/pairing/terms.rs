//! The odds and colours of one game.

use std::cmp::Reverse;

use super::PairingContext;
use super::context::balance;
use crate::rules::Side;
use crate::terms::ColourMethod;
use crate::tournament::Game;

impl PairingContext<'_> {
    /// The game between two players: its odds, and its colours unless those are to be drawn.
    pub fn game(&self, table: u32, a: usize, b: usize) -> Game {
        Game { table, ..self.game_with(a, b, self.assigns_colours().then(|| self.owed_black(a, b))) }
    }

    pub(super) fn assigns_colours(&self) -> bool {
        self.event().settings.colours == ColourMethod::Assigned
    }

    /// The game in which `black` takes Black, unless a handicap gives Black to the weaker player.
    pub(super) fn game_with(&self, a: usize, b: usize, black: Option<usize>) -> Game {
        let (odds, weaker) = self.scores.odds(a, b);
        let black = weaker.or(black);
        let junior = |player: usize| (self.event().players[player].rank, Reverse(self.entrants[player].order));
        let first = black.unwrap_or(if junior(a) < junior(b) { a } else { b });
        let players = if first == a { [a, b] } else { [b, a] };
        Game { table: 0, board: 0, players, black: black.map(|_| Side::First), odds, result: None }
    }

    /// The player who has had White more often, or else more recently. Chance breaks a tie.
    fn owed_black(&self, a: usize, b: usize) -> usize {
        let claim = |player: usize| {
            let entrant = &self.entrants[player];
            let lately = entrant.last_colour.map_or(0, balance);
            (entrant.colour_balance, lately, self.chance(player, self.entrants.len()))
        };
        if claim(a) > claim(b) { a } else { b }
    }
}
