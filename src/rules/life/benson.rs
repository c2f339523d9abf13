//! Benson's algorithm: the chains that live even if their owner never plays again.

use crate::rules::Colour;
use crate::rules::board::{Board, CellIndex};

/// A region that one colour encloses, including any opposing stones in it.
struct Enclosure {
    points: Vec<CellIndex>,
    /// The chains that enclose the region.
    walls: Vec<CellIndex>,
    /// The enclosing chains that have every empty point of the region as a liberty.
    vital_to: Vec<CellIndex>,
}

/// For each point, the colour that owns it unconditionally, as a living stone or as an eye.
pub fn unconditional(board: &Board) -> Vec<Option<Colour>> {
    let mut owners = vec![None; board.extent()];
    for colour in Colour::BOTH {
        let walls_at = |at: CellIndex| {
            board.around(at).into_iter().filter(move |&next| board.has(next, colour)).map(|next| board.head(next))
        };
        let enclose = |points: Vec<CellIndex>| {
            let mut walls: Vec<_> = points.iter().flat_map(|&at| walls_at(at)).collect();
            walls.sort_unstable();
            walls.dedup();
            let is_vital = |&wall: &CellIndex| {
                points.iter().all(|&at| !board.is_empty(at) || walls_at(at).any(|head| head == wall))
            };
            Enclosure { vital_to: walls.iter().copied().filter(is_vital).collect(), walls, points }
        };
        let mut enclosures: Vec<_> = board.areas(|at| !board.has(at, colour)).into_iter().map(enclose).collect();
        loop {
            let mut eyes = vec![0; board.extent()];
            enclosures.iter().flat_map(|enclosure| &enclosure.vital_to).for_each(|&chain| eyes[chain] += 1);
            let before = enclosures.len();
            enclosures.retain(|enclosure| enclosure.walls.iter().all(|&wall| eyes[wall] >= 2));
            if enclosures.len() == before {
                break;
            }
        }
        for enclosure in enclosures.iter().filter(|enclosure| !enclosure.vital_to.is_empty()) {
            let walls = enclosure.walls.iter().flat_map(|&wall| board.chain(wall));
            walls.chain(enclosure.points.iter().copied()).for_each(|at| owners[at] = Some(colour));
        }
    }
    owners
}

#[cfg(test)]
mod tests {
    use super::*;

    fn black_lives(diagram: &str) -> bool {
        let board = Board::diagram(diagram);
        board
            .heads()
            .filter(|&chain| board.has(chain, Colour::Black))
            .all(|chain| unconditional(&board)[chain] == Some(Colour::Black))
    }

    #[test]
    fn two_true_eyes_live_and_a_false_one_gives_no_life() {
        assert!(black_lives(". X . X O .\nX X X X O .\nO O O O O .\n. . . . . ."));
        assert!(!black_lives(". X . X O .\nX X X O O .\nO O O O . .\n. . . . . ."));
        assert!(!black_lives(". . . X O .\nX X X X O .\nO O O O O .\n. . . . . ."));
    }
}
