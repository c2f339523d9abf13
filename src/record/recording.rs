//! A game that is being recorded by taps on a phone. Taps are numbered, so a tap that is sent twice counts once.

use std::fmt;

use super::game_record::{Action, Record};
use crate::rules::board::Board;
use crate::rules::{Colour, Game, Illegal, Placement, Point, RuleSet, fixed_points};
use crate::terms::Terms;

const MAX_TAPS: usize = 4_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Stone(Point),
    /// A stone that was played at the board although the rules forbid it.
    Insisted(Point),
    Pass,
    Undo,
}

/// A list of taps. Its text form is separated by spaces, as in `dd undo dc !dd pass`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Taps(pub Vec<Tap>);

impl Taps {
    pub fn parse(text: &str) -> Option<Self> {
        let tap = |word: &str| match word {
            "pass" => Some(Tap::Pass),
            "undo" => Some(Tap::Undo),
            _ => word
                .strip_prefix('!')
                .map_or(Point::from_sgf(word).map(Tap::Stone), |point| Point::from_sgf(point).map(Tap::Insisted)),
        };
        text.split_whitespace().map(tap).collect::<Option<_>>().map(Self)
    }

    /// The taps that have not been undone, each with its index.
    fn not_undone(&self) -> Vec<(usize, Tap)> {
        let mut not_undone = Vec::new();
        for (index, &tap) in self.0.iter().enumerate() {
            if tap == Tap::Undo {
                not_undone.pop();
            } else {
                not_undone.push((index, tap));
            }
        }
        not_undone
    }

    pub fn have_stones(&self) -> bool {
        self.not_undone().iter().any(|&(_, tap)| tap != Tap::Pass)
    }
}

impl fmt::Display for Taps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |tap: &Tap| match tap {
            Tap::Stone(point) => point.to_sgf(),
            Tap::Insisted(point) => format!("!{}", point.to_sgf()),
            Tap::Pass => "pass".into(),
            Tap::Undo => "undo".into(),
        };
        f.write_str(&self.0.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}

/// Why a tap was rejected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TapError {
    /// The rules forbid the stone. `number` is the move number.
    Illegal {
        number: usize,
        point: Point,
        kind: Illegal,
    },
    /// The sent taps conflict with the stored ones, or leave a gap after them.
    OutOfStep,
    TooLong {
        most: usize,
    },
}

pub struct Recording {
    pub taps: Taps,
    pub record: Record,
    pub rules: RuleSet,
    game: Game,
    /// The handicap stones that are still to be placed.
    pub stones_to_place: usize,
    /// Each forbidden stone that the user did not insist on, with the index of its tap.
    faults: Vec<(usize, TapError)>,
}

impl Recording {
    pub fn new(terms: Terms, taps: Taps) -> Self {
        let size = terms.conditions.size;
        let rules = terms.conditions.rules;
        let handicap = Some(terms.odds.handicap).filter(|&stones| stones >= 2);
        let record = Record { rules: Some(rules.preset), komi: Some(terms.odds.komi), handicap, ..Record::blank(size) };
        let not_undone = taps.not_undone();
        let stones_to_place = handicap.unwrap_or(0).into();
        let mut recording =
            Self { taps, record, rules, game: Game::new(size, rules), stones_to_place, faults: Vec::new() };
        let fixed = fixed_points(size, terms.odds.handicap).filter(|_| rules.placement() == Placement::Fixed);
        fixed.into_iter().flatten().for_each(|point| recording.play(0, Tap::Stone(point)));
        not_undone.into_iter().for_each(|(index, tap)| recording.play(index, tap));
        recording
    }

    fn play(&mut self, index: usize, tap: Tap) {
        let point = if let Tap::Stone(point) | Tap::Insisted(point) = tap { Some(point) } else { None };
        let fault = point.and_then(|point| Some((point, self.game.check(point).err()?)));
        if let (Some((point, kind)), Tap::Stone(_)) = (fault, tap) {
            self.faults.push((index, TapError::Illegal { number: self.record.actions.len() + 1, point, kind }));
        }
        let legal = point.filter(|_| fault.is_none());
        if self.stones_to_place == 0 {
            let colour = self.game.turn();
            self.record.actions.push(Action::Move(colour, point));
            // A forbidden stone is replayed as a pass, so this move cannot fail.
            let _ = self.game.play(colour, legal);
        } else if let Some(point) = legal {
            self.game.set_up(point, Some(Colour::Black));
            self.record.setup.push((point, Colour::Black));
            self.stones_to_place -= 1;
            self.game.give_turn(if self.stones_to_place == 0 { Colour::White } else { Colour::Black });
        }
    }

    /// Appends the taps in `sent`, which start at index `after`, up to the first that is rejected. A forbidden stone
    /// that a later tap undoes is accepted.
    pub fn receive(self, terms: Terms, after: usize, sent: &[Tap]) -> (Self, Option<TapError>) {
        let known = self.taps.0.len();
        if !self.taps.0.get(after..).is_some_and(|again| again.iter().zip(sent).all(|(known, sent)| known == sent)) {
            return (self, Some(TapError::OutOfStep));
        }
        if after + sent.len() > MAX_TAPS {
            return (self, Some(TapError::TooLong { most: MAX_TAPS }));
        }
        let mut taps = self.taps;
        taps.0.extend(sent.iter().skip(known - after));
        let whole = Self::new(terms, taps);
        match whole.faults.iter().find(|(index, _)| *index >= known) {
            Some(&(index, refusal)) => (Self::new(terms, Taps(whole.taps.0[..index].into())), Some(refusal)),
            None => (whole, None),
        }
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    pub fn turn(&self) -> Colour {
        self.game.turn()
    }

    /// Where the player to move may not play, and why.
    pub fn forbidden(&self) -> impl Iterator<Item = (Point, Illegal)> {
        let board = self.game.board();
        board.all().map(|at| board.point(at)).filter_map(|point| Some((point, self.game.check(point).err()?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::lines::play_in_short;
    use crate::rules::Preset;
    use crate::terms::Odds;

    fn send(preset: Preset, handicap: u8, known: &str, after: usize, sent: &str) -> (Recording, Option<TapError>) {
        let terms = Terms::new(preset.into(), Odds::usual(handicap, preset, None, None));
        Recording::new(terms, Taps::parse(known).unwrap()).receive(terms, after, &Taps::parse(sent).unwrap().0)
    }

    fn even(known: &str, after: usize, sent: &str) -> (String, Option<TapError>) {
        let (recording, refusal) = send(Preset::Japanese, 0, known, after, sent);
        (play_in_short(&recording.record), refusal)
    }

    #[test]
    fn taps_that_are_sent_again_count_once() {
        assert_eq!(even("aa bb", 1, "bb undo cc pass"), ("; Baa Wcc B".into(), None));
        assert_eq!(even("aa bb undo", 0, "aa"), ("; Baa".into(), None));
        assert_eq!(even("aa bb", 1, "cc dd"), ("; Baa Wbb".into(), Some(TapError::OutOfStep)));
        assert_eq!(even("aa", 2, "cc"), ("; Baa".into(), Some(TapError::OutOfStep)));
        assert_eq!(even("", 0, &"pass ".repeat(MAX_TAPS + 1)).1, Some(TapError::TooLong { most: MAX_TAPS }));
    }

    #[test]
    fn a_forbidden_stone_stops_the_queue_unless_it_is_undone_or_insisted_on() {
        let occupied = TapError::Illegal { number: 3, point: Point::new(0, 0), kind: Illegal::Occupied };
        assert_eq!(even("aa", 1, "bb aa cc"), ("; Baa Wbb".into(), Some(occupied)));
        assert_eq!(even("aa", 1, "aa undo cc"), ("; Baa Wcc".into(), None));
        assert_eq!(even("aa", 1, "!aa cc"), ("; Baa Waa Bcc".into(), None));
    }

    #[test]
    fn passes_and_stones_that_were_taken_back_are_no_stones() {
        let have_stones = |taps| Taps::parse(taps).unwrap().have_stones();
        assert_eq!(["", "pass aa undo", "aa bb undo"].map(have_stones), [false, false, true]);
    }

    #[test]
    fn a_ko_is_among_the_forbidden_points() {
        let (recording, _) = send(Preset::Japanese, 0, "", 0, "ba ca ab db bc cc ss bb cb");
        let empty: Vec<_> = recording.forbidden().filter(|&(_, kind)| kind != Illegal::Occupied).collect();
        assert_eq!(empty, [(Point::new(0, 0), Illegal::Suicide), (Point::new(1, 1), Illegal::Ko)]);
    }

    #[test]
    fn a_free_handicap_is_tapped_in_and_a_fixed_one_is_there_already() {
        let play = |preset| play_in_short(&send(preset, 2, "", 0, "aa bb cc").0.record);
        assert_eq!([Preset::Chinese, Preset::Japanese].map(play), ["aa bb; Wcc", "pd dp; Waa Bbb Wcc"]);
    }
}
