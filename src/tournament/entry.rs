//! The rules for entering an event, and an entrant's contact details.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::FeeClass;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct EntryRules {
    pub open: bool,
    /// The last day of entry, in the event's time zone.
    pub closes_on: Option<NaiveDate>,
    /// The most players in each section. Later entries go on the waiting list.
    pub cap: Option<usize>,
    /// In words, such as where to pay.
    pub fee: String,
    /// A player pays the first, unless they have another.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fee_classes: Vec<FeeClass>,
    /// The organiser's own page for paying.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub pay_link: String,
    pub questions: Vec<String>,
    pub check_in: bool,
}

impl EntryRules {
    pub const MOST_QUESTIONS: usize = 20;

    /// Only a web address may become a link, since any other kind could run a script.
    pub fn is_pay_link(link: &str) -> bool {
        ["https://", "http://"].iter().any(|scheme| link.starts_with(scheme))
            && !link.contains(' ')
            && link.len() <= 1_000
    }

    /// Whether a player who has not played yet is left out of pairings and standings, by waiting or by not checking in.
    pub fn awaits(&self, is_present: bool, is_waiting: bool) -> bool {
        is_waiting || (self.check_in && !is_present)
    }
}

/// A player's contact details. They are kept out of the journal, so that they can be erased.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub address: String,
    /// Each question as it was asked, or each private column of a list, with its answer.
    pub answers: Vec<(String, String)>,
    /// How opponents can reach the player, if the player has chosen to say.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub shared: String,
}

impl Contact {
    pub const LONGEST_ANSWER: usize = 500;

    /// Replaces the answers to the same questions, and adds the others.
    pub fn with_answers(mut self, new: &[(String, String)]) -> Self {
        for (question, answer) in new {
            match self.answers.iter_mut().find(|(own, _)| own == question) {
                Some((_, own)) => own.clone_from(answer),
                None => self.answers.push((question.clone(), answer.clone())),
            }
        }
        self
    }
}
