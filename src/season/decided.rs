//! What has been said of one entry's person, beyond what the entry itself holds.

use serde::{Deserialize, Serialize};

use crate::text::keywords;

keywords! {
    /// Whether a person has a public page. Of their entries' settings, the one that comes last here holds.
    PageSetting, "person-page" {
        /// They have one unless they are known to be a child.
        Usual = "usual",
        Shown = "shown",
        Hidden = "hidden",
    }
}

/// The staff's answer to who an entry is. Ids are as `id_text` gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    /// The ids that the entry had. Once it has others, it can be asked about again.
    pub given_for: Vec<String>,
    pub right_ids: Vec<String>,
    pub wrong_ids: Vec<String>,
    /// Another entry, which is the same person.
    pub same_as: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Decided {
    /// The ids that came by the public form.
    pub typed_ids: Vec<String>,
    pub answer: Option<Answer>,
    /// As `Evidence::bond`.
    pub bond: Option<i64>,
    pub page: Option<PageSetting>,
    /// From an entry of the same person that has been removed, so that a child is still known to be one.
    pub born: Option<i32>,
}

#[derive(Clone, Debug)]
pub enum Decision {
    /// Someone without a role typed these ids.
    Typed(Vec<String>),
    /// `None` takes an answer back.
    Answer(Option<Answer>),
    Bond(i64),
    Page(PageSetting),
}

impl Decided {
    pub fn take(&mut self, decision: Decision) {
        match decision {
            Decision::Typed(ids) => self.typed_ids = ids,
            Decision::Answer(answer) => self.answer = answer,
            Decision::Bond(bond) => self.bond = Some(bond),
            Decision::Page(setting) => self.page = Some(setting),
        }
    }

    /// Whether an id may link its entry to others.
    pub fn trusts(&self, id: &String) -> bool {
        match &self.answer {
            Some(answer) if answer.wrong_ids.contains(id) => false,
            Some(answer) if answer.right_ids.contains(id) => true,
            _ => !self.typed_ids.contains(id),
        }
    }

    pub fn same_as(&self) -> Option<i64> {
        self.answer.as_ref()?.same_as
    }
}
