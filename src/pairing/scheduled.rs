//! A round of a round robin or a knockout, in which the schedule decides who meets.

use super::{Draw, Field, Why};
use crate::rules::{Outcome, Reason, Side};
use crate::tournament::{Bracket, Game, GameResult, Slot, Title, Tournament, berger};

/// Pairs the round. A player who has withdrawn loses by default.
pub fn pair(field: &Field) -> Draw {
    let mut draw = if field.event().settings.system.has_bracket() { knockout(field) } else { round_robin(field) };
    for (game, _) in &mut draw.games {
        let has_left = |player: usize| field.event().players[player].has_left(field.round());
        let outcome = match game.players.map(has_left) {
            [false, false] => continue,
            [true, true] => Outcome::BothLose,
            [first, _] => Outcome::Win(if first { Side::Second } else { Side::First }, Reason::Forfeit(None)),
        };
        *game = Game { result: Some(GameResult::by_default(outcome)), ..*game };
    }
    draw
}

fn round_robin(field: &Field) -> Draw {
    let event = field.event();
    let played = field.round() - 1;
    let mut draw = Draw::default();
    for group in event.groups(played) {
        let cycle = Tournament::cycle(group.len());
        let lap = played / cycle;
        for numbers in berger(group.len(), played % cycle).filter(|_| lap <= usize::from(event.settings.plan.double)) {
            match numbers.map(|number| group.get(number).copied()) {
                [Some(a), Some(b)] => {
                    let game = field.game_with(a, b, field.assigns_colours().then_some([a, b][lap % 2]));
                    let numbers = if game.players[0] == a { numbers } else { [numbers[1], numbers[0]] };
                    draw.games.push((game, Why::Schedule { numbers: numbers.map(|number| number + 1) }));
                }
                [a, b] => draw.byes.extend(a.or(b)),
            }
        }
    }
    draw
}

fn knockout(field: &Field) -> Draw {
    let bracket = Bracket::after(field.event(), field.round() - 1);
    let mut draw = Draw::default();
    for tie in bracket.ready() {
        let Some([a, b]) = tie.players() else { continue };
        let game = if tie.best_of == 1 {
            field.game(0, a, b)
        } else {
            field.game_with(a, b, tie.black.map(|side| [a, b][side.index()]))
        };
        draw.games.push((game, Why::Bracket { title: tie.title, game: tie.games.len() + 1, best_of: tie.best_of }));
    }
    let opening = |title: Title| field.round() == 1 && title == bracket.ties[0].title;
    for tie in bracket.ties.iter().filter(|tie| opening(tie.title) && !tie.is_real()) {
        draw.byes.extend(if let Slot::Taken(player) = tie.winner { Some(player) } else { None });
    }
    draw
}
