//! Rule sets: the presets, and what an event may change in them.

use serde::{Deserialize, Serialize};

use super::{Colour, Illegal, Points};
use crate::text::keywords;

keywords! {
    Preset, "rules" {
        Japanese = "japanese",
        Korean = "korean",
        Chinese = "chinese",
        ChineseClassic = "chinese-classic",
        Aga = "aga",
        Ing = "ing",
        NewZealand = "nz",
    }
}

keywords! {
    Counting, "counting" {
        Territory = "territory",
        Area = "area",
        /// Area, with margins said in zi.
        Zi = "zi",
    }
}

keywords! {
    Repetition, "repetition" {
        SimpleKo = "simple-ko",
        Positional = "positional",
        Situational = "situational",
    }
}

keywords! {
    /// Whether the suicide of two or more stones is legal. The suicide of one stone never is.
    Suicide, "suicide" {
        Forbidden = "forbidden",
        Allowed = "allowed",
    }
}

keywords! {
    /// White's points for N handicap stones.
    Compensation, "compensation" {
        Nothing = "nothing",
        EachStone = "each-stone",
        AllButOne = "all-but-one",
    }
}

keywords! {
    /// How handicap stones are placed.
    Placement, "placement" {
        Fixed = "fixed",
        Free = "free",
    }
}

keywords! {
    Penalty, "penalty" {
        Loss = "loss",
        /// The stone is removed and the turn is lost.
        Foul = "foul",
    }
}

/// A preset with optional overrides. A field that is `None` follows the preset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleSet {
    pub preset: Preset,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counting: Option<Counting>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repetition: Option<Repetition>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suicide: Option<Suicide>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compensation: Option<Compensation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placement: Option<Placement>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ko_penalty: Option<Penalty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forbidden_penalty: Option<Penalty>,
    /// The number of fouls at which a player loses the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub losing_foul: Option<u8>,
}

impl From<Preset> for RuleSet {
    fn from(preset: Preset) -> Self {
        Self {
            preset,
            counting: None,
            repetition: None,
            suicide: None,
            compensation: None,
            placement: None,
            ko_penalty: None,
            forbidden_penalty: None,
            losing_foul: None,
        }
    }
}

impl Preset {
    /// The likeliest rules of an event or a record that states only its komi.
    pub fn for_komi(komi: Points) -> Self {
        let by_komi = [Self::Chinese, Self::Ing, Self::NewZealand];
        by_komi.into_iter().find(|preset| preset.even_komi() == komi).unwrap_or(Self::Japanese)
    }

    pub fn even_komi(self) -> Points {
        Points::from_halves(match self {
            Self::Japanese | Self::Korean => 13,
            Self::Chinese | Self::Aga => 15,
            Self::ChineseClassic => 11,
            Self::Ing => 16,
            Self::NewZealand => 14,
        })
    }

    /// What "no komi" means in a give-first or handicap game.
    pub fn handicap_komi(self) -> Points {
        match self {
            Self::Japanese | Self::Korean | Self::Aga => Points::HALF,
            Self::Chinese | Self::ChineseClassic | Self::Ing | Self::NewZealand => Points::ZERO,
        }
    }
}

impl RuleSet {
    pub fn counting(&self) -> Counting {
        self.counting.unwrap_or(match self.preset {
            Preset::Japanese | Preset::Korean => Counting::Territory,
            Preset::Chinese | Preset::ChineseClassic => Counting::Zi,
            Preset::Aga | Preset::Ing | Preset::NewZealand => Counting::Area,
        })
    }

    /// Whether a count by territory is accepted. Under AGA rules, pass stones make it equal to a count by area.
    pub fn counts_territory(&self) -> bool {
        self.counting() == Counting::Territory || self.preset == Preset::Aga
    }

    pub fn bent_four_is_dead(&self) -> bool {
        matches!(self.preset, Preset::Japanese | Preset::Korean)
    }

    pub fn repetition(&self) -> Repetition {
        self.repetition.unwrap_or(match self.preset {
            Preset::Ing => Repetition::Positional,
            Preset::Aga | Preset::NewZealand => Repetition::Situational,
            _ => Repetition::SimpleKo,
        })
    }

    pub fn suicide(&self) -> Suicide {
        self.suicide.unwrap_or(match self.preset {
            Preset::Ing | Preset::NewZealand => Suicide::Allowed,
            _ => Suicide::Forbidden,
        })
    }

    pub fn placement(&self) -> Placement {
        self.placement.unwrap_or(match self.preset {
            Preset::Japanese | Preset::Korean | Preset::Aga => Placement::Fixed,
            _ => Placement::Free,
        })
    }

    /// The points that White gets for the handicap in a count by area. Give-first places no stone, so gives none.
    pub fn compensation_for(&self, handicap: u8) -> Points {
        let rule = self.compensation.unwrap_or(match self.preset {
            Preset::Chinese | Preset::ChineseClassic => Compensation::EachStone,
            Preset::Aga => Compensation::AllButOne,
            _ => Compensation::Nothing,
        });
        Points::whole(match (rule, i32::from(handicap)) {
            (Compensation::Nothing, _) | (_, 0 | 1) => 0,
            (Compensation::EachStone, stones) => stones,
            (Compensation::AllButOne, stones) => stones - 1,
        })
    }

    /// The colour that wins a tied count, or `None` if a tie is a draw.
    pub fn tie_winner(&self, handicap: u8) -> Option<Colour> {
        (self.preset == Preset::Ing).then_some(if handicap == 0 { Colour::Black } else { Colour::White })
    }

    pub fn penalty(&self, illegal: Illegal) -> Penalty {
        let chosen = match illegal {
            Illegal::Ko | Illegal::Superko => self.ko_penalty,
            _ => self.forbidden_penalty,
        };
        chosen.unwrap_or(match self.preset {
            Preset::Japanese | Preset::Korean | Preset::Ing => Penalty::Loss,
            _ => Penalty::Foul,
        })
    }
}
