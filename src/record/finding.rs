//! The findings of a record's check, with the verdict and the message for each.

use super::opening::Opening;
use super::replay::IllegalMove;
use crate::rules::{Colour, Outcome, Point, Points, Size};
use crate::text::{Keyword, Message, keywords, msg};

keywords! {
    /// The verdict on a record. A check gives one of the first four, which run from best to worst.
    Verdict, "verdict" {
        Verified = "verified",
        Unconfirmed = "unconfirmed",
        Mismatch = "mismatch",
        Illegal = "illegal",
        /// A referee has looked and decided. No check gives this.
        Ruled = "ruled",
    }
}

impl Verdict {
    pub fn needs_a_look(self) -> bool {
        !matches!(self, Self::Verified | Self::Ruled)
    }
}

/// What a finding means for the question of who won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bearing {
    /// It is a note, or concerns only the margin.
    Harmless,
    /// The record may be sound, but does not show that the result names the right winner.
    Unproven,
    /// The record may be faulty or another game's, so nothing can be taken from it.
    Suspect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Illegal(IllegalMove),
    OwnHandicap {
        stated: u8,
        placed: usize,
    },
    Size {
        agreed: Size,
    },
    Stones {
        placed: usize,
        agreed: u8,
    },
    StonesOfBothColours,
    StonesOffFixedPoints,
    Komi {
        recorded: Points,
        agreed: Points,
    },
    ColoursSwapped,
    /// The record's own result is not the game's.
    OtherResult {
        recorded: Outcome<Colour>,
        has_same_winner: bool,
    },
    NotPlayed,
    /// The player said to have run out of time was not the one to move.
    TimeOfWinner(Colour),
    WinnerOutOfTime {
        winner: Colour,
        number: usize,
    },
    /// A clock shows more time than the time system can have left it.
    OtherTimeSystem {
        colour: Colour,
        number: usize,
    },
    TimeLeft {
        loser: Colour,
        minutes: u32,
    },
    NoMoves,
    OneStone,
    Edited,
    NotCounted,
    /// The board is too open to be counted.
    NotPlayedOut,
    /// Neither a count nor the record's own result says who won.
    WinnerNotShown,
    CountAgrees(Outcome<Colour>),
    /// The count differs from the result by more than the unsettled parts of the board can explain.
    CountContradicts {
        counted: Outcome<Colour>,
        is_winner_sure: bool,
    },
    /// The count differs by less than that, and leaves the winner in question.
    CountDiffers(Outcome<Colour>),
    /// The count is sure of the same winner, by another margin.
    MarginDiffers(Outcome<Colour>),
    /// The same, by only a point or two, in a record that stops early.
    MarginIsNear(Outcome<Colour>),
    /// The count agrees, but one unwritten move would change the winner.
    TooClose,
    /// The count has the same winner, by less than the open parts of the board are worth.
    LeftOpen,
    Unfinished,
    InDoubt(Vec<Point>),
    UnknownName(Colour),
    NoResult,
    NoColours,
    NoCycle,
    Repetition(usize),
    Opening(Opening),
    /// The record has no komi, so the count used its rules' usual one.
    KomiAssumed(Points),
    /// The count would agree with the result under this other komi.
    KomiThatFits(Points),
}

impl Finding {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Illegal(_) => Verdict::Illegal,
            Self::OwnHandicap { .. }
            | Self::Size { .. }
            | Self::Stones { .. }
            | Self::StonesOfBothColours
            | Self::Komi { .. }
            | Self::ColoursSwapped
            | Self::OtherResult { .. }
            | Self::NotPlayed
            | Self::CountContradicts { .. }
            | Self::TimeOfWinner(_) => Verdict::Mismatch,
            Self::StonesOffFixedPoints
            | Self::WinnerOutOfTime { .. }
            | Self::OtherTimeSystem { .. }
            | Self::TimeLeft { .. }
            | Self::NoMoves
            | Self::Edited
            | Self::OneStone
            | Self::NotCounted
            | Self::NotPlayedOut
            | Self::WinnerNotShown
            | Self::LeftOpen
            | Self::CountDiffers(_)
            | Self::MarginDiffers(_)
            | Self::MarginIsNear(_)
            | Self::TooClose
            | Self::Unfinished
            | Self::InDoubt(_)
            | Self::NoResult
            | Self::NoColours
            | Self::NoCycle => Verdict::Unconfirmed,
            Self::Repetition(_)
            | Self::CountAgrees(_)
            | Self::UnknownName(_)
            | Self::Opening(_)
            | Self::KomiAssumed(_)
            | Self::KomiThatFits(_) => Verdict::Verified,
        }
    }

    pub fn bearing(&self) -> Bearing {
        match self {
            Self::Illegal(_)
            | Self::OwnHandicap { .. }
            | Self::Size { .. }
            | Self::Stones { .. }
            | Self::StonesOfBothColours
            | Self::Komi { .. }
            | Self::ColoursSwapped
            | Self::OtherResult { has_same_winner: false, .. }
            | Self::NotPlayed
            | Self::Edited => Bearing::Suspect,
            Self::TimeOfWinner(_)
            | Self::WinnerOutOfTime { .. }
            | Self::OtherTimeSystem { .. }
            | Self::TimeLeft { .. }
            | Self::NoMoves
            | Self::OneStone
            | Self::NotCounted
            | Self::NotPlayedOut
            | Self::WinnerNotShown
            | Self::CountContradicts { is_winner_sure: false, .. }
            | Self::CountDiffers(_)
            | Self::TooClose
            | Self::LeftOpen
            | Self::NoResult
            | Self::NoColours
            | Self::NoCycle => Bearing::Unproven,
            Self::StonesOffFixedPoints
            | Self::OtherResult { has_same_winner: true, .. }
            | Self::CountAgrees(_)
            | Self::CountContradicts { is_winner_sure: true, .. }
            | Self::MarginDiffers(_)
            | Self::MarginIsNear(_)
            | Self::UnknownName(_)
            | Self::Repetition(_)
            | Self::Opening(_)
            | Self::KomiAssumed(_)
            | Self::KomiThatFits(_) => Bearing::Harmless,
            // These only explain the count. If they put the winner in question, another finding says so.
            Self::Unfinished | Self::InDoubt(_) => Bearing::Harmless,
        }
    }

    /// The message for this finding. `size` is the size of the record's board.
    pub fn describe(&self, size: Size) -> Message {
        match *self {
            Self::Illegal(IllegalMove { number, colour, point, kind, penalty }) => msg!(
                "finding-illegal",
                number = number,
                colour = colour.label(),
                point = point.map_or(msg!("finding-pass"), |point| msg!("finding-point", point = point.name(size))),
                kind = kind.label(),
                penalty = penalty.key(),
            ),
            Self::OwnHandicap { stated, placed } => msg!("finding-own-handicap", stated = stated, placed = placed),
            Self::Size { agreed } => msg!("finding-size", recorded = size.to_string(), agreed = agreed.to_string()),
            Self::Stones { placed, agreed } => msg!("finding-stones", placed = placed, agreed = agreed),
            Self::StonesOfBothColours => msg!("finding-stones-of-both-colours"),
            Self::StonesOffFixedPoints => msg!("finding-stones-off-fixed-points"),
            Self::Komi { recorded, agreed } => {
                msg!("finding-komi", recorded = recorded.to_string(), agreed = agreed.to_string())
            }
            Self::ColoursSwapped => msg!("finding-colours-swapped"),
            Self::OtherResult { recorded, .. } => msg!("finding-other-result", recorded = recorded.to_string()),
            Self::NotPlayed => msg!("finding-not-played"),
            Self::TimeOfWinner(winner) => {
                msg!("finding-time-of-winner", winner = winner.label(), loser = (!winner).label())
            }
            Self::WinnerOutOfTime { winner, number } => {
                msg!("finding-winner-out-of-time", winner = winner.label(), number = number)
            }
            Self::OtherTimeSystem { colour, number } => {
                msg!("finding-other-time-system", colour = colour.label(), number = number)
            }
            Self::TimeLeft { loser, minutes } => msg!("finding-time-left", loser = loser.label(), minutes = minutes),
            Self::NoMoves => msg!("finding-no-moves"),
            Self::OneStone => msg!("finding-one-stone"),
            Self::NotPlayedOut => msg!("finding-not-played-out"),
            Self::WinnerNotShown => msg!("finding-winner-not-shown"),
            Self::LeftOpen => msg!("finding-left-open"),
            Self::Edited => msg!("finding-edited"),
            Self::NotCounted => msg!("finding-not-counted"),
            Self::CountAgrees(counted) => msg!("finding-count-agrees", counted = counted.to_string()),
            Self::CountContradicts { counted, .. } => msg!("finding-count-contradicts", counted = counted.to_string()),
            Self::CountDiffers(counted) => msg!("finding-count-differs", counted = counted.to_string()),
            Self::MarginDiffers(counted) => msg!("finding-margin-differs", counted = counted.to_string()),
            Self::MarginIsNear(counted) => msg!("finding-margin-is-near", counted = counted.to_string()),
            Self::TooClose => msg!("finding-too-close"),
            Self::Unfinished => msg!("finding-unfinished"),
            Self::InDoubt(ref points) => msg!(
                "finding-in-doubt",
                points = points.iter().map(|point| point.name(size)).collect::<Vec<_>>().join(", ")
            ),
            Self::UnknownName(colour) => msg!("finding-unknown-name", colour = colour.label()),
            Self::NoResult => msg!("finding-no-result"),
            Self::NoColours => msg!("finding-no-colours"),
            Self::NoCycle => msg!("finding-no-cycle"),
            Self::Opening(Opening::MovesAsStones) => msg!("finding-moves-as-stones"),
            Self::Opening(Opening::StoneAsMove) => msg!("finding-stone-as-move"),
            Self::KomiAssumed(komi) => msg!("finding-komi-assumed", komi = komi.to_string()),
            Self::KomiThatFits(Points::ZERO) => msg!("finding-no-komi-fits"),
            Self::KomiThatFits(komi) => msg!("finding-komi-fits", komi = komi.to_string()),
            Self::Repetition(number) => msg!("finding-repetition", number = number),
        }
    }
}
