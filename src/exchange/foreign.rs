//! Helpers for the readers of other programs' files.

use std::collections::BTreeSet;

use super::archive::{Archive, Stage};
use super::import::{Imported, Source};
use super::places::OwnPlaces;
use crate::rating::Rank;
use crate::rules::{Points, Preset};
use crate::text::{Message, keywords, msg, number};
use crate::tournament::{Details, Player, Round, Tournament};

keywords! {
    /// Something in a file that Teai left out or had to repair.
    Note, "done" {
        RulesGuessed = "rules-guessed",
        ResultsOnly = "results-only",
        StonesFromGrades = "stones-from-grades",
        TimeGuessed = "time-guessed",
        RoundsGuessed = "rounds-guessed",
        GamesWithoutResult = "games-without-result",
        Teams = "teams",
        TeamsAsPlayers = "teams-as-players",
        OtherScoring = "other-scoring",
        Criterion = "criterion",
        RoundsAdded = "rounds-added",
        TablesMoved = "tables-moved",
        ByeWithGame = "bye-with-game",
        GradesAsKyu = "grades-as-kyu",
        OtherPlaces = "other-places",
        StartsByRating = "starts-by-rating",
        DrawsGuessed = "draws-guessed",
        DamagedLetters = "damaged-letters",
        Latin = "latin",
    }
}

/// What another program's file holds.
pub struct ForeignEvent {
    pub details: Details,
    pub event: Tournament,
    pub notes: BTreeSet<Note>,
    /// Empty unless the file has a table of places.
    pub places: OwnPlaces,
}

impl ForeignEvent {
    pub fn new(details: Details, event: Tournament, notes: BTreeSet<Note>) -> Self {
        Self { details, event, notes, places: OwnPlaces::default() }
    }

    pub fn finish(self, source: Source) -> Imported {
        let Self { mut details, mut event, mut notes, places } = self;
        if details.name.is_empty() {
            details.name = msg!("event-unnamed").to_string();
        }
        // Other programs use only the file's handicap threshold, and ignore the bar.
        event.settings.handicap.even_from_bar = false;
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
        let is_damaged = |player: &Player| player.name().contains(char::REPLACEMENT_CHARACTER);
        notes.extend(event.players.iter().any(is_damaged).then_some(Note::DamagedLetters));
        Imported { source, archive: Archive::new(details, vec![Stage::of(event)]), notes, other_places: None }
            .compared_with(&places)
    }
}

/// Guesses the rules of a file that gives only its komi. 7.5 is taken as AGA, since few such events count in zi.
pub fn guess_rules(komi: Points) -> Preset {
    match Preset::for_komi(komi) {
        Preset::Chinese => Preset::Aga,
        other => other,
    }
}

/// Validates a player who was read from a line of text. Only a missing or overlong text field can be wrong.
pub fn named(player: Player) -> Result<Player, Message> {
    match player.check() {
        Ok(()) => Ok(player),
        Err(_) if player.name().is_empty() => Err(msg!("error-row-without-name")),
        Err(_) => Err(msg!("error-too-long", most = Player::TEXT_LENGTH)),
    }
}

/// The ordinal of a rank as other programs write it. They go below 30k, and a number alone is kyu.
pub fn ordinal(text: &str) -> Result<i32, Message> {
    let kyu = number::<i32>(text.to_lowercase().trim_end_matches('k'), 1..=100);
    kyu.map(|kyu| -kyu).or_else(|_| Rank::parse(text).map(Rank::ordinal))
}

/// As `ordinal`, with any rank below 30k as 30k.
pub fn rank(text: &str) -> Result<Rank, Message> {
    Rank::parse(text).or_else(|_| ordinal(text).map(Rank::from_ordinal))
}
