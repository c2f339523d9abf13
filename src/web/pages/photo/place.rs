//! The game that a photo is of, whichever address led to it.

use serde::de::DeserializeOwned;

use crate::app::{Actor, GameId, GameView, Result, StoredPhoto, can_read_photo_of};
use crate::rules::{Colour, Side};
use crate::terms::Terms;
use crate::text::{Message, msg};
use crate::web::extract::{Context, GamePath};

/// The parameters of an address that leads to a game.
pub trait Locate: DeserializeOwned + Send + 'static {
    fn locate(&self, cx: &Context) -> Result<Place>;
}

pub struct Place {
    /// The photo's page.
    pub path: String,
    /// What each of that page's addresses carries, with its `?`.
    pub query: String,
    /// The page that shows the result.
    pub back: String,
    /// Black's, then White's.
    pub names: [String; 2],
    pub terms: Terms,
    /// `None` for a quick game, of which nothing is stored.
    pub game: Option<KeptGame>,
}

pub struct KeptGame {
    pub actor: Actor,
    pub slug: String,
    pub view: GameView,
    /// The latest first.
    pub photos: Vec<StoredPhoto>,
}

impl Locate for GamePath {
    fn locate(&self, cx: &Context) -> Result<Place> {
        Place::of_game(cx, cx.actor.clone(), &self.slug, self.id)
    }
}

impl Place {
    pub fn of_game(cx: &Context, actor: Actor, slug: &str, id: GameId) -> Result<Self> {
        let (view, photos) = cx.app.photos(&actor, slug, id)?;
        let back = view.access.competition.game_path(id);
        Ok(Self {
            path: format!("{back}/photo"),
            query: String::new(),
            back,
            names: Colour::BOTH.map(|colour| view.name(colour.side(view.stored.game.black.unwrap_or(Side::First)))),
            terms: view.stored.terms(),
            game: Some(KeptGame { actor, slug: slug.to_owned(), view, photos }),
        })
    }

    pub fn address(&self, below: &str) -> String {
        format!("{}{below}{}", self.path, self.query)
    }

    /// Why the game cannot be counted from a photo now.
    pub fn why_closed(&self) -> Option<Message> {
        match self.game.as_ref().map(|game| &game.view) {
            _ if !can_read_photo_of(self.terms.conditions.size) => Some(msg!("photo-sizes")),
            Some(view) if view.stored.game.black.is_none() => Some(msg!("error-colours-unknown")),
            Some(view) if view.is_draft() => view.round().map(|round| msg!("error-round-is-draft", n = round.number)),
            Some(view) if !view.can_change_record() => Some(msg!("error-ask-the-desk")),
            Some(view) => view.access.why_closed(),
            None => None,
        }
    }
}
