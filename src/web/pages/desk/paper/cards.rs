//! A card for each player, with the QR code of a private link if the desk asks for one.

use std::collections::HashMap;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::{Event, Result, StoredPlayer, WholeEvents};
use crate::text::Message;
use crate::web::extract::Context;
use crate::web::pages::qr::Qr;
use crate::web::paths;

#[derive(Template)]
#[template(path = "desk/paper/cards.html")]
pub struct Cards<'a> {
    cx: &'a Context,
    event: &'a Event,
    stamp: Message,
    cards: Vec<Card<'a>>,
    pub has_links: bool,
}

impl HtmlSafe for Cards<'_> {}

struct Card<'a> {
    stored: &'a StoredPlayer,
    sections: Vec<&'a Message>,
    link: Option<Qr>,
}

impl<'a> Cards<'a> {
    /// Over several sections they come club by club, as they are handed out.
    pub fn of(cx: &'a Context, stages: &'a WholeEvents, adds_links: bool) -> Result<Self> {
        let mut by_player = HashMap::new();
        for whole in stages.sections() {
            for stored in whole.players.iter().filter(|own| !own.attendance.waiting && own.player.left_after != Some(0))
            {
                let card =
                    by_player.entry(stored.seat.player).or_insert(Card { stored, sections: Vec::new(), link: None });
                card.sections.extend(&whole.event.access.competition.stage_name);
            }
        }
        let mut cards: Vec<_> = by_player.into_values().collect();
        cards.sort_by_cached_key(|Card { stored, .. }| {
            let club = stages.are_several().then(|| cx.locale.name_order(&stored.player.club));
            (club, cx.locale.name_order(&stored.player.name()), stored.seat.player)
        });
        let event = &stages.first().event;
        if adds_links {
            let ids: Vec<_> = cards.iter().map(|card| card.stored.seat.player).collect();
            let keys = cx.app.add_card_links(&cx.actor, &event.access.competition.address(), &ids)?;
            cards
                .iter_mut()
                .zip(keys)
                .for_each(|(card, key)| card.link = Some(Qr::of(cx.link(&paths::own_page(&key)))));
        }
        Ok(Self { cx, event, stamp: super::stamp(event), cards, has_links: adds_links })
    }
}
