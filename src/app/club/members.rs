//! A club's roster: adding, removing and merging members.

use super::facts::note;
use super::games::reseat;
use crate::app::change::ClubNote;
use crate::app::places::warn_of_ending_claim;
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Club, Error, Result};
use crate::ladder::Fact;
use crate::rules::Side;
use crate::store::games::GameFilter;
use crate::store::players::Seat;
use crate::store::staff::Role;
use crate::store::{self, Conn, PlayerId, games, ladders, players};
use crate::text::msg;
use crate::tournament::Player;

/// Adds members at the bottom of the ladder, in the order given.
pub fn enrol(tx: &mut Transaction, club: &Club, new: &[Player]) -> Result<Vec<Seat>> {
    let seats = crate::app::players::enter(tx, &club.access, club.stage.id, new)?;
    join(tx, club, &seats).map(|()| seats)
}

/// As `enrol`, for newcomers whose rows are stored already, marked as removed.
pub(super) fn admit(tx: &mut Transaction, club: &Club, seats: &[Seat]) -> Result<()> {
    crate::app::players::set_entered(tx, club.stage.id, seats, true)?;
    join(tx, club, seats)
}

fn join(tx: &mut Transaction, club: &Club, seats: &[Seat]) -> Result<()> {
    seats.iter().try_for_each(|seat| note(tx, club, store::now(), &Fact::Join(seat.player.into())).map(drop))
}

/// Whether the member has a game, has played in a counting event, or stands for a merged duplicate.
pub(super) fn has_history(conn: &mut Conn, club: &Club, id: PlayerId) -> Result<bool> {
    let stands_for_others = club.replay.aliases().values().any(|&member| member == id);
    Ok(stands_for_others || games::has_any(conn, id)?)
}

impl App {
    pub fn add_member(&self, actor: &Actor, slug: &str, player: Player) -> Result<PlayerId> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let club = Club::before(tx, access)?;
            Ok(enrol(tx, &club, &[player])?[0].player)
        })
    }

    /// Removes a member who was entered in error. Refused once the member has a game.
    pub fn remove_member(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let club = Club::before(tx, access)?;
            let stored = club.member(id).ok_or(Error::NotFound)?;
            let player = &stored.player;
            if has_history(tx.conn, &club, id)? {
                return Err(Error::Conflict(msg!("error-member-has-games", name = player.name())));
            }
            warn_of_ending_claim(tx, stored);
            players::remove(tx.conn, id)?;
            tx.note(ClubNote::MemberRemoved(id))
        })
    }

    /// Gives all that the duplicate did to the member who stays, as if there had only ever been one.
    pub fn merge_members(&self, actor: &Actor, slug: &str, duplicate: PlayerId, into: PlayerId) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let club = Club::before(tx, access)?;
            let gone = club.member(duplicate).ok_or(Error::NotFound)?;
            let stays = club.require_member(tx.conn, "into", into)?;
            if duplicate == into
                || !games::load(tx.conn, club.access.id(), GameFilter::Between(duplicate, into))?.is_empty()
            {
                return Err(Error::invalid(
                    "into",
                    msg!("error-merge-opponents", first = gone.player.name(), second = stays.player.name()),
                ));
            }
            for stored in games::load(tx.conn, club.access.id(), GameFilter::Of(duplicate))? {
                let side = if stored.game.player(Side::First) == duplicate { Side::First } else { Side::Second };
                reseat(tx, &stored, side, stays.seat)?;
            }
            // Only the remaining member's facts decide whether the person has joined, is away or has left.
            for stored in ladders::facts(tx.conn, club.access.id())? {
                if matches!(stored.fact, Fact::Join(id) | Fact::Leave(id) | Fact::Away(id) | Fact::Back(id) if id == duplicate.into()) {
                    ladders::remove_fact(tx.conn, stored.id)?;
                }
            }
            if stays.account.is_some() {
                warn_of_ending_claim(tx, gone);
            }
            players::set_account(tx.conn, into, stays.account.or(gone.account))?;
            players::set_member(tx.conn, duplicate, into)?;
            players::remove(tx.conn, duplicate)?;
            tx.note(ClubNote::MembersMerged { duplicate, into })
        })
    }
}
