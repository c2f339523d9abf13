//! Completes a name from a rating list, ignoring accents and word order, and forgiving one wrong letter.

use super::{ListedPlayer, RatingList};
use crate::text::fold;

/// The shortest word in which a typo is forgiven. In a shorter word, one wrong letter would match nearly everyone.
const LEAST_TO_FORGIVE: usize = 4;
const MOST_WORDS: usize = 6;

pub struct Index {
    pub list: RatingList,
    /// The name of each player in `list`, as ASCII words separated by spaces.
    names: Vec<String>,
}

/// Transliterates text to lower-case ASCII words, so that 王芳 finds Wang Fang.
pub(super) fn plain(text: &str) -> String {
    let ascii = fold(&deunicode::deunicode_with_tofu(text, " ")).replace('\'', "");
    ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Start,
    /// The typed text is a prefix, except for one letter that is wrong, missing, extra or swapped with the next.
    Near,
}

fn fit(typed: &[u8], word: &[u8]) -> Option<Fit> {
    let same = typed.iter().zip(word).take_while(|(a, b)| a == b).count();
    let rest = &typed[same..];
    let other = &word[same..];
    let Some((_, after)) = rest.split_first() else {
        return Some(if other.is_empty() { Fit::Whole } else { Fit::Start });
    };
    let skipped = other.get(1..).unwrap_or_default();
    let is_swapped = match (rest, other) {
        ([a, b, typed_rest @ ..], [c, d, word_rest @ ..]) => a == d && b == c && word_rest.starts_with(typed_rest),
        _ => false,
    };
    (typed.len() >= LEAST_TO_FORGIVE
        && (skipped.starts_with(after) || skipped.starts_with(rest) || other.starts_with(after) || is_swapped))
        .then_some(Fit::Near)
}

/// The number of typos, then the number of words that match only as a prefix. Lower is better. Each typed word must
/// match a different word of the name.
fn distance(typed: &[&str], name: &str) -> Option<(usize, usize)> {
    let mut taken = 0_u64;
    let mut wrong = 0;
    let mut begun = 0;
    for word in typed {
        let free = name.split(' ').take(64).enumerate().filter(|(at, _)| taken >> at & 1 == 0);
        let (best, at) = free.filter_map(|(at, part)| Some((fit(word.as_bytes(), part.as_bytes())?, at))).min()?;
        taken |= 1 << at;
        wrong += usize::from(best == Fit::Near);
        begun += usize::from(best == Fit::Start);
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

    pub(super) fn names(&self) -> impl Iterator<Item = (&ListedPlayer, &str)> {
        self.list.players.iter().zip(self.names.iter().map(String::as_str))
    }

    /// The `most` best matches, each with its distance from the typed text. An exact id matches too.
    pub fn search(&self, typed: &str, most: usize) -> Vec<((usize, usize), &ListedPlayer)> {
        let text = plain(typed);
        let mut words: Vec<_> = text.split(' ').take(MOST_WORDS).collect();
        if text.len() < 2 {
            return Vec::new();
        }
        // Try the longest word first, since it rules out the most names.
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        let judge = |(listed, name): (&ListedPlayer, &str)| {
            if listed.id == typed.trim() { Some((0, 0)) } else { distance(&words, name) }
        };
        let mut found: Vec<_> = self.names().filter_map(|entry| Some((judge(entry)?, entry.0))).collect();
        found.sort_by_key(|found| found.0);
        found.truncate(most);
        found
    }
}
