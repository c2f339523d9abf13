//! Records that write handicap stones as moves, or a first move as a stone.

use super::game_record::{Action, Record};
use crate::rules::Colour;

/// How a record's start was read otherwise than it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    MovesAsStones,
    StoneAsMove,
}

impl Record {
    /// The record as it reads to someone who knows the game's handicap. It is unchanged unless it then fits that exactly.
    pub fn under_handicap(mut self, handicap: u8) -> Self {
        let white_starts = self.moves().next().is_some_and(|(colour, _)| colour == Colour::White);
        if let (&[(point, Colour::Black)], 0..=1, true) = (&self.setup[..], handicap, white_starts) {
            self.setup.clear();
            self.first_to_move = None;
            self.actions.insert(0, Action::Move(Colour::Black, Some(point)));
            self.opening = Some(Opening::StoneAsMove);
        } else if handicap >= 2 && self.take_moves_as_stones(handicap) {
            self.opening = Some(Opening::MovesAsStones);
        }
        self
    }

    /// Completes the handicap from Black's first moves, between which White may only pass. Returns whether it could.
    pub(super) fn take_moves_as_stones(&mut self, handicap: u8) -> bool {
        let mut stones = self.setup.clone();
        for (index, action) in self.actions.iter().enumerate() {
            match *action {
                Action::Move(Colour::Black, Some(point))
                    if self.size.holds(point) && stones.iter().all(|&stone| stone != (point, Colour::Black)) =>
                {
                    stones.push((point, Colour::Black));
                }
                Action::Move(Colour::White, None) => continue,
                _ => return false,
            }
            if stones.len() == usize::from(handicap) && stones.iter().all(|&(_, colour)| colour == Colour::Black) {
                self.actions.drain(..=index);
                self.setup = stones;
                self.first_to_move = None;
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use crate::record::lines::play_in_short;
    use crate::record::read;

    fn under(handicap: u8, play: &str) -> String {
        play_in_short(&read(format!("(;SZ[19]{play})").as_bytes()).unwrap().remove(0).under_handicap(handicap))
    }

    #[test]
    fn the_terms_tell_stones_from_moves() {
        assert_eq!(under(3, ";B[pd];B[dp];B[pp];W[dd]"), "pd dp pp; Wdd");
        assert_eq!(under(2, ";B[pd];W[];B[dp];W[dd]"), "pd dp; Wdd");
        assert_eq!(under(2, "AB[pd];B[dp];W[dd]"), "pd dp; Wdd");
        assert_eq!(under(1, "HA[1]AB[qd];W[dp]"), "; Bqd Wdp");
    }

    #[test]
    fn a_start_that_does_not_fit_the_terms_is_left_as_it_is() {
        assert_eq!(under(3, ";B[pd];B[dp];W[dd]"), "; Bpd Bdp Wdd");
        assert!(under(2, "AB[pd][dp];B[pp];W[dd]").ends_with("; Bpp Wdd"));
        assert_eq!(under(0, ";B[pd];B[dp]"), "; Bpd Bdp");
        assert_eq!(under(1, "AB[qd];B[dp]"), "qd; Bdp");
    }
}
