//! The playout policy: picks random moves quickly, but answers threats, keeps its eyes and leaves a seki alone.

use arrayvec::ArrayVec;

use crate::rules::Colour;
use crate::rules::board::{Board, CellIndex, Content};

/// The largest space that one stone can reduce to a single eye.
const NAKADE: usize = 6;

type MoveList = ArrayVec<CellIndex, 32>;
/// A heuristic that proposes replies to the last move.
type Heuristic = fn(&Board, Colour, CellIndex) -> MoveList;

pub struct Policy {
    seed: u64,
}

impl Policy {
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// A random number below `bound`, from a linear congruential generator. The thresholds for life and death were
    /// tuned with this sequence, and another would change some verdicts.
    fn below(&mut self, bound: usize) -> usize {
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.seed >> 32) * bound as u64) >> 32) as usize
    }

    /// Picks a move, or `None` to pass. `open` lists the candidate points, and filled ones are removed from it.
    pub fn choose(
        &mut self,
        board: &Board,
        colour: Colour,
        last: Option<CellIndex>,
        ko: Option<CellIndex>,
        open: &mut Vec<CellIndex>,
    ) -> Option<CellIndex> {
        let allowed = |at: CellIndex| board.is_empty(at) && Some(at) != ko && is_sensible(board, at, colour);
        if let Some(last) = last {
            let heuristics: [(Heuristic, usize); 4] = [(ataris, 97), (vital_points, 95), (races, 80), (contacts, 90)];
            for (heuristic, percent) in heuristics {
                let mut found = heuristic(board, colour, last);
                while !found.is_empty() && self.below(100) < percent {
                    let at = found.swap_remove(self.below(found.len()));
                    if allowed(at) {
                        return Some(at);
                    }
                }
            }
        }
        let mut untried = open.len();
        while untried > 0 {
            let pick = self.below(untried);
            untried -= 1;
            open.swap(pick, untried);
            let at = open[untried];
            if !board.is_empty(at) {
                open.swap_remove(untried);
            } else if allowed(at) {
                return Some(vital_point_near(board, at).filter(|&better| allowed(better)).unwrap_or(at));
            }
        }
        None
    }
}

/// Whether one colour encloses the point, with too few opposing stones on its diagonals to make the eye false.
fn is_true_eye(board: &Board, at: CellIndex, colour: Colour) -> bool {
    let on =
        |points: [CellIndex; 4], content| points.into_iter().filter(|&next| board.content(next) == content).count();
    let rims = on(board.around(at), Content::Rim);
    on(board.around(at), Content::Stone(colour)) + rims == 4
        && on(board.diagonals(at), Content::Stone(!colour)) + rims.min(1) < 2
}

/// Up to 3 of the liberties that a stone here would have, ignoring captures.
fn liberties_after(board: &Board, at: CellIndex, colour: Colour) -> ArrayVec<CellIndex, 3> {
    let mut found: ArrayVec<CellIndex, 3> =
        board.around(at).into_iter().filter(|&next| board.is_empty(next)).take(3).collect();
    for next in board.around(at) {
        if found.is_full() {
            break;
        }
        if board.has(next, colour) && board.atari(next).is_none() {
            for liberty in board.liberties::<4>(next) {
                if liberty != at && !found.contains(&liberty) {
                    let _ = found.try_push(liberty);
                }
            }
        }
    }
    found
}

/// Whether a move is legal, fills no true eye of the mover's, and is no self-atari except a throw-in or a killing
/// sacrifice.
fn is_sensible(board: &Board, at: CellIndex, colour: Colour) -> bool {
    if board.around(at).into_iter().filter(|&next| board.is_empty(next)).count() >= 2 || board.captures(at, colour) {
        return true;
    }
    let friends = || board.around(at).into_iter().filter(|&next| board.has(next, colour));
    let is_eye = board.around(at).into_iter().all(|next| !board.is_empty(next) && !board.has(next, !colour));
    if is_eye && is_true_eye(board, at, colour) && friends().all(|next| board.atari(next).is_none()) {
        return false;
    }
    match liberties_after(board, at, colour)[..] {
        [] => false,
        [_] if friends().next().is_none() => true,
        [last] => !is_eye && is_sacrifice(board, at, colour, last),
        _ => true,
    }
}

/// Whether sacrificing the chain that a stone here would make leaves the captor only one eye.
fn is_sacrifice(board: &Board, at: CellIndex, colour: Colour, last: CellIndex) -> bool {
    let mut stones: ArrayVec<CellIndex, NAKADE> = [at].into_iter().collect();
    for stone in board.around(at).into_iter().filter(|&next| board.has(next, colour)).flat_map(|next| board.chain(next))
    {
        if !stones.contains(&stone) && stones.try_push(stone).is_err() {
            return false;
        }
    }
    // The chain is no sacrifice if it can escape, or has an eye, at its last liberty.
    let beyond = || board.around(last).into_iter().filter(|next| !stones.contains(next));
    let leads_on =
        beyond().any(|next| board.has(next, colour)) || beyond().filter(|&next| board.is_empty(next)).count() >= 2;
    let is_eye = beyond().all(|next| board.content(next) == Content::Rim) && stones.len() > 3;
    !leads_on && !is_eye && (stones.len() <= 2 || vital_point(board, &stones).is_some())
}

/// The point that decides whether a small space makes one eye or two. For a square of four, any of its points.
fn vital_point(board: &Board, space: &[CellIndex]) -> Option<CellIndex> {
    let touching = |at: CellIndex| board.around(at).into_iter().filter(|next| space.contains(next)).count();
    let centre = space.iter().copied().max_by_key(|&at| touching(at))?;
    let links = space.iter().map(|&at| touching(at)).sum::<usize>() / 2;
    matches!(
        (space.len(), touching(centre), links),
        (3, 2, _) | (4, 3, _) | (4, 2, 4) | (5, 3, 5) | (5, 4, _) | (6, 4, 6)
    )
    .then_some(centre)
}

/// The vital point of the small empty space that holds `start`, if one colour encloses it.
fn vital_point_near(board: &Board, start: CellIndex) -> Option<CellIndex> {
    let mut space: ArrayVec<CellIndex, NAKADE> = [start].into_iter().collect();
    let mut done = 0;
    let mut wall = None;
    while let Some(&at) = space.get(done) {
        done += 1;
        for next in board.around(at) {
            match board.content(next) {
                Content::Empty if !space.contains(&next) => space.try_push(next).ok()?,
                Content::Stone(colour) if *wall.get_or_insert(colour) != colour => return None,
                _ => {}
            }
        }
    }
    vital_point(board, &space)
}

fn push_captures_around(board: &Board, chain: CellIndex, colour: Colour, found: &mut MoveList) {
    for next in board.chain(chain).flat_map(|stone| board.around(stone)).filter(|&next| board.has(next, !colour)) {
        if let Some(capture) = board.atari(next).filter(|capture| !found.contains(capture)) {
            let _ = found.try_push(capture);
        }
    }
}

/// Moves that capture the last stone, or save a chain that it put in atari.
fn ataris(board: &Board, colour: Colour, last: CellIndex) -> MoveList {
    let mut found: MoveList = board.atari(last).filter(|_| board.stone(last).is_some()).into_iter().collect();
    for chain in board.around(last).into_iter().filter(|&next| board.has(next, colour)) {
        if let Some(way_out) = board.atari(chain) {
            push_captures_around(board, chain, colour, &mut found);
            if found.is_empty() && liberties_after(board, way_out, colour).len() >= 2 {
                found.push(way_out);
            }
        }
    }
    found
}

/// The move that takes a chain well clear of the atari that the stone on `last` gave it, with the chain's colour.
pub fn escape(board: &Board, last: CellIndex) -> Option<(CellIndex, Colour)> {
    let colour = !board.stone(last)?;
    let chains = board.around(last).into_iter().filter(|&next| board.has(next, colour));
    let way_out =
        chains.filter_map(|chain| board.atari(chain)).find(|&at| liberties_after(board, at, colour).is_full());
    Some((way_out?, colour))
}

fn vital_points(board: &Board, _: Colour, last: CellIndex) -> MoveList {
    board
        .around(last)
        .into_iter()
        .filter(|&next| board.is_empty(next))
        .filter_map(|next| vital_point_near(board, next))
        .collect()
}

/// Replies in a capturing race: moves that give a chain with two liberties more, or put the last stone's chain in
/// atari.
fn races(board: &Board, colour: Colour, last: CellIndex) -> MoveList {
    let mut found = MoveList::new();
    let push_ataris = |target: CellIndex, found: &mut MoveList| {
        if let [a, b] = board.liberties::<3>(target)[..] {
            let holds = |&(at, other): &(CellIndex, CellIndex)| {
                let escape = liberties_after(board, other, !colour).iter().filter(|&&liberty| liberty != at).count();
                escape < 3 && liberties_after(board, at, colour).len() >= 2
            };
            [(a, b), (b, a)].into_iter().filter(holds).for_each(|(at, _)| _ = found.try_push(at));
        }
    };
    for chain in board.around(last).into_iter().filter(|&next| board.has(next, colour)) {
        let liberties = board.liberties::<3>(chain);
        if liberties.len() == 2 {
            push_captures_around(board, chain, colour, &mut found);
            for liberty in liberties.into_iter().filter(|&liberty| liberties_after(board, liberty, colour).len() >= 3) {
                let _ = found.try_push(liberty);
            }
        }
    }
    if board.stone(last).is_some() {
        push_ataris(last, &mut found);
    }
    found
}

/// Blocks, cuts and connections beside the last stone.
fn contacts(board: &Board, colour: Colour, last: CellIndex) -> MoveList {
    let is_urgent = |&at: &CellIndex| {
        let sides = board.around(at);
        let corners = board.diagonals(at);
        (0..4).any(|direction| {
            let a = board.content(sides[direction]);
            let b = board.content(sides[(direction + 1) % 4]);
            let corner = board.content(corners[direction]);
            let is_cut = |of| a == Content::Stone(of) && b == a && corner == Content::Stone(!of);
            let is_bend =
                |a, b| a == Content::Stone(!colour) && b == Content::Empty && corner == Content::Stone(colour);
            let is_block = |a, b| a == Content::Stone(!colour) && b == Content::Stone(colour);
            is_cut(colour) || is_cut(!colour) || is_bend(a, b) || is_bend(b, a) || is_block(a, b) || is_block(b, a)
        })
    };
    let near = board.around(last).into_iter().chain(board.diagonals(last)).filter(|&at| board.is_empty(at));
    near.filter(is_urgent).filter(|&at| liberties_after(board, at, colour).len() >= 2).collect()
}
