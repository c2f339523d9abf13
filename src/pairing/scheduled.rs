//! A round of a round robin or a knockout, in which the schedule decides who meets.

use super::{Pairing, PairingContext, PairingReason};
use crate::rules::{Outcome, Reason, Side};
use crate::tournament::{Bracket, Game, GameResult, MatchupName, Slot, Tournament, berger};

/// Pairs the round. A player who has withdrawn loses by default.
pub fn pair(context: &PairingContext) -> Pairing {
    let mut pairing =
        if context.event().settings.system.has_bracket() { knockout(context) } else { round_robin(context) };
    for (game, _) in &mut pairing.games {
        let has_left = |player: usize| context.event().players[player].has_left(context.round());
        let outcome = match game.players.map(has_left) {
            [false, false] => continue,
            [true, true] => Outcome::BothLose,
            [first, _] => Outcome::Win(if first { Side::Second } else { Side::First }, Reason::Forfeit(None)),
        };
        *game = Game { result: Some(GameResult::by_default(outcome)), ..*game };
    }
    pairing
}

fn round_robin(context: &PairingContext) -> Pairing {
    let event = context.event();
    let played = context.round() - 1;
    let mut pairing = Pairing::default();
    for group in event.groups(played) {
        let cycle = Tournament::cycle(group.len());
        let lap = played / cycle;
        for numbers in berger(group.len(), played % cycle).filter(|_| lap <= usize::from(event.settings.plan.double)) {
            match numbers.map(|number| group.get(number).copied()) {
                [Some(a), Some(b)] => {
                    let game = context.game_with(a, b, context.assigns_colours().then_some([a, b][lap % 2]));
                    let numbers = if game.players[0] == a { numbers } else { [numbers[1], numbers[0]] };
                    pairing.games.push((game, PairingReason::Schedule { numbers: numbers.map(|number| number + 1) }));
                }
                [a, b] => pairing.byes.extend(a.or(b)),
            }
        }
    }
    pairing
}

fn knockout(context: &PairingContext) -> Pairing {
    let bracket = Bracket::after(context.event(), context.round() - 1);
    let mut pairing = Pairing::default();
    for matchup in bracket.ready() {
        let Some([a, b]) = matchup.players() else { continue };
        let game = if matchup.best_of == 1 {
            context.game(0, a, b)
        } else {
            context.game_with(a, b, matchup.black.map(|side| [a, b][side.index()]))
        };
        pairing.games.push((
            game,
            PairingReason::Bracket { title: matchup.title, game: matchup.games.len() + 1, best_of: matchup.best_of },
        ));
    }
    let opening = |title: MatchupName| context.round() == 1 && title == bracket.matchups[0].title;
    for matchup in bracket.matchups.iter().filter(|matchup| opening(matchup.title) && !matchup.is_real()) {
        pairing.byes.extend(if let Slot::Taken(player) = matchup.winner { Some(player) } else { None });
    }
    pairing
}
