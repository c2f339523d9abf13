//! The sets of settings that a new event starts from.

use super::{Criterion, HandicapBasis, Settings, System};
use crate::rating::Rank;
use crate::text::keywords;

keywords! {
    Format, "format" {
        McMahon = "mcmahon",
        Swiss = "swiss",
        SwissHandicap = "swiss-handicap",
        RoundRobin = "round-robin",
        League = "league",
        Knockout = "knockout",
        DoubleElimination = "double-elimination",
        ChineseSwiss = "chinese-swiss",
        Categories = "categories",
        McMahonByWins = "mcmahon-by-wins",
    }
}

impl Format {
    /// Adjusts the default McMahon settings to this format.
    pub(super) fn adapt(self, settings: &mut Settings) {
        settings.switch_to(match self {
            Self::McMahon | Self::McMahonByWins => System::McMahon,
            Self::Swiss | Self::SwissHandicap | Self::ChineseSwiss | Self::Categories => System::Swiss,
            Self::RoundRobin | Self::League => System::RoundRobin,
            Self::Knockout => System::Knockout,
            Self::DoubleElimination => System::DoubleElimination,
        });
        if settings.system != System::McMahon {
            settings.handicap.basis = HandicapBasis::Never;
        }
        match self {
            Self::SwissHandicap => settings.give_full_handicap(),
            Self::League => settings.plan.league = true,
            Self::McMahonByWins => settings.criteria.insert(0, Criterion::Nbw),
            Self::ChineseSwiss => {
                settings.scoring.doubled = true;
                settings.pairing.keep_clubs_apart = true;
                settings.criteria = vec![Criterion::Nbw, Criterion::SosW, Criterion::Countback];
            }
            Self::Categories => {
                // Dan players, single-digit kyu, and the rest.
                settings.categories = vec![Rank::from_ordinal(0), Rank::from_ordinal(-9)];
                settings.criteria.insert(0, Criterion::Category);
            }
            _ => {}
        }
    }
}
