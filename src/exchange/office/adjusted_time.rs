//! Reconstructs a time system from the adjusted time, which is all that the EGF's file gives.

use crate::terms::{TimeKind, TimeSystem};
use crate::text::{Keyword, fold};

/// The time system that a comment such as `45 minutes, then 3 x 30 seconds` states, if it has this adjusted time.
pub fn stated(adjusted: u32, comment: &str) -> Option<TimeSystem> {
    let numbers: Vec<u16> = comment.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect();
    let (kind, main_minutes, count, seconds) = match (&numbers[..], kind_named(comment)) {
        (_, TimeKind::SuddenDeath) => (TimeKind::SuddenDeath, adjusted.try_into().ok()?, 3, 30),
        (&[main, 3, _, _, 2], _) => (TimeKind::Ing, main, 3, 30),
        (&[main, seconds], _) => (TimeKind::Fischer, main, 1, seconds),
        (&[main, periods, seconds], _) if comment.contains("of which") => (TimeKind::Reserved, main, periods, seconds),
        (&[main, periods, seconds], _) => (TimeKind::ByoYomi, main, periods, seconds),
        (&[main, moves, minutes @ ..=60, seconds @ ..60], _) => {
            (TimeKind::Canadian, main, moves, 60 * minutes + seconds)
        }
        _ => return None,
    };
    Some(TimeSystem { kind, main_minutes, count, seconds }).filter(|time| comes_to(time, adjusted))
}

/// Guesses a time system with this adjusted time, and if possible of this class. It is of the kind that the comment
/// names, or else byo-yomi.
pub fn guessed(adjusted: u32, comment: &str, class: &str) -> Option<TimeSystem> {
    let kind = kind_named(comment);
    // The first period in each list is OpenGotha's default. Shorter periods leave more main time, which a higher class
    // needs.
    let (count, periods): (_, &[u16]) = match kind {
        TimeKind::Canadian => (15, &[300, 225, 150, 75]),
        TimeKind::Fischer => (1, &[10, 5, 2]),
        _ => (1, &[30, 20, 10, 5]),
    };
    let with_period = |&seconds: &u16| {
        let overtime = TimeSystem { kind, main_minutes: 0, count, seconds };
        let main_minutes = adjusted.checked_sub(overtime.adjusted_minutes())?.try_into().ok()?;
        Some(TimeSystem { main_minutes, ..overtime }).filter(|time| comes_to(time, adjusted))
    };
    let is_of_class = |time: &TimeSystem| {
        [false, true].into_iter().filter_map(|online| time.egf_class(online)).any(|found| found.key() == fold(class))
    };
    let mut fitting = periods.iter().filter_map(with_period);
    fitting.clone().find(is_of_class).or_else(|| fitting.next())
}

fn kind_named(comment: &str) -> TimeKind {
    let words = [("sudden", TimeKind::SuddenDeath), ("canadian", TimeKind::Canadian), ("fischer", TimeKind::Fischer)];
    let comment = fold(comment);
    words.into_iter().find(|(word, _)| comment.contains(word)).map_or(TimeKind::ByoYomi, |(_, kind)| kind)
}

fn comes_to(time: &TimeSystem, adjusted: u32) -> bool {
    time.is_valid() && time.adjusted_minutes() == adjusted
}
