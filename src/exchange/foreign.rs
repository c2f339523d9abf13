//! What the readers of other programs' files share.

use std::collections::BTreeSet;

use super::archive::{Archive, Stage};
use super::import::{Imported, Source};
use crate::rules::{Points, Preset};
use crate::text::{Message, keywords, msg};
use crate::tournament::{Details, Player, Round, Tournament};

keywords! {
    /// Something in a file that Teai left out or had to mend.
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
    }
}

/// What another program's file holds.
pub struct Foreign {
    pub details: Details,
    pub event: Tournament,
    pub notes: BTreeSet<Note>,
}

impl Foreign {
    pub fn finish(self, source: Source) -> Imported {
        let Self { mut details, mut event, mut notes } = self;
        if details.name.is_empty() {
            details.name = msg!("event-unnamed").to_string();
        }
        // The other program gave stones by the file's own threshold, wherever the bar was.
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
        Imported { source, archive: Archive::new(details, vec![Stage::of(event)]), notes }
    }
}

/// For a file that gives only its komi. Few events that use these programs count in zi.
pub fn guess_rules(komi: Points) -> Preset {
    match Preset::for_komi(komi) {
        Preset::Chinese => Preset::Aga,
        other => other,
    }
}

/// A player from a line of text, who can be at fault only by a name that is missing or too long.
pub fn named(player: Player) -> Result<Player, Message> {
    match player.check() {
        Ok(()) => Ok(player),
        Err(_) if player.name().is_empty() => Err(msg!("error-row-without-name")),
        Err(_) => Err(msg!("error-too-long", most = Player::TEXT_LENGTH)),
    }
}
