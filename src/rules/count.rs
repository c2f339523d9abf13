//! Turns a referee's raw count at the board into Black's lead.

use serde::{Deserialize, Serialize};

use super::{Points, RuleSet, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Count {
    /// Living stones and enclosed points, with shared points split. Giving one colour's area is enough.
    Area { black: Option<Points>, white: Option<Points> },
    /// The empty points enclosed and the stones captured, each as `[black, white]`.
    Territory { territory: [u16; 2], prisoners: [u16; 2] },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountError {
    Empty,
    /// An area is not a multiple of half a point.
    NotInHalves,
    MoreThanTheBoard,
    /// Both areas were given, and they do not add up to the board's area.
    WrongTotal(Points),
}

impl Count {
    /// Black's points less White's, before komi.
    pub fn lead(self, size: Size, rules: &RuleSet, handicap: u8) -> Result<Points, CountError> {
        let board = Points::whole(size.area().into());
        match self {
            Self::Area { black, white } => {
                let black_area = black.or(white.map(|white| board - white)).ok_or(CountError::Empty)?;
                if !(Points::ZERO..=board).contains(&black_area) {
                    return Err(CountError::MoreThanTheBoard);
                }
                if !black_area.is_in_halves() {
                    return Err(CountError::NotInHalves);
                }
                match white.map(|white| black_area + white) {
                    Some(total) if total != board => Err(CountError::WrongTotal(total)),
                    _ => Ok(black_area * 2 - board - rules.compensation_for(handicap)),
                }
            }
            Self::Territory { territory, prisoners } => {
                let points = |counts: [u16; 2]| counts.map(|count| Points::whole(count.into()));
                let [black, white] = points(territory);
                let [by_black, by_white] = points(prisoners);
                // Territory needs at least one stone to enclose it.
                if black + white >= board || (by_black - by_white).abs() > board {
                    return Err(CountError::MoreThanTheBoard);
                }
                Ok(black + by_black - white - by_white)
            }
        }
    }
}
