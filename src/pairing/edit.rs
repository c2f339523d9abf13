//! A director's changes to a pairing.

use std::collections::HashSet;

use super::{Pairing, PairingContext};
use crate::tournament::{Game, Lineup, Round, Tournament};

/// A change to a round. `P` identifies a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit<P> {
    /// The two players swap their games, byes or lack of either.
    Swap(P, P),
    /// The two players meet, and their former opponents meet each other.
    Pair(P, P),
    Bye(P),
    /// Leaves the player, and any opponent, without a game.
    Unpair(P),
}

impl<P> Edit<P> {
    pub fn try_map<Q>(self, name: impl Fn(P) -> Option<Q>) -> Option<Edit<Q>> {
        Some(match self {
            Self::Swap(a, b) => Edit::Swap(name(a)?, name(b)?),
            Self::Pair(a, b) => Edit::Pair(name(a)?, name(b)?),
            Self::Bye(player) => Edit::Bye(name(player)?),
            Self::Unpair(player) => Edit::Unpair(name(player)?),
        })
    }
}

fn opponent(round: &Round, player: usize) -> Option<usize> {
    round.games.iter().find(|game| game.players.contains(&player))?.players.into_iter().find(|&other| other != player)
}

fn unpair(round: &mut Round, player: usize) {
    round.games.retain(|game| !game.players.contains(&player));
    round.byes.retain(|&other| other != player);
}

/// Pairs the players who are `joining` with any who have a bye or whose opponent is `leaving`. Returns the games that
/// stay as they are, and the new pairing of the rest.
pub fn mend(
    event: &Tournament,
    number: usize,
    (joining, leaving): (&[usize], &[usize]),
    seed: u64,
    taken: &HashSet<u32>,
) -> (Round, Pairing) {
    let mut kept = event.rounds[number - 1].clone();
    let mut pool: HashSet<_> = joining.iter().copied().collect();
    // In a match, a bye stands for a board that the other team left empty.
    let is_singles = event.settings.teams.lineup == Lineup::Singles;
    pool.extend(kept.byes.extract_if(.., |player| is_singles || joining.contains(player)));
    pool.extend(
        kept.games
            .extract_if(.., |game| game.players.iter().any(|player| leaving.contains(player)))
            .flat_map(|game| game.players),
    );
    let mut rest = event.clone();
    // Fix the bar, since the few players who remain would suggest another and so get other starting scores.
    rest.settings.scoring.bar = Some(event.bar());
    rest.settings.rounds = number;
    for (at, player) in rest.players.iter_mut().enumerate() {
        player.provisional = !pool.contains(&at) || leaving.contains(&at);
    }
    let taken = taken.iter().copied().chain(kept.games.iter().map(|game| game.table)).collect();
    (kept, super::pair(&rest, number, seed, &taken))
}

impl PairingContext<'_> {
    /// Applies an edit. A game that gets a new player keeps its table, and its terms are worked out again. The tables
    /// in `taken` belong to other sections.
    pub fn edit(&self, round: &mut Round, edit: Edit<usize>, taken: &HashSet<u32>) {
        match edit {
            Edit::Swap(a, b) | Edit::Pair(a, b) if a == b || opponent(round, a) == Some(b) => {}
            Edit::Swap(a, b) => {
                let swap = |player| {
                    [(a, b), (b, a)].into_iter().find(|&(from, _)| from == player).map_or(player, |(_, to)| to)
                };
                for game in round.games.iter_mut().filter(|game| game.players.contains(&a) || game.players.contains(&b))
                {
                    let [first, second] = game.players.map(swap);
                    *game = match self.event().settings.teams.lineup {
                        Lineup::Singles => self.game(game.table, first, second),
                        // A board keeps its colours, whoever sits at it.
                        _ => {
                            let black = game.black.map(|side| swap(game.player(side)));
                            Game { table: game.table, board: game.board, ..self.game_with(first, second, black) }
                        }
                    };
                }
                round.byes.iter_mut().for_each(|player| *player = swap(*player));
            }
            Edit::Pair(a, b) => match (opponent(round, a), opponent(round, b)) {
                (Some(left), _) => self.edit(round, Edit::Swap(left, b), taken),
                (_, Some(left)) => self.edit(round, Edit::Swap(left, a), taken),
                (None, None) => {
                    round.byes.retain(|player| ![a, b].contains(player));
                    let is_free =
                        |table: &u32| !taken.contains(table) && round.games.iter().all(|game| game.table != *table);
                    let free = (self.event().settings.tables_before + 1..).find(is_free);
                    round.games.push(self.game(free.unwrap_or(1), a, b));
                }
            },
            Edit::Bye(player) => match round.byes.first() {
                Some(&holder) if opponent(round, player).is_some() => {
                    self.edit(round, Edit::Swap(holder, player), taken)
                }
                _ => {
                    unpair(round, player);
                    round.byes.push(player);
                }
            },
            Edit::Unpair(player) => unpair(round, player),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::Format;

    /// Applies an edit to a round in which players 0 to 3 have games, 4 has the bye and 5 has nothing. The player with
    /// the higher number is weaker, and takes Black.
    fn after(edit: Edit<usize>) -> String {
        let event = Tournament::of(Format::SwissHandicap, "1k 2k 3k 5k 8k 9k");
        let context = PairingContext::before(&event, 1, 0);
        let mut round = Round { games: vec![context.game(1, 0, 1), context.game(2, 2, 3)], byes: vec![4] };
        context.edit(&mut round, edit, &HashSet::new());
        let games =
            round.games.iter().map(|game| format!("{}-{}h{}", game.players[0], game.players[1], game.odds.handicap));
        format!("{} {:?}", games.collect::<Vec<_>>().join(" "), round.byes)
    }

    #[test]
    fn an_edit_moves_players_and_works_the_stones_out_again() {
        assert_eq!(after(Edit::Swap(0, 3)), "3-1h3 2-0h2 [4]");
        assert_eq!(after(Edit::Swap(5, 0)), "5-1h7 3-2h2 [4]");
        assert_eq!(after(Edit::Pair(0, 2)), "2-0h2 3-1h3 [4]");
        assert_eq!(after(Edit::Pair(4, 5)), "1-0h1 3-2h2 5-4h1 []");
        assert_eq!(after(Edit::Bye(3)), "1-0h1 4-2h5 [3]");
        assert_eq!(after(Edit::Bye(5)), "1-0h1 3-2h2 [4, 5]");
        assert_eq!(after(Edit::Unpair(1)), "3-2h2 [4]");
    }

    #[test]
    fn mending_the_first_round_leaves_the_bar_where_the_whole_field_puts_it() {
        let event =
            Tournament::of(Format::McMahon, "3d 3d 2d 2d 1d 1d 5k 10k").with_round(&[[0, 1], [2, 3], [4, 5]], &[]);
        let (_, pairing) = mend(&event, 1, (&[6, 7], &[]), 0, &HashSet::new());
        assert_eq!(pairing.games[0].0.odds.handicap, 4);
    }
}
