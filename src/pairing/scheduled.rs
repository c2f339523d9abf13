//! A round of a round robin or a knockout, in which the schedule decides who meets.

use super::{Draw, Field, Why};
use crate::rules::{Outcome, Reason, Side};
use crate::tournament::{Bracket, Game, GameResult, Slot, Title, Tournament, berger};

/// Pairs the round. A player who has withdrawn loses by default.
pub fn pair(context: &Field) -> Draw {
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

fn round_robin(context: &Field) -> Draw {
    let event = context.event();
    let played = context.round() - 1;
    let mut pairing = Draw::default();
    for group in event.groups(played) {
        let cycle = Tournament::cycle(group.len());
        let lap = played / cycle;
        for numbers in berger(group.len(), played % cycle).filter(|_| lap <= usize::from(event.settings.plan.double)) {
            match numbers.map(|number| group.get(number).copied()) {
                [Some(a), Some(b)] => {
                    let game = context.game_with(a, b, context.assigns_colours().then_some([a, b][lap % 2]));
                    let numbers = if game.players[0] == a { numbers } else { [numbers[1], numbers[0]] };
                    pairing.games.push((game, Why::Schedule { numbers: numbers.map(|number| number + 1) }));
                }
                [a, b] => pairing.byes.extend(a.or(b)),
            }
        }
    }
    pairing
}

fn knockout(context: &Field) -> Draw {
    let bracket = Bracket::after(context.event(), context.round() - 1);
    let mut pairing = Draw::default();
    for tie in bracket.ready() {
        let Some([a, b]) = tie.players() else { continue };
        let game = if tie.best_of == 1 {
            context.game(0, a, b)
        } else {
            context.game_with(a, b, tie.black.map(|side| [a, b][side.index()]))
        };
        pairing.games.push((game, Why::Bracket { title: tie.title, game: tie.games.len() + 1, best_of: tie.best_of }));
    }
    let opening = |title: Title| context.round() == 1 && title == bracket.ties[0].title;
    for tie in bracket.ties.iter().filter(|tie| opening(tie.title) && !tie.is_real()) {
        pairing.byes.extend(if let Slot::Taken(player) = tie.winner { Some(player) } else { None });
    }
    pairing
}
