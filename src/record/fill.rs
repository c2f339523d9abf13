//! Measures how close a position is to the end of the game, from the board and not from the number of moves.

use crate::rules::board::CellIndex;
use crate::rules::score::MarkedBoard;

/// Counts of the points of each kind in a position.
pub struct BoardFill {
    area: usize,
    stones: usize,
    /// The points that belong to neither side.
    neutral: usize,
    /// Neutral points with no living stone beside them. Each could swing the count by two points.
    pub unplayed: usize,
}

impl BoardFill {
    pub fn of(position: &MarkedBoard) -> Self {
        let board = &position.board;
        let owners = position.owners();
        let neutral: Vec<_> = board.all().filter(|&at| owners[at].is_none()).collect();
        let is_far = |at: CellIndex| board.around(at).into_iter().all(|next| position.living(next).is_none());
        Self {
            area: board.size().area().into(),
            stones: board.all().filter(|&at| board.stone(at).is_some()).count(),
            neutral: neutral.len(),
            unplayed: neutral.into_iter().filter(|&at| is_far(at)).count(),
        }
    }

    /// Whether the board has enough stones to be counted. Without this limit, a lone stone would enclose the whole
    /// board.
    pub fn has_stones(&self) -> bool {
        5 * self.stones >= self.area
    }

    /// Real 19×19 games that reach their count leave up to an eighth of the board neutral, and 3% unplayed. Halfway
    /// through, about two thirds is neutral. Two passes say that the game is over, so they excuse more.
    pub fn is_played_out(&self, ends_in_passes: bool) -> bool {
        let is_shared_out = if ends_in_passes {
            2 * self.neutral <= self.area
        } else {
            4 * self.neutral <= self.area && 20 * self.unplayed <= self.area
        };
        self.has_stones() && is_shared_out
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::board::Board;

    /// Whether the diagram is played out: first without two passes, then with them.
    fn is_played_out(diagram: &str) -> [bool; 2] {
        let fill = BoardFill::of(&MarkedBoard::new(&Board::diagram(diagram), []));
        [false, true].map(|passes| fill.is_played_out(passes))
    }

    #[test]
    fn a_board_is_played_out_once_its_borders_are_closed() {
        assert_eq!(is_played_out(".XO..\n.XO..\n.X.O.\n.XO..\n.XO.."), [true, true]);
        assert_eq!(is_played_out(".XO..\n.XO..\n.X...\n.XO..\n.XO.."), [false, true]);
        assert_eq!(is_played_out(".XO..\n.XO..\n.....\n.XO..\n.XO.."), [false, false]);
        assert_eq!(is_played_out(".....\n.....\n..X..\n.....\n....."), [false, false]);
    }
}
