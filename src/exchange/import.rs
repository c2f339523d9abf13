//! A tournament file of any kind, recognised by its content.

use std::collections::BTreeSet;

use super::archive::{self, Archive, Stage};
use super::xml::{self, Tree};
use super::{MAX_BYTES, check_size, json, macmahon, office, opengotha, pairgoth};
use crate::rules::{Points, Preset};
use crate::text::{FileError, decode, keywords, line_at, msg};
use crate::tournament::{Details, Round, Tournament};

/// Teai's own file holds the game records too.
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

keywords! {
    /// Something in a file that Teai left out or had to mend.
    Note, "done" {
        RulesGuessed = "rules-guessed",
        ResultsOnly = "results-only",
        StonesFromGrades = "stones-from-grades",
        RoundsGuessed = "rounds-guessed",
        GamesWithoutResult = "games-without-result",
        Teams = "teams",
        TeamsAsPlayers = "teams-as-players",
        OtherScoring = "other-scoring",
        Criterion = "criterion",
        RoundsAdded = "rounds-added",
        TablesMoved = "tables-moved",
        ByeWithGame = "bye-with-game",
    }
}

#[derive(Debug)]
pub struct Imported {
    pub source: Source,
    pub archive: Archive,
    pub notes: BTreeSet<Note>,
}

impl Imported {
    /// The first section.
    pub fn event(&self) -> Tournament {
        self.archive.stages[0].tournament()
    }
}

/// What another program's file holds.
pub(super) struct Foreign {
    pub details: Details,
    pub event: Tournament,
    pub notes: BTreeSet<Note>,
}

impl Foreign {
    fn finish(self, source: Source) -> Imported {
        let Self { mut details, mut event, mut notes } = self;
        if details.name.is_empty() {
            details.name = msg!("event-unnamed").to_string();
        }
        details.ends_on = details.ends_on.max(details.starts_on);
        details.starts_on = details.starts_on.or(details.ends_on);
        while event.rounds.pop_if(|round| *round == Round::default()).is_some() {}
        if event.rounds.len() > event.settings.rounds {
            event.settings.rounds = event.rounds.len();
            notes.insert(Note::RoundsAdded);
        }
        for player in &mut event.players {
            player.sits_out.retain(|round| (1..=event.settings.rounds).contains(round));
        }
        Imported { source, archive: Archive::new(details, vec![Stage::of(event)]), notes }
    }
}

/// For a file that gives only its komi. Few events that use these programs count in zi.
pub(super) fn guess_rules(komi: Points) -> Preset {
    match Preset::for_komi(komi) {
        Preset::Chinese => Preset::Aga,
        other => other,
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
        match json::parse::<json::Marks>(&text)? {
            marks if marks.format.as_deref() == Some(archive::FORMAT) => {
                Imported { source: Source::Teai, archive: Archive::read(&text, marks.version)?, notes: BTreeSet::new() }
            }
            marks if marks.pairing.is_some() => pairgoth::read(&text)?.finish(Source::Pairgoth),
            _ => return Err(foreign()),
        }
    } else if first == Some('<') {
        check_size(bytes, MAX_BYTES)?;
        let elements = xml::parse(bytes, &["Tournament", "TournamentData"])?.ok_or_else(foreign)?;
        match Tree::new(&elements) {
            file if macmahon::wrote(file) => macmahon::read(file)?.finish(Source::MacMahon),
            file if opengotha::wrote(file) => opengotha::read(file)?.finish(Source::OpenGotha),
            _ => return Err(foreign()),
        }
    } else {
        check_size(bytes, MAX_BYTES)?;
        let (source, read) = office::read(&decode(bytes, Some(b"iso-8859-15")))?.ok_or_else(foreign)?;
        read.finish(source)
    };
    imported.archive.check().map(|()| imported)
}
