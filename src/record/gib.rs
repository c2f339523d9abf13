//! GIB files, from Tygem.

use super::game_record::{Action, Record};
use super::lines::{SourceLine, at_end, lines, name, place_korean_handicap};
use super::notation;
use crate::rules::{Colour, Outcome, Point, Points, Reason, Size};
use crate::text::{FileError, msg};

pub fn read(text: &str) -> Result<Record, FileError> {
    let lacks = |part: &str| at_end(text, msg!("error-record-lacks", part = part));
    let all: Vec<_> = lines(text).collect();
    let start = all.iter().position(|line| line.text == "\\GS").ok_or_else(|| lacks("\\GS"))?;
    let header = Header(&all[..start]);
    let rest = &all[start + 1..];
    if let Some(line) = rest.iter().find(|line| matches!(line.text, "\\HS" | "\\GS")) {
        return Err(line.fault(msg!("error-record-second-game")));
    }
    let end = rest.iter().position(|line| line.text.starts_with("\\GE")).ok_or_else(|| lacks("\\GE"))?;
    let mut record = Record {
        black: header.player("GAMEBLACKNAME").or_else(|| header.user('B')),
        white: header.player("GAMEWHITENAME").or_else(|| header.user('W')),
        komi: header.amount("GONGJE"),
        result: header.result(),
        ..Record::blank(Size::FULL)
    };
    read_play(&rest[..end], &mut record)?;
    rest[end].expect_moves(&record, header.info("TCNT").and_then(|count| count.parse().ok()).unwrap_or(0))?;
    Ok(record)
}

struct Header<'a>(&'a [SourceLine<'a>]);

impl Header<'_> {
    /// The value of a header line such as `\[KEY=value\]`.
    fn value(&self, key: &str) -> Option<&str> {
        let mut pairs = self.0.iter().filter_map(|line| line.text.strip_prefix("\\[")?.split_once('='));
        let (_, value) = pairs.find(|(found, _)| *found == key)?;
        // A truncated multi-byte character at the end of a value swallows the backslash.
        Some(value.strip_suffix("\\]").or(value.strip_suffix(']')).unwrap_or(value).trim())
    }

    /// One member of a header line such as `\[LINE=KEY:value,KEY:value\]`.
    fn member(&self, line: &str, key: &str) -> Option<&str> {
        let mut pairs = self.value(line)?.split(',').filter_map(|pair| pair.split_once(':'));
        pairs.find(|(found, _)| found.trim() == key).map(|(_, value)| value.trim())
    }

    fn info(&self, key: &str) -> Option<&str> {
        self.member("GAMEINFOMAIN", key)
    }

    /// The nickname, or else the account, of the colour with this letter.
    fn user(&self, colour: char) -> Option<String> {
        ["NICK", "ID"]
            .iter()
            .find_map(|key| name(self.member(&format!("{colour}USERINFO"), &format!("{colour}{key}"))?))
    }

    fn player(&self, key: &str) -> Option<String> {
        let value = self.value(key)?;
        let ranked = value.strip_suffix(')').and_then(|value| value.rsplit_once('('));
        name(ranked.map_or(value, |(name, _)| name))
    }

    /// A komi or a margin, which GIB writes in tenths of a point.
    fn amount(&self, key: &str) -> Option<Points> {
        let tenths: i16 = self.info(key).or_else(|| self.value(&format!("GAME{key}")))?.parse().ok()?;
        (tenths % 5 == 0).then(|| Points::from_halves(i32::from(tenths / 5)))
    }

    fn result(&self) -> Option<Outcome<Colour>> {
        let count = self.amount("ZIPSU").filter(|&margin| margin > Points::ZERO).map_or(Reason::Unknown, Reason::Count);
        match self.info("GRLT") {
            Some("0") => Some(Outcome::Win(Colour::Black, count)),
            Some("1") => Some(Outcome::Win(Colour::White, count)),
            Some("3") => Some(Outcome::Win(Colour::Black, Reason::Resignation)),
            Some("4") => Some(Outcome::Win(Colour::White, Reason::Resignation)),
            Some("7") => Some(Outcome::Win(Colour::Black, Reason::Time(None))),
            Some("8") => Some(Outcome::Win(Colour::White, Reason::Time(None))),
            Some("255") => None,
            _ => notation::read_result(self.value("GAMERESULT")?),
        }
    }
}

fn read_play(play: &[SourceLine], record: &mut Record) -> Result<(), FileError> {
    // The move numbers that the next stone may have. Some files give a pass a number, and some do not.
    let mut numbers = 2..=2;
    for &line in play {
        let words: Vec<_> = line.text.split_whitespace().collect();
        match words[..] {
            ["INI", _, _, stones, ..] if record.actions.is_empty() => {
                place_korean_handicap(record, line.part(stones).stones(0..=9)?);
            }
            ["STO", ..] if record.handicap.is_none() => {
                return Err(line.fault(msg!("error-record-lacks", part = "INI")));
            }
            ["STO", _, number, colour, column, row, ..] => {
                let (number, colour, point) = stone(number, colour, column, row).ok_or_else(|| line.no_move())?;
                if !numbers.contains(&number) {
                    return Err(line.out_of_order(record.actions.len() + 1));
                }
                line.play(record, colour, Some(point))?;
                numbers = number + 1..=number + 1;
            }
            ["STO" | "INI", ..] => return Err(line.no_move()),
            _ if line.text.starts_with("SKI") => {
                let colour = to_move(record);
                line.play(record, colour, None)?;
                numbers = *numbers.start()..=numbers.end() + 1;
            }
            _ => {}
        }
    }
    Ok(())
}

fn stone(number: &str, colour: &str, column: &str, row: &str) -> Option<(usize, Colour, Point)> {
    let colour = match colour {
        "1" => Colour::Black,
        "2" => Colour::White,
        _ => return None,
    };
    let point = Point::new(column.parse().ok()?, row.parse().ok()?);
    Size::FULL.holds(point).then_some((number.parse().ok()?, colour, point))
}

fn to_move(record: &Record) -> Colour {
    match record.actions.last() {
        Some(&Action::Move(colour, _)) => !colour,
        _ if record.setup.is_empty() => Colour::Black,
        _ => Colour::White,
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::record::lines::play_in_short;

    pub const GAME: &str = r"\HS
\[GAMEBLACKNAME=Ann Lee (2K)\]
\[GAMEWHITENAME=Bo (Oslo)(1D)\]
\[GAMEINFOMAIN=GRLT:1,ZIPSU:25,GONGJE:5,TCNT:4\]
\HE
\GS
INI 0 1 3 &4
STO 0 2 2 16 15
STO 0 3 1 0 18
SKI 0 4
STO 0 5 1 9 2
\GE
";

    #[test]
    fn a_game_is_read() {
        let record = read(GAME).unwrap();
        assert_eq!((record.black.as_deref(), record.white.as_deref()), (Some("Ann Lee"), Some("Bo (Oslo)")));
        assert_eq!(record.komi, Some(Points::HALF));
        assert_eq!(play_in_short(&record), "pd dp dd; Wqp Bas W Bjc");
        assert_eq!(read(&GAME.replace("STO 0 5", "STO 0 4")).unwrap(), record);
    }

    #[test]
    fn a_game_with_no_names_has_its_users() {
        let users = GAME.replace("GAMEBLACKNAME=Ann Lee (2K)", "BUSERINFO=BID:a1,BLV:11,BNICK:ann");
        let record = read(&users.replace("GAMEWHITENAME=Bo (Oslo)(1D)", "WUSERINFO=WID:bo,WNICK:")).unwrap();
        assert_eq!((record.black.as_deref(), record.white.as_deref()), (Some("ann"), Some("bo")));
    }

    #[test]
    fn each_code_is_a_result() {
        let result = |text: &str| read(text).unwrap().result.map(|result| result.to_string());
        for (code, expected) in [(0, "B+2.5"), (1, "W+2.5"), (3, "B+R"), (4, "W+R"), (7, "B+T"), (8, "W+T")] {
            assert_eq!(result(&GAME.replace("GRLT:1", &format!("GRLT:{code}"))).unwrap(), expected);
        }
        assert_eq!(result(&GAME.replace("GRLT:1", "GRLT:255")), None);
        let in_words = GAME.replace("GRLT:1,", "").replace("\\HE", "\\[GAMERESULT=무승부\\]\n\\HE");
        assert_eq!(result(&in_words).unwrap(), "Draw");
    }

    #[test]
    fn a_fault_names_its_line() {
        for (sound, damaged, line) in [
            ("1 3 &4", "1 30 &4", 7),
            ("INI", "IN", 8),
            ("16 15", "16", 8),
            ("16 15", "19 15", 8),
            ("2 16 15", "3 16 15", 8),
            ("STO 0 2", "ST0 0 2", 9),
            ("STO 0 5", "ST0 0 5", 12),
            ("\\GE", "", 11),
            ("\\GE", "\\GE\n\\HS", 13),
        ] {
            assert_eq!(read(&GAME.replace(sound, damaged)).unwrap_err().line, Some(line), "{damaged}");
        }
    }

    #[test]
    fn a_game_has_a_limit() {
        let error = read(&GAME.replace("SKI 0 4\n", &"SKI\n".repeat(5_000))).unwrap_err();
        assert!(error.to_string().contains("limit"), "{error}");
    }
}
