//! One round's cell in a wall list, and which columns hold such cells.

use std::ops::Range;

use crate::rules::{Colour, MAX_HANDICAP, Points};

/// Such as `5+/b2`, `5+b2`, `5+!b2` or `5+`. French files have `n` for Black.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    /// The opponent's line number, or 0 for no opponent.
    pub opponent: usize,
    /// `None` for a game with no result.
    pub score: Option<Points>,
    pub by_default: bool,
    pub colour: Option<Colour>,
    pub stones: Option<u8>,
}

/// The number at the start of a word, the sign after it, and the rest.
fn split(word: &str) -> Option<(usize, char, &str)> {
    let (opponent, rest) = word.split_at(word.find(|c: char| !c.is_ascii_digit())?);
    let sign = rest.chars().next().filter(|&sign| "+=-?−–".contains(sign))?;
    // A word processor may have turned the minus sign into a dash.
    Some((opponent.parse().ok()?, if sign.is_ascii() { sign } else { '-' }, &rest[sign.len_utf8()..]))
}

fn is_not_played(word: &str) -> bool {
    ["?", "-", "--", "---", "–", "—"].contains(&word)
}

impl Cell {
    pub fn parse(word: &str) -> Option<Self> {
        if is_not_played(word) {
            return Some(Self::default());
        }
        let (opponent, sign, rest) = split(word)?;
        let terms = rest.replace(['/', '!'], "").to_ascii_lowercase();
        let stones = terms.trim_start_matches(['b', 'n', 'w', '?']).trim_start_matches('h');
        Some(Self {
            opponent,
            score: match sign {
                '+' => Some(Points::ONE),
                '=' => Some(Points::HALF),
                '-' => Some(Points::ZERO),
                _ => None,
            },
            by_default: rest.contains('!'),
            colour: match terms.chars().next() {
                Some('b' | 'n') => Some(Colour::Black),
                Some('w') => Some(Colour::White),
                _ => None,
            },
            stones: match stones {
                "" => None,
                _ => Some(stones.parse().ok().filter(|&stones| stones <= MAX_HANDICAP)?),
            },
        })
    }
}

/// Whether a column holds a round. Programs write a score of 27½ as `27=` or `27?`, so a column of nothing else holds
/// one only if its players name each other.
fn is_round(words: &[Option<&str>]) -> bool {
    let parts: Vec<_> = words.iter().map(|word| split((*word)?)).collect();
    let is_plain_result = |&(_, sign, rest): &(usize, char, &str)| matches!(sign, '+' | '-') || !rest.is_empty();
    let results = parts.iter().flatten().count() + words.iter().flatten().filter(|word| is_not_played(word)).count();
    let is_answered = |(line, part): (usize, &Option<(usize, char, &str)>)| match *part {
        Some((0, ..)) => true,
        Some((opponent, ..)) => {
            opponent != line && parts.get(opponent - 1).copied().flatten().is_some_and(|own| own.0 == line)
        }
        None => words[line - 1].is_some_and(is_not_played),
    };
    match parts.iter().flatten().any(is_plain_result) {
        true => 2 * results >= words.len(),
        false => parts.iter().any(Option::is_some) && (1..).zip(&parts).all(is_answered),
    }
}

/// Which words of the lines hold rounds, counted from their ends. Scores may stand before the rounds or after them.
pub fn round_columns(lines: &[&[&str]]) -> Range<usize> {
    let width = lines.iter().map(|words| words.len()).max().unwrap_or(0);
    let column = |back: usize| lines.iter().map(|words| words.iter().nth_back(back).copied()).collect::<Vec<_>>();
    let rounds: Vec<_> = (0..width).filter(|&back| is_round(&column(back))).collect();
    let (Some(&last), Some(&first)) = (rounds.first(), rounds.last()) else { return 0..0 };
    let is_to_come = |back: &usize| column(*back).iter().all(|word| word.is_some_and(is_not_played));
    last - (0..last).rev().take_while(is_to_come).count()..first + 1
}
