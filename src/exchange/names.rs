//! Splits people's names, and lists names in a message.

use crate::text::{Message, one_line};

/// A message names this many people, and counts the rest.
const MOST_NAMED: usize = 30;

/// Adds the arguments `names` and `count` to a message. Returns `None` if there are no names.
pub fn listed(message: Message, names: impl IntoIterator<Item = String>) -> Option<Message> {
    let mut names: Vec<_> = names.into_iter().collect();
    let count = names.len();
    if count > MOST_NAMED {
        names.splice(MOST_NAMED.., ["…".to_owned()]);
    }
    (count > 0).then(|| message.with("count", count).with("names", names.join("; ")))
}

/// Returns the family name and the given name. A name that was entered whole is split at its first space, which keeps
/// its words in order.
pub fn two_names(last: &str, first: &str) -> (String, String) {
    let (last, first) = if last.is_empty() { (first, "") } else { (last, first) };
    let (last, first) = last.split_once(' ').filter(|_| first.is_empty()).unwrap_or((last, first));
    (last.to_owned(), first.to_owned())
}

/// Splits `Last, First`. Without a comma, the whole text is the family name.
pub fn around_comma(text: &str) -> (String, String) {
    let (last, first) = text.split_once(',').unwrap_or((text, ""));
    (one_line(last), one_line(first))
}
