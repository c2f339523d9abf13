//! Transliterates and encodes text for file formats that are limited to ASCII or Latin-9.

use encoding_rs::ISO_8859_15;

use super::one_line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Ascii,
    Latin9,
}

impl Charset {
    fn holds(self, letter: char) -> bool {
        letter.is_ascii() || (self == Self::Latin9 && !ISO_8859_15.encode(letter.encode_utf8(&mut [0; 4])).2)
    }

    /// Transliterates each character that this charset lacks. Returns `None` if a character has no transliteration.
    pub fn spell(self, text: &str) -> Option<String> {
        let mut spelled = String::new();
        for letter in text.chars() {
            match self.holds(letter) {
                true => spelled.push(letter),
                false => spelled += deunicode::deunicode_char(letter).filter(|latin| !latin.contains('?'))?,
            }
        }
        Some(one_line(&spelled))
    }

    /// Encodes text that `spell` has already limited to this charset.
    pub fn encode(self, text: &str) -> Vec<u8> {
        ISO_8859_15.encode(text).0.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::Charset::{Ascii, Latin9};

    #[test]
    fn a_missing_letter_is_spelled_out_or_refused() {
        assert_eq!(Ascii.spell("Zoë Çağ 王芳").as_deref(), Some("Zoe Cag Wang Fang"));
        assert_eq!(Latin9.spell("Zoë Çağ").map(|text| Latin9.encode(&text)).unwrap(), b"Zo\xeb \xc7ag");
        assert_eq!(Ascii.spell("\u{e000}"), None);
    }
}
