//! What an entry is looked up by: its name, its federation ids and its account.

use crate::exchange::office::Office;
use crate::text::{Keyword, closed_up, fold, is_han, name_matches};
use crate::tournament::Player;

/// Someone who turns this old in a year may not have had the birthday yet.
const AGE_OF_MAJORITY: i32 = 18;
/// A longer name is found by its first words only.
const MOST_ROTATIONS: usize = 6;

pub fn is_child(born: i32, year: i32) -> bool {
    year - born <= AGE_OF_MAJORITY
}

/// An id as it is compared, such as `egf 1234`. `None` for a placeholder, such as `00000000` or `---`.
pub fn id_text(office: Office, id: &str) -> Option<String> {
    let id = fold(id).replace(' ', "");
    let id = id.trim_start_matches('0');
    id.contains(|c: char| ('1'..='9').contains(&c)).then(|| format!("{} {id}", office.key()))
}

pub fn federation_ids(player: &Player) -> Vec<String> {
    Office::ALL.iter().filter_map(|&office| id_text(office, office.id_of(player))).collect()
}

/// Keys are stored, so a change to their spelling needs a migration.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LookupKey(pub Vec<u8>);

fn plain_name(name: &str) -> String {
    closed_up(&fold(name).replace([',', '_'], " "))
}

impl LookupKey {
    /// `id` is as `id_text` gives it.
    pub fn id(id: &str) -> Self {
        Self(format!("i:{id}").into())
    }

    pub fn account(id: i64) -> Self {
        Self(format!("a:{id}").into())
    }

    /// A whole name, or the start of one.
    pub fn name(name: &str) -> Self {
        Self(format!("n:{}", plain_name(name)).into())
    }

    /// The name begun at each of its words and Chinese characters, so that "Anna Be" finds Berg Anna.
    pub fn rotations(name: &str) -> Vec<Self> {
        let name = plain_name(name);
        let starts = name.char_indices().filter(|&(at, c)| at == 0 || is_han(c) || name[..at].ends_with(' '));
        starts.take(MOST_ROTATIONS).map(|(at, _)| Self::name(&format!("{} {}", &name[at..], &name[..at]))).collect()
    }

    /// Whether each word that was typed is a part of this name.
    pub fn holds_words(&self, typed: &str) -> bool {
        name_matches(&String::from_utf8_lossy(&self.0["n:".len()..]), typed)
    }

    /// Whether entries that share it are one person. A name only suggests that.
    pub fn links(&self) -> bool {
        !self.0.starts_with(b"n:")
    }

    /// A key above all that begin with this one. UTF-8 has no byte 0xFF.
    pub fn end_of_prefix(&self) -> Self {
        Self([&self.0[..], &[0xFF]].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_from_any_of_its_words() {
        let finds =
            |name, typed| LookupKey::rotations(name).iter().any(|key| key.0.starts_with(&LookupKey::name(typed).0));
        assert!(finds("Berg Zoë", "zoe be") && finds("Berg Zoë", "Berg, Z") && finds("王小明", "小明"));
        assert!(!finds("Berg Zoë", "erg"));
    }

    #[test]
    fn a_placeholder_is_no_id_and_leading_zeros_do_not_count() {
        assert_eq!(["00000000", "-------", "", "new"].map(|id| id_text(Office::Egf, id)), [None, None, None, None]);
        assert_eq!(id_text(Office::Ffg, "0012 345"), id_text(Office::Ffg, "12345"));
        assert_ne!(id_text(Office::Ffg, "12345"), id_text(Office::Aga, "12345"));
    }
}
