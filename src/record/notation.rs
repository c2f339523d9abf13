//! Parses komi, results and names of rule sets as records write them.

use crate::rules::{Amount, Colour, Outcome, Points, Preset, Reason, Unit};
use crate::text::half_width;

fn has(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

pub fn rules(text: &str) -> Option<Preset> {
    let text = text.to_lowercase();
    let names: [(&[&str], Preset); 6] = [
        (&["jap", "jp", "日本"], Preset::Japanese),
        (&["kor", "한국", "韩国"], Preset::Korean),
        (&["chin", "cn", "中国"], Preset::Chinese),
        (&["aga", "bga", "french"], Preset::Aga),
        (&["ing", "goe", "应氏", "應氏"], Preset::Ing),
        (&["nz", "new z"], Preset::NewZealand),
    ];
    names.into_iter().find(|(starts, _)| starts.iter().any(|start| text.starts_with(start))).map(|(_, preset)| preset)
}

/// The komi in points, and whether the record counts in zi without saying so.
pub fn komi(text: &str, rules: Option<Preset>) -> Option<(Points, bool)> {
    // The Fox server writes hundredths: of a zi under Chinese rules, else of a point.
    if let Ok(hundredths @ 150..=1000) = text.parse::<i32>()
        && hundredths % 25 == 0
    {
        let amount = Points::from_quarters(hundredths / 25);
        let in_zi = hundredths <= 400 && (rules == Some(Preset::Chinese) || !amount.is_in_halves());
        return Some((if in_zi { amount * 2 } else { amount }, in_zi));
    }
    Some((amount(&half_width(text), false)?, false))
}

/// The first amount in a text such as `6.5`, `5目半`, `半目` or `1又1/4子`, in points.
fn amount(text: &str, in_zi: bool) -> Option<Points> {
    let numeric = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | '/' | '-' | '又' | '½' | '¼' | '¾');
    let figure: String = text.chars().skip_while(|&c| !numeric(c)).take_while(|&c| numeric(c) || c == ' ').collect();
    let half = if has(text, &["半", "반"]) { "半" } else { "" };
    let unit = if in_zi || text.contains('子') { Unit::Zi } else { Unit::Points };
    Some(Amount::parse(&format!("{figure}{half}"))?.in_points(unit))
}

/// A result in notation or in words, with any margin in points unless it says zi.
pub fn read_result(text: &str) -> Option<Outcome<Colour>> {
    result(text, false)
}

pub fn result(text: &str, in_zi: bool) -> Option<Outcome<Colour>> {
    let text = half_width(text).to_lowercase();
    if let Some(outcome) = Outcome::parse(&text).filter(|_| !in_zi) {
        return Some(outcome);
    }
    // Skip a leading number of moves, as in 共249手.
    let text =
        text.split_once(['手', '수']).filter(|(_, rest)| rest.chars().count() > 1).map_or(&text[..], |(_, rest)| rest);
    let has_word = |start: &str| text.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.starts_with(start));
    if has(text, &["和棋", "持碁", "ジゴ", "무승부", "jigo"]) || has_word("draw") {
        return Some(Outcome::Draw);
    }
    if has(text, &["无胜负", "無勝負", "no result"]) || has_word("void") {
        return Some(Outcome::Void);
    }
    let winner = winner(text)?;
    let reason = if has(text, &["+r", "resign", "中盘", "中盤", "中押", "认输", "認輸", "投了", "불계"]) {
        Reason::Resignation
    } else if has(text, &["+t", "time", "超时", "超時", "時間", "시간"]) {
        Reason::Time(None)
    } else if has(text, &["+f", "forfeit", "withdr", "弃权", "棄權", "不戦", "反則", "기권"]) {
        Reason::Forfeit(None)
    } else {
        // Fox writes B+0.02 to name only the winner. That is not a multiple of a quarter, so it parses as no margin.
        amount(text, in_zi).filter(|&margin| margin > Points::ZERO).map_or(Reason::Unknown, Reason::Count)
    };
    Some(Outcome::Win(winner, reason))
}

/// The winner: the first colour that the text names, or its opponent if the text says that colour lost.
fn winner(text: &str) -> Option<Colour> {
    const WON: &[&str] = &["+", "胜", "勝", "승", "win", "won"];
    const LOST: &[&str] = &["负", "負", "败", "敗", "패", "los"];
    const GAVE_UP: &[&str] =
        &["认输", "認輸", "投了", "弃权", "棄權", "기권", "resign", "forfeits", "forfeited", "withdr"];
    let first_word = text.split(|c: char| !c.is_alphabetic()).next();
    let (named, names_of_other): (_, &[&str]) = match (text.chars().find(|c| "黑黒흑白백".contains(*c)), first_word)
    {
        (Some('白' | '백'), _) | (None, Some("w" | "white")) => (Colour::White, &["黑", "黒", "흑", "black"]),
        (Some(_), _) | (None, Some("b" | "black")) => (Colour::Black, &["白", "백", "white"]),
        _ => return None,
    };
    let has_lost = |words: &str| {
        let won = has(words, WON);
        (won || has(words, LOST) || has(words, GAVE_UP)).then_some(!won)
    };
    // In "White resigns, Black wins", only the words before "Black" are about White.
    let about_named = &text[..names_of_other.iter().filter_map(|name| text.find(name)).min().unwrap_or(text.len())];
    Some(if has_lost(about_named).or(has_lost(text)) == Some(true) { !named } else { named })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_are_read_in_words_and_in_zi() {
        for (text, expected) in [
            ("W+Resign", "W+R"),
            ("B", "B+"),
            ("B+0.02", "B+"),
            ("White wins by 4.5", "W+4.5"),
            ("White resigns", "B+R"),
            ("共201手 白胜半目", "W+0.5"),
            ("黑胜2又3/4子", "B+5.5"),
            ("白3目半勝ち", "W+3.5"),
            ("黑超时负", "W+T"),
            ("흑 불계승", "B+R"),
            ("和棋", "Draw"),
        ] {
            assert_eq!(result(text, false).unwrap().to_string(), expected, "{text}");
        }
        assert_eq!(result("B+0.75", true).unwrap().to_string(), "B+1.5");
        assert_eq!(result("?", false), None);
    }

    #[test]
    fn a_result_may_name_the_loser() {
        let texts = [
            "White forfeits",
            "White withdraws",
            "White resigns, Black wins",
            "白中盘败",
            "白投了",
            "白弃权",
            "백 기권",
        ];
        let results = texts.map(|text| result(text, false).unwrap().to_string());
        assert_eq!(results, ["B+F", "B+F", "B+R", "B+R", "B+R", "B+F", "B+F"]);
        assert_eq!(result("Black wins (White resigned)", false).unwrap().to_string(), "B+R");
        assert_eq!(result("白弃权胜", false).unwrap().to_string(), "W+F");
    }

    #[test]
    fn a_withdrawal_is_no_draw() {
        assert_eq!(["withdrawn", "drawn"].map(|text| result(text, false)), [None, Some(Outcome::Draw)]);
    }

    #[test]
    fn komi_is_read_in_points() {
        let points = |text, rules| komi(text, rules).map(|(komi, _)| komi.to_string());
        assert_eq!(points("650", None).unwrap(), "6.5");
        assert_eq!(points("375", Some(Preset::Chinese)).unwrap(), "7.5");
        assert_eq!(points("黒5目半", None).unwrap(), "5.5");
        assert_eq!(points("-2.500000", None).unwrap(), "-2.5");
        assert_eq!(points("none", None), None);
    }
}
