//! A game record, independent of its file format.

use super::clock::ClockReading;
use super::opening::Opening;
use crate::rules::{Colour, Outcome, Point, Points, Preset, Size, fixed_points};
use crate::terms::TimeSystem;

/// The most moves and set-up stones that one record may have.
pub const MAX_ACTIONS: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub black: Option<String>,
    pub white: Option<String>,
    pub size: Size,
    pub rules: Option<Preset>,
    pub komi: Option<Points>,
    /// The handicap that the record states, if it does.
    pub handicap: Option<u8>,
    pub result: Option<Outcome<Colour>>,
    /// Stones on the board before the first move.
    pub setup: Vec<(Point, Colour)>,
    /// The colour that moves first, if the record states it.
    pub first_to_move: Option<Colour>,
    pub time: Option<TimeSystem>,
    /// The clock readings, as `[black, white]`.
    pub clocks: [Vec<ClockReading>; 2],
    /// The moves and edits of the main line.
    pub actions: Vec<Action>,
    pub opening: Option<Opening>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A stone, or a pass.
    Move(Colour, Option<Point>),
    /// A stone added or removed by an editor after play began.
    Edit(Point, Option<Colour>),
}

impl Record {
    /// An empty board, with nothing known of the game.
    pub(super) fn blank(size: Size) -> Self {
        Self {
            black: None,
            white: None,
            size,
            rules: None,
            komi: None,
            handicap: None,
            result: None,
            setup: Vec::new(),
            first_to_move: None,
            time: None,
            clocks: Default::default(),
            actions: Vec::new(),
            opening: None,
        }
    }

    /// Sets up the handicap on its fixed points. Leaves the board empty if there are no fixed points for it.
    pub(super) fn place_handicap(&mut self, stones: u8) {
        self.setup =
            fixed_points(self.size, stones).into_iter().flatten().map(|point| (point, Colour::Black)).collect();
    }

    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Colour, Option<Point>)> {
        self.actions.iter().filter_map(|action| match *action {
            Action::Move(colour, point) => Some((colour, point)),
            Action::Edit(..) => None,
        })
    }

    pub(super) fn ends_in_passes(&self) -> bool {
        self.moves().rev().take_while(|(_, point)| point.is_none()).count() >= 2
    }

    pub(super) fn stones_set_up(&self, colour: Colour) -> usize {
        self.setup.iter().filter(|(_, stone)| *stone == colour).count()
    }

    /// The number of handicap stones on the board. A set-up with stones of both colours is not a handicap.
    pub fn handicap_stones(&self) -> usize {
        let stones = self.stones_set_up(Colour::Black);
        if stones >= 2 && self.stones_set_up(Colour::White) == 0 { stones } else { 0 }
    }

    /// The stated rules, or else the likeliest for the komi.
    pub fn likely_rules(&self) -> Preset {
        self.rules.or(self.komi.map(Preset::for_komi)).unwrap_or(Preset::Japanese)
    }
}
