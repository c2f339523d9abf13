//! Detects seki, in which groups live without two eyes. Under territory rules their eyes count for nobody.

use super::Colour;
use super::board::{CellIndex, Content};
use super::score::MarkedBoard;

/// The largest space that dead stones can reduce to one eye.
const LARGEST_SINGLE_EYE: usize = 6;

/// Whether a point is a false eye: opposing stones on its diagonals will force the owner to fill it.
fn is_false(position: &MarkedBoard, at: CellIndex, owner: Colour) -> bool {
    let board = &position.board;
    let corners = board.diagonals(at);
    let cut = corners.into_iter().filter(|&corner| position.living(corner) == Some(!owner)).count();
    let on_edge = corners.into_iter().any(|corner| board.content(corner) == Content::Rim);
    let ways_out = board.around(at).into_iter().filter(|&next| position.is_open(next)).count();
    cut + usize::from(on_edge) >= 2 && ways_out <= 1
}

/// The eyes that an enclosed space is sure to give: 0, 1 or 2.
fn eyes(position: &MarkedBoard, space: &[CellIndex], owner: Colour) -> usize {
    let real = space.iter().filter(|&&at| !is_false(position, at, owner)).count();
    let is_half_filled = 2 * space.iter().filter(|&&at| position.dead[at]).count() >= space.len();
    match real {
        0 => 0,
        1 | 2 => 1,
        _ if is_half_filled && real <= LARGEST_SINGLE_EYE => 1,
        _ => 2,
    }
}

/// A group that is marked alive, but has fewer than two eyes and no friend to connect to.
pub struct Eyeless {
    /// Its stones, and the points that they enclose.
    pub points: Vec<CellIndex>,
    /// Whether it faces another such group.
    pub is_in_seki: bool,
}

pub fn eyeless_groups(position: &MarkedBoard, owners: &[Option<Colour>]) -> Vec<Eyeless> {
    let board = &position.board;
    let mut eyes_at = vec![0; board.extent()];
    for space in board.areas(|at| position.is_open(at) && owners[at].is_some()) {
        eyes_at[space[0]] = owners[space[0]].map_or(0, |owner| eyes(position, &space, owner));
    }
    let mut groups = Colour::BOTH.map(|colour| board.areas(|at| owners[at] == Some(colour))).concat();
    groups.retain(|group| group.iter().map(|&at| eyes_at[at]).sum::<usize>() < 2);
    // A stone that can be connected to a two-eyed group is not in seki.
    let neutral = |at: CellIndex| position.is_open(at) && owners[at].is_none();
    let has_two_eyes = |at: CellIndex| owners[at].is_some() && !groups.iter().any(|group| group.contains(&at));
    let can_join = |&at: &CellIndex| {
        let reaches =
            |gap: CellIndex| board.around(gap).into_iter().any(|next| owners[next] == owners[at] && has_two_eyes(next));
        board.around(at).into_iter().any(|gap| neutral(gap) && reaches(gap))
    };
    let mut short = vec![None; board.extent()];
    for group in groups.iter().filter(|group| !group.iter().any(can_join)) {
        group.iter().for_each(|&at| short[at] = owners[at]);
    }
    let judge = |points: Vec<CellIndex>| {
        let colour = short[points[0]]?;
        let is_rival = |at: CellIndex| short[at] == Some(!colour);
        let faces = |next: CellIndex| is_rival(next) || neutral(next) && board.around(next).into_iter().any(is_rival);
        Some(Eyeless { is_in_seki: points.iter().flat_map(|&at| board.around(at)).any(faces), points })
    };
    groups.into_iter().filter_map(judge).collect()
}
