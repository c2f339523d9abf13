//! Reads the players from files of any supported kind.

use super::office::Office;
use super::sheet::{self, Decoding, Sheets};
use super::{Note, rating_list};
use crate::text::{FileError, Keyword, Message, msg};
use crate::tournament::Player;

pub struct Players {
    /// An iterator, so that the players of a long rating list are not all in memory at once.
    pub players: Box<dyn Iterator<Item = Player>>,
    pub notes: Vec<Message>,
}

/// The players of a rating list or a tournament. `None` if the file is neither, and so may be a table. A workbook of
/// several sheets is always taken as tables.
pub fn of_list_or_tournament(file: &str, bytes: &[u8], decoding: Decoding) -> Result<Option<Players>, FileError> {
    let [text] = &rating_list::texts_of(bytes, decoding.chosen)?[..] else { return Ok(None) };
    if let Some(list) = rating_list::read_part(text)? {
        let is_guess = decoding.chosen.is_none() && !sheet::is_workbook(bytes) && str::from_utf8(bytes).is_err();
        let guess = is_guess.then(|| msg!("note-encoding", encoding = "ISO-8859-15"));
        let notes = list.notes(file).into_iter().chain(guess).collect();
        let players = Box::new(list.players.into_iter().map(move |listed| listed.player(list.office)));
        return Ok(Some(Players { players, notes }));
    }
    let is_markup = matches!(bytes.trim_ascii_start(), [b'<' | b'{', ..]);
    match super::read(if decoding.chosen.is_some() && !is_markup { text.as_bytes() } else { bytes }) {
        Ok(imported) => {
            let about_names = [Note::DamagedLetters, Note::Latin, Note::GradesAsKyu];
            let notes =
                imported.notes.iter().filter(|note| about_names.contains(note)).map(|note| note.label()).collect();
            Ok(Some(Players { players: Box::new(imported.event().players.into_iter()), notes }))
        }
        Err(error) if is_markup || error.cause != msg!("error-not-a-tournament") => Err(error),
        Err(_) => Ok(None),
    }
}

/// Adds a file of players to the sheets. A rating list's or a tournament's are first made into a table.
pub fn add_file(source: &mut Sheets, file: &str, bytes: &[u8], decoding: Decoding) -> Result<(), FileError> {
    let Ok(Some(Players { players, notes })) = of_list_or_tournament(file, bytes, decoding) else {
        return source.add_file(file, bytes, decoding);
    };
    source.notes.extend(notes);
    source.add_file(file, &as_csv(players)?, Decoding::default())
}

fn as_csv(players: impl Iterator<Item = Player>) -> Result<Vec<u8>, FileError> {
    let row = |player: Player| {
        let ids = Office::ALL.iter().map(|office| office.id_of(&player).to_owned()).collect();
        let Player { last_name, first_name, rank, rating, club, country, team, .. } = player;
        let [rank, rating] = [rank.map(String::from), rating.map(|own| own.to_string())].map(Option::unwrap_or_default);
        [vec![last_name, first_name, rank, rating, club, country, team], ids].concat()
    };
    let ids: Vec<_> = Office::ALL.iter().map(|office| office.id_field()).collect();
    let own = ["last_name", "first_name", "rank", "egf_rating", "club", "country", "team"];
    let header: Vec<_> = own.into_iter().chain(ids.iter().map(String::as_str)).collect();
    sheet::csv(&header, players.map(row)).map_err(|error| FileError::whole(Message::plain(error)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn through_a_table(bytes: &[u8]) -> Vec<Player> {
        let mut source = Sheets::default();
        add_file(&mut source, "", bytes, Decoding::default()).unwrap();
        sheet::read(&source, &Default::default()).unwrap().into_items().unwrap()
    }

    fn direct(text: &str) -> (Vec<Player>, Vec<String>) {
        let Players { players, notes } =
            of_list_or_tournament("", text.as_bytes(), Decoding::default()).unwrap().unwrap();
        (players.collect(), notes.iter().map(Message::to_string).collect())
    }

    #[test]
    fn a_part_of_a_rating_list_is_a_list_of_players() {
        let aga = "Berg, Anna\t10001\tFull\t-3.40000\t1/31/2030\tLUND\t\t0.50000\t5/1/2026\n";
        let [direct] = &direct(aga).0[..] else { panic!() };
        let [shown] = &through_a_table(aga.as_bytes())[..] else { panic!() };
        assert_eq!((shown.name(), shown.rank.unwrap().to_string()), ("Berg Anna".into(), "3k".into()));
        assert_eq!(
            (shown.rating, &shown.club, &shown.federation["aga-id"][..]),
            (direct.rating, &direct.club, "10001")
        );
    }

    #[test]
    fn a_tournament_gives_its_players() {
        let players = through_a_table(b"; EV[Cup]\n; KM[6.5]\n1 Ash Al 2k SE Lund 2+/b0\n2 Birch Bo 2k SE Lund 1-/w0");
        assert_eq!(players.iter().map(Player::name).collect::<Vec<_>>(), ["Ash Al", "Birch Bo"]);
    }

    #[test]
    fn the_agas_list_is_read_in_fixed_columns() {
        let (players, notes) = direct(
            "Ash, Al                       77 Life      1.2  3/14/2031 none WA\n\
             van der Birchwood, Bo Maria12004 Youth   -12.0   1/9/2027 PINE OR\n\
             Cole, Cy                    9001 Full           11/30/2026      VT\n",
        );
        let line = |p: &Player| {
            format!("{}|{}|{:?}|{}|{}", p.last_name, p.first_name, p.rating, p.club, p.federation["aga-id"])
        };
        let expected =
            ["Ash|Al|Some(2070)||77", "van der Birchwood|Bo Maria|Some(950)|PINE|12004", "Cole|Cy|None||9001"];
        assert_eq!((players.iter().map(line).collect::<Vec<_>>(), notes.len()), (expected.map(String::from).into(), 0));
    }

    #[test]
    fn a_plain_list_whose_columns_fall_like_an_offices_loses_nothing() {
        let like_egf = "PIN\tLast name\tFirst name\tCountry\tClub\tRank\tRating\tBorn\tTeam\n\
            12345678\tBerg\tAnna\tSE\tLund\t3k\t1800\t2001\tA\n\tEng\tBo\tSE\tLund\t4k\t1700\t2003\tA\n";
        let like_ffg =
            "Name\tRank\tRating\tTeam\tClub\nBerg Anna\t3k\t1800\tA\tUppsala\nEng Bo\t4k\t1700\tA\tUppsala\n";
        for file in [like_egf, like_ffg].map(str::as_bytes) {
            assert!(of_list_or_tournament("", file, Decoding::default()).unwrap().is_none());
            let players = through_a_table(file);
            let found: Vec<_> =
                players.iter().map(|player| (player.name(), player.rating, player.team.as_str())).collect();
            assert_eq!(found, [("Berg Anna".into(), Some(1800), "A"), ("Eng Bo".into(), Some(1700), "A")]);
        }
    }

    #[test]
    fn the_egfs_list_survives_its_odd_rows_and_names_them() {
        let (players, notes) = direct(
            "Grades run from 20k\n\
             12345678 Ash Al SE Lund 3k -- 1800 4 T260101A\n\
             12345679 Birch Bo KR xxxx 2d 20k 0 0\n\
             12345680 _ _ XX xxx 1d -- 2100 1 T250101A\n\
             Cole Cy SE Lund 4k\n\
             Number of players: 3\n",
        );
        assert_eq!(players.iter().map(|player| player.rating.unwrap()).collect::<Vec<_>>(), [1800, 0]);
        assert_eq!(notes.iter().map(|note| &note[..7]).collect::<Vec<_>>(), ["Line 4:", "Line 5:"]);
    }

    #[test]
    fn a_damaged_result_file_is_not_taken_for_a_plain_list() {
        let damaged = b"; EV[Cup]\n1 Berg Anna 3k SE Lund 9+/w\n2 Eng Bo 4k SE Lund 1-/b\n";
        assert_eq!(of_list_or_tournament("", damaged, Decoding::default()).err().unwrap().line, Some(2));
        assert_eq!(through_a_table(b";Name;Rank\n1;Berg Anna;3k\n").len(), 1);
    }
}
