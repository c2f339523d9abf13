//! How a section follows a change to its event's settings.
//!
//! A setting follows if the section still has the value that the event had. Any other value was chosen on purpose.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Prizes, Settings, Timetable};

/// Members that only make sense whole, though they have parts.
const WHOLE: [&str; 2] = ["time", "members"];

fn merge(own: &mut Value, before: &Value, after: &Value) {
    if own == before {
        own.clone_from(after);
    } else if let (Value::Object(own), Value::Object(before), Value::Object(after)) = (own, before, after) {
        for key in before.keys().chain(after.keys()) {
            match (own.get_mut(key), before.get(key), after.get(key)) {
                (Some(own), Some(before), Some(after)) if !WHOLE.contains(&key.as_str()) => merge(own, before, after),
                (value, before, _) if value.as_deref() != before => {}
                (_, _, Some(after)) => drop(own.insert(key.clone(), after.clone())),
                (_, _, None) => drop(own.remove(key)),
            }
        }
    }
}

/// `own`, with each change from `before` to `after` that it does not overrule.
fn following<T: Clone + Serialize + DeserializeOwned>(own: &T, before: &T, after: &T) -> T {
    let merged = || {
        let mut merged = serde_json::to_value(own)?;
        merge(&mut merged, &serde_json::to_value(before)?, &serde_json::to_value(after)?);
        serde_json::from_value(merged)
    };
    merged().unwrap_or_else(|_| own.clone())
}

impl Settings {
    /// The settings for a new section of an event that has these.
    pub fn for_new_section(&self) -> Self {
        let mut settings = Self { tables_before: 0, ..self.clone() };
        settings.scoring.settled_bar = None;
        settings
    }

    /// A section with another system follows only the terms of its games. Its tables are always its own.
    pub fn following(&self, before: &Self, after: &Self) -> Self {
        let all = following(self, before, after);
        if self.system == before.system {
            return self.with_rules_of(&Self { tables_before: self.tables_before, ..all });
        }
        let Self { conditions, komi, handicap_komi, online, .. } = all;
        Self { conditions, komi, handicap_komi, online, ..self.clone() }
    }
}

impl Timetable {
    pub fn following(&self, before: &Self, after: &Self) -> Self {
        // Apart, since an empty list of dates is not written out.
        Self { play_by: following(&self.play_by, &before.play_by, &after.play_by), ..following(self, before, after) }
    }
}

impl Prizes {
    /// A prize that is added, edited or dropped is treated alike here. An edit leaves alone a section that has dropped
    /// that prize, or has its own version of it.
    pub fn following(&self, before: &Self, after: &Self) -> Self {
        let one_each = following(&self.one_each, &before.one_each, &after.one_each);
        if self.list == before.list {
            return Self { list: after.list.clone(), one_each };
        }
        let mut added = after.list.iter().filter(|prize| !before.list.contains(prize)).cloned();
        let mut list = self.list.clone();
        for dropped in before.list.iter().filter(|prize| !after.list.contains(prize)) {
            let edited = added.next().filter(|edited| !list.contains(edited));
            if let Some(at) = list.iter().position(|own| own == dropped) {
                list.splice(at..=at, edited);
            }
        }
        list.extend(added.filter(|prize| !self.list.contains(prize)));
        Self { list, one_each }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Points, Preset};
    use crate::tournament::{Format, Prize, PrizeBasis};

    fn event() -> Settings {
        Settings::new(Format::ChineseSwiss, Preset::Chinese)
    }

    #[test]
    fn a_section_follows_all_but_what_it_has_changed() {
        let own = Settings { rounds: 4, tables_before: 100, ..event() };
        let mut after = Settings { rounds: 7, komi: Some(Points::whole(7)), online: true, ..event() };
        after.pairing.keep_clubs_apart = false;
        assert_eq!(own.following(&event(), &after), Settings { rounds: 4, tables_before: 100, ..after });
    }

    #[test]
    fn a_section_with_another_system_follows_only_the_terms() {
        let own = Settings::new(Format::Knockout, Preset::Chinese);
        let after = Settings { rounds: 7, komi: Some(Points::whole(7)), ..event() };
        assert_eq!(own.following(&event(), &after), Settings { komi: after.komi, ..own });
    }

    #[test]
    fn each_round_of_a_timetable_follows_by_itself() {
        let at = |hours: &[u32]| {
            let day = chrono::NaiveDate::from_ymd_opt(2027, 5, 1).unwrap();
            let starts = (1..).zip(hours).map(|(round, &hour)| (round, day.and_hms_opt(hour, 0, 0).unwrap()));
            Timetable { starts: starts.collect(), ..Timetable::default() }
        };
        assert_eq!(at(&[8, 11]).following(&at(&[9, 11]), &at(&[10, 12, 14])), at(&[8, 12, 14]));
    }

    #[test]
    fn a_section_keeps_its_own_prizes_and_gains_the_events() {
        let wins = |all: &[u16]| Prizes {
            list: all.iter().map(|&wins| Prize::new(PrizeBasis::Wins(wins), 1)).collect(),
            one_each: true,
        };
        assert_eq!(wins(&[1, 9]).following(&wins(&[1]), &wins(&[1, 2])), wins(&[1, 9, 2]));
        assert_eq!(wins(&[1, 9]).following(&wins(&[1]), &wins(&[3])), wins(&[3, 9]));
        assert_eq!(wins(&[9]).following(&wins(&[1]), &wins(&[3])), wins(&[9]));
        assert_eq!(wins(&[1, 9]).following(&wins(&[1]), &wins(&[])), wins(&[9]));
    }
}
