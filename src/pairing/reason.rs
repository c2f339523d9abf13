//! Why a game was paired. It is stored with the game, since later corrections must not rewrite it.

use serde::{Deserialize, Serialize};

use crate::rules::Side;
use crate::text::{Keyword, Message, keywords, msg};
use crate::tournament::{MatchupName, Seeding};

keywords! {
    /// What kept the higher player from the opponent that seeding wanted.
    Detour, "detour" {
        None = "none",
        Met = "met",
        Wish = "wish",
        Near = "near",
        Colours = "colours",
        Others = "others",
    }
}

keywords! {
    /// Why someone had to leave their score group.
    Cause, "cause" {
        Alone = "alone",
        Odd = "odd",
        MetAll = "met-all",
        Later = "later",
        Others = "others",
    }
}

keywords! {
    /// Why this player, and no other from the group, was drawn down.
    Choice, "choice" {
        Only = "only",
        OthersDrawn = "others-drawn",
        Repays = "repays",
        Fits = "fits",
    }
}

/// The reason for a pairing. Each array of two is indexed by `Side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PairingReason {
    Group { score: i32, size: usize, places: [usize; 2], seeding: Seeding, detour: Detour },
    Drawn { scores: [i32; 2], cause: Cause, choice: Choice },
    Categories,
    Rematch,
    Pinned,
    ByHand,
    Leftovers,
    Schedule { numbers: [usize; 2] },
    Bracket { title: MatchupName, game: usize, best_of: u16 },
}

impl PairingReason {
    /// The same reason for the game with its sides swapped.
    pub(super) fn reversed(mut self) -> Self {
        match &mut self {
            Self::Group { places: two, .. } | Self::Schedule { numbers: two } => two.reverse(),
            Self::Drawn { scores, .. } => scores.reverse(),
            _ => {}
        }
        self
    }

    pub fn describe(self, name: impl Fn(Side) -> String) -> Message {
        let upper = |is_first: bool| if is_first { Side::First } else { Side::Second };
        match self {
            Self::Group { score, size: 2, .. } => msg!("why-only-two", score = score),
            Self::Group { score, size, places: [a, b], seeding, detour } => {
                let detour = detour.label().with("name", name(upper(a < b)));
                msg!(
                    "why-group",
                    score = score,
                    size = size,
                    high = a.min(b),
                    low = a.max(b),
                    seeding = seeding.key(),
                    detour = detour
                )
            }
            Self::Drawn { scores: [a, b], cause, choice } => {
                let name = name(upper(a > b));
                let cause = cause.label().with("score", a.max(b));
                msg!("why-drawn", name = name, from = a.max(b), to = a.min(b), cause = cause, choice = choice.label())
            }
            Self::Categories => msg!("why-categories"),
            Self::Rematch => msg!("why-rematch"),
            Self::Pinned => msg!("why-pinned"),
            Self::Leftovers => msg!("why-leftovers"),
            Self::ByHand => msg!("why-by-hand"),
            Self::Schedule { numbers: [a, b] } => msg!("why-schedule", first = a, second = b),
            Self::Bracket { title, game: 1, best_of: 1 } => title.describe(),
            Self::Bracket { title, game, best_of } if game > usize::from(best_of) => {
                msg!("why-replay", title = title.describe())
            }
            Self::Bracket { title, game, best_of } => {
                msg!("why-series", title = title.describe(), game = game, best_of = best_of)
            }
        }
    }
}
