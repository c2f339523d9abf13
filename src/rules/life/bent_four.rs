//! Detects bent four in the corner: three stones inside a group's only eye, whose owner can start a ko at any time.

use crate::rules::Point;
use crate::rules::board::{CellIndex, Content};
use crate::rules::score::MarkedBoard;

/// A bent-four position. Each chain is given by one of its stones.
pub struct BentFour {
    pub group: Vec<CellIndex>,
    /// The attacker's chains inside the group's eye.
    pub inside: Vec<CellIndex>,
}

/// The three shapes of the eye. Each lists its five points in order, as offsets from the corner.
const EYES: [[(u8, u8); 5]; 3] = [
    [(0, 2), (0, 1), (0, 0), (1, 0), (2, 0)],
    [(0, 1), (0, 0), (1, 0), (2, 0), (3, 0)],
    [(1, 0), (0, 0), (0, 1), (0, 2), (0, 3)],
];

pub fn bent_fours(position: &MarkedBoard) -> Vec<BentFour> {
    let board = &position.board;
    let size = position.board.size();
    if size.columns().min(size.rows()) < 5 {
        return Vec::new();
    }
    let from = |far: bool, lines: u8, steps: u8| if far { lines - 1 - steps } else { steps };
    let corners = [(false, false), (true, false), (false, true), (true, true)];
    let eyes = corners.into_iter().flat_map(|(right, low)| {
        let at = move |(across, down)| {
            board.at(Point::new(from(right, size.columns(), across), from(low, size.rows(), down)))
        };
        EYES.map(|eye| eye.map(at))
    });
    eyes.filter_map(|eye| around_eye(position, eye)).collect()
}

fn around_eye(position: &MarkedBoard, eye: [CellIndex; 5]) -> Option<BentFour> {
    let board = &position.board;
    let [end, first, middle, last, other_end] = eye;
    let attacker = board.stone(first)?;
    // If the middle point is the corner, it may stay empty, since only the attacker can play there.
    let is_corner = board.around(middle).into_iter().filter(|&next| board.content(next) == Content::Rim).count() == 2;
    let is_filled = board.has(middle, attacker) || board.is_empty(middle) && is_corner;
    if !(is_filled && board.has(last, attacker) && board.is_empty(end) && board.is_empty(other_end)) {
        return None;
    }
    let enclosures = board.areas(|at| !board.has(at, !attacker));
    enclosures.iter().find(|area| area.len() == eye.len() && eye.iter().all(|at| area.contains(at)))?;
    // The region that the attacker's living stones enclose. The group must have no other eye in it.
    let reach = board.areas(|at| eye.contains(&at) || position.living(at) != Some(attacker));
    let reach = reach.into_iter().find(|area| area.contains(&end))?;
    let is_outer_liberty =
        |at: CellIndex| board.around(at).into_iter().any(|next| position.living(next) == Some(attacker));
    let has_more_room =
        reach.iter().any(|&at| !board.has(at, !attacker) && !eye.contains(&at) && !is_outer_liberty(at));
    let heads = |points: &[CellIndex], colour| {
        points.iter().copied().filter(|&at| board.has(at, colour) && board.head(at) == at).collect()
    };
    (!has_more_room).then(|| BentFour { group: heads(&reach, !attacker), inside: heads(&eye, attacker) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::board::Board;

    fn found(diagram: &str) -> usize {
        bent_fours(&MarkedBoard::new(&Board::diagram(diagram), [])).len()
    }

    #[test]
    fn each_shape_that_leads_to_bent_four_is_found() {
        assert_eq!(found("XX.OX.\nXOOOX.\n.OXXX.\nOOX...\nXXX..."), 1);
        assert_eq!(found(".X.OX.\nXOOOX.\n.OXXX.\nOOX...\nXXX..."), 1);
        assert_eq!(found("......\n...XXX\nXXXXOO\nXOOOO.\nXO.XXX"), 1);
    }

    #[test]
    fn a_second_eye_or_another_shape_is_not_bent_four() {
        assert_eq!(found("XX.O.OX\nXOOOOOX\n.OXXXXX\nOOX....\nXXX...."), 0);
        assert_eq!(found(".XXX.OX\nOOOOOOX\nXXXXXXX\n.......\n......."), 0);
    }
}
