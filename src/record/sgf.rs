//! Reads SGF files, including the irregular ones that real programs write.

use std::collections::BTreeMap;

use super::game_record::{Action, MAX_ACTIONS, Record};
use super::sgf_times::{readings, time_system};
use super::sgf_tree::{Property, main_lines, unescape};
use super::{notation, sgf_encoding};
use crate::rules::{Colour, Point, Size};
use crate::text::{FileError, Message, decode, excerpt, line_at, msg, one_line};

/// Reads every game in a file. On success there is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, FileError> {
    // Decoding comes first: in GBK and Shift-JIS a second byte can look like a bracket.
    let text = decode(bytes, sgf_encoding::label(bytes));
    let locate = |(offset, cause)| FileError::at(line_at(&text, offset), cause);
    main_lines(&text)?.iter().map(|properties| game(properties).map_err(locate)).collect()
}

/// An error's byte offset in the text, and its message.
type Fault = (usize, Message);

fn game(properties: &[Property]) -> Result<Record, Fault> {
    let facts: Vec<_> = properties.iter().filter(|property| property.name().len() == 2).collect();
    let find = |name: &str| {
        let found = facts.iter().find(|property| property.name() == name.as_bytes())?;
        Some((found.offset, one_line(&unescape(found.first)))).filter(|(_, text)| !text.is_empty())
    };
    let text = |name| find(name).map(|(_, text)| text);
    if let Some((offset, _)) = find("GM").filter(|(_, game)| game != "1") {
        return Err((offset, msg!("error-sgf-other-game")));
    }
    let size = match find("SZ") {
        Some((offset, text)) => {
            board_size(&text).ok_or_else(|| (offset, msg!("error-sgf-size", text = excerpt(&text))))?
        }
        None => Size::FULL,
    };
    let rules = text("RU").and_then(|text| notation::rules(&text));
    let komi = text("KM").or_else(|| text("KO")).and_then(|text| notation::komi(&text, rules));
    let mut record = Record {
        black: text("PB"),
        white: text("PW"),
        size,
        rules,
        komi: komi.map(|(komi, _)| komi),
        handicap: text("HA").and_then(|text| text.parse().ok()),
        result: text("RE").and_then(|text| notation::result(&text, komi.is_some_and(|(_, in_zi)| in_zi))),
        setup: Vec::new(),
        first_to_move: None,
        time: time_system(text),
        clocks: Colour::BOTH.map(|colour| readings(properties, &facts, colour)),
        actions: Vec::with_capacity(properties.len().min(MAX_ACTIONS)),
        opening: None,
    };
    read_play(properties, &mut record)?;
    if record.actions.is_empty() && ["GM", "FF", "SZ", "PB", "AB"].into_iter().all(|name| find(name).is_none()) {
        return Err((properties.first().map_or(0, |first| first.offset), msg!("error-not-sgf")));
    }
    find_handicap_stones(&mut record);
    Ok(record)
}

fn board_size(text: &str) -> Option<Size> {
    let (columns, rows) = text.split_once(':').unwrap_or((text, text));
    Size::rectangle(columns.trim().parse().ok()?, rows.trim().parse().ok()?)
}

fn read_play(properties: &[Property], record: &mut Record) -> Result<(), Fault> {
    let mut setup = BTreeMap::new();
    let mut placed = 0;
    for property in properties {
        let colour = match property.name() {
            b"B" | b"AB" => Some(Colour::Black),
            b"W" | b"AW" => Some(Colour::White),
            b"AE" => None,
            b"PL" if record.actions.is_empty() => {
                let white = matches!(property.first.trim(), "W" | "w" | "2");
                record.first_to_move = Some(if white { Colour::White } else { Colour::Black });
                continue;
            }
            _ => continue,
        };
        for value in property.values().map(str::trim_ascii) {
            let no_point = || (property.offset, msg!("error-sgf-point", text = excerpt(value)));
            if let (Some(colour), 1) = (colour, property.name().len()) {
                let pass = value.is_empty() || (value == "tt" && record.size.lines() <= Size::FULL.lines());
                let point = if pass { None } else { Some(Point::from_sgf(value).ok_or_else(no_point)?) };
                record.actions.push(Action::Move(colour, point));
            } else if !value.is_empty() {
                for point in rectangle(value, record.size).ok_or_else(no_point)? {
                    if record.actions.is_empty() {
                        setup.insert(point, colour);
                        placed += 1;
                    } else {
                        record.actions.push(Action::Edit(point, colour));
                    }
                }
            }
            if placed + record.actions.len() > MAX_ACTIONS {
                return Err((property.offset, msg!("error-sgf-too-many-moves", most = MAX_ACTIONS)));
            }
        }
    }
    record.setup = setup.into_iter().filter_map(|(point, stone)| Some((point, stone?))).collect();
    Ok(())
}

/// One point, or every point from `aa` to `cc` for `aa:cc`.
fn rectangle(value: &str, size: Size) -> Option<impl Iterator<Item = Point>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let on_board = |text| Point::from_sgf(text).filter(|&point| size.holds(point));
    let from = on_board(from)?;
    let to = on_board(to)?;
    Some((from.row..=to.row).flat_map(move |row| (from.column..=to.column).map(move |column| Point::new(column, row))))
}

/// Fills in the handicap of a record that writes it as Black's first moves, or that gives only `HA`.
fn find_handicap_stones(record: &mut Record) {
    let Some(handicap @ 2..) = record.handicap.filter(|_| record.setup.is_empty()) else { return };
    let black_starts =
        matches!(record.moves().find(|&play| play != (Colour::White, None)), Some((Colour::Black, Some(_))));
    if black_starts {
        record.take_moves_as_stones(handicap);
    } else {
        record.place_handicap(handicap);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::record::verify;

    fn one(text: &str) -> Record {
        read(text.as_bytes()).unwrap().remove(0)
    }

    #[test]
    fn the_main_line_follows_first_children() {
        let record = one("see (this): (SiZe[9]PB[a\\]b];B[aa](;W[bb](;B[])(;B[cc]))(;W[dd]C[(])) ---");
        assert_eq!((record.size.lines(), record.black.as_deref()), (9, Some("a]b")));
        assert_eq!(record.moves().map(|(_, point)| point).collect::<Vec<_>>(), ["aa", "bb", ""].map(Point::from_sgf));
    }

    #[test]
    fn a_handicap_is_found_however_it_is_written() {
        for text in [
            "(;HA[2]AB[pd][dp];W[aa])",
            "(;HA[2];B[pd];B[dp];W[aa])",
            "(;HA[2];B[pd];W[];B[dp];W[aa])",
            "(;HA[2];W[aa])",
        ] {
            let record = one(text);
            assert_eq!((record.handicap_stones(), record.moves().count()), (2, 1), "{text}");
        }
    }

    #[test]
    fn deep_nesting_needs_no_stack() {
        assert_eq!(one(&format!("(;B[aa]{}{})", "(".repeat(500_000), ")".repeat(500_000))).moves().count(), 1);
    }

    #[test]
    fn a_fault_names_its_line() {
        for text in [
            "(;GM[1]\n;B[aa]\n;W[b",
            "(;GM[1]\n;B[aa]\n;W[bb]\n",
            "(;GM[1]\n\n;B[D16])",
            "(;\n\nGM[3])",
            "(;\n\nSZ[99])",
        ] {
            assert_eq!(read(text.as_bytes()).unwrap_err().line, Some(3), "{text}");
        }
        assert!(read(b"").is_err() && read(b"f(X[0])").is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn a_damaged_file_is_checked_or_refused(changes in prop::collection::vec((0..999_usize, any::<u8>()), 1..5)) {
            let game = "(;CA[UTF-8]SZ[9]HA[2]KM[650]RE[黑胜1又1/4子]AB[aa:ab];W[ba];B[]\
                (;W[bb]C[\\]];B[tt];W[ac])(;W[ee]))";
            let mut bytes = game.as_bytes().to_vec();
            for (at, byte) in changes {
                let at = at % bytes.len();
                bytes[at] = byte;
            }
            match read(&bytes) {
                Ok(records) => {
                    let rules = records[0].likely_rules().into();
                    prop_assert!(!verify(&records[0], rules, None, crate::record::Marking::NoCount).describe().is_empty());
                }
                Err(error) => prop_assert!(error.line.is_some()),
            }
        }
    }
}
