//! Decodes a file whose encoding is not stated, or is stated wrongly.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes a file, with every line ending made `\n`. `declared` is the encoding that the file names for itself.
pub fn decode(bytes: &[u8], declared: Option<&[u8]>) -> String {
    // `decode` lets a byte-order mark override the chosen encoding, and drops the mark.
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
    let (valid, invalid) = bytes.utf8_chunks().fold((0, 0), |(valid, invalid), chunk| {
        let wide = chunk.valid().bytes().filter(|&first| first >= 0xc0).count();
        (valid + wide, invalid + usize::from(!chunk.invalid().is_empty()))
    });
    // A file whose label was readable as ASCII cannot be UTF-16. `output_encoding` turns such a label into UTF-8.
    let declared = declared.and_then(Encoding::for_label_no_replacement).map(Encoding::output_encoding);
    // An editor that saves a file as UTF-8 leaves the old label in place. A few East Asian characters can be valid
    // UTF-8 by chance, so it takes four to overrule a multi-byte label.
    let resaved = |old: &'static Encoding| invalid == 0 && (old.is_single_byte() || valid >= 4);
    match declared {
        Some(encoding) if encoding != UTF_8 && !resaved(encoding) => encoding,
        Some(_) if valid >= invalid => UTF_8,
        _ if valid >= 2 * invalid => UTF_8,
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
