//! The rating lists of the EGF, the FFG and the AGA, as they publish them. Ratings are put on the EGF's scale.

mod aga;
mod refresh;
mod search;

pub use refresh::{Refresh, refresh};
pub use search::Index;

use encoding_rs::Encoding;

use super::office::{self, Office, club_of};
use super::{MAX_BYTES, check_size, sheet};
use crate::rating::{Rank, Rating, RatingScale};
use crate::text::{FileError, Keyword, Message, decode, excerpt, msg, one_line};
use crate::tournament::{Player, is_valid_line};

const MAX_NAMES: usize = 200_000;
/// The number of lines that are examined to recognise a list.
const SAMPLE: usize = 20;

/// The FFG's mark for a player with no rating.
const FFG_UNRATED: i32 = -9_999;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListedPlayer {
    pub last_name: String,
    pub first_name: String,
    pub rank: Option<Rank>,
    pub rating: Option<i32>,
    pub club: String,
    pub country: String,
    /// The office's id. It is empty for a foreigner on the FFG's list.
    pub id: String,
    /// The membership's status. See `Office::status_key`.
    pub status: String,
}

#[derive(Debug)]
pub struct RatingList {
    pub office: Office,
    pub players: Vec<ListedPlayer>,
    /// The lines that should hold a player, and cannot be read.
    pub skipped: Vec<FileError>,
}

impl ListedPlayer {
    pub fn player(&self, office: Office) -> Player {
        let Self { last_name, first_name, rank, rating, club, country, .. } = self.clone();
        let mut player = Player { last_name, first_name, rank, rating, club, country, ..Player::default() };
        office.set_id(&mut player, &self.id);
        player.federation.extend(
            office.status_key().filter(|_| !self.status.is_empty()).map(|key| (key.to_owned(), self.status.clone())),
        );
        player
    }

    /// Reads a name whose first word is the family name. An underscore stands for a space.
    fn named(words: &[&str]) -> Option<Self> {
        let (last, first) = words.split_first()?;
        let [mut last_name, mut first_name] = [*last, &first.join(" ")].map(|name| one_line(&name.replace('_', " ")));
        if last_name.is_empty() {
            last_name = std::mem::take(&mut first_name);
        }
        Some(Self { last_name, first_name, ..Self::default() })
    }

    fn is_valid(&self) -> bool {
        let texts = [&self.last_name, &self.first_name, &self.club, &self.country, &self.id, &self.status];
        !self.last_name.is_empty()
            && texts.iter().all(|text| is_valid_line(text, Player::TEXT_LENGTH))
            && self.rating.is_none_or(|rating| Player::RATING.contains(&rating))
    }
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The words of an EGF line, without the last tournament, which someone who has played none does not have.
fn egf_words(line: &str) -> Vec<&str> {
    let mut words: Vec<_> = line.split_whitespace().collect();
    let has_last = matches!(words[..], [.., rating, events, last] if !is_number(last) || (is_number(events) && rating.parse::<i32>().is_ok()));
    words.pop_if(|_| has_last);
    words
}

/// Parses an EGF line: PIN, name, country, club, grade, suggested grade, rating and number of tournaments.
fn egf(line: &str) -> Option<ListedPlayer> {
    let [id, ref middle @ .., grade, _, rating, events] = egf_words(line)[..] else { return None };
    let is_country = |&at: &usize| at > 0 && middle[at].len() == 2 && !middle[at].contains(char::is_lowercase);
    let country = [2, 1, 3]
        .into_iter()
        .filter_map(|back| middle.len().checked_sub(back))
        .find(is_country)
        .filter(|_| is_number(events))?;
    let rank = Rank::parse(grade).ok();
    let rating = Some(rating.parse().ok()?);
    let club = club_of(&middle[country + 1..].join(" "));
    let id = id.to_owned();
    Some(ListedPlayer {
        rank,
        rating,
        club,
        country: middle[country].to_owned(),
        id,
        ..ListedPlayer::named(&middle[..country])?
    })
}

/// Parses an FFG line: name, rating, licence's status, licence, club, and in newer lists the country.
fn ffg(line: &str) -> Option<ListedPlayer> {
    let words: Vec<_> = line.split_whitespace().collect();
    let at = words
        .windows(3)
        .rposition(|three| three[0].parse::<i16>().is_ok() && three[1].len() == 1 && three[2].len() == 7)?;
    let own_rating = words[at].parse::<i32>().ok().filter(|&rating| rating != FFG_UNRATED);
    let rating = own_rating.and_then(|rating| RatingScale::Ffg.to_egf(rating.into()));
    let (own_club, country) = match words[at + 3..] {
        [ref club @ .., country] if !club.is_empty() && country.len() == 2 => (club, country),
        ref club => (club, ""),
    };
    Some(ListedPlayer {
        rank: rating.map(|rating| Rating::new(rating.into()).rank()),
        rating,
        club: club_of(&own_club.join(" ")),
        country: country.to_owned(),
        id: words[at + 2].trim_matches('-').to_owned(),
        status: words[at + 1].to_owned(),
        ..ListedPlayer::named(&words[..at])?
    })
}

/// A line's number, with its player or, if it cannot be parsed, an excerpt of its text.
type ParsedLine = (usize, Result<ListedPlayer, String>);

fn line(number: usize, listed: Option<ListedPlayer>, text: impl FnOnce() -> String) -> ParsedLine {
    (number, listed.filter(ListedPlayer::is_valid).ok_or_else(text))
}

fn is_player_line(office: Office, line: &str) -> bool {
    match office {
        Office::Egf => line.split_whitespace().next().is_some_and(|pin| pin.len() == 8 && is_number(pin)),
        _ => !line.trim().is_empty() && !line.starts_with('#'),
    }
}

fn lines(office: Office, text: &str) -> Result<Vec<ParsedLine>, FileError> {
    let read = match office {
        Office::Egf => egf,
        Office::Ffg => ffg,
        Office::Aga => return aga::lines(text),
    };
    let meant = (1..).zip(text.lines()).filter(|(_, text)| is_player_line(office, text)).take(MAX_NAMES + 1);
    Ok(meant.map(|(number, text)| line(number, read(text), || excerpt(text))).collect())
}

/// Whether most of the first lines are of this office's list.
fn is_from(office: Office, text: &str) -> bool {
    let meant = text.lines().filter(|line| is_player_line(office, line));
    let start: String = meant.take(SAMPLE).flat_map(|line| [line, "\n"]).collect();
    let lines = lines(office, &start).unwrap_or_default();
    2 * lines.iter().filter(|(_, listed)| listed.is_ok()).count() > lines.len()
        && (office != Office::Aga || aga::is_likely(&start))
}

fn is_rank(word: &str) -> bool {
    Rank::parse(word).is_ok()
}

/// Whether a line has something that only this office's list has: the EGF's two grades, or the FFG's status and
/// licence. A club's list can have the same columns otherwise.
fn is_typical(office: Office, line: &str) -> bool {
    match office {
        Office::Egf => {
            matches!(egf_words(line)[..], [.., grade, new, _, _] if is_rank(grade) && (new == "--" || is_rank(new)))
        }
        Office::Ffg => ffg(line).is_some_and(|listed| {
            "LCXe-".contains(&listed.status) && (listed.id.is_empty() || listed.id.starts_with(char::is_numeric))
        }),
        Office::Aga => true,
    }
}

/// Reads a rating list. Returns `None` if the file is no office's list.
pub fn read(bytes: &[u8]) -> Result<Option<RatingList>, FileError> {
    texts_of(bytes, None)?.iter().find_map(|text| Some(parse(recognise(text)?, text))).transpose()
}

/// Reads an extract of a rating list, or returns `None` for a plain list. A player who was added by hand, with no PIN,
/// is among the skipped lines.
pub fn read_part(text: &str) -> Result<Option<RatingList>, FileError> {
    let Some(office) = recognise(text) else { return Ok(None) };
    if !text.lines().filter(|line| is_player_line(office, line)).take(SAMPLE).any(|line| is_typical(office, line)) {
        return Ok(None);
    }
    let mut list = parse(office, text)?;
    let body = (1..).zip(text.lines()).skip_while(|(_, line)| !is_player_line(office, line));
    let is_added =
        |line: &str| office == Office::Egf && !is_player_line(office, line) && line.split_whitespace().any(is_rank);
    let added = body.filter(|(_, line)| is_added(line)).take(MAX_NAMES);
    list.skipped.extend(added.map(|(number, line)| bad_row(office, number, excerpt(line))));
    Ok(Some(list))
}

/// The text of a workbook's sheets, or of any other file as the offices encode their lists.
pub fn texts_of(bytes: &[u8], chosen: Option<&'static Encoding>) -> Result<Vec<String>, FileError> {
    check_size(bytes, MAX_BYTES)?;
    if !sheet::is_workbook(bytes) {
        return Ok(vec![
            chosen.map_or_else(|| office::decode(bytes), |own| decode(bytes, Some(own.name().as_bytes()))),
        ]);
    }
    let mut sheets = sheet::Sheets::default();
    sheets.add_file("", bytes, Default::default())?;
    Ok(sheets.into_texts())
}

fn recognise(text: &str) -> Option<Office> {
    Office::ALL.iter().copied().find(|&office| is_from(office, text))
}

fn bad_row(office: Office, line: usize, text: String) -> FileError {
    FileError::at(line, msg!("error-list-row", office = office.label(), text = text))
}

fn parse(office: Office, text: &str) -> Result<RatingList, FileError> {
    let lines = lines(office, text)?;
    if let Some(&(line, _)) = lines.get(MAX_NAMES) {
        return Err(FileError::at(line, msg!("error-too-many-rows", most = MAX_NAMES)));
    }
    let mut list = RatingList { office, players: Vec::new(), skipped: Vec::new() };
    for (line, listed) in lines {
        match listed {
            Ok(player) => list.players.push(player),
            Err(text) => list.skipped.push(bad_row(office, line, text)),
        }
    }
    Ok(list)
}

impl RatingList {
    /// The first few of the skipped lines in words, and how many more there are.
    pub fn notes(&self, file: &str) -> Vec<Message> {
        let mut notes = sheet::Notes::default();
        notes.place = file.to_owned();
        self.skipped.iter().for_each(|line| notes.push(line.clone()));
        notes.into_messages()
    }
}
