//! A tournament file of any kind, recognised by its content.

use std::collections::BTreeSet;

use super::archive::{self, Archive};
use super::names::listed;
use super::places::OwnPlaces;
use super::xml::{self, Tree};
use super::{MAX_BYTES, Note, check_size, json, macmahon, office, opengotha, pairgoth};
use crate::text::{FileError, Keyword, Message, decode, keywords, line_at, msg};
use crate::tournament::Tournament;

/// The size limit for Teai's own format, which is larger because the file includes game records.
pub const MAX_ARCHIVE_BYTES: usize = 64 << 20;

keywords! {
    Source, "source" {
        OpenGotha = "opengotha",
        Pairgoth = "pairgoth",
        MacMahon = "macmahon",
        Egf = "egf",
        Ffg = "ffg",
        Aga = "aga",
        Teai = "teai",
    }
}

#[derive(Debug)]
pub struct Imported {
    pub source: Source,
    pub archive: Archive,
    pub notes: BTreeSet<Note>,
    /// Whose places differ from the file's own.
    pub(super) other_places: Option<Message>,
}

impl Imported {
    pub(super) fn compared_with(mut self, places: &OwnPlaces) -> Self {
        if !places.0.is_empty() && self.archive.check().is_ok() {
            self.other_places = listed(msg!("note-other-places"), places.moved(&self.event().as_singles()));
        }
        self.notes.extend(self.other_places.is_some().then_some(Note::OtherPlaces));
        self
    }

    /// What was assumed or left out, in words.
    pub fn remarks(&self) -> Vec<Message> {
        let detailed = |note: &Note| self.other_places.clone().filter(|_| *note == Note::OtherPlaces);
        self.notes.iter().map(|note| detailed(note).unwrap_or(note.label())).collect()
    }

    /// The file's first stage.
    pub fn event(&self) -> Tournament {
        self.archive.stages[0].tournament()
    }
}

pub fn read(bytes: &[u8]) -> Result<Imported, FileError> {
    check_size(bytes, MAX_ARCHIVE_BYTES)?;
    let head = decode(&bytes[..bytes.len().min(4096)], Some(b"latin1"));
    let start = head.len() - head.trim_start().len();
    let foreign = || FileError::at(line_at(&head, start), msg!("error-not-a-tournament"));
    let first = head[start..].chars().next();
    let imported = if first == Some('{') {
        let text = decode(bytes, None);
        match json::parse::<json::FileSignature>(&text)? {
            marks if marks.format.as_deref() == Some(archive::FORMAT) => Imported {
                source: Source::Teai,
                archive: Archive::read(&text, marks.version)?,
                notes: BTreeSet::new(),
                other_places: None,
            },
            marks if marks.pairing.is_some() => {
                check_size(bytes, MAX_BYTES)?;
                pairgoth::read(&text)?.finish(Source::Pairgoth)
            }
            _ => return Err(foreign()),
        }
    } else if first == Some('<') {
        check_size(bytes, MAX_BYTES)?;
        let elements = xml::parse(bytes, &["Tournament", "TournamentData"])?.ok_or_else(foreign)?;
        match Tree::new(&elements) {
            file if macmahon::recognises(file) => macmahon::read(file)?.finish(Source::MacMahon),
            file if opengotha::recognises(file) => opengotha::read(file)?.finish(Source::OpenGotha),
            _ => return Err(foreign()),
        }
    } else {
        check_size(bytes, MAX_BYTES)?;
        let (source, mut read) = office::read(&office::decode(bytes))?.ok_or_else(foreign)?;
        // The EGF's file should be ASCII, so its other letters are a guess.
        read.notes.extend((source == Source::Egf && str::from_utf8(bytes).is_err()).then_some(Note::Latin));
        read.finish(source)
    };
    imported.archive.check().map(|()| imported)
}
