//! What a reader assumed or left out.

use crate::text::{FileError, Message, msg};

/// Further notes of one kind are only counted.
const MOST_OF_A_KIND: usize = 10;

struct Kind {
    sample: Message,
    shown: Vec<Message>,
    more: usize,
}

#[derive(Default)]
pub struct Notes {
    /// The file or sheet that is being read. It is empty if there is nothing to tell it from.
    pub place: String,
    /// How many lines of a longer text come before that sheet. A note counts from the sheet's own first line.
    pub lines_above: usize,
    kinds: Vec<Kind>,
}

/// Words a fault or a note, with the file or sheet that it is in unless `place` is empty.
pub fn located(place: &str, error: &FileError) -> Message {
    if place.is_empty() { error.message() } else { error.in_file(place) }
}

impl Notes {
    pub fn add(&mut self, note: Message) {
        self.push(FileError::whole(note));
    }

    pub fn at(&mut self, line: usize, note: Message) {
        self.push(FileError::at(line, note));
    }

    pub fn push(&mut self, mut note: FileError) {
        note.line = note.line.map(|line| line - self.lines_above);
        match self.kinds.iter_mut().find(|kind| kind.sample.is_same_kind(&note.cause)) {
            Some(kind) if kind.shown.len() == MOST_OF_A_KIND => kind.more += 1,
            Some(kind) => kind.shown.push(located(&self.place, &note)),
            None => self.kinds.push(Kind { shown: vec![located(&self.place, &note)], sample: note.cause, more: 0 }),
        }
    }

    pub fn into_messages(self) -> Vec<Message> {
        let rest = |more: usize| (more > 0).then(|| msg!("note-more", n = more));
        self.kinds.into_iter().flat_map(|kind| kind.shown.into_iter().chain(rest(kind.more))).collect()
    }
}
