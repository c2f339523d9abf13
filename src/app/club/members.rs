//! A club's roster: adding, removing and merging members.

use serde_json::json;

use super::facts::note;
use super::games::reseat;
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Club, Error, Result};
use crate::ladder::Fact;
use crate::rules::Side;
use crate::store::games::Which;
use crate::store::players::Seat;
use crate::store::staff::Role;
use crate::store::{self, PlayerId, games, ladders, players};
use crate::text::msg;
use crate::tournament::Player;

/// Newcomers start last, in the order given.
pub fn enrol(tx: &mut Transaction, club: &Club, new: &[Player]) -> Result<Vec<Seat>> {
    let seats = crate::app::players::enter(tx, &club.access, club.stage.id, new)?;
    seats.iter().try_for_each(|seat| note(tx, club, store::now(), &Fact::Join(seat.player.into())))?;
    Ok(seats)
}

impl App {
    pub fn add_member(&self, actor: &Actor, slug: &str, player: Player) -> Result<PlayerId> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let club = Club::before(tx, access)?;
            Ok(enrol(tx, &club, &[player])?[0].player)
        })
    }

    /// For an entry made in error: refused once the member has a game.
    pub fn remove_member(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let club = Club::before(tx, access)?;
            let player = &club.member(id).ok_or(Error::NotFound)?.player;
            let stands_for_others =
                ladders::aliases(tx.conn, club.access.id())?.into_values().any(|member| member == id);
            if stands_for_others || !games::load(tx.conn, club.access.id(), Which::Of(id))?.is_empty() {
                return Err(Error::Conflict(msg!("error-member-has-games", name = player.name())));
            }
            players::remove(tx.conn, id)?;
            tx.log("player-removed", json!({ "id": id, "player": player }), ())
        })
    }

    /// Gives all that the duplicate did to the member who stays, as if there had only ever been one.
    pub fn merge_members(&self, actor: &Actor, slug: &str, duplicate: PlayerId, into: PlayerId) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let club = Club::before(tx, access)?;
            let (gone, stays) =
                (club.member(duplicate).ok_or(Error::NotFound)?, club.require_member(tx.conn, "into", into)?);
            if duplicate == into
                || !games::load(tx.conn, club.access.id(), Which::Between(duplicate, into))?.is_empty()
            {
                return Err(Error::invalid(
                    "into",
                    msg!("error-merge-opponents", first = gone.player.name(), second = stays.player.name()),
                ));
            }
            for stored in games::load(tx.conn, club.access.id(), Which::Of(duplicate))? {
                let side = if stored.game.player(Side::First) == duplicate { Side::First } else { Side::Second };
                reseat(tx, &stored, side, stays.seat)?;
            }
            // Whether the person is here, away or gone is told by the entry that stays.
            for stored in ladders::facts(tx.conn, club.access.id())? {
                if matches!(stored.fact, Fact::Join(id) | Fact::Leave(id) | Fact::Away(id) | Fact::Back(id) if id == duplicate.into()) {
                    ladders::remove_fact(tx.conn, stored.id)?;
                }
            }
            players::set_account(tx.conn, into, stays.account.or(gone.account))?;
            players::set_member(tx.conn, duplicate, into)?;
            players::remove(tx.conn, duplicate)?;
            tx.log("members-merged", json!({ "id": duplicate, "player": gone.player }), json!({ "id": into }))
        })
    }
}
