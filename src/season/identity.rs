//! Which entries are one person.
//!
//! Nobody stores that two entries were joined. It is worked out again from the evidence whenever that changes, so
//! correcting a mistyped id also takes back all that followed from it.

use std::collections::{BTreeMap, HashMap, HashSet};

/// What is known of one entry or membership.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub entry: i64,
    /// `None` once the entry is removed.
    pub competition: Option<i64>,
    /// As `name_words` gives it.
    pub name: Vec<String>,
    /// Only those that staff gave or confirmed.
    pub ids: Vec<String>,
    pub account: Option<i64>,
    /// Entries that are the same person: the club's member, and one that the staff chose.
    pub same_as: Vec<i64>,
    /// An administrator's word. Entries with one bond are one person, and those with different bonds never are.
    pub bond: Option<i64>,
}

#[derive(Default)]
struct Group {
    members: Vec<usize>,
    competitions: HashSet<i64>,
    bond: Option<i64>,
}

struct Groups {
    groups: Vec<Group>,
    group_of: Vec<usize>,
}

impl Groups {
    fn new(entries: &[Evidence]) -> Self {
        let alone = |(at, own): (usize, &Evidence)| Group {
            members: vec![at],
            competitions: own.competition.into_iter().collect(),
            bond: own.bond,
        };
        Self { groups: entries.iter().enumerate().map(alone).collect(), group_of: (0..entries.len()).collect() }
    }

    /// Joins two entries' groups unless their bonds differ, and says whether they are now one.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let mut both = [self.group_of[a], self.group_of[b]];
        both.sort_by_key(|&group| self.groups[group].members.len());
        let [from, into] = both;
        if from == into {
            return true;
        }
        if self.groups[from].bond.zip(self.groups[into].bond).is_some_and(|(own, other)| own != other) {
            return false;
        }
        let moved = std::mem::take(&mut self.groups[from]);
        moved.members.iter().for_each(|&at| self.group_of[at] = into);
        let group = &mut self.groups[into];
        group.members.extend(moved.members);
        group.competitions.extend(moved.competitions);
        group.bond = group.bond.or(moved.bond);
        true
    }

    /// As `join`, but never so that one person is in a competition twice.
    fn join_if_never_together(&mut self, a: usize, b: usize) -> bool {
        let [own, other] = [a, b].map(|at| &self.groups[self.group_of[at]].competitions);
        (self.group_of[a] == self.group_of[b] || own.is_disjoint(other)) && self.join(a, b)
    }

    /// Joins each entry to the first earlier one that will have it.
    fn join_each(&mut self, entries: &[usize], join: fn(&mut Self, usize, usize) -> bool) {
        let mut firsts = Vec::new();
        for &at in entries {
            if !firsts.iter().any(|&first| join(self, first, at)) {
                firsts.push(at);
            }
        }
    }
}

/// The places in `entries` that share each key.
fn sharing<'a, K: Ord, Keys: IntoIterator<Item = K>>(
    entries: &'a [Evidence],
    keys: impl Fn(&'a Evidence) -> Keys,
) -> Vec<Vec<usize>> {
    let mut by_key = BTreeMap::<K, Vec<usize>>::new();
    for (at, own) in entries.iter().enumerate() {
        keys(own).into_iter().for_each(|key| by_key.entry(key).or_default().push(at));
    }
    by_key.into_values().collect()
}

/// Each person, as places in `entries`, which must be oldest first. The person with the most entries comes first.
pub fn group_into_people(entries: &[Evidence]) -> Vec<Vec<usize>> {
    let mut groups = Groups::new(entries);
    for same in sharing(entries, |own| own.bond) {
        groups.join_each(&same, Groups::join);
    }
    let place_of: HashMap<_, _> = entries.iter().map(|own| own.entry).zip(0..).collect();
    for (at, own) in entries.iter().enumerate() {
        for &other in own.same_as.iter().filter_map(|other| place_of.get(other)) {
            groups.join(at, other);
        }
    }
    for same in sharing(entries, |own| own.account) {
        groups.join_each(&same, Groups::join);
    }
    for same in sharing(entries, |own| own.ids.iter().map(|id| (id, &own.name))) {
        groups.join_each(&same, Groups::join_if_never_together);
    }
    for same in sharing(entries, |own| &own.ids) {
        // An id that two players of one competition share is wrong for one of them, so it needs the name too.
        let competitions: HashSet<_> = same.iter().map(|&at| entries[at].competition).collect();
        if competitions.len() == same.len() {
            groups.join_each(&same, Groups::join_if_never_together);
        }
    }
    let mut people: Vec<_> = groups.groups.into_iter().map(|group| group.members).collect();
    people.retain(|members| !members.is_empty());
    people.iter_mut().for_each(|members| members.sort());
    people.sort_by_key(|members| (std::cmp::Reverse(members.len()), members[0]));
    people
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each entry is its competition, its name and perhaps its id.
    fn entries(rows: &[&str]) -> Vec<Evidence> {
        let entry = |(entry, row): (i64, &&str)| {
            let words: Vec<_> = row.split(' ').map(str::to_owned).collect();
            let (competition, name, ids) = (words[0].parse().ok(), words[1..2].to_vec(), words[2..].to_vec());
            Evidence { entry, competition, name, ids, ..Evidence::default() }
        };
        (0..).zip(rows).map(entry).collect()
    }

    #[test]
    fn an_id_links_whatever_the_spelling_and_a_name_does_not() {
        let found = group_into_people(&entries(&["1 ann egf1", "2 anne egf1", "3 ann"]));
        assert_eq!(found, [vec![0, 1], vec![2]]);
    }

    #[test]
    fn two_entries_of_one_event_are_never_joined_by_an_id() {
        let found = group_into_people(&entries(&["1 ann egf1", "1 bo egf1", "2 bo egf1", "3 cy egf1", "1 ann egf1"]));
        assert_eq!(found, [vec![1, 2], vec![0], vec![3], vec![4]]);
    }

    #[test]
    fn a_roster_and_an_account_join_two_clubs_to_an_id() {
        let mut all = entries(&["1 ann", "2 ann", "3 ann egf1", "4 ann egf1"]);
        all[0].account = Some(7);
        all[1].account = Some(7);
        all[2].same_as = vec![1];
        assert_eq!(group_into_people(&all), [vec![0, 1, 2, 3]]);
    }

    #[test]
    fn those_who_were_parted_stay_apart_and_a_newcomer_goes_by_name() {
        let mut all = entries(&["1 ann egf1", "2 bo egf1", "3 bo egf1", "4 cy"]);
        all[0].bond = Some(1);
        all[1].bond = Some(2);
        all[3].bond = Some(1);
        assert_eq!(group_into_people(&all), [vec![0, 3], vec![1, 2]]);
    }
}
