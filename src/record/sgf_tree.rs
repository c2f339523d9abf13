//! SGF's syntax, read leniently and without recursion. Only each game's main line is kept.

use crate::text::{FileError, Message, line_at, msg};

const MAX_GAMES: usize = 1_000;
const MAX_PROPERTIES: usize = 100_000;
const USUAL_PROPERTIES: usize = 400;

pub struct Property<'a> {
    /// The capital letters of the name, padded with zeros: `SiZe` is `SZ`. Every name that Teai reads has at most two.
    name: [u8; 3],
    /// The first value, without its brackets and still escaped.
    pub first: &'a str,
    /// The text of any further values, with their brackets.
    more: &'a str,
    pub offset: usize,
}

impl<'a> Property<'a> {
    pub fn name(&self) -> &[u8] {
        &self.name[..self.name.iter().filter(|&&letter| letter != 0).count()]
    }

    pub fn values(&self) -> impl Iterator<Item = &'a str> {
        let mut rest = Scanner { text: self.more, at: 0 };
        std::iter::once(self.first).chain(std::iter::from_fn(move || rest.next_value().ok()?))
    }
}

/// The properties of each game's main line, in order.
pub fn main_lines(text: &str) -> Result<Vec<Vec<Property<'_>>>, FileError> {
    let mut scanner = Scanner { text, at: 0 };
    let mut games = Vec::new();
    while scanner.seek_game() {
        if games.len() == MAX_GAMES {
            return Err(scanner.fault(scanner.at, msg!("error-sgf-too-many-games", most = MAX_GAMES)));
        }
        games.push(scanner.game()?);
    }
    if games.is_empty() { Err(scanner.fault(0, msg!("error-not-sgf"))) } else { Ok(games) }
}

pub fn holds_game(text: &str) -> bool {
    Scanner { text, at: 0 }.seek_game()
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn fault(&self, offset: usize, cause: Message) -> FileError {
        FileError::at(line_at(self.text, offset), cause)
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn skip(&mut self, wanted: impl Fn(&u8) -> bool) -> &'a [u8] {
        let rest = &self.text.as_bytes()[self.at..];
        let length = rest.iter().take_while(|byte| wanted(byte)).count();
        self.at += length;
        &rest[..length]
    }

    /// Skips to the start of the next game, which is a parenthesis followed by a property. Returns whether there is
    /// one.
    fn seek_game(&mut self) -> bool {
        loop {
            self.skip(|&byte| byte != b'(');
            if self.peek().is_none() {
                return false;
            }
            let start = self.at;
            self.at += 1;
            self.skip(|byte| byte.is_ascii_whitespace() || *byte == b';');
            let named = self.skip(u8::is_ascii_alphabetic).first().is_some_and(u8::is_ascii_uppercase);
            self.skip(u8::is_ascii_whitespace);
            if named && self.peek() == Some(b'[') {
                self.at = start;
                return true;
            }
        }
    }

    fn game(&mut self) -> Result<Vec<Property<'a>>, FileError> {
        let mut properties = Vec::with_capacity(USUAL_PROPERTIES.min(self.text.len() / 4));
        let mut depth = 0_usize;
        // The main line follows first children, so it ends at the first closing parenthesis.
        let mut on_main_line = true;
        loop {
            match self.peek() {
                None => return Err(self.fault(self.text.trim_end().len(), msg!("error-sgf-cut-short"))),
                Some(b'(') => depth += 1,
                Some(b')') => {
                    depth -= 1;
                    on_main_line = false;
                }
                Some(byte) if byte == b'[' || byte.is_ascii_alphabetic() => {
                    let property = self.property()?;
                    if properties.len() == MAX_PROPERTIES {
                        return Err(self.fault(self.at, msg!("error-sgf-too-long")));
                    }
                    properties.extend(property.filter(|_| on_main_line));
                    continue;
                }
                Some(_) => {}
            }
            self.at += 1;
            if depth == 0 {
                return Ok(properties);
            }
        }
    }

    /// Reads one property. Returns `None` for a name with no value.
    fn property(&mut self) -> Result<Option<Property<'a>>, FileError> {
        let offset = self.at;
        // A fast path for plain moves, which are nearly all of a record.
        if let [colour @ (b'B' | b'W'), b'[', b'a'..=b'z', b'a'..=b'z', b']', b';', ..]
        | [colour @ (b'B' | b'W'), b'[', b'a'..=b'z', b'a'..=b'z', b']', b'\n', b';', ..] =
            self.text.as_bytes()[offset..]
        {
            self.at += 5;
            return Ok(Some(Property {
                name: [colour, 0, 0],
                first: &self.text[offset + 2..offset + 4],
                more: "",
                offset,
            }));
        }
        let letters = self.skip(u8::is_ascii_alphabetic);
        let mut name = [0; 3];
        name.iter_mut()
            .zip(letters.iter().filter(|letter| letter.is_ascii_uppercase()))
            .for_each(|(slot, &letter)| *slot = letter);
        let Some(first) = self.next_value()? else { return Ok(None) };
        let after_first = self.at;
        while self.next_value()?.is_some() {}
        Ok(Some(Property { name, first, more: &self.text[after_first..self.at], offset }))
    }

    fn next_value(&mut self) -> Result<Option<&'a str>, FileError> {
        self.skip(u8::is_ascii_whitespace);
        (self.peek() == Some(b'[')).then(|| self.value()).transpose()
    }

    fn value(&mut self) -> Result<&'a str, FileError> {
        let start = self.at + 1;
        loop {
            self.at += 1;
            match self.peek() {
                Some(b']') => break,
                Some(b'\\') => self.at += 1,
                Some(_) => {}
                None => return Err(self.fault(start, msg!("error-sgf-open-bracket"))),
            }
        }
        self.at += 1;
        Ok(&self.text[start..self.at - 1])
    }
}

/// Unescapes a value: a backslash keeps the next character, unless that is a line break, which is dropped.
pub fn unescape(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut characters = value.chars();
    while let Some(c) = characters.next() {
        text.extend(if c == '\\' { characters.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}
