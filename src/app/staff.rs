//! Who runs a competition, and the links by which someone joins them.

use super::change::{Diff, Note};
use super::transaction::Transaction;
use super::{Access, Actor, App, Error, Result, random};
use crate::store::accounts::Account;
use crate::store::competitions::Competition;
use crate::store::secrets::Kind;
use crate::store::staff::Role;
use crate::store::{AccountId, Conn, accounts, competitions, secrets, staff};
use crate::text::{Keyword, msg};

fn find_by_link(conn: &mut Conn, secret: &str) -> Result<(Competition, Role)> {
    let spent = || Error::Conflict(msg!("error-link-spent"));
    let label = secrets::label(conn, Kind::Staff, secret)?.ok_or_else(spent)?;
    let (id, role) =
        label.split_once(' ').and_then(|(id, role)| id.parse().ok().zip(Role::from_key(role))).ok_or_else(spent)?;
    let competition = competitions::get(conn, id)?.ok_or_else(spent)?;
    // Otherwise a director who was removed could return by a link that they made earlier.
    if let Some(maker) = secrets::account(conn, Kind::Staff, secret)? {
        let directs = maker.administrator || staff::role(conn, id, maker.id)? == Some(Role::Director);
        if maker.disabled || !directs {
            return Err(spent());
        }
    }
    Ok((competition, role))
}

/// Uses up the link, and never lowers a role. Must run inside a write to the site.
pub(super) fn join(site: &mut Transaction, account: &Account, secret: &str) -> Result<()> {
    let (competition, role) = find_by_link(site.conn, secret)?;
    site.within(&Actor::Operator, &competition.listing.slug, |tx, access| {
        secrets::end(tx.conn, Kind::Staff, secret)?;
        tx.account = Some(account.id);
        let held = staff::role(tx.conn, access.id(), account.id)?;
        set_role(tx, &access, account.id, held.max(Some(role)))
    })
}

fn set_role(tx: &mut Transaction, access: &Access, account: AccountId, role: Option<Role>) -> Result<()> {
    let before = staff::role(tx.conn, access.id(), account)?;
    staff::set(tx.conn, access.id(), account, role)?;
    if !staff::all(tx.conn, access.id())?.iter().any(|&(_, role)| role == Role::Director) {
        return Err(Error::Conflict(msg!("error-last-director")));
    }
    let name = accounts::get(tx.conn, account)?.map(|account| account.name).unwrap_or_default();
    tx.note(Note::Staff { account, name, role: Diff::new(before, role) })
}

impl App {
    pub fn staff(&self, actor: &Actor, slug: &str) -> Result<Vec<(Account, Role)>> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Director)?;
            Ok(staff::all(conn, access.id())?)
        })
    }

    pub fn add_staff(&self, actor: &Actor, slug: &str, name: &str, role: Role) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            let account = accounts::named(tx.conn, name)?;
            let account =
                account.ok_or_else(|| Error::invalid("username", msg!("error-no-such-account", name = name)))?;
            set_role(tx, &access, account.id, Some(role))
        })
    }

    pub fn remove_staff(&self, actor: &Actor, slug: &str, account: AccountId) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| set_role(tx, &access, account, None))
    }

    /// The secret of a link that works once, and only while its maker is a director.
    pub fn invite_staff(&self, actor: &Actor, slug: &str, role: Role) -> Result<String> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            let secret = random::secret()?;
            secrets::insert(tx.conn, Kind::Staff, &secret, tx.account, &format!("{} {}", access.id(), role.key()))?;
            tx.note(Note::StaffInvited(role)).map(|()| secret)
        })
    }

    pub fn staff_for_link(&self, secret: &str) -> Result<(Competition, Role)> {
        self.store.read(|conn| find_by_link(conn, secret))
    }

    pub fn join_staff(&self, actor: &Actor, secret: &str) -> Result<()> {
        let account = actor.signed_in()?;
        self.change_site(actor, |site| join(site, account, secret))
    }
}
