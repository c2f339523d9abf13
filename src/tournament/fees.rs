//! What players owe. No money passes through Teai: the desk only ticks who has paid.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{EntryRules, Player};
use crate::text::{FileError, Message, excerpt, fold, half_width, msg, one_line};

/// An amount in hundredths of the event's currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Money(pub u64);

impl Money {
    pub const MOST: Self = Self(100_000_000_000);

    /// Reads `80`, `12.50` or `12,5`.
    fn parse(text: &str) -> Option<Self> {
        let (whole, part) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let is_plain =
            !whole.is_empty() && part.len() <= 2 && whole.chars().chain(part.chars()).all(|c| c.is_ascii_digit());
        format!("{whole}{part:0<2}").parse().ok().filter(|&cents| is_plain && cents <= Self::MOST.0).map(Self)
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0 / 100, self.0 % 100) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, part) => write!(f, "{whole}.{part:02}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FeeClass {
    pub name: String,
    pub amount: Money,
}

impl fmt::Display for FeeClass {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.amount)
    }
}

impl FeeClass {
    pub const MOST: usize = 20;

    /// Reads lines such as `Member: 80`.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, Message> {
        let mut classes = Vec::<Self>::new();
        for (at, line) in (1..).zip(text.lines().map(one_line)).filter(|(_, line)| !line.is_empty()) {
            let class = line.rsplit_once([':', '：']).and_then(|(name, amount)| {
                let name =
                    Some(one_line(name)).filter(|name| (1..=Player::TEXT_LENGTH).contains(&name.chars().count()))?;
                Some(Self { name, amount: Money::parse(half_width(amount).trim().trim_end_matches('元'))? })
            });
            let cause = match class {
                None => msg!("error-fee-class", text = excerpt(&line)),
                Some(class) if classes.iter().any(|own| fold(&own.name) == fold(&class.name)) => {
                    msg!("error-fee-class-twice", name = class.name)
                }
                Some(_) if classes.len() == Self::MOST => msg!("error-too-many-rows", most = Self::MOST),
                Some(class) => {
                    classes.push(class);
                    continue;
                }
            };
            return Err(FileError::at(at, cause).message());
        }
        Ok(classes)
    }
}

/// The fees of one club's players.
#[derive(Default)]
pub struct FeeTotal {
    pub club: String,
    pub players: usize,
    pub players_paid: usize,
    pub due: Money,
    pub paid: Money,
}

impl FeeTotal {
    pub fn owed(&self) -> Money {
        Money(self.due.0 - self.paid.0)
    }

    fn add(&mut self, Money(amount): Money, has_paid: bool) {
        self.players += 1;
        self.players_paid += usize::from(has_paid);
        self.due.0 += amount;
        self.paid.0 += if has_paid { amount } else { 0 };
    }
}

impl EntryRules {
    pub fn has_fee(&self) -> bool {
        !self.fee.is_empty() || !self.fee_classes.is_empty()
    }

    /// `None` if the event has no classes, or none of the name that the player has.
    pub fn class_of(&self, player: &Player) -> Option<&FeeClass> {
        self.fee_classes
            .iter()
            .find(|class| player.fee_class.is_empty() || fold(&class.name) == fold(&player.fee_class))
    }

    /// What a player is to pay: their class with its amount, and the event's own words.
    pub fn fee_of(&self, player: &Player) -> String {
        let parts = self.class_of(player).map(FeeClass::to_string).into_iter().chain([self.fee.clone()]);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
    }

    /// The totals of each club, and of everyone. Each player comes with whether they have paid. One whose class is
    /// unknown is counted, and adds no amount.
    pub fn fee_totals<'a>(&self, players: impl Iterator<Item = (&'a Player, bool)>) -> (Vec<FeeTotal>, FeeTotal) {
        let mut clubs = BTreeMap::new();
        let mut all = FeeTotal::default();
        for (player, has_paid) in players {
            let amount = self.class_of(player).map_or(Money(0), |class| class.amount);
            let new = || FeeTotal { club: player.club.clone(), ..FeeTotal::default() };
            clubs.entry(fold(&player.club)).or_insert_with(new).add(amount, has_paid);
            all.add(amount, has_paid);
        }
        (clubs.into_values().collect(), all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_read_back_as_they_are_shown() {
        let classes = FeeClass::parse_all("会员：８０元\n\nGuest: 12,5\nFree: 0").unwrap();
        assert_eq!(
            classes.iter().map(FeeClass::to_string).collect::<Vec<_>>(),
            ["会员: 80", "Guest: 12.50", "Free: 0"]
        );
    }

    #[test]
    fn an_amount_that_could_be_misread_is_refused() {
        for text in ["A: 1,000", "A: -5", "A: +5", "A 5", ": 5", "A:", "A: 99999999999999999999", "A: 1\na: 2"] {
            assert!(FeeClass::parse_all(text).is_err(), "{text}");
        }
    }
}
