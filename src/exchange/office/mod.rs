//! The result files of the rating offices: the EGF's `.h9`, the FFG's `.tou` and the AGA's.

mod adjusted_time;
pub(super) mod aga;
mod cell;
mod check;
mod egf;
mod ffg;
mod ranking;
mod report;
mod start_scores;
#[cfg(test)]
mod tests;
mod wall_list;

use report::Submission;

use super::{Exported, ForeignEvent, Options, Source, losses};
use crate::rules::Points;
use crate::text::{Charset, FileError, Keyword, Message, keywords, msg, one_line};
use crate::tournament::{Details, Lineup, Player, Standings, Tournament};

/// The placeholder for a player who has no club.
const NO_CLUB: &str = "xxxx";

keywords! {
    Office, "office" {
        Egf = "egf",
        Ffg = "ffg",
        Aga = "aga",
    }
}

impl Office {
    /// The key in `Player::federation` for the player's id with this office.
    fn id_key(self) -> &'static str {
        match self {
            Self::Egf => "egf-pin",
            Self::Ffg => "ffg-licence",
            Self::Aga => "aga-id",
        }
    }

    /// The name of the id as a form's field or a sheet's column.
    pub fn id_field(self) -> String {
        self.id_key().replace('-', "_")
    }

    pub fn id_label(self) -> Message {
        msg!("office-id", office = self.key())
    }

    /// The player's id with this office, or an empty string.
    pub fn id_of(self, player: &Player) -> &str {
        player.federation.get(self.id_key()).map_or("", String::as_str)
    }

    /// Sets the player's id with this office. An empty `id` removes it.
    pub fn set_id(self, player: &mut Player, id: &str) {
        match id {
            "" => drop(player.federation.remove(self.id_key())),
            _ => drop(player.federation.insert(self.id_key().to_owned(), id.to_owned())),
        }
    }

    /// The key in `Player::federation` for the membership's status, which is the FFG's letter or the AGA's expiry date.
    pub(super) fn status_key(self) -> Option<&'static str> {
        match self {
            Self::Egf => None,
            Self::Ffg => Some("ffg-licence-status"),
            Self::Aga => Some("aga-expiry"),
        }
    }

    fn is_id(self, id: &str) -> bool {
        let is_number = id.bytes().all(|byte| byte.is_ascii_digit());
        match self {
            Self::Egf => is_number && id.len() == 8,
            Self::Ffg => id.len() == 7 && id.bytes().all(|byte| byte.is_ascii_alphanumeric()),
            Self::Aga => is_number && (1..=6).contains(&id.len()),
        }
    }

    fn charset(self) -> Charset {
        if self == Self::Egf { Charset::Ascii } else { Charset::Latin9 }
    }
}

/// Reads a club. The placeholder `NO_CLUB`, or a prefix of it, gives an empty string.
pub(super) fn club_of(text: &str) -> String {
    Some(one_line(text)).filter(|club| !NO_CLUB.starts_with(club)).unwrap_or_default()
}

/// The most frequent value. Of equally frequent values, the greatest is returned.
fn commonest<T: Ord + Clone>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map(|same| same[0].clone())
}

pub(super) fn sign(score: Points) -> char {
    match score {
        Points::ZERO => '-',
        Points::HALF => '=',
        _ => '+',
    }
}

/// The offices' files are in ISO 8859-15, unless an editor has saved them again as UTF-8.
pub(super) fn decode(bytes: &[u8]) -> String {
    crate::text::decode(bytes, Some(if str::from_utf8(bytes).is_ok() { b"utf-8" } else { b"iso-8859-15" }))
}

/// Reads a result file. Returns `None` if the text is in none of the offices' formats.
pub(super) fn read(text: &str) -> Result<Option<(Source, ForeignEvent)>, FileError> {
    let (source, mut read) = if aga::recognises(text) {
        (Source::Aga, aga::read(text)?)
    } else if ffg::recognises(text) {
        (Source::Ffg, ffg::read(text)?)
    } else if egf::recognises(text) {
        (Source::Egf, egf::read(text)?)
    } else {
        return Ok(None);
    };
    ranking::fit(&mut read.event, &read.places);
    Ok(Some((source, read)))
}

/// The games that an office will find in a file.
fn read_games(office: Office, text: &str) -> Result<Tournament, FileError> {
    let read = match office {
        Office::Egf => egf::read,
        Office::Ffg => ffg::read,
        Office::Aga => aga::read,
    };
    Ok(read(text)?.event)
}

/// Writes an office's result file. The returned notes list what to check before sending it.
pub(super) fn write(
    office: Office,
    details: &Details,
    whole: &Tournament,
    options: Options,
) -> Result<Exported, Message> {
    if whole.settings.teams.lineup == Lineup::Pairs {
        return Err(msg!("error-pairs-unrated"));
    }
    let event = whole.as_singles();
    let standings = Standings::after(&event, event.rounds.len());
    let report = Submission::new(office, details, &standings, options)?;
    let text = match office {
        Office::Egf => egf::write(&report),
        Office::Ffg => ffg::write(&report),
        Office::Aga => aga::write(&report),
    };
    let notes = match read_games(office, &text) {
        Ok(after) => {
            check::findings(&report, &losses::games(&event, &after, |player| report.line_of(player).checked_sub(1)))
        }
        Err(error) => {
            let left_out = report.games().filter(|(_, game)| !report.has(game));
            let lost: Vec<_> =
                left_out.map(|(round, game)| losses::LostGame { round, game, came_back: None }).collect();
            [losses::not_compared(&error)].into_iter().chain(check::findings(&report, &lost)).collect()
        }
    };
    Ok(Exported { bytes: office.charset().encode(&text), notes })
}
