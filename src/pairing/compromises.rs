//! Lists the flaws of a round, whether Teai paired it or a director edited it.

use super::PairingContext;
use super::context::balance;
use super::geography::Geography;
use crate::rules::Side;
use crate::text::{Keyword, keywords};
use crate::tournament::{Game, Round};

keywords! {
    /// A kind of flaw in a pairing. The most serious comes first.
    Flaw, "flaw" {
        Rematch = "rematch",
        SecondBye = "second-bye",
        KeptApart = "kept-apart",
        Categories = "categories",
        HighBye = "high-bye",
        Gap = "gap",
        Club = "club",
        Near = "near",
        Redrawn = "redrawn",
        Colour = "colour",
    }
}

pub struct Compromise {
    pub flaw: Flaw,
    /// The size of the flaw: points of score for a gap or a high bye, and otherwise a number of games or players.
    pub amount: u32,
    pub tables: Vec<u32>,
}

impl PairingContext<'_> {
    /// One entry for each kind of flaw, including kinds whose amount is 0.
    pub fn compromises(&self, round: &Round) -> Vec<Compromise> {
        let geography = Geography::new(self);
        let unrested = round.players().map(|player| &self.entrants[player]).filter(|entrant| entrant.byes == 0);
        let lowest = unrested.map(|entrant| entrant.score).min();
        let compromise = |&flaw: &Flaw| {
            let games: Vec<_> =
                round.games.iter().map(|game| (game.table, self.in_game(flaw, game, &geography))).collect();
            let in_byes = round.byes.iter().map(|&player| &self.entrants[player]).map(|entrant| match flaw {
                Flaw::SecondBye => u32::from(entrant.byes > 0),
                Flaw::HighBye => lowest.map_or(0, |lowest| (entrant.score - lowest).max(0).unsigned_abs()),
                _ => 0,
            });
            let amount = games.iter().map(|game| game.1).chain(in_byes).sum();
            Compromise {
                flaw,
                amount,
                tables: games.into_iter().filter(|game| game.1 > 0).map(|game| game.0).collect(),
            }
        };
        Flaw::ALL.iter().map(compromise).collect()
    }

    fn in_game(&self, flaw: Flaw, game: &Game, geography: &Geography) -> u32 {
        let [a, b] = game.players;
        let entrant = |side: Side| &self.entrants[game.player(side)];
        let players = |holds: &dyn Fn(Side) -> bool| Side::BOTH.into_iter().map(|side| u32::from(holds(side))).sum();
        let first = entrant(Side::First);
        let second = entrant(Side::Second);
        match flaw {
            Flaw::Rematch => first.opponents.contains(&b).into(),
            Flaw::KeptApart => first.apart.contains(&b).into(),
            Flaw::Categories => (first.category != second.category).into(),
            Flaw::Gap => first.score.abs_diff(second.score),
            Flaw::Club => geography.share_club(a, b).into(),
            Flaw::Near => (geography.nearness(a, b) > 0 && !geography.share_club(a, b)).into(),
            Flaw::Redrawn => players(&|side| {
                let player = entrant(side);
                let opponent = entrant(!side);
                (player.score > opponent.score && player.drawn_down > 0)
                    || (player.score < opponent.score && player.drawn_up > 0)
            }),
            Flaw::Colour => players(&|side| {
                let more = game.colour(side).map_or(0, balance);
                game.odds.handicap == 0 && more * entrant(side).colour_balance > 0
            }),
            Flaw::SecondBye | Flaw::HighBye => 0,
        }
    }
}
