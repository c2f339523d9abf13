//! Links by which someone joins a competition's staff.

use super::access::Change;
use super::competitions::set_role;
use super::{Actor, App, Error, Result, chance};
use crate::store::Conn;
use crate::store::accounts::Account;
use crate::store::competitions::{self, Competition};
use crate::store::secrets::{self, Kind};
use crate::store::staff::{self, Role};
use crate::text::{Keyword, msg};

fn behind(conn: &mut Conn, secret: &str) -> Result<(Competition, Role)> {
    let spent = || Error::Conflict(msg!("error-link-spent"));
    let label = secrets::label(conn, Kind::Staff, secret)?.ok_or_else(spent)?;
    let (id, role) =
        label.split_once(' ').and_then(|(id, role)| id.parse().ok().zip(Role::from_key(role))).ok_or_else(spent)?;
    Ok((competitions::get(conn, id)?.ok_or_else(spent)?, role))
}

/// Spends the link, inside a write to the site. It never lowers a role.
pub(super) fn join(site: &mut Change, account: &Account, secret: &str) -> Result<()> {
    let (competition, role) = behind(site.conn, secret)?;
    site.within(&Actor::Operator, &competition.listing.slug, |change, access| {
        secrets::end(change.conn, Kind::Staff, secret)?;
        change.account = Some(account.id);
        let held = staff::role(change.conn, access.id(), account.id)?;
        set_role(change, &access, account.id, held.max(Some(role)))
    })
}

impl App {
    /// The secret of a link that works once.
    pub fn invite_staff(&self, actor: &Actor, slug: &str, role: Role) -> Result<String> {
        self.change_even_if_archived(actor, slug, Role::Director, |change, access| {
            let secret = chance::secret()?;
            secrets::insert(change.conn, Kind::Staff, &secret, None, &format!("{} {}", access.id(), role.key()))?;
            change.log_if_public(false, "staff-invited", (), role).map(|()| secret)
        })
    }

    pub fn staff_behind(&self, secret: &str) -> Result<(Competition, Role)> {
        self.store.read(|conn| behind(conn, secret))
    }

    pub fn join_staff(&self, actor: &Actor, secret: &str) -> Result<()> {
        let account = actor.signed_in()?;
        self.change_site(actor, |site| join(site, account, secret))
    }
}
