//! The rules for entering an event, and an entrant's contact details.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EntryRules {
    pub open: bool,
    /// The last day of entry, in the event's time zone.
    pub closes_on: Option<NaiveDate>,
    /// The most players in each section. Later entries go on the waiting list.
    pub cap: Option<usize>,
    pub fee: String,
    pub questions: Vec<String>,
    pub check_in: bool,
}

impl EntryRules {
    pub const MOST_QUESTIONS: usize = 20;

    /// Whether a player who has not played yet is left out of pairings and standings, by waiting or by not checking in.
    pub fn awaits(&self, is_present: bool, is_waiting: bool) -> bool {
        is_waiting || (self.check_in && !is_present)
    }
}

/// A player's contact details. They are kept out of the journal, so that they can be erased.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub address: String,
    /// Each question as it was asked, with its answer.
    pub answers: Vec<(String, String)>,
}
