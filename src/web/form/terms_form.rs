//! The fields for one game's colours, stones and komi.

use super::Form;
use crate::rules::{MAX_HANDICAP, Side};
use crate::terms::Odds;
use crate::text::{Keyword, Message, msg};

/// `usual` gives the competition's own komi for a handicap.
pub fn bind(
    form: &mut Form,
    names: [String; 2],
    (odds, black): (&mut Odds, &mut Option<Side>),
    usual: impl Fn(u8) -> Odds,
) {
    let sides = Side::BOTH.map(|side| (Some(side), side.key().to_owned(), Message::plain(&names[side.index()])));
    form.select("black", black, sides.into_iter().chain([(None, String::new(), msg!("colour-undrawn"))]).collect());
    // A komi that is only the usual one shows as blank, so that it follows a change of stones.
    let mut komi = (*odds != usual(odds.handicap)).then_some(odds.komi);
    form.number("handicap", &mut odds.handicap, 0..=MAX_HANDICAP);
    let hint = msg!("hint-game-komi", even = usual(0).komi.to_string(), handicap = usual(1).komi.to_string());
    form.optional("komi", &mut komi, Odds::parse_komi).hint(hint);
    odds.komi = komi.unwrap_or(usual(odds.handicap).komi);
}
