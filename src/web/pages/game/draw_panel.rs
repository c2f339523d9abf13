//! A game's colour draws, and the buttons that carry one on.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::{DrawState, FullGame, GameView, StoredDraw};
use crate::rules::Side;
use crate::terms::ColourMethod;
use crate::text::{Keyword, Message, msg};
use crate::web::extract::Context;

#[derive(Template)]
#[template(path = "game/draw_panel.html")]
pub struct DrawPanel<'a> {
    cx: &'a Context,
    view: &'a GameView,
    draws: &'a [StoredDraw],
    /// Where its form is sent.
    pub action: String,
}

impl HtmlSafe for DrawPanel<'_> {}

impl<'a> DrawPanel<'a> {
    pub fn of(cx: &'a Context, full: &'a FullGame) -> Self {
        Self {
            cx,
            view: &full.view,
            draws: &full.draws,
            action: format!("{}/draw", full.view.access.competition.game_path(full.view.stored.id)),
        }
    }

    fn latest(&self) -> Option<&StoredDraw> {
        self.draws.iter().rfind(|draw| draw.game == self.view.stored.id)
    }

    fn awaits_guess(&self) -> bool {
        self.latest().is_some_and(|draw| draw.state == DrawState::Hidden && draw.method != ColourMethod::Lots)
    }

    fn can_guess(&self) -> bool {
        self.view.access.can_act_for(&[self.view.stored.game.player(Side::First)])
    }

    fn can_give_colours(&self) -> bool {
        self.view.require_to_give_colours(self.draws).is_ok()
    }

    fn can_start(&self) -> bool {
        self.view.stored.game.outcome().is_none() && self.latest().is_none_or(|draw| draw.state != DrawState::Revealed)
    }

    fn story(&self, draw: &StoredDraw) -> Message {
        let name = self.view.name(Side::First);
        let stones = draw.shown().map_or(0, |handful| handful.stones());
        match (draw.winner().map(|winner| self.view.name(winner)), draw.guess) {
            _ if draw.game != self.view.stored.id => msg!("draw-story-earlier"),
            (Some(winner), Some(guess)) => {
                let next = if draw.method == ColourMethod::NigiriChoice { "chooses" } else { "black" };
                msg!(
                    "draw-story-nigiri",
                    name = name,
                    guess = guess.key(),
                    stones = stones,
                    winner = winner,
                    next = next
                )
            }
            (Some(winner), None) => msg!("draw-story-lots", name = name, stones = stones, winner = winner),
            (None, _) if draw.state != DrawState::Hidden => msg!("draw-story-abandoned"),
            (None, _) if draw.method == ColourMethod::Lots => msg!("draw-story-sealed-lot", name = name),
            (None, _) => msg!("draw-story-hidden", name = name),
        }
    }
}
