//! People's names: cut in two, and listed in a message.

use crate::text::{Message, one_line};

/// A message names this many people, and counts the rest.
const MOST_NAMED: usize = 30;

/// The message with its `names` and their `count`, unless there are none.
pub fn listed(message: Message, names: impl IntoIterator<Item = String>) -> Option<Message> {
    let mut names: Vec<_> = names.into_iter().collect();
    let count = names.len();
    if count > MOST_NAMED {
        names.splice(MOST_NAMED.., ["…".to_owned()]);
    }
    (count > 0).then(|| message.with("count", count).with("names", names.join("; ")))
}

/// A family and a given name. One that was entered whole is cut at its first space, which keeps the order of its words.
pub fn two_names(last: &str, first: &str) -> (String, String) {
    let (last, first) = if last.is_empty() { (first, "") } else { (last, first) };
    let (last, first) = last.split_once(' ').filter(|_| first.is_empty()).unwrap_or((last, first));
    (last.to_owned(), first.to_owned())
}

/// `Last, First`, or a whole name.
pub fn around_comma(text: &str) -> (String, String) {
    let (last, first) = text.split_once(',').unwrap_or((text, ""));
    (one_line(last), one_line(first))
}
