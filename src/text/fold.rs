//! Normalises names for comparison, search, URLs and messages.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const SLUG_LENGTH: usize = 60;

/// Lower-cases text and strips accents and extra spaces, for comparison and search.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return one_line(text).to_ascii_lowercase();
    }
    let plain = |c| match c {
        'ı' => 'i',
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        'ς' => 'σ',
        other => other,
    };
    let letters = text.nfkd().flat_map(char::to_lowercase).filter(|&c| !is_combining_mark(c));
    one_line(&letters.map(plain).collect::<String>())
}

/// Normalises text to one line: NFC, trimmed, and with each run of spaces or control characters as one space.
pub fn one_line(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    let gap = |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{feff}' | '\u{200b}');
    let words: Vec<&str> = text.split(gap).filter(|word| !word.is_empty()).collect();
    let line = words.join(" ");
    if line.is_ascii() { line } else { line.nfc().collect() }
}

/// Turns the wide digits and letters of East Asian keyboards into ASCII.
pub fn half_width(text: &str) -> String {
    let narrow = |c| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        '。' => '.',
        '−' => '-',
        other => other,
    };
    text.chars().map(narrow).collect()
}

/// The first 40 characters of a user's text, for quoting in a message.
pub fn excerpt(text: &str) -> String {
    let mut short: String = text.chars().take(40).collect();
    if short.len() < text.len() {
        short.push('…');
    }
    one_line(&short)
}

/// ASCII words joined by hyphens. Empty when the name has no letter or digit.
pub fn slug(name: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(name, " ").to_ascii_lowercase().replace('\'', "");
    let words: Vec<&str> = ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut slug = words.join("-");
    slug.truncate(SLUG_LENGTH);
    slug.trim_end_matches('-').to_owned()
}

/// Joins up to `most` items with commas, and adds "…" if there are more.
pub fn comma_list(items: impl IntoIterator<Item = String>, most: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<_> = items.by_ref().take(most).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown.join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_forgets_case_accents_and_spacing() {
        assert_eq!(fold("  Zoë   ÇELİK "), "zoe celik");
        assert_eq!(fold("Işık"), fold("ISIK"));
        assert_eq!(fold("Łódź"), "lodz");
    }

    #[test]
    fn a_name_in_any_script_gets_a_slug() {
        assert_eq!(slug("Coupe d'été 2026!"), "coupe-dete-2026");
        assert_eq!(slug("围棋 赛"), "wei-qi-sai");
        assert_eq!(slug("Кубок"), "kubok");
        assert_eq!(slug("?!"), "");
        assert_eq!(slug(&"long ".repeat(40)).len(), 59);
    }

    #[test]
    fn a_name_never_holds_a_tab_or_a_line_break() {
        assert_eq!(one_line("a\tb\r\n\0c\u{a0}"), "a b c");
    }
}
