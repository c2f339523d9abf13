//! A tournament file of any kind, recognised by its content.

use std::collections::BTreeSet;

use super::archive::{self, Archive};
use super::xml::{self, Tree};
use super::{MAX_BYTES, Note, check_size, json, macmahon, office, opengotha, pairgoth};
use crate::text::{FileError, decode, keywords, line_at, msg};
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
}

impl Imported {
    /// The file's first stage.
    pub fn event(&self) -> Tournament {
        self.archive.stages[0].tournament()
    }
}

pub fn read(bytes: &[u8]) -> Result<Imported, FileError> {
    check_size(bytes, MAX_ARCHIVE_BYTES)?;
    let head = decode(&bytes[..bytes.len().min(4096)], None);
    let start = head.len() - head.trim_start().len();
    let foreign = || FileError::at(line_at(&head, start), msg!("error-not-a-tournament"));
    let first = head[start..].chars().next();
    let imported = if first == Some('{') {
        let text = decode(bytes, Some(b"utf-8"));
        match json::parse::<json::FileSignature>(&text)? {
            marks if marks.format.as_deref() == Some(archive::FORMAT) => {
                Imported { source: Source::Teai, archive: Archive::read(&text, marks.version)?, notes: BTreeSet::new() }
            }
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
        let (source, read) = office::read(&decode(bytes, Some(b"iso-8859-15")))?.ok_or_else(foreign)?;
        read.finish(source)
    };
    imported.archive.check().map(|()| imported)
}
