//! The key on a result slip. It lets whoever is at that board draw the game's colours and run its clock, and no more.

use sha2::{Digest, Sha256};

use super::draws;
use crate::app::{Actor, App, Error, GameAddress, GameView, Result, Role, random};
use crate::rules::Side;
use crate::store::games::StoredGame;
use crate::store::{GameId, slips};

/// Makes the keys of one event's slips.
pub struct SlipKeys {
    secret: String,
}

impl SlipKeys {
    /// A game that gets another player gets another key.
    pub fn of(&self, game: &StoredGame) -> String {
        let [first, second] = game.game.players;
        let players = [first.min(second), first.max(second)];
        hex::encode(&Sha256::digest(format!("{}|{}|{}|{}", self.secret, game.id, players[0], players[1]))[..12])
    }
}

impl App {
    pub fn slip_keys(&self, actor: &Actor, slug: &str) -> Result<SlipKeys> {
        let known = self.view(actor, slug, |conn, access| {
            access.require(Role::Referee)?;
            Ok(slips::secret(conn, access.id())?)
        })?;
        let make = || {
            self.change_even_if_archived(actor, slug, Role::Referee, |tx, access| {
                if slips::secret(tx.conn, access.id())?.is_none() {
                    slips::insert(tx.conn, access.id(), &random::secret()?)?;
                }
                slips::secret(tx.conn, access.id())?.ok_or(Error::NotFound)
            })
        };
        Ok(SlipKeys { secret: known.map_or_else(make, Ok)? })
    }

    /// Whom a slip acts as in its own game: the player whose turn it is in the colour draw.
    pub fn slip_holder(&self, slug: &str, id: GameId, key: &str) -> Result<Actor> {
        self.view(&Actor::Operator, slug, |conn, access| {
            let keys = SlipKeys { secret: slips::secret(conn, access.id())?.ok_or(Error::NotFound)? };
            let view = GameView::load(conn, access, GameAddress::Id(id))?;
            // Digests are compared, so that the time taken says nothing of the key.
            if Sha256::digest(keys.of(&view.stored)) != Sha256::digest(key) || view.is_draft() {
                return Err(Error::NotFound);
            }
            let side = view.draw_winner(&draws::in_view(conn, &view)?).unwrap_or(Side::First);
            Ok(Actor::PrivateLink(view.access.id(), view.stored.game.player(side)))
        })
    }
}
