//! Finishes a record as its players would have. Open borders are closed, the sides fill the neutral points in turn, and
//! each defends any chain that this puts in danger.
//!
//! A record stops when its players see nothing more to gain. So the aim is not the best play, but a quiet ending in
//! which neither side gains what the other could have denied it.

mod borders;
mod defence;
mod ending;
mod neutral;

use self::ending::Ending;
use super::board::CellIndex;
use super::score::MarkedBoard;
use super::{Colour, Count, Counting};

/// A board with more neutral points than this is nowhere near its end, and is left as it is.
const MOST_NEUTRAL: usize = 120;
/// The trial endings that look for urgent points. Taking those that one trial finds can bring out more in the next.
const TRIALS: usize = 2;
/// The number of orders in which the neutral points are filled. The order can move the count by a point or two, so the
/// median result is used.
const ORDERS: u64 = 3;

type Stone = (CellIndex, Colour);

fn is_near_its_end(position: &MarkedBoard) -> bool {
    let owners = position.owners();
    position.board.all().filter(|&at| owners[at].is_none()).count() <= MOST_NEUTRAL
}

/// The stones that finish a position in which both players have passed: only those that close its borders.
pub fn after_passes(position: &MarkedBoard) -> Vec<Stone> {
    if is_near_its_end(position) { borders::closing_stones(position) } else { Vec::new() }
}

/// The stones that finish a position in which `turn` is to move.
pub fn finish(position: &MarkedBoard, turn: Colour) -> Vec<Stone> {
    if !is_near_its_end(position) {
        return Vec::new();
    }
    let mut urgent = Vec::new();
    for _ in 0..TRIALS {
        let missed = Ending::play_out(position, turn, 0, &urgent).missed;
        if missed.iter().all(|at| urgent.contains(at)) {
            break;
        }
        urgent.extend(missed);
    }
    let mut endings: Vec<_> =
        (0..ORDERS).map(|order| Ending::play_out(position, turn, order, &urgent).played).collect();
    endings.sort_by_cached_key(|stones| lead_after(position, stones));
    endings.swap_remove(endings.len() / 2)
}

/// Black's lead by territory after `stones`, ignoring prisoners taken earlier.
fn lead_after(position: &MarkedBoard, stones: &[Stone]) -> i32 {
    let mut position = position.clone();
    let mut taken = [0; 2];
    stones.iter().for_each(|&(at, colour)| taken[colour as usize] += position.play(at, colour));
    let Count::Territory { territory, prisoners } = position.score(Counting::Territory, taken).count else { return 0 };
    let total = |side: usize| i32::from(territory[side]) + i32::from(prisoners[side]);
    total(0) - total(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::board::Board;
    use crate::rules::{Point, Points};

    fn marked(diagram: &str, dead: &str) -> MarkedBoard {
        let board = Board::diagram(diagram);
        MarkedBoard::new(&board, Point::read_list(dead).into_iter().map(|point| board.at(point)))
    }

    fn count(position: &MarkedBoard, stones: Vec<Stone>, counting: Counting) -> Count {
        let mut position = position.clone();
        stones.into_iter().for_each(|(at, colour)| _ = position.play(at, colour));
        position.score(counting, [0, 0]).count
    }

    fn territory(position: &MarkedBoard, stones: Vec<Stone>) -> [u16; 2] {
        let Count::Territory { territory, .. } = count(position, stones, Counting::Territory) else { unreachable!() };
        territory
    }

    #[test]
    fn filling_the_last_neutral_point_forces_a_connection() {
        let position = marked("...X.O...\n..XOOO...\n..XXO....\n...XO....\n...XO....\n...XO....", "");
        assert_eq!(territory(&position, Vec::new()), [16, 22]);
        assert_eq!(territory(&position, finish(&position, Colour::White)), [15, 22]);
        assert_eq!(after_passes(&position), []);
    }

    #[test]
    fn a_neutral_point_that_spares_a_reinforcement_is_taken_first() {
        let position = marked(
            ". . . X . O . .
             . . . X O O . .
             . . X X . O . .
             . . X . X O . .
             . . X X O O . .
             . . . X . O . .
             . . . X . O . .",
            "",
        );
        let [black, _] = territory(&position, Vec::new());
        assert_eq!(territory(&position, finish(&position, Colour::Black))[0], black);
        assert_eq!(territory(&position, finish(&position, Colour::White))[0], black - 1);
    }

    #[test]
    fn a_territory_with_two_gaps_is_closed_for_its_owner() {
        let position = marked(
            ". . . . . O . .
             . . . . X O . .
             . . . . X O . .
             . . . . X O . .
             . . . . . O . .
             . . . . X O . .",
            "",
        );
        assert_eq!(territory(&position, Vec::new()), [0, 12]);
        assert_eq!(territory(&position, after_passes(&position)), [24, 12]);
    }

    #[test]
    fn a_point_that_needs_preparation_counts_by_area_and_costs_no_territory() {
        // Either side can fill the one neutral point only after connecting.
        let position = marked(
            ". . X X . X . O . O .
             . . X O X X X X O O .
             . . X O O O O O O . .",
            "",
        );
        let stones = finish(&position, Colour::Black);
        let Count::Area { black: Some(black), .. } = count(&position, stones.clone(), Counting::Area) else {
            unreachable!()
        };
        assert_eq!(black, Points::whole(17));
        assert_eq!(territory(&position, stones), territory(&position, Vec::new()));
    }
}
