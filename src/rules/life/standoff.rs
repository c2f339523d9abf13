//! Finds the stones inside a small eye space that cannot be captured, because the group around them would be captured
//! first. That is a seki. Playouts miss it, since they give such stones away to try for a kill.

use super::reading::Node;
use crate::rules::Colour;
use crate::rules::board::CellIndex;
use crate::rules::score::MarkedBoard;

/// The largest shape that can sit in a group's eye without giving it two.
const MOST_STONES: usize = 8;
/// The captor may give up a chain of this size, or of the size of what it captures.
const SACRIFICE: usize = 2;
/// A group that encloses more empty points than this has room to capture.
const MOST_EMPTY: usize = 6;
/// The positions that the search of one group may visit. If they run out, the stones stay dead.
const POSITIONS: usize = 2_000;
/// A line that is longer than this goes round a cycle, and captures nothing.
const DEEPEST: usize = 8;

/// The stones that are marked dead, but that their opponent cannot capture even by moving first.
pub fn uncapturable(position: &MarkedBoard) -> Vec<CellIndex> {
    let board = &position.board;
    let owners = position.owners();
    let mut found = Vec::new();
    for captor in Colour::BOTH {
        for group in board.areas(|at| owners[at] == Some(captor)) {
            let count = |wanted: Option<Colour>| group.iter().filter(|&&at| board.stone(at) == wanted).count();
            if count(None) > MOST_EMPTY || !(1..=MOST_STONES).contains(&count(Some(!captor))) {
                continue;
            }
            let stones: Vec<_> = group.iter().copied().filter(|&at| board.has(at, !captor)).collect();
            let is_wall = |&at: &CellIndex| board.has(at, captor) && board.chain_size(at) > stones.len().max(SACRIFICE);
            let (walls, space): (Vec<_>, Vec<_>) = group.iter().copied().partition(is_wall);
            let mut search = Search { captor, space: &space, stones: &stones, walls: &walls, left: POSITIONS };
            if !search.captures(&Node::new(board), 0) {
                found.extend(stones);
            }
        }
    }
    found
}

/// Tries every order of moves inside one group.
struct Search<'a> {
    captor: Colour,
    space: &'a [CellIndex],
    /// The stones to be captured. One of them is enough.
    stones: &'a [CellIndex],
    /// The captor's stones around the space, none of which may be lost.
    walls: &'a [CellIndex],
    left: usize,
}

impl Search<'_> {
    /// Whether the captor, to move, succeeds.
    fn captures(&mut self, node: &Node, depth: usize) -> bool {
        if self.walls.iter().any(|&wall| node.board.is_empty(wall)) {
            return false;
        }
        self.left = self.left.saturating_sub(1);
        if self.left == 0 || depth > DEEPEST {
            return self.left == 0;
        }
        let captor = self.captor;
        self.space.iter().filter_map(|&at| node.after(at, captor)).any(|next| !self.resists(&next, depth + 1))
    }

    /// Whether the stones' owner, to move, keeps them.
    fn resists(&mut self, node: &Node, depth: usize) -> bool {
        if self.stones.iter().any(|&stone| node.board.is_empty(stone)) {
            return false;
        }
        let owner = !self.captor;
        let replies = self.space.iter().filter_map(|&at| node.after(at, owner));
        replies.chain([Node::new(&node.board)]).any(|next| !self.captures(&next, depth + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Point;
    use crate::rules::board::Board;

    fn kept(diagram: &str, dead: &str) -> usize {
        let board = Board::diagram(diagram);
        uncapturable(&MarkedBoard::new(&board, Point::read_list(dead).into_iter().map(|point| board.at(point)))).len()
    }

    #[test]
    fn stones_that_only_a_self_atari_could_approach_are_in_seki() {
        assert_eq!(kept(".XO.OX.\nX.OOOX.\nOOOXXX.\nXXXX...", "ba ab"), 2);
    }

    #[test]
    fn one_more_eye_gives_room_to_capture() {
        assert_eq!(kept(".XO.O.OX\nX.OOOOOX\nOOOXXXXX\nXXXX....", "ba ab"), 0);
    }
}
