//! Converts a country's name or code to its two-letter code.

use celes::Country;

use crate::text::fold;

/// Names that are usual in Go and that `celes` lacks, folded and without spaces.
const OTHER_NAMES: [(&str, &str); 7] = [
    ("CN", "中国 中國"),
    ("JP", "日本"),
    ("KR", "korea 韩国 韓國"),
    ("MK", "northmacedonia"),
    ("TR", "turkiye"),
    ("TW", "chinesetaipei 中华台北 中華台北"),
    ("UK", "scotland wales"),
];

/// Converts an English name or a three-letter code. Any two letters are accepted as they are.
pub fn code(text: &str) -> Option<String> {
    let name: String = fold(text).chars().filter(|c| c.is_alphabetic()).collect();
    if name.len() == 2 && name.is_ascii() {
        return Some(name.to_uppercase());
    }
    let other = OTHER_NAMES.iter().find(|(_, names)| names.split(' ').any(|other| other == name));
    let code = other.map(|&(code, _)| code).or_else(|| Some(name.parse::<Country>().ok()?.alpha2))?;
    // The EGF has UK for ISO's GB.
    Some(if code == "GB" { "UK" } else { code }.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_its_code() {
        let names = "France|fr.|FRA|Türkiye|Turkey|Czech Republic|The Netherlands|Netherlands|Russia|South Korea|\
                     United States|USA|United Kingdom|GB|中国|Atlantis|250|";
        let codes: Vec<_> = names.split('|').map(|name| code(name).unwrap_or("?".to_owned())).collect();
        assert_eq!(codes.join(" "), "FR FR FR TR TR CZ NL NL RU KR US US UK GB CN ? ? ?");
    }
}
