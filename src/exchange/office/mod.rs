//! The result files of the rating offices: the EGF's `.h9`, the FFG's `.tou` and the AGA's.

mod adjusted_time;
pub(super) mod aga;
mod check;
mod egf;
mod ffg;
mod report;
mod start_scores;
#[cfg(test)]
mod tests;
mod wall_list;

use report::Report;

use super::{Exported, Foreign, Options, Source};
use crate::rules::Points;
use crate::text::{Charset, FileError, Keyword, Message, keywords, msg, one_line};
use crate::tournament::{Details, Lineup, Player, Standings, Tournament};

/// What stands in the column of a player who has no club.
const NO_CLUB: &str = "xxxx";

keywords! {
    Office, "office" {
        Egf = "egf",
        Ffg = "ffg",
        Aga = "aga",
    }
}

impl Office {
    /// Where `Player::federation` keeps the office's number for a player.
    fn id_key(self) -> &'static str {
        match self {
            Self::Egf => "egf-pin",
            Self::Ffg => "ffg-licence",
            Self::Aga => "aga-id",
        }
    }

    /// The same, as a form's field or a sheet's column.
    pub fn id_field(self) -> String {
        self.id_key().replace('-', "_")
    }

    pub fn id_label(self) -> Message {
        msg!("office-id", office = self.key())
    }

    /// Empty if the player has none.
    pub fn id_of(self, player: &Player) -> &str {
        player.federation.get(self.id_key()).map_or("", String::as_str)
    }

    /// An empty one takes the player's away.
    pub fn set_id(self, player: &mut Player, id: &str) {
        match id {
            "" => drop(player.federation.remove(self.id_key())),
            _ => drop(player.federation.insert(self.id_key().to_owned(), id.to_owned())),
        }
    }

    /// Where `Player::federation` keeps whether the membership is paid: the FFG's mark, or the AGA's last day.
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

/// Empty if the text is the mark for no club, or the start of it.
pub(super) fn club_of(text: &str) -> String {
    Some(one_line(text)).filter(|club| !NO_CLUB.starts_with(club)).unwrap_or_default()
}

/// The greatest of those that occur most often.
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

/// `None` if the text is no office's file.
pub(super) fn read(text: &str) -> Result<Option<(Source, Foreign)>, FileError> {
    Ok(Some(match () {
        () if aga::wrote(text) => (Source::Aga, aga::read(text)?),
        () if ffg::wrote(text) => (Source::Ffg, ffg::read(text)?),
        () if egf::wrote(text) => (Source::Egf, egf::read(text)?),
        () => return Ok(None),
    }))
}

/// Its notes are the check that comes before the file is sent.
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
    let report = Report::new(office, details, &standings, options)?;
    let text = match office {
        Office::Egf => egf::write(&report),
        Office::Ffg => ffg::write(&report),
        Office::Aga => aga::write(&report),
    };
    Ok(Exported { bytes: office.charset().encode(&text), notes: check::findings(&report) })
}
