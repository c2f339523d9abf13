//! UGF and UGI files, from Pandanet.

use super::game_record::Record;
use super::lines::{SourceLine, at_end, lines, name};
use super::notation;
use crate::rules::{Colour, MAX_HANDICAP, Outcome, Point, Points, Reason, Size};
use crate::text::{FileError, msg};

const HEADER: &str = "[Header]";
const DATA: &str = "[Data]";

pub fn is_mark(line: &str) -> bool {
    [HEADER, DATA].iter().any(|mark| line.eq_ignore_ascii_case(mark))
}

pub fn declared_encoding(text: &str) -> Option<&[u8]> {
    Some(setting(text, "Lang")?.text.as_bytes())
}

pub fn is_review(text: &str) -> bool {
    setting(text, "Ver").is_some_and(|version| version.text.starts_with("REVIEW"))
}

pub fn read(text: &str) -> Result<Record, FileError> {
    for part in [HEADER, DATA] {
        let mut titles = lines(text).filter(|line| line.text.eq_ignore_ascii_case(part));
        titles.next().ok_or_else(|| at_end(text, msg!("error-record-lacks", part = part)))?;
        if let Some(second) = titles.next() {
            return Err(second.fault(msg!("error-record-second-game")));
        }
    }
    let value = |key| setting(text, key).map(|line| line.text);
    let player = |key| name(value(key)?.split(',').next()?);
    let mut record = Record {
        black: player("PlayerB"),
        white: player("PlayerW"),
        rules: value("Rule").and_then(notation::rules),
        result: value("Winner").and_then(result),
        ..Record::blank(setting(text, "Size").map_or(Ok(Size::FULL), SourceLine::size)?)
    };
    if let Some(line) = setting(text, "Hdcp") {
        let (stones, komi) = line.text.split_once(',').unwrap_or((line.text, ""));
        record.handicap = Some(line.part(stones).stones(0..=MAX_HANDICAP)?);
        record.komi = Points::parse(komi);
    }
    let from_bottom = value("CoordinateType").is_some_and(|kind| kind.eq_ignore_ascii_case("IGS"));
    for line in section(text, DATA) {
        read_move(line, from_bottom, &mut record)?;
    }
    // The stated number of moves can be wrong, so it is checked only if the file ends in its section of moves.
    let last = lines(text).filter(|line| !line.text.is_empty()).last();
    let last_title = lines(text).filter(is_title).last();
    if let Some(last) = last.filter(|_| last_title.is_some_and(|title| title.text.eq_ignore_ascii_case(DATA))) {
        last.expect_moves(&record, value("Moves").and_then(|count| count.parse().ok()).unwrap_or(0))?;
    }
    if record.setup.is_empty() {
        record.place_handicap(record.handicap.unwrap_or(0));
    }
    Ok(record)
}

fn is_title(line: &SourceLine) -> bool {
    line.text.starts_with('[') && line.text.ends_with(']')
}

fn section<'a>(text: &'a str, title: &'static str) -> impl Iterator<Item = SourceLine<'a>> {
    let after = lines(text).skip_while(move |line| !line.text.eq_ignore_ascii_case(title)).skip(1);
    after.take_while(|line| !is_title(line)).filter(|line| !line.text.is_empty() && !line.text.starts_with(['#', ';']))
}

/// The value of a key in the header, unless it is empty.
fn setting<'a>(text: &'a str, key: &str) -> Option<SourceLine<'a>> {
    section(text, HEADER).find_map(|line| {
        let (found, value) = line.text.split_once('=')?;
        Some(line.part(value)).filter(|value| found.trim().eq_ignore_ascii_case(key) && !value.text.is_empty())
    })
}

fn result(text: &str) -> Option<Outcome<Colour>> {
    let (winner, how) = text.split_once(',').unwrap_or((text, ""));
    let reason = match how.trim() {
        // C stands for chūoshi, a win by resignation.
        "C" | "R" => Reason::Resignation,
        "T" => Reason::Time(None),
        how if how.starts_with('F') => Reason::Forfeit(None),
        margin => Points::parse(margin).filter(|&margin| margin > Points::ZERO).map_or(Reason::Unknown, Reason::Count),
    };
    match winner.trim() {
        "B" => Some(Outcome::Win(Colour::Black, reason)),
        "W" => Some(Outcome::Win(Colour::White, reason)),
        "D" => Some(Outcome::Draw),
        "O" => Some(Outcome::BothLose),
        "N" | "N1" => Some(Outcome::Void),
        _ => None,
    }
}

fn read_move(line: SourceLine, from_bottom: bool, record: &mut Record) -> Result<(), FileError> {
    let expected = record.actions.len() + 1;
    match stone(line.text, record, from_bottom).ok_or_else(|| line.no_move())? {
        (0, colour, Some(point)) if record.actions.is_empty() => {
            record.setup.retain(|&(taken, _)| taken != point);
            record.setup.push((point, colour));
            Ok(())
        }
        (number, colour, point) if number == expected => line.play(record, colour, point),
        _ => Err(line.out_of_order(expected)),
    }
}

/// The number, colour and point of a move such as `QP,B1,1,0`.
fn stone(text: &str, record: &Record, from_bottom: bool) -> Option<(usize, Colour, Option<Point>)> {
    let fields: Vec<_> = text.split(',').map(str::trim).collect();
    let [place, player, number, _time, ..] = fields[..] else { return None };
    let &[column @ b'A'..=b'Z', row @ b'A'..=b'Z'] = place.as_bytes() else { return None };
    let (column, row, size) = (column - b'A', row - b'A', record.size);
    let point = match size.holds(Point::new(column, row)) {
        true => Some(Point::new(column, if from_bottom { size.rows() - 1 - row } else { row })),
        // Programs write a pass as YA, YR, YS, YZ or ZZ.
        false if place.starts_with(['Y', 'Z']) => None,
        false => return None,
    };
    let colour = match player.chars().next()? {
        'B' => Colour::Black,
        'W' => Colour::White,
        _ if point.is_none() => !record.moves().next_back()?.0,
        _ => return None,
    };
    Some((number.parse().ok()?, colour, point))
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::record::lines::play_in_short;
    use crate::rules::Preset;

    pub const GAME: &str = "[Header]
Ver=UGF3
Lang=SJIS
Rule=JPN
Size=9
Hdcp=2,-1.50
Winner=W,3.50
Moves=3
CoordinateType=IGS
PlayerB=Ann Lee,2k,,ann@example.org
PlayerW=Bo,1d,,
[Data]
CC,B1,0,0
GF,B1,0,0
AB,W1,1,4
EI,B1,2,12
YA,W1,3,0
";

    #[test]
    fn a_game_is_read() {
        let record = read(GAME).unwrap();
        assert_eq!((record.black.as_deref(), record.white.as_deref()), (Some("Ann Lee"), Some("Bo")));
        assert_eq!((record.rules, record.komi), (Some(Preset::Japanese), Points::parse("-1.5")));
        assert_eq!(play_in_short(&record), "cg gd; Wah Bea W");
    }

    #[test]
    fn rows_count_from_the_top_unless_told() {
        assert_eq!(play_in_short(&read(&GAME.replace("=IGS", "=")).unwrap()), "cc gf; Wab Bei W");
    }

    #[test]
    fn unwritten_stones_go_on_the_fixed_points() {
        let record = read(&GAME.replace("CC,B1,0,0\nGF,B1,0,0\n", "")).unwrap();
        assert_eq!(play_in_short(&record), "gc cg; Wah Bea W");
    }

    #[test]
    fn reviews_and_a_wrong_count_are_passed_over() {
        let reviewed = format!("{}[ReviewNode]\nSize=13\nDD,B1,4,0\n", GAME.replace("Moves=3", "Moves=9"));
        assert_eq!(read(&reviewed).unwrap(), read(GAME).unwrap());
        assert_eq!(read(&GAME.replace("Moves=3", "Moves=0")).unwrap(), read(GAME).unwrap());
    }

    #[test]
    fn results_are_read() {
        for (text, expected) in [("W,3.50", "W+3.5"), ("B,C", "B+R"), ("W,T", "W+T"), ("B", "B+"), ("B,0.00", "B+")] {
            assert_eq!(result(text).unwrap().to_string(), expected);
        }
        let others = ["D,", "O,", "N,", "N1,E", "B,F2"].map(|text| result(text).unwrap().to_string());
        assert_eq!(others, ["Draw", "BothLose", "Void", "Void", "B+F"]);
        assert_eq!(result(",0"), None);
    }

    #[test]
    fn a_pass_is_read_however_it_is_written() {
        for pass in ["YR,W1", "YS,W1", "YZ,W1", "ZZ,W1", "YZ,MK"] {
            assert_eq!(read(&GAME.replace("YA,W1", pass)).unwrap(), read(GAME).unwrap(), "{pass}");
        }
    }

    #[test]
    fn a_fault_names_its_line() {
        for (sound, damaged, line) in [
            ("Size=9", "Size=1", 5),
            ("Hdcp=2", "Hdcp=x", 6),
            ("AB,W1", "AK,W1", 15),
            ("AB,W1", "AB,X1", 15),
            ("AB,W1,1,4\n", "", 15),
            ("B1,2,12", "B1,0,12", 16),
            ("YA,W1,3,0", "", 16),
            ("W1,3,0", "W1,3", 17),
            ("[Data]", "[Dat]", 17),
            ("W1,3,0", "W1,3,0\n[Header]", 18),
        ] {
            assert_eq!(read(&GAME.replace(sound, damaged)).unwrap_err().line, Some(line), "{sound}");
        }
    }
}
