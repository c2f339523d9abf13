//! Bytes to text, when the encoding is unstated or stated wrongly.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes a file, with every line ending made `\n`. `declared` is the encoding that the file names for itself.
pub fn decode(bytes: &[u8], declared: Option<&[u8]>) -> String {
    // A byte-order mark overrides the choice, and is dropped.
    let (text, _, _) = choose(bytes, declared).decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() }
}

fn choose(bytes: &[u8], declared: Option<&[u8]>) -> &'static Encoding {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => return UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => return UTF_16BE,
        _ if bytes.is_ascii() && declared.and_then(Encoding::for_label).is_none_or(Encoding::is_ascii_compatible) => {
            return UTF_8;
        }
        _ => {}
    }
    let (sound, damaged) = bytes.utf8_chunks().fold((0, 0), |(sound, damaged), chunk| {
        let wide = chunk.valid().bytes().filter(|&first| first >= 0xc0).count();
        (sound + wide, damaged + usize::from(!chunk.invalid().is_empty()))
    });
    // A label that could be read as ASCII cannot truly mean UTF-16; `output_encoding` makes that UTF-8.
    let declared = declared.and_then(Encoding::for_label_no_replacement).map(Encoding::output_encoding);
    // An editor that saves as UTF-8 leaves the old label in place. Two East Asian letters can be UTF-8 by chance.
    let resaved = |old: &'static Encoding| damaged == 0 && (old.is_single_byte() || sound >= 4);
    match declared {
        Some(encoding) if encoding != UTF_8 && !resaved(encoding) => encoding,
        Some(_) if sound >= damaged => UTF_8,
        _ if sound >= 2 * damaged => UTF_8,
        _ => guess(bytes),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_beats_a_label() {
        assert_eq!(decode(b"\xff\xfe\xe9\0", Some(b"GBK")), "é");
        assert_eq!(decode(b"\xef\xbb\xbfa\r\nb", Some(b"latin1")), "a\nb");
    }

    #[test]
    fn a_stale_label_gives_way_to_the_bytes() {
        assert_eq!(decode("Zoë".as_bytes(), Some(b"ISO-8859-1")), "Zoë");
        assert_eq!(decode(b"Zo\xeb", Some(b"ISO-8859-1")), "Zoë");
        assert_eq!(decode(b"Coupe d'\xe9t\xe9 de Besan\xe7on", Some(b"UTF-8")), "Coupe d'été de Besançon");
    }

    #[test]
    fn damaged_utf8_keeps_the_next_bracket() {
        let bytes = ["黑白".as_bytes(), b"\xe9]"].concat();
        assert_eq!(decode(&bytes, None), "黑白\u{fffd}]");
    }
}
