//! NGF files, from Oro and WBaduk, and the older kind whose header lines start with `GI`.

use super::game_record::Record;
use super::lines::{SourceLine, at_end, lines, name, place_korean_handicap};
use super::notation;
use crate::rules::{Colour, Outcome, Point, Points, Size};
use crate::text::{FileError, msg, number};

const COMMENT_END: &str = "[EndTxt]";
/// Move numbers are two letters, so they wrap around at this value.
const MOVE_NUMBERS: usize = 26 * 26;

/// Whether the text looks like NGF. The format has no marker, so this looks for a move or for the shape of a header.
pub fn looks_like(text: &str) -> bool {
    let first: Vec<_> = from_title(text).take(6).collect();
    let header = matches!(first[..], [_, size, white, _, _, stones]
        if size.size().is_ok() && !is_number(white.text) && is_number(stones.text));
    header || is_older(&first) || lines(text).any(|line| stone(line.text, Size::FULL).is_some())
}

pub fn read(text: &str) -> Result<Record, FileError> {
    let all: Vec<_> = from_title(text).collect();
    let cut_short = || at_end(text, msg!("error-record-header-cut-short"));
    let (mut record, count, play) = if is_older(&all) {
        let (header, play) = all.split_first_chunk().ok_or_else(cut_short)?;
        // The older format does not say which of its two names is Black's, so both are ignored.
        let [_, _, _, _, _, _, size, stones, _, komi, count] =
            header.map(|line: SourceLine| line.part(line.text.strip_prefix("GI").unwrap_or(line.text)));
        (terms(size, stones, komi)?, count, play)
    } else {
        let (&[_, size, white, black, _, stones, _, komi, _, _, result, count], play) =
            all.split_first_chunk().ok_or_else(cut_short)?;
        let black = player(black.text);
        let white = player(white.text);
        let result = notation::read_result(result.text);
        (Record { black, white, result, ..terms(size, stones, komi)? }, count, play)
    };
    let stated = number(count.text, 0..=usize::from(u16::MAX)).map_err(|cause| count.fault(cause))?;
    read_play(play, &mut record)?;
    play.iter().rfind(|line| !line.text.is_empty()).unwrap_or(&count).expect_moves(&record, stated)?;
    Ok(record)
}

/// The lines of the file, starting at the title, which may be blank.
fn from_title(text: &str) -> impl Iterator<Item = SourceLine<'_>> {
    let blanks = lines(text).take_while(|line| line.text.is_empty()).count();
    let mut filled = lines(text).skip(blanks).map(|line| is_number(line.text));
    let untitled = filled.next() == Some(true) && filled.next() == Some(false);
    lines(text).skip(blanks.saturating_sub(usize::from(untitled)))
}

fn is_number(text: &str) -> bool {
    text.parse::<u32>().is_ok()
}

fn is_older(all: &[SourceLine]) -> bool {
    all.get(..3).is_some_and(|first| first.iter().all(|line| line.text.starts_with("GI")))
}

fn terms(size: SourceLine, stones: SourceLine, komi: SourceLine) -> Result<Record, FileError> {
    let mut record = Record::blank(size.size()?);
    let handicap = stones.stones(0..=9)?;
    place_korean_handicap(&mut record, handicap);
    // NGF leaves the half point off an even game's komi.
    let is_cut = |komi: Points| handicap == 0 && komi > Points::ZERO && komi.is_whole();
    record.komi = Points::parse(komi.text).map(|komi| if is_cut(komi) { komi + Points::HALF } else { komi });
    Ok(record)
}

/// A name without the rank after it.
fn player(text: &str) -> Option<String> {
    let ranked = text.rsplit_once(char::is_whitespace);
    let ranked = ranked.filter(|(_, rank)| rank.starts_with(|c: char| c.is_ascii_digit()) || rank.starts_with('初'));
    name(ranked.map_or(text, |(name, _)| name))
}

fn read_play(play: &[SourceLine], record: &mut Record) -> Result<(), FileError> {
    let mut play = play.iter().copied();
    let mut closing = String::new();
    while let Some(line) = play.next() {
        if line.text.starts_with("PM") {
            let (number, colour, point) = stone(line.text, record.size).ok_or_else(|| line.no_move())?;
            let expected = record.actions.len() + 1;
            if number != expected % MOVE_NUMBERS {
                return Err(line.out_of_order(expected));
            }
            line.play(record, colour, point)?;
            closing.clear();
        } else if let Some((about, start)) = line.text.strip_prefix("IDB[").and_then(|rest| rest.split_once(']')) {
            let unclosed = || line.fault(msg!("error-record-lacks", part = COMMENT_END));
            let comment = comment(start, &mut play).ok_or_else(unclosed)?;
            if about.parse() == Ok(record.actions.len()) {
                closing = comment;
            }
        }
    }
    record.result = record.result.or_else(|| stated_result(&closing));
    Ok(())
}

/// The number, colour and point of a move such as `PMABBREER`.
fn stone(text: &str, size: Size) -> Option<(usize, Colour, Option<Point>)> {
    let &[b'P', b'M', high @ b'A'..=b'Z', low @ b'A'..=b'Z', colour, column, row, row_again, column_again, ..] =
        text.as_bytes()
    else {
        return None;
    };
    let colour = match colour {
        b'B' => Colour::Black,
        b'W' => Colour::White,
        _ => return None,
    };
    let point = |column: u8, row: u8| {
        Some(Point::new(column.checked_sub(b'B')?, row.checked_sub(b'B')?)).filter(|&point| size.holds(point))
    };
    let number = usize::from(high - b'A') * 26 + usize::from(low - b'A');
    (point(column, row) == point(column_again, row_again)).then(|| (number, colour, point(column, row)))
}

/// Reads a comment up to its end marker, which may be on a later line.
fn comment<'a>(start: &'a str, rest: impl Iterator<Item = SourceLine<'a>>) -> Option<String> {
    let mut comment = String::new();
    for text in std::iter::once(start).chain(rest.map(|line| line.text)) {
        if let Some((last, _)) = text.split_once(COMMENT_END) {
            return Some(comment + last);
        }
        comment.extend([text, "\n"]);
    }
    None
}

/// The result that a comment states. Only remarks with a word for winning or losing count, not any mention of a colour.
fn stated_result(comment: &str) -> Option<Outcome<Colour>> {
    let words = ["胜", "勝", "승", "负", "負", "和棋", "win", "won", "resign"];
    let mut remarks = comment.split(['\n', '(', '（']).filter(|remark| words.iter().any(|word| remark.contains(word)));
    remarks.find_map(|remark| notation::read_result(remark.trim()))
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::record::lines::play_in_short;

    pub const GAME: &str = "Club night\n19\nBo   1D*\nAnn Lee   2K\nexample.org\n0\n0\n6\n20260105 [19:30]\n5\n\
        White wins by 2.5!\n3\nPMABBQDDQ\nPMACWBTTB\nPMADBAAAA\n";
    pub const OLDER: &str = "GI春季赛\nGI甲 初段\nGI乙 二段\nGI\nGI\nGI2026-1-5\nGI13\nGI0\nGI0\nGI5\nGI2\n\
        PMABBKDDK\nPMACWDKKD\nGI1\nIDB[2] 终局\n白胜1目半(第3台)[EndTxt]\n";

    #[test]
    fn a_game_is_read() {
        let record = read(GAME).unwrap();
        assert_eq!((record.black.as_deref(), record.white.as_deref()), (Some("Ann Lee"), Some("Bo")));
        assert_eq!((record.komi, record.result.unwrap().to_string()), (Points::parse("6.5"), "W+2.5".into()));
        assert_eq!(play_in_short(&record), "; Bpc Was B");
        assert_eq!(read(&GAME.replace("Club night", "")).unwrap(), record);
    }

    #[test]
    fn a_handicap_game_keeps_its_komi_whole() {
        let record = read(&GAME.replace("org\n0", "org\n3")).unwrap();
        assert_eq!(record.komi, Some(Points::whole(6)));
        assert!(play_in_short(&record).starts_with("pd dp dd;"));
    }

    #[test]
    fn the_older_kind_has_its_result_in_a_comment() {
        let record = read(OLDER).unwrap();
        assert_eq!((record.size.lines(), record.komi, &record.black), (13, Points::parse("5.5"), &None));
        assert_eq!(record.result.unwrap().to_string(), "W+1.5");
        assert_eq!(play_in_short(&record), "; Bjc Wcj");
        assert_eq!(read(&OLDER.replace("白胜1目半", "白好")).unwrap().result, None);
        assert_eq!(read(&OLDER.replace("IDB[2]", "IDB[1]")).unwrap().result, None);
    }

    #[test]
    fn a_fault_names_its_line() {
        for (text, sound, damaged, line) in [
            (GAME, "\n19\n", "\n91\n", 2),
            (GAME, "org\n0", "org\nx", 6),
            (GAME, "!\n3\n", "!\n", 12),
            (GAME, "QDDQ", "QDDR", 13),
            (GAME, "QDDQ", "ZDDQ", 13),
            (GAME, "PMACWBTTB\n", "", 14),
            (GAME, "PMADBAAAA\n", "", 14),
            (OLDER, "GI13", "GI", 7),
            (OLDER, COMMENT_END, "", 15),
        ] {
            assert_eq!(read(&text.replace(sound, damaged)).unwrap_err().line, Some(line), "{sound}");
        }
    }
}
