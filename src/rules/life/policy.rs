//! A quick player for playouts, who answers threats, keeps eyes, and leaves a seki alone.

use arrayvec::ArrayVec;

use crate::rules::Colour;
use crate::rules::board::{At, Board, Content};

/// The largest space that one stone can reduce to a single eye.
const NAKADE: usize = 6;

type Few = ArrayVec<At, 32>;
/// The replies of one kind to the last move.
type Answer = fn(&Board, Colour, At) -> Few;

pub struct Player {
    seed: u64,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.seed >> 32) * bound as u64) >> 32) as usize
    }

    /// `open` holds every point worth a look, and loses those that are filled.
    pub fn choose(
        &mut self,
        board: &Board,
        colour: Colour,
        last: Option<At>,
        ko: Option<At>,
        open: &mut Vec<At>,
    ) -> Option<At> {
        let allowed = |at: At| board.is_empty(at) && Some(at) != ko && is_sensible(board, at, colour);
        if let Some(last) = last {
            let answers: [(Answer, usize); 4] = [(ataris, 97), (vital_points, 95), (races, 80), (contacts, 90)];
            for (answer, percent) in answers {
                let mut found = answer(board, colour, last);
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

/// Enclosed by one colour, with too few of the other's stones on its diagonals to make it false.
fn is_true_eye(board: &Board, at: At, colour: Colour) -> bool {
    let on = |points: [At; 4], content| points.into_iter().filter(|&next| board.content(next) == content).count();
    let rims = on(board.around(at), Content::Rim);
    on(board.around(at), Content::Stone(colour)) + rims == 4
        && on(board.diagonals(at), Content::Stone(!colour)) + rims.min(1) < 2
}

/// The liberties that a stone here would have without capturing, but no more than 3.
fn liberties_after(board: &Board, at: At, colour: Colour) -> ArrayVec<At, 3> {
    let mut found: ArrayVec<At, 3> =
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

/// Legal, no true eye of one's own, and no self-atari but for a throw-in or a killing sacrifice.
fn is_sensible(board: &Board, at: At, colour: Colour) -> bool {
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

/// Whether giving up the chain that a stone here would make leaves its captor only one eye.
fn is_sacrifice(board: &Board, at: At, colour: Colour, last: At) -> bool {
    let mut stones: ArrayVec<At, NAKADE> = [at].into_iter().collect();
    for stone in board.around(at).into_iter().filter(|&next| board.has(next, colour)).flat_map(|next| board.chain(next))
    {
        if !stones.contains(&stone) && stones.try_push(stone).is_err() {
            return false;
        }
    }
    // With a way out, or an eye, at its other liberty, the chain is no sacrifice.
    let beyond = || board.around(last).into_iter().filter(|next| !stones.contains(next));
    let leads_on =
        beyond().any(|next| board.has(next, colour)) || beyond().filter(|&next| board.is_empty(next)).count() >= 2;
    let is_eye = beyond().all(|next| board.content(next) == Content::Rim) && stones.len() > 3;
    !leads_on && !is_eye && (stones.len() <= 2 || vital_point(board, &stones).is_some())
}

/// The point of a small space that makes it one eye or two. For a square of four, any.
fn vital_point(board: &Board, space: &[At]) -> Option<At> {
    let touching = |at: At| board.around(at).into_iter().filter(|next| space.contains(next)).count();
    let centre = space.iter().copied().max_by_key(|&at| touching(at))?;
    let links = space.iter().map(|&at| touching(at)).sum::<usize>() / 2;
    matches!(
        (space.len(), touching(centre), links),
        (3, 2, _) | (4, 3, _) | (4, 2, 4) | (5, 3, 5) | (5, 4, _) | (6, 4, 6)
    )
    .then_some(centre)
}

/// The vital point of the small empty space that holds `start`, if one colour encloses it.
fn vital_point_near(board: &Board, start: At) -> Option<At> {
    let mut space: ArrayVec<At, NAKADE> = [start].into_iter().collect();
    let (mut done, mut wall) = (0, None);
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

fn push_captures_around(board: &Board, chain: At, colour: Colour, found: &mut Few) {
    for next in board.chain(chain).flat_map(|stone| board.around(stone)).filter(|&next| board.has(next, !colour)) {
        if let Some(capture) = board.atari(next).filter(|capture| !found.contains(capture)) {
            let _ = found.try_push(capture);
        }
    }
}

/// Captures the last stone, or saves what it put in atari.
fn ataris(board: &Board, colour: Colour, last: At) -> Few {
    let mut found: Few = board.atari(last).filter(|_| board.stone(last).is_some()).into_iter().collect();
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

fn vital_points(board: &Board, _: Colour, last: At) -> Few {
    board
        .around(last)
        .into_iter()
        .filter(|&next| board.is_empty(next))
        .filter_map(|next| vital_point_near(board, next))
        .collect()
}

/// Answers a move that left a chain two liberties: by gaining more, or by attacking what is as short of them.
fn races(board: &Board, colour: Colour, last: At) -> Few {
    let mut found = Few::new();
    let push_ataris = |target: At, found: &mut Few| {
        if let [a, b] = board.liberties::<3>(target)[..] {
            let holds = |&(at, other): &(At, At)| {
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
fn contacts(board: &Board, colour: Colour, last: At) -> Few {
    let is_urgent = |&at: &At| {
        let (sides, corners) = (board.around(at), board.diagonals(at));
        (0..4).any(|turn| {
            let (a, b, corner) =
                (board.content(sides[turn]), board.content(sides[(turn + 1) % 4]), board.content(corners[turn]));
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
