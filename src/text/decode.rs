//! Turns a file's bytes into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// Decodes a file by the `label` that it states, or else by detection. A byte-order mark overrules both.
/// Every line ending becomes `\n`.
pub fn decode(bytes: &[u8], label: Option<&[u8]>) -> String {
    // A label that could be read as ASCII is not in UTF-16, and `output_encoding` makes such a one UTF-8.
    let stated = label.and_then(Encoding::for_label_no_replacement).map(Encoding::output_encoding);
    let (text, _, _) = stated.unwrap_or_else(|| detect(bytes, None)).decode(bytes);
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() }
}

/// `region` is a country's top-level domain, such as `cn`, whose encodings are then likelier.
pub fn detect(bytes: &[u8], region: Option<&str>) -> &'static Encoding {
    // The detector would say the same, but only after trying every other encoding.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(region.map(str::as_bytes), Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_beats_a_label_and_a_label_beats_detection() {
        assert_eq!(decode(b"\xff\xfe\xe9\0", Some(b"GBK")), "é");
        assert_eq!(decode(b"\xef\xbb\xbfa\r\nb", Some(b"latin1")), "a\nb");
        assert_eq!(decode(b"Zo\xeb", Some(b"windows-1251")), "Zoл");
        assert_eq!(decode(b"Coupe d'\xe9t\xe9 de Besan\xe7on", None), "Coupe d'été de Besançon");
    }
}
