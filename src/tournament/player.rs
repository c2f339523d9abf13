//! A player as entered in one competition.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rating::Rank;
use crate::text::{closed_up, name_words};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Player {
    /// The family name, or the whole name when it is not split.
    pub last_name: String,
    pub first_name: String,
    pub rank: Option<Rank>,
    pub rating: Option<i32>,
    pub club: String,
    pub country: String,
    /// The player's ids and status with the rating offices, under keys such as `egf-pin`, and their handle on a server.
    /// Only the staff see them, and opponents the handle.
    pub federation: BTreeMap<String, String>,
    /// Added to the McMahon starting score.
    pub correction: i32,
    /// Entered but not confirmed: never paired.
    pub provisional: bool,
    /// In a club: plays and is rated, but has no place on the ladder.
    pub guest: bool,
    /// The number of rounds that were published before the player joined.
    pub joined_after: usize,
    /// The last round before the player withdrew.
    pub left_after: Option<usize>,
    pub sits_out: BTreeSet<usize>,
    /// The name of the player's team or pair, in an event of teams or pairs.
    pub team: String,
    /// The position in the team's order. Players who have none come last, by strength.
    pub board: Option<u16>,
    /// The seed that the director or an earlier stage gave. Seeded players come before all others.
    pub seed: Option<u16>,
    /// The player's number in a round robin or a knockout, which is fixed when round 1 is paired.
    pub number: Option<u16>,
    /// If this is not empty, the public sees it in place of the name.
    pub alias: String,
    /// The year of birth, for prizes by age.
    pub born: Option<i32>,
    /// A disqualified player keeps their games, but gets no place and no prize.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub disqualified: bool,
    /// The warnings that referees have given in this stage. They break ties.
    #[serde(skip_serializing_if = "is_zero")]
    pub warnings: u8,
    /// The name of one of the event's classes of fee. Empty means the first.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub fee_class: String,
    /// On the waiting list, or not checked in: neither paired nor ranked. It is derived, and never stored.
    #[serde(skip)]
    pub awaited: bool,
}

pub(super) fn is_zero(count: &u8) -> bool {
    *count == 0
}

const HANDLE_KEY: &str = "handle";

impl Player {
    /// The most characters in a name, a club or a country.
    pub const TEXT_LENGTH: usize = 100;
    pub const RATING: RangeInclusive<i32> = -9_999..=9_999;
    pub const CORRECTION: RangeInclusive<i32> = -40..=40;

    pub const PLACE: RangeInclusive<u16> = 1..=10_000;

    pub const BORN: RangeInclusive<i32> = 1900..=2200;
    pub const WARNINGS: RangeInclusive<u8> = 0..=99;

    pub fn hide_name(&mut self) {
        if !self.alias.is_empty() {
            self.last_name = self.alias.clone();
            self.first_name = String::new();
        }
    }

    pub fn name(&self) -> String {
        closed_up(&format!("{} {}", self.last_name, self.first_name))
    }

    /// Their name on the server that an online event is played on, or an empty string.
    pub fn handle(&self) -> &str {
        self.federation.get(HANDLE_KEY).map_or("", String::as_str)
    }

    pub fn set_handle(&mut self, handle: &str) {
        match handle {
            "" => self.federation.remove(HANDLE_KEY),
            _ => self.federation.insert(HANDLE_KEY.to_owned(), handle.to_owned()),
        };
    }

    /// The name or else the handle, if either is what a record has for one of its players.
    pub fn known_as(&self, written: &str) -> Option<String> {
        let words = name_words(written);
        [self.name(), self.handle().to_owned()].into_iter().find(|own| !words.is_empty() && name_words(own) == words)
    }

    /// Whether the player withdrew before this round.
    pub fn has_left(&self, round: usize) -> bool {
        self.left_after.is_some_and(|last| round > last)
    }

    pub fn is_absent(&self, round: usize) -> bool {
        round <= self.joined_after || self.has_left(round) || self.sits_out.contains(&round)
    }

    /// Whether the player is to be paired in this round. All code that needs to know should ask this function.
    pub fn is_due(&self, round: usize) -> bool {
        !self.provisional && !self.awaited && !self.is_absent(round)
    }

    /// A copy of the player who is due in `round`, and still absent from the other `published` rounds that they missed.
    pub fn attending(&self, round: usize, published: usize) -> Self {
        let mut player = Self { provisional: false, ..self.clone() };
        if round <= self.joined_after {
            player.sits_out.extend(round + 1..=self.joined_after);
            player.joined_after = round - 1;
        }
        if let Some(last) = self.left_after.filter(|&last| last < round) {
            player.sits_out.extend(last + 1..round);
            player.left_after = (round < published).then_some(round);
        }
        player.sits_out.remove(&round);
        player
    }

    /// A copy of the player for when rounds are taken back and only `published` remain. A later entry or withdrawal
    /// moves to just before the next round.
    pub fn rewound_to(&self, published: usize) -> Self {
        let left_after = self.left_after.map(|last| last.min(published));
        Self { joined_after: self.joined_after.min(published), left_after, ..self.clone() }
    }

    /// The ordinal of the player's rank. A player with no rank counts as the weakest.
    pub fn ordinal(&self) -> i32 {
        self.rank.unwrap_or(Rank::LOWEST).ordinal()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounds_played(player: &Player) -> Vec<usize> {
        (1..=5).filter(|&round| player.is_due(round)).collect()
    }

    #[test]
    fn being_seated_in_one_round_changes_no_other_that_is_published() {
        let late = Player { joined_after: 3, ..Player::default() };
        let gone = Player { left_after: Some(1), ..Player::default() };
        assert_eq!(rounds_played(&late.attending(2, 3)), [2, 4, 5]);
        assert_eq!(rounds_played(&gone.attending(3, 4)), [1, 3]);
        assert_eq!(rounds_played(&gone.attending(4, 4)), [1, 4, 5]);
    }
}
