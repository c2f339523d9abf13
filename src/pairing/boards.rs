//! Expands the matches between teams or pairs into games between their players.

use super::{Pairing, PairingContext};
use crate::rules::Side;
use crate::tournament::{Game, GameResult, Lineup, Teams};

/// Makes the board games of each match. Colours alternate down the boards. A player with no opponent gets a bye, which
/// wins the board. A Pair Go game lists only the first player of each pair.
pub fn fill(context: &PairingContext, teams: &Teams, matches: Pairing) -> Pairing {
    let event = context.event();
    let mut pairing = Pairing::default();
    let lineup = |team| teams.lineup(event, team, context.round());
    for (meeting, why) in matches.games {
        let [first, second] = meeting.players.map(lineup);
        if event.settings.teams.lineup == Lineup::Pairs {
            pairing.games.push((meeting.with_players([first[0], second[0]]), why));
            continue;
        }
        for (board, (&a, &b)) in first.iter().zip(&second).enumerate() {
            let black = meeting.black.map(|side| if (side == Side::First) == (board % 2 == 0) { a } else { b });
            let game = context.game_with(a, b, black);
            let on_board = |side: Side| if game.players[0] == a { side } else { !side };
            let outcome = meeting.outcome().and_then(|outcome| outcome.try_map(|side| Some(on_board(side))));
            let result = outcome.map(|outcome| GameResult::new(outcome, meeting.was_played()));
            let why = if game.players[0] == a { why } else { why.reversed() };
            pairing.games.push((Game { board: board as u8, result, ..game }, why));
        }
        for (ours, theirs, team) in [(&first, &second, meeting.players[0]), (&second, &first, meeting.players[1])] {
            pairing
                .byes
                .extend(ours.iter().skip(theirs.len()).filter(|_| teams.event.players[team].is_due(context.round())));
        }
    }
    pairing.byes.extend(matches.byes.into_iter().flat_map(lineup));
    pairing
}
