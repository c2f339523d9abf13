//! Completing a name from a rating list, whatever its accents and its order, and with one letter wrong.

use super::{Listed, RatingList};
use crate::text::fold;

/// In a shorter word, one wrong letter would match nearly everyone.
const LEAST_TO_FORGIVE: usize = 4;
const MOST_WORDS: usize = 6;

pub struct Index {
    pub list: RatingList,
    /// In step with the players: their words in plain letters, between spaces.
    names: Vec<String>,
}

/// Words of plain ASCII, so that 王芳 finds Wang Fang.
pub(super) fn plain(text: &str) -> String {
    let ascii = fold(&deunicode::deunicode_with_tofu(text, " ")).replace('\'', "");
    ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Start,
    /// A start, but for a letter that is wrong, missing, extra or swapped with the next.
    Near,
}

fn fit(typed: &[u8], word: &[u8]) -> Option<Fit> {
    let same = typed.iter().zip(word).take_while(|(a, b)| a == b).count();
    let (rest, other) = (&typed[same..], &word[same..]);
    let Some((_, after)) = rest.split_first() else {
        return Some(if other.is_empty() { Fit::Whole } else { Fit::Start });
    };
    let skipped = other.get(1..).unwrap_or_default();
    let is_swapped =
        matches!((rest, other), ([a, b, own @ ..], [c, d, theirs @ ..]) if a == d && b == c && theirs.starts_with(own));
    (typed.len() >= LEAST_TO_FORGIVE
        && (skipped.starts_with(after) || skipped.starts_with(rest) || other.starts_with(after) || is_swapped))
        .then_some(Fit::Near)
}

/// Lower is better: the wrong letters, then the words that are only begun. Each typed word takes a word of its own.
fn distance(typed: &[&str], name: &str) -> Option<(usize, usize)> {
    let (mut taken, mut wrong, mut begun) = (0_u64, 0, 0);
    for word in typed {
        let free = name.split(' ').take(64).enumerate().filter(|(at, _)| taken >> at & 1 == 0);
        let (best, at) = free.filter_map(|(at, own)| Some((fit(word.as_bytes(), own.as_bytes())?, at))).min()?;
        taken |= 1 << at;
        (wrong, begun) = (wrong + usize::from(best == Fit::Near), begun + usize::from(best == Fit::Start));
    }
    (wrong <= 1).then_some((wrong, begun))
}

impl Index {
    pub fn new(list: RatingList) -> Self {
        Self {
            names: list
                .players
                .iter()
                .map(|listed| plain(&format!("{} {}", listed.last_name, listed.first_name)))
                .collect(),
            list,
        }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = (&Listed, &str)> {
        self.list.players.iter().zip(self.names.iter().map(String::as_str))
    }

    /// The best few, each with how far it is from what was typed. An id finds its player too.
    pub fn search(&self, typed: &str, most: usize) -> Vec<((usize, usize), &Listed)> {
        let text = plain(typed);
        let mut words: Vec<_> = text.split(' ').take(MOST_WORDS).collect();
        if text.len() < 2 {
            return Vec::new();
        }
        // The longest word rules out the most.
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        let judge = |(listed, name): (&Listed, &str)| {
            if listed.id == typed.trim() { Some((0, 0)) } else { distance(&words, name) }
        };
        let mut found: Vec<_> = self.names().filter_map(|entry| Some((judge(entry)?, entry.0))).collect();
        found.sort_by_key(|found| found.0);
        found.truncate(most);
        found
    }
}
