//! A cell that says who won.

use super::{MemberName, named};
use crate::rules::{Amount, Colour, Outcome, Points, Reason, Side, Unit};
use crate::text::{Message, excerpt, half_width, msg, name_words};

pub enum Stated {
    BySide(Outcome<Side>),
    ByColour(Outcome<Colour>),
}

/// Whether text that parses as a result could be a name, such as “B. Smith” or “白石”. Such text is not accepted as a
/// result.
fn could_be_a_name(text: &str) -> bool {
    const WORDS: &str = "b w black white r t f a the by on of with point points pt pts zi moku time timeout out \
                         default no result win wins won lose loses lost loss res resign resigns resigned resignation \
                         forfeit forfeits forfeited withdraws withdrew draw drawn game jigo void";
    const COLOURS: &str = "黑黒흑白백方番棋";
    const ENDINGS: &str = "胜勝승负負败敗패输輸投弃棄권和碁ゴ";
    let text = half_width(text).to_lowercase();
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let mut signs = text.chars().filter(|c| c.is_alphabetic() && !c.is_ascii());
    let ends_a_game = text.contains(|c| c == '+' || ENDINGS.contains(c));
    !ends_a_game
        && (words.any(|word| !WORDS.split(' ').any(|known| known == word)) || signs.any(|c| !COLOURS.contains(c)))
}

/// Reads `1-0` and the like, whose first figure belongs to the player in the column further `left`.
pub fn figures(text: &str, left: Side) -> Option<Outcome<Side>> {
    match half_width(text).replace([' ', '\''], "").replace([':', '–'], "-").as_str() {
        "1-0" => Some(Outcome::Win(left, Reason::Unknown)),
        "0-1" => Some(Outcome::Win(!left, Reason::Unknown)),
        "=" | "½-½" | "1/2-1/2" | "0.5-0.5" => Some(Outcome::Draw),
        _ => None,
    }
}

/// A result as the player in the column further `left` would give it.
pub fn won_or_lost(text: &str, left: Side) -> Option<Outcome<Side>> {
    match text.to_lowercase().as_str() {
        "w" | "win" | "won" | "胜" | "勝" | "승" => Some(Outcome::Win(left, Reason::Unknown)),
        "l" | "loss" | "lost" | "负" | "負" | "패" => Some(Outcome::Win(!left, Reason::Unknown)),
        _ => None,
    }
}

/// A margin alone, beside a column that names the winner.
pub fn margin(text: &str) -> Option<Points> {
    Some(Amount::parse(text)?.in_points(Unit::Points)).filter(|&margin| margin > Points::ZERO && margin.is_in_halves())
}

/// The side whom a cell names.
pub fn side_named(text: &str, players: &[MemberName; 2]) -> Option<Side> {
    let named = named(Some(text)).ok()?;
    let is_meant = |side: &Side| {
        let player = &players[side.index()];
        name_words(player.without_rank().0) == name_words(named.without_rank().0) && player.id == named.id
    };
    let mut sides = Side::BOTH.into_iter().filter(is_meant);
    sides.next().filter(|_| sides.next().is_none())
}

/// The winner's name, figures, a colour, or a result as records write it.
pub fn read(text: &str, players: &[MemberName; 2], left: Side) -> Result<Stated, Message> {
    let by_side =
        side_named(text, players).map(|side| Outcome::Win(side, Reason::Unknown)).or_else(|| figures(text, left));
    let by_colour = || crate::record::read_result(text).filter(|_| !could_be_a_name(text)).map(Stated::ByColour);
    by_side.map(Stated::BySide).or_else(by_colour).ok_or_else(|| msg!("error-result", text = excerpt(text)))
}
