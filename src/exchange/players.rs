//! Reads the players from a file of any supported kind.

use encoding_rs::Encoding;

use super::{rating_list, sheet};
use crate::text::{FileError, Message, msg};
use crate::tournament::Player;

/// An iterator, so that the players of a long rating list are not all in memory at once.
pub type Players = Box<dyn Iterator<Item = Player>>;

/// Reads the players of a rating list, a tournament or a plain list. `encoding` applies only to a plain list.
pub fn read(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<Players, Vec<FileError>> {
    let one = |error| vec![error];
    let text = rating_list::text_of(bytes).map_err(one)?;
    if let Some(list) = rating_list::read_part(&text).map_err(one)? {
        return Ok(Box::new(list.players.into_iter().map(move |listed| listed.player(list.office))));
    }
    let is_markup = matches!(bytes.trim_ascii_start(), [b'<' | b'{', ..]);
    match super::read(bytes) {
        Ok(imported) => return Ok(Box::new(imported.event().players.into_iter())),
        Err(error) if is_markup || error.cause != msg!("error-not-a-tournament") => return Err(one(error)),
        Err(_) => {}
    }
    let players = sheet::players(&as_plain(bytes, text, encoding).map_err(one)?)?;
    if players.is_empty() {
        return Err(one(FileError::whole(msg!("error-list-empty"))));
    }
    Ok(Box::new(players.into_iter()))
}

/// Converts a list to text that a director can review. An extract of a rating list gets a header, and ratings on the
/// EGF's scale.
pub fn text(bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String, FileError> {
    let text = rating_list::text_of(bytes)?;
    let Ok(Some(list)) = rating_list::read_part(&text) else { return as_plain(bytes, text, encoding) };
    let id = list.office.id_field();
    let rows = list.players.into_iter().map(
        |rating_list::ListedPlayer { last_name, first_name, rank, rating, club, country, id, .. }| {
            let rank = rank.map(String::from);
            let rating = rating.map(|rating| rating.to_string());
            vec![last_name, first_name, rank.unwrap_or_default(), rating.unwrap_or_default(), club, country, id]
        },
    );
    let header = ["last_name", "first_name", "rank", "rating", "club", "country", &id];
    let csv = sheet::csv(&header, rows).map_err(|error| FileError::whole(Message::plain(error)))?;
    sheet::text(&csv, None)
}

/// The file's text, read as a plain list. For a workbook that equals `text`, which saves unpacking it again.
fn as_plain(bytes: &[u8], text: String, encoding: Option<&'static Encoding>) -> Result<String, FileError> {
    if sheet::is_workbook(bytes) { Ok(text) } else { sheet::text(bytes, encoding) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_of_a_rating_list_is_a_list_of_players() {
        let aga = b"Berg, Anna\t10001\tFull\t-3.40000\t1/31/2030\tLUND\t\t0.50000\t5/1/2026\n";
        let [direct] = &read(aga, None).unwrap().collect::<Vec<_>>()[..] else { panic!() };
        let [shown] = &sheet::players(&text(aga, None).unwrap()).unwrap()[..] else { panic!() };
        assert_eq!((shown.name(), shown.rank.unwrap().to_string()), ("Berg Anna".into(), "3k".into()));
        assert_eq!(
            (shown.rating, &shown.club, &shown.federation["aga-id"][..]),
            (direct.rating, &direct.club, "10001")
        );
    }

    #[test]
    fn a_plain_list_whose_columns_fall_like_an_offices_loses_nothing() {
        let like_egf = "PIN\tLast name\tFirst name\tCountry\tClub\tRank\tRating\tBorn\tTeam\n\
            12345678\tBerg\tAnna\tSE\tLund\t3k\t1800\t2001\tA\n\tEng\tBo\tSE\tLund\t4k\t1700\t2003\tA\n";
        let like_ffg =
            "Name\tRank\tRating\tTeam\tClub\nBerg Anna\t3k\t1800\tA\tUppsala\nEng Bo\t4k\t1700\tA\tUppsala\n";
        for file in [like_egf, like_ffg].map(str::as_bytes) {
            let direct: Vec<_> = read(file, None).unwrap().collect();
            for players in [direct, sheet::players(&text(file, None).unwrap()).unwrap()] {
                let found: Vec<_> =
                    players.iter().map(|player| (player.name(), player.rating, player.team.as_str())).collect();
                assert_eq!(found, [("Berg Anna".into(), Some(1800), "A"), ("Eng Bo".into(), Some(1700), "A")]);
            }
        }
    }

    #[test]
    fn a_player_who_was_added_to_the_egfs_list_is_not_passed_over() {
        let part = "Grades run from 20k\n12345678 Berg Anna SE Lund 3k -- 1800 4 T260101A\n";
        assert_eq!(read(format!("{part}Number of players: 1\n").as_bytes(), None).unwrap().count(), 1);
        assert_eq!(read(format!("{part}Eng Bo SE Lund 4k\n").as_bytes(), None).err().unwrap()[0].line, Some(3));
    }

    #[test]
    fn a_damaged_result_file_is_not_taken_for_a_plain_list() {
        let faults = read(b"; EV[Cup]\n1 Berg Anna 3k SE Lund 9+/w\n2 Eng Bo 4k SE Lund 1-/b\n", None).err().unwrap();
        assert_eq!(faults[0].line, Some(2));
        assert_eq!(read(b";Name;Rank\n1;Berg Anna;3k\n", None).unwrap().count(), 1);
    }
}
