//! The terms of one game, and the results that they allow.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Penalties, TimeSystem};
use crate::rules::{
    Amount, Colour, Count, CountError, Counting, MAX_HANDICAP, Outcome, Placement, Points, Preset, Reason, RuleSet,
    Size, Unit, fixed_points,
};
use crate::text::{Keyword, Message, excerpt, half_width, msg, number};

/// The terms that all games of a competition share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conditions {
    pub size: Size,
    pub rules: RuleSet,
    pub time: TimeSystem,
}

impl Conditions {
    pub fn is_valid(&self) -> bool {
        self.time.is_valid() && self.rules.losing_foul.is_none_or(|fouls| (1..=9).contains(&fouls))
    }
}

impl From<Preset> for Conditions {
    fn from(preset: Preset) -> Self {
        Self { size: Size::FULL, rules: preset.into(), time: TimeSystem::default() }
    }
}

/// The handicap and komi of a game, which make up for a gap in strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    /// 0 is an even game, 1 is give-first, and from 2 up stones are placed.
    pub handicap: u8,
    /// Points for White. A negative komi goes to Black.
    pub komi: Points,
}

impl Odds {
    const KOMI: RangeInclusive<Points> = Points::whole(-400)..=Points::whole(400);

    /// The odds for a handicap. The komi is `even` in an even game and `otherwise` in any other, and defaults to the
    /// preset's.
    pub fn usual(handicap: u8, preset: Preset, even: Option<Points>, otherwise: Option<Points>) -> Self {
        let komi = if handicap == 0 {
            even.unwrap_or(preset.even_komi())
        } else {
            otherwise.unwrap_or(preset.handicap_komi())
        };
        Self { handicap, komi }
    }

    /// Odds with reverse komi, clamped to the largest that is allowed.
    pub fn with_points_for_black(handicap: u8, points: i32) -> Self {
        Self { handicap, komi: Points::whole(-points).max(*Self::KOMI.start()) }
    }

    pub fn parse_komi(text: &str) -> Result<Points, Message> {
        let komi = Amount::parse(text).map(|amount| amount.in_points(Unit::Points));
        komi.filter(|komi| komi.is_in_halves() && Self::KOMI.contains(komi))
            .ok_or_else(|| msg!("error-komi", text = excerpt(text)))
    }

    /// Reads a handicap such as `3`, `H3`, `3 stones`, `让二子`, `让先` or `even`.
    pub fn parse_handicap(text: &str) -> Result<u8, Message> {
        const EVEN: [&str; 8] = ["even", "none", "nigiri", "分先", "互先", "猜先", "猜子", "호선"];
        const GIVE_FIRST: [&str; 8] = ["give-first", "no komi", "sen", "让先", "讓先", "先", "定先", "정선"];
        let plain = half_width(text).trim().to_lowercase();
        let figure = plain.trim_start_matches(['h', '让', '讓', '受']).trim_end_matches("stones");
        let stones = match Amount::parse(figure.trim_end_matches("stone").trim_end_matches('점')) {
            _ if EVEN.contains(&plain.as_str()) => Some(0),
            _ if GIVE_FIRST.contains(&plain.as_str()) => Some(1),
            Some(Amount { figure, unit: None | Some(Unit::Zi) }) if figure.is_whole() => figure.floor().try_into().ok(),
            _ => None,
        };
        stones.filter(|&stones| stones <= MAX_HANDICAP).map_or_else(|| number(text, 0..=MAX_HANDICAP), Ok)
    }

    pub fn is_valid(&self) -> bool {
        self.handicap <= MAX_HANDICAP && Self::KOMI.contains(&self.komi) && self.komi.is_in_halves()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub conditions: Conditions,
    pub odds: Odds,
    pub penalties: Penalties,
}

/// Whether a count could have given a margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    Possible,
    /// Such as B+3 with a komi of 6.5.
    RuledOutByKomi,
    MoreThanTheBoard,
}

impl Terms {
    pub fn new(conditions: Conditions, odds: Odds) -> Self {
        Self { conditions, odds, penalties: Penalties::default() }
    }

    /// The result of a referee's raw count.
    pub fn count(&self, count: Count) -> Result<Outcome<Colour>, CountError> {
        let Conditions { size, rules, .. } = self.conditions;
        let lead = count.lead(size, &rules, self.odds.handicap)? - self.odds.komi - self.penalties.net();
        Ok(match lead {
            Points::ZERO => self.level(),
            lead if lead > Points::ZERO => Outcome::Win(Colour::Black, Reason::Count(lead)),
            lead => Outcome::Win(Colour::White, Reason::Count(-lead)),
        })
    }

    /// The result of a tied count: a draw, or a win by half a point if the rules give ties to one colour.
    pub fn level(&self) -> Outcome<Colour> {
        let winner = self.conditions.rules.tie_winner(self.odds.handicap);
        winner.map_or(Outcome::Draw, |winner| Outcome::Win(winner, Reason::Count(Points::HALF)))
    }

    /// Checks whether a count could give this margin. `winner` is `None` if nobody noted the colours.
    pub fn check_margin(&self, winner: Option<Colour>, margin: Points) -> Margin {
        let Some(winner) = winner else {
            let as_black = self.check_margin(Some(Colour::Black), margin);
            return if as_black == Margin::Possible {
                as_black
            } else {
                self.check_margin(Some(Colour::White), margin)
            };
        };
        let Conditions { size, rules, .. } = self.conditions;
        let lead = if winner == Colour::Black { margin } else { -margin } + self.odds.komi + self.penalties.net();
        let board = Points::whole(size.area().into());
        let (on_the_board, most) = match rules.counting() {
            // A point can count twice: as territory, and for the prisoner that stood on it.
            Counting::Territory => (lead, board * 2),
            Counting::Area | Counting::Zi => (lead + rules.compensation_for(self.odds.handicap), board),
        };
        let won_the_tie = self.odds.komi.is_whole() && self.level() == Outcome::Win(winner, Reason::Count(margin));
        if on_the_board.abs() > most {
            Margin::MoreThanTheBoard
        } else if on_the_board.is_whole() || won_the_tie {
            Margin::Possible
        } else {
            Margin::RuledOutByKomi
        }
    }

    /// Formats a komi or a margin in the rule set's unit, points or zi.
    pub fn amount(&self, amount: Points) -> Message {
        match self.conditions.rules.counting() {
            Counting::Zi => msg!("amount-zi", amount = amount.in_zi()),
            _ if amount == Points::ONE => msg!("amount-one-point"),
            _ => msg!("amount-points", amount = amount.to_string()),
        }
    }

    /// Such as `Q16, D4`, if the rules fix where the handicap stones go.
    pub fn fixed_points_in_words(&self) -> Option<String> {
        let Conditions { size, rules, .. } = self.conditions;
        let points = fixed_points(size, self.odds.handicap).filter(|_| rules.placement() == Placement::Fixed)?;
        Some(points.iter().map(|point| point.name(size)).collect::<Vec<_>>().join(", "))
    }

    pub fn penalties_in_words(&self) -> Vec<Message> {
        let owed = Colour::BOTH.map(|colour| (colour, self.penalties.of(colour)));
        let words = |(colour, points): (Colour, Points)| {
            msg!("sum-penalty", colour = colour.label(), amount = self.amount(points))
        };
        owed.into_iter().filter(|&(_, points)| points > Points::ZERO).map(words).collect()
    }

    /// Describes the odds, as in "Even, komi 6.5", "Give-first, no komi" or "3 stones, komi 0.5".
    pub fn describe(&self) -> Message {
        let Odds { handicap, komi } = self.odds;
        let komi = match komi {
            Points::ZERO => msg!("komi-none"),
            _ if komi < Points::ZERO => msg!("komi-reverse", komi = (-komi).to_string()),
            _ if self.conditions.rules.counting() == Counting::Zi => {
                msg!("komi-in-zi", komi = komi.to_string(), zi = komi.in_zi())
            }
            _ => msg!("komi-plain", komi = komi.to_string()),
        };
        msg!("terms", handicap = handicap, komi = komi)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terms(preset: Preset, handicap: u8, komi: &str) -> Terms {
        Terms::new(preset.into(), Odds { handicap, komi: Points::parse(komi).unwrap() })
    }

    fn area(black: &str, white: &str) -> Count {
        Count::Area { black: Points::parse(black), white: Points::parse(white) }
    }

    #[test]
    fn a_count_of_area_gives_winner_and_margin() {
        use Preset::*;
        for (preset, handicap, komi, black, white, result) in [
            (ChineseClassic, 0, "5.5", "184", "", "B+1.5"),
            (ChineseClassic, 0, "5.5", "", "178", "W+0.5"),
            (Chinese, 0, "7.5", "185", "", "B+1.5"),
            (Chinese, 0, "7.5", "184", "", "W+0.5"),
            (Chinese, 1, "0", "180½", "180½", "Draw"),
            (Chinese, 1, "0", "181", "", "B+1"),
            (Chinese, 2, "0", "181½", "", "Draw"),
            (Chinese, 4, "0", "183", "", "B+1"),
            (Chinese, 4, "0", "182", "", "W+1"),
            (Ing, 0, "8", "185", "176", "B+1"),
            (Ing, 0, "8", "184", "177", "W+1"),
            (Ing, 0, "8", "184½", "", "B+0.5"),
            (Ing, 3, "0", "180½", "", "W+0.5"),
            (Aga, 4, "0.5", "182", "", "W+0.5"),
            (NewZealand, 0, "7", "184", "", "Draw"),
        ] {
            let terms = terms(preset, handicap, komi);
            let outcome = terms.count(area(black, white)).unwrap();
            assert_eq!(outcome.to_string(), result, "{preset:?} {black} {white}");
            if let Outcome::Win(winner, Reason::Count(margin)) = outcome {
                assert_eq!(terms.check_margin(Some(winner), margin), Margin::Possible);
            }
        }
    }

    #[test]
    fn prisoners_count_with_territory() {
        let count = Count::Territory { territory: [50, 44], prisoners: [3, 3] };
        assert_eq!(terms(Preset::Japanese, 0, "6.5").count(count).unwrap().to_string(), "W+0.5");
        assert_eq!(terms(Preset::Japanese, 0, "6").count(count), Ok(Outcome::Draw));
    }

    #[test]
    fn a_count_that_the_board_cannot_hold_is_refused() {
        let chinese = terms(Preset::Chinese, 0, "7.5");
        assert_eq!(chinese.count(area("362", "")), Err(CountError::MoreThanTheBoard));
        assert_eq!(chinese.count(area("184", "178")), Err(CountError::WrongTotal(Points::whole(362))));
        assert_eq!(chinese.count(area("184¼", "")), Err(CountError::NotInHalves));
        let count = Count::Territory { territory: [200, 200], prisoners: [0, 0] };
        assert_eq!(terms(Preset::Japanese, 0, "6.5").count(count), Err(CountError::MoreThanTheBoard));
    }

    #[test]
    fn a_margin_must_fit_the_komi_and_the_board() {
        let japanese = terms(Preset::Japanese, 0, "6.5");
        assert_eq!(japanese.check_margin(Some(Colour::Black), Points::whole(3)), Margin::RuledOutByKomi);
        assert_eq!(japanese.check_margin(None, Points::from_halves(7)), Margin::Possible);
        assert_eq!(japanese.check_margin(None, Points::from_halves(1601)), Margin::MoreThanTheBoard);
    }

    #[test]
    fn terms_are_said_in_words() {
        assert_eq!(terms(Preset::Chinese, 0, "7.5").describe().to_string(), "Even, komi 7.5 (3¾ zi)");
        assert_eq!(terms(Preset::Chinese, 1, "0").describe().to_string(), "Give-first, no komi");
        assert_eq!(terms(Preset::Japanese, 9, "-30").describe().to_string(), "9 stones, Black gets 30 points");
    }

    #[test]
    fn each_extra_ing_period_costs_two_points_and_penalties_offset() {
        let with = |fouls, periods| {
            let terms = Terms { penalties: Penalties { fouls, periods }, ..terms(Preset::Ing, 0, "8") };
            terms.count(area("185", "")).unwrap().to_string()
        };
        assert_eq!([1, 2, 3].map(|periods| with([0, 0], [periods, 0])), ["W+1", "W+3", "W+5"]);
        assert_eq!([with([0, 0], [2, 2]), with([0, 4], [1, 0])], ["B+1", "B+3"]);
    }
}
