//! All that was done to a game's clock, in order. A phone numbers its entries, so one that is sent twice counts once.

use std::fmt;

use super::clock::{Face, SECOND};
use crate::rules::Colour;
use crate::text::{Keyword, Message, excerpt, msg};

pub const MOST_ENTRIES: usize = 4_000;
const MOST_HOURS: i64 = 48;

/// Each number is the milliseconds that the player to move has thought since the entry before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Starts the clock, or resumes it.
    Go,
    Move(i64),
    Pause(i64),
    /// Time that passed while the phone slept out of the server's reach, and so was measured by the phone's date alone.
    Gap(i64),
    /// Puts both clocks back to just before the last press.
    Back,
    /// A referee's correction. It is the only entry that does not come from the phone.
    Set(Colour, Face),
}

/// A time that a move can have taken.
pub fn duration(text: &str) -> Result<i64, Message> {
    let possible = 0..=MOST_HOURS * 3_600 * SECOND;
    let refusal = || msg!("error-press-time", text = excerpt(text), hours = MOST_HOURS);
    text.parse().ok().filter(|time| possible.contains(time)).ok_or_else(refusal)
}

impl Entry {
    fn parse(word: &str) -> Result<Self, Message> {
        let unknown = || msg!("error-unknown-value", text = excerpt(word));
        Ok(match word.split(':').collect::<Vec<_>>()[..] {
            ["go"] => Self::Go,
            ["back"] => Self::Back,
            ["move", time] => Self::Move(duration(time)?),
            ["pause", time] => Self::Pause(duration(time)?),
            ["gap", time] => Self::Gap(duration(time)?),
            ["set", colour, left, count] => {
                let face = Face { left: duration(left)?, count: count.parse().ok() };
                Self::Set(Colour::from_key(colour).ok_or_else(unknown)?, face)
            }
            _ => return Err(unknown()),
        })
    }

    pub fn is_correction(self) -> bool {
        matches!(self, Self::Set(..))
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Go => f.write_str("go"),
            Self::Back => f.write_str("back"),
            Self::Move(time) => write!(f, "move:{time}"),
            Self::Pause(time) => write!(f, "pause:{time}"),
            Self::Gap(time) => write!(f, "gap:{time}"),
            Self::Set(colour, Face { left, count }) => {
                write!(f, "set:{}:{left}:{}", colour.key(), count.map(|count| count.to_string()).unwrap_or_default())
            }
        }
    }
}

/// Its text form is separated by spaces, as in `go move:5120 pause:900 back set:white:0:2 go`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClockLog(pub Vec<Entry>);

/// The phone's entries conflict with the stored ones, or leave a hole after them.
#[derive(Debug, PartialEq, Eq)]
pub struct OutOfStep;

/// Collects entries, and names the first that is refused.
pub fn numbered(entries: impl Iterator<Item = Result<Entry, Message>>) -> Result<Vec<Entry>, Message> {
    let in_place = |(n, entry): (usize, Result<Entry, Message>)| match entry {
        _ if n > MOST_ENTRIES => Err(msg!("error-too-many-presses", most = MOST_ENTRIES)),
        entry => entry.map_err(|cause| msg!("error-in-press", n = n, cause = cause)),
    };
    (1..).zip(entries).map(in_place).collect()
}

impl ClockLog {
    pub fn parse(text: &str) -> Result<Self, Message> {
        numbered(text.split_whitespace().map(Entry::parse)).map(Self)
    }

    pub fn is_too_long(&self) -> bool {
        self.0.len() > MOST_ENTRIES
    }

    /// Appends what is new in `sent`, which follows the phone's first `after` entries.
    pub fn receive(&mut self, after: usize, sent: &[Entry]) -> Result<(), OutOfStep> {
        let known: Vec<_> = self.0.iter().copied().filter(|entry| !entry.is_correction()).collect();
        let again = known.get(after..).ok_or(OutOfStep)?;
        if again.iter().zip(sent).any(|(known, sent)| known != sent) {
            return Err(OutOfStep);
        }
        self.0.extend(sent.iter().skip(again.len()));
        Ok(())
    }
}

impl fmt::Display for ClockLog {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Entry::to_string).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn received(known: &str, after: usize, sent: &str) -> Result<String, OutOfStep> {
        let mut log = ClockLog::parse(known).unwrap();
        log.receive(after, &ClockLog::parse(sent).unwrap().0).map(|()| log.to_string())
    }

    #[test]
    fn entries_that_are_sent_again_count_once() {
        assert_eq!(received("go move:1", 1, "move:1 move:2").unwrap(), "go move:1 move:2");
        assert_eq!(received("go move:1", 0, "go").unwrap(), "go move:1");
        assert_eq!([received("go move:1", 1, "move:2"), received("go", 2, "back")], [Err(OutOfStep), Err(OutOfStep)]);
    }

    #[test]
    fn a_correction_takes_none_of_the_phones_numbers() {
        assert_eq!(received("go pause:1 set:black:5:", 1, "pause:1 go").unwrap(), "go pause:1 set:black:5: go");
    }

    #[test]
    fn a_bad_entry_is_named() {
        let refusal = |text: &str| ClockLog::parse(text).unwrap_err().to_string();
        assert!(
            refusal("go move:-5").starts_with("Press 2: “-5”") && refusal("move:999999999999").contains("48 hours")
        );
        assert!(refusal(&"go ".repeat(MOST_ENTRIES + 1)).contains("more than"));
    }
}
