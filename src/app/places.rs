//! Links by which someone claims their place in a club or a match, and so can act for themselves there.

use super::transaction::Transaction;
use super::{Actor, App, Error, Result, random};
use crate::app::change::{ClubNote, Diff};
use crate::store::accounts::Account;
use crate::store::competitions::{Competition, Kind};
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{Conn, PlayerId, competitions, players, secrets};
use crate::text::msg;

fn find_by_link(conn: &mut Conn, secret: &str) -> Result<(Competition, StoredPlayer)> {
    let spent = || Error::Conflict(msg!("error-link-spent"));
    let id = secrets::place(conn, secret)?.ok_or_else(spent)?;
    let competition = players::competition_of(conn, id)?.ok_or_else(spent)?;
    competitions::get(conn, competition)?.zip(players::get(conn, competition, id)?).ok_or_else(spent)
}

/// Uses up the link. Must run inside a write to the site.
pub(super) fn claim(site: &mut Transaction, account: &Account, secret: &str) -> Result<Competition> {
    let (competition, stored) = find_by_link(site.conn, secret)?;
    site.within(&Actor::Operator, &competition.listing.slug, |tx, access| {
        if players::claimed_by(tx.conn, access.id(), account.id)?.is_some_and(|own| own != stored.seat.player) {
            return Err(Error::Conflict(msg!("error-place-already-held")));
        }
        secrets::end(tx.conn, secrets::Kind::Place, secret)?;
        tx.account = Some(account.id);
        set_holder(tx, &stored, Some(account))
    })?;
    Ok(competition)
}

fn set_holder(tx: &mut Transaction, stored: &StoredPlayer, account: Option<&Account>) -> Result<()> {
    let account = account.map(|account| account.id);
    players::set_account(tx.conn, stored.seat.player, account)?;
    tx.note(ClubNote::PlaceClaimed { player: stored.seat.player, account: Diff::new(stored.account, account) })
}

pub(super) fn warn_of_ending_claim(tx: &mut Transaction, stored: &StoredPlayer) {
    if stored.account.is_some() {
        tx.warn(msg!("warning-claim-ends", name = stored.player.name()));
    }
}

impl App {
    /// The secret of a new link to a player's place. Whoever held the place, or an earlier link, loses it.
    pub fn invite_player(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<String> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let stored = players::get(tx.conn, access.id(), id)?
                .filter(|_| access.competition.kind != Kind::Event)
                .ok_or(Error::NotFound)?;
            warn_of_ending_claim(tx, &stored);
            let secret = random::secret()?;
            secrets::insert_for_place(tx.conn, &secret, id)?;
            set_holder(tx, &stored, None).map(|()| secret)
        })
    }

    pub fn place_for_link(&self, secret: &str) -> Result<(Competition, StoredPlayer)> {
        self.store.read(|conn| find_by_link(conn, secret))
    }

    pub fn claim_place(&self, actor: &Actor, secret: &str) -> Result<Competition> {
        let account = actor.signed_in()?;
        self.change_site(actor, |site| claim(site, account, secret))
    }
}
