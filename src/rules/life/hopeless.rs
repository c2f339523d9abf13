//! Finds the groups that playouts let live only by luck. A living group at the end of a game has two eyes or a seki,
//! and its borders are closed.

use crate::rules::Colour;
use crate::rules::board::CellIndex;
use crate::rules::score::MarkedBoard;
use crate::rules::seki::eyeless_groups;

/// A group that keeps this many points neutral is seldom in seki, where few liberties are shared.
const MANY_NEUTRAL: usize = 8;
/// A group that encloses no more empty points than this has not made room for two eyes.
const CRAMPED: usize = 2;
/// A smaller group without eyes is most often a stone of a ko.
const SMALLEST_GROUP: usize = 4;

/// The stones that stand with no room of their own in what would otherwise be the opponent's territory. Only stones
/// of the `zone` that are `doubtful` are considered.
pub fn adrift(position: &MarkedBoard, zone: &[CellIndex], doubtful: impl Fn(CellIndex) -> bool) -> Vec<CellIndex> {
    let board = &position.board;
    let before = position.owners();
    let eyeless: Vec<_> = eyeless_groups(position, &before).into_iter().flat_map(|group| group.points).collect();
    let if_dead = |colour: Colour| {
        let stones: Vec<_> =
            zone.iter().copied().filter(|&at| position.living(at) == Some(colour) && doubtful(at)).collect();
        let mut without = position.clone();
        stones.iter().for_each(|&at| without.dead[at] = true);
        let after = without.owners();
        let closed: Vec<_> = board.all().filter(|&at| before[at].is_none() && after[at] == Some(!colour)).collect();
        // Where no captor has two eyes either, this may be a large seki.
        let is_captor = |at: CellIndex| position.living(at) == Some(!colour) && !eyeless.contains(&at);
        let has_captor = closed.iter().flat_map(|&at| board.around(at)).any(is_captor);
        let is_room = |&at: &CellIndex| board.is_empty(at) && before[at] == Some(colour) && after[at] != Some(colour);
        let is_cramped = board.all().filter(is_room).count() <= CRAMPED;
        (closed.len() >= MANY_NEUTRAL && has_captor && is_cramped).then_some((closed.len(), stones))
    };
    let likelier = Colour::BOTH.into_iter().filter_map(if_dead).max_by_key(|&(closed, _)| closed);
    likelier.map(|(_, stones)| stones).unwrap_or_default()
}

/// The stones of the groups that are shut in without two eyes or a seki, if all of them are `unclear`.
pub fn shut_in(position: &MarkedBoard, unclear: impl Fn(CellIndex) -> bool) -> Vec<CellIndex> {
    let owners = position.owners();
    let is_neutral = |at: CellIndex| position.is_open(at) && owners[at].is_none();
    let has_no_way_out = |stone: CellIndex| !position.board.around(stone).into_iter().any(is_neutral);
    let groups = eyeless_groups(position, &owners).into_iter().filter(|group| !group.is_in_seki);
    groups
        .map(|group| group.points.into_iter().filter(|&at| !position.is_open(at)).collect::<Vec<_>>())
        .filter(|stones| stones.len() >= SMALLEST_GROUP && stones.iter().all(|&at| unclear(at) && has_no_way_out(at)))
        .flatten()
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::board::Board;

    fn all_alive(diagram: &str) -> MarkedBoard {
        MarkedBoard::new(&Board::diagram(diagram), [])
    }

    #[test]
    fn stones_with_no_room_in_an_open_area_are_adrift() {
        let found = |diagram| {
            let position = all_alive(diagram);
            let zone: Vec<_> = position.board.all().collect();
            adrift(&position, &zone, |at| position.board.has(at, Colour::Black)).len()
        };
        assert_eq!(found(".O.....\n.O..X..\n.O..XX.\n.O....."), 3);
        assert_eq!(found(".O..X..\n.O..X..\n.O..X..\n.O..X.."), 0);
    }

    #[test]
    fn one_eye_and_a_false_one_are_hopeless_but_a_seki_is_not() {
        assert_eq!(shut_in(&all_alive(".X.XO.O.\nXXXOOOOO"), |_| true).len(), 5);
        assert_eq!(shut_in(&all_alive(".X.XO.O.\nXXXOOOOO"), |_| false).len(), 0);
        assert_eq!(shut_in(&all_alive(".X.O.\nXXXOO"), |_| true).len(), 0);
    }
}
