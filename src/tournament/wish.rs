//! What a director asks of the pairing about particular players.

use serde::{Deserialize, Serialize};

use super::Round;
use crate::text::{Message, msg};

/// A request to the pairing about particular players. `P` identifies a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Wish<P = usize> {
    /// No two of them meet, if that can be helped.
    Apart(Vec<P>),
    Game {
        round: usize,
        players: [P; 2],
        table: Option<u32>,
    },
    Bye {
        round: usize,
        player: P,
    },
    /// The player sits at this table in every round.
    Table {
        player: P,
        table: u32,
    },
    /// Plays only when that evens the field.
    StandBy(P),
}

impl<P: Copy + PartialEq> Wish<P> {
    pub fn players(&self) -> &[P] {
        match self {
            Self::Apart(players) => players,
            Self::Game { players, .. } => players,
            Self::Bye { player, .. } | Self::Table { player, .. } | Self::StandBy(player) => {
                std::slice::from_ref(player)
            }
        }
    }

    /// The round of a pinned game or bye.
    pub fn round(&self) -> Option<usize> {
        if let Self::Game { round, .. } | Self::Bye { round, .. } = self { Some(*round) } else { None }
    }

    pub fn table(&self) -> Option<u32> {
        match *self {
            Self::Game { table, .. } => table,
            Self::Table { table, .. } => Some(table),
            _ => None,
        }
    }

    /// Converts the players' identifiers. Returns `None` if `name` fails for a player whom the wish needs.
    pub fn try_map<Q>(&self, name: impl Fn(P) -> Option<Q>) -> Option<Wish<Q>> {
        Some(match *self {
            Self::Apart(ref players) => Wish::Apart(players.iter().copied().filter_map(name).collect()),
            Self::Game { round, players: [a, b], table } => Wish::Game { round, players: [name(a)?, name(b)?], table },
            Self::Bye { round, player } => Wish::Bye { round, player: name(player)? },
            Self::Table { player, table } => Wish::Table { player: name(player)?, table },
            Self::StandBy(player) => Wish::StandBy(name(player)?),
        })
    }

    /// Whether it is impossible to meet both wishes.
    pub fn contradicts(&self, other: &Self) -> bool {
        let shared = self.players().iter().filter(|player| other.players().contains(player)).count();
        let tables = self.table().zip(other.table());
        // The wishes put one player at two tables, or two games at one table.
        let tables_clash = tables.is_some_and(|(ours, theirs)| (ours == theirs) != (shared > 0));
        match (self, other) {
            (Self::Apart(_), Self::Game { .. }) | (Self::Game { .. }, Self::Apart(_)) => shared == 2,
            _ if self.round().is_none() || other.round().is_none() => tables_clash,
            _ => self.round() == other.round() && (shared > 0 || tables_clash),
        }
    }

    pub fn describe(&self, name: impl Fn(P) -> String) -> Message {
        let names: Vec<_> = self.players().iter().copied().map(name).collect();
        match *self {
            Self::Apart(_) => msg!("wish-apart", names = names.join(", ")),
            Self::Game { round, table, .. } => {
                msg!("wish-game", n = round, first = names[0], second = names[1], table = table.unwrap_or(0))
            }
            Self::Bye { round, .. } => msg!("wish-bye", n = round, name = names[0]),
            Self::Table { table, .. } => msg!("wish-table", name = names[0], table = table),
            Self::StandBy(_) => msg!("wish-stand-by", name = names[0]),
        }
    }
}

impl Wish {
    /// Whether the wish's player has a game in the round, but not the opponent, bye or table that the wish asks for.
    pub fn is_broken_by(&self, round: &Round, number: usize) -> bool {
        let Some(&first) = self.players().first().filter(|_| self.round().is_none_or(|pinned| pinned == number)) else {
            return false;
        };
        round.games.iter().find(|game| game.players.contains(&first)).is_some_and(|game| match self {
            Self::Game { players, .. } if !game.players.contains(&players[1]) => true,
            Self::Bye { .. } => true,
            _ => self.table().is_some_and(|table| table != game.table),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_has_one_game_and_one_table_and_a_table_one_game() {
        let game = |round, players, table| Wish::Game { round, players, table };
        for (other, contradicts) in [
            (game(1, [1, 2], None), true),
            (game(2, [1, 2], Some(6)), false),
            (game(1, [2, 3], Some(5)), true),
            (game(1, [2, 3], Some(6)), false),
            (Wish::Bye { round: 1, player: 0 }, true),
            (Wish::Apart(vec![0, 1, 2]), true),
            (Wish::Apart(vec![0, 2]), false),
            (Wish::Table { player: 0, table: 5 }, false),
            (Wish::Table { player: 0, table: 6 }, true),
            (Wish::Table { player: 2, table: 5 }, true),
            (Wish::StandBy(0), false),
        ] {
            let pinned = game(1, [0, 1], Some(5));
            assert_eq!([pinned.contradicts(&other), other.contradicts(&pinned)], [contradicts; 2], "{other:?}");
        }
    }
}
