//! A round as a list of names, which is how a player in a hall looks for their table.

use crate::app::WholeEvent;
use crate::rules::Side;
use crate::text::{Keyword, Locale, Message};
use crate::tournament::Player;

pub struct Seated<'a> {
    pub player: &'a Player,
    /// `None` for a bye.
    pub game: Option<Seat<'a>>,
}

pub struct Seat<'a> {
    pub table: u32,
    /// `black`, `white` or `undrawn`.
    pub stone: &'static str,
    pub opponent: &'a Player,
    pub terms: Message,
}

impl Seat<'_> {
    pub fn stone_name(&self) -> Message {
        Message::new(format!("colour-{}", self.stone))
    }
}

pub fn of(whole: &WholeEvent, number: usize, locale: Locale) -> Vec<Seated<'_>> {
    let Some(round) = whole.tournament.round(number) else { return Vec::new() };
    let mut list: Vec<_> =
        round.byes.iter().map(|&at| Seated { player: &whole.tournament.players[at], game: None }).collect();
    for ((game, stored), side) in
        round.games.iter().zip(&whole.games[number - 1]).flat_map(|game| Side::BOTH.map(|side| (game, side)))
    {
        let seat = || Seat {
            table: game.table,
            stone: game.colour(side).map_or("undrawn", Keyword::key),
            opponent: whole.side(game.player(!side)),
            terms: stored.terms().describe(),
        };
        list.extend(
            whole
                .with_partner(game.player(side))
                .into_iter()
                .map(|at| Seated { player: &whole.tournament.players[at], game: Some(seat()) }),
        );
    }
    list.sort_by_cached_key(|seated| locale.name_order(&seated.player.name()));
    list
}
