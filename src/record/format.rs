//! Detects a record's format from its content.

use super::game_record::Record;
use super::{gib, ngf, sgf, sgf_tree, ugf};
use crate::text::{FileError, decode, msg};

pub const MAX_BYTES: usize = 1 << 20;

/// The file extensions of game records.
pub const EXTENSIONS: &[&str] = &["sgf", "gib", "ngf", "ugf", "ugi"];

enum Format {
    Sgf,
    Gib,
    Ngf,
    Ugf,
}

/// Reads every game in a file. On success there is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, FileError> {
    if bytes.len() > MAX_BYTES {
        return Err(FileError::whole(msg!("error-file-too-large", megabytes = MAX_BYTES >> 20)));
    }
    if bytes.starts_with(b"(;") {
        return sgf::read(bytes);
    }
    let outline = outline(bytes);
    match recognise(&outline).ok_or_else(|| FileError::at(1, msg!("error-not-record")))? {
        Format::Sgf => sgf::read(bytes),
        Format::Gib => Ok(vec![gib::read(&decode(bytes, None))?]),
        Format::Ngf => Ok(vec![ngf::read(&decode(bytes, None))?]),
        Format::Ugf => Ok(vec![ugf::read(&decode(bytes, ugf::declared_encoding(&outline)))?]),
    }
}

/// The usual file extension for this content, or `sgf` if the format is not recognised.
pub fn extension(bytes: &[u8]) -> &'static str {
    let outline = outline(bytes);
    match recognise(&outline) {
        Some(Format::Sgf) | None => "sgf",
        Some(Format::Gib) => "gib",
        Some(Format::Ngf) => "ngf",
        Some(Format::Ugf) if ugf::is_review(&outline) => "ugi",
        Some(Format::Ugf) => "ugf",
    }
}

/// Decodes the file well enough to read its ASCII markers, without guessing the encoding.
fn outline(bytes: &[u8]) -> String {
    decode(bytes, Some(b"latin1"))
}

fn recognise(text: &str) -> Option<Format> {
    let marked = |line: &str| match line.trim() {
        "\\HS" | "\\GS" => Some(Format::Gib),
        line if ugf::is_mark(line) => Some(Format::Ugf),
        _ => None,
    };
    // A comment in one format may quote another format, so a GIB or UGF marker overrules SGF only on the first line.
    marked(text.trim_start().lines().next()?)
        .or_else(|| sgf_tree::holds_game(text).then_some(Format::Sgf))
        .or_else(|| text.lines().find_map(marked))
        .or_else(|| ngf::looks_like(text).then_some(Format::Ngf))
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, GBK, SHIFT_JIS};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::record::verify;

    const SGF: &str = "(;SZ[19]PB[Ann Lee]KM[6.5]RE[W+R];B[pd];W[dp];B[])";
    const SAMPLES: [(&str, &str); 5] = [
        (SGF, "sgf"),
        (gib::tests::GAME, "gib"),
        (ngf::tests::GAME, "ngf"),
        (ngf::tests::OLDER, "ngf"),
        (ugf::tests::GAME, "ugf"),
    ];

    #[test]
    fn the_content_tells_the_format_however_it_is_saved() {
        for (text, expected) in SAMPLES {
            let marked = format!("\u{feff}{text}");
            for bytes in [
                text.replace('\n', "\r\n").into_bytes(),
                text.replace('\n', "\r").into_bytes(),
                text.replace('\n', " \n").into_bytes(),
                format!("\n\n{text}\n\n").into_bytes(),
                text.trim_end().into(),
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                marked.into_bytes(),
            ] {
                assert_eq!(read(&bytes).unwrap(), read(text.as_bytes()).unwrap(), "{text}");
                assert_eq!(extension(&bytes), expected);
            }
            assert!(EXTENSIONS.contains(&expected));
        }
        assert_eq!(extension(ugf::tests::GAME.replace("UGF3", "REVIEW1").as_bytes()), "ugi");
    }

    #[test]
    fn names_survive_east_asian_encodings() {
        for (text, encoding, name) in [
            (gib::tests::GAME, EUC_KR, "바둑을 좋아하는 사람"),
            (gib::tests::GAME, GBK, "喜欢下围棋的人"),
            (ngf::tests::GAME, EUC_KR, "바둑을 좋아하는 사람"),
            (ngf::tests::GAME, SHIFT_JIS, "いごがすきな人"),
            (ugf::tests::GAME, SHIFT_JIS, "能條"),
        ] {
            let text = text.replace("Ann Lee", name);
            assert_eq!(read(&encoding.encode(&text).0).unwrap()[0].black.as_deref(), Some(name));
        }
    }

    #[test]
    fn a_quoted_format_is_not_the_format() {
        assert_eq!(extension(format!("(;B[aa]C[\n{}])", ngf::tests::GAME).as_bytes()), "sgf");
        assert_eq!(extension(b"(;B[aa]C[\n\\HS\n])"), "sgf");
        assert_eq!(extension(format!("{}[Text]\n{SGF}", ugf::tests::GAME).as_bytes()), "ugf");
    }

    #[test]
    fn other_files_are_refused() {
        for text in ["", "Dear Ann,\nsee you at 7.\n", "Board\n19\n"] {
            assert_eq!(read(text.as_bytes()).unwrap_err().cause, msg!("error-not-record"));
        }
        let large = format!("{}{}", gib::tests::GAME, " ".repeat(MAX_BYTES));
        assert_eq!(read(large.as_bytes()).unwrap_err().line, None);
    }

    #[test]
    fn a_file_cut_anywhere_is_refused_or_keeps_every_move() {
        for (text, _) in SAMPLES {
            let whole = read(text.as_bytes()).unwrap().remove(0);
            for end in 0..text.len() {
                match read(&text.as_bytes()[..end]) {
                    Ok(records) => assert_eq!(records[0].actions, whole.actions, "{end} of {text}"),
                    Err(error) => assert!(error.line.is_some()),
                }
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 4000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn a_damaged_file_of_any_format_is_checked_or_refused(
            sample in 0..SAMPLES.len(),
            changes in prop::collection::vec(
                (0..9999_usize, 0..3_usize, prop::option::of(prop_oneof![any::<u8>(), b'0'..=b'Z'])),
                1..5,
            ),
        ) {
            let mut bytes = SAMPLES[sample].0.as_bytes().to_vec();
            for (at, removed, added) in changes {
                let at = at % bytes.len();
                bytes.splice(at..bytes.len().min(at + removed), added);
            }
            prop_assert!(EXTENSIONS.contains(&extension(&bytes)));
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
