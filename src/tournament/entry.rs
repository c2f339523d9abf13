//! How players enter an event, and what they say of themselves.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EntryRules {
    pub open: bool,
    /// The last day of entry, in the event's time zone.
    pub closes_on: Option<NaiveDate>,
    /// For each section. Later entries wait.
    pub cap: Option<usize>,
    pub fee: String,
    pub questions: Vec<String>,
    pub check_in: bool,
}

impl EntryRules {
    pub const MOST_QUESTIONS: usize = 20;

    /// Whether someone who has not played yet is left out of pairings and standings for now.
    pub fn awaits(&self, is_present: bool, is_waiting: bool) -> bool {
        is_waiting || (self.check_in && !is_present)
    }
}

/// It never enters the journal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub address: String,
    /// Each question as it was asked, with its answer.
    pub answers: Vec<(String, String)>,
}
