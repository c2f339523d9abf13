//! Who runs a competition, and the links by which someone joins them.

use super::change::{Diff, Note};
use super::transaction::Transaction;
use super::{Access, Actor, App, Error, Result, random};
use crate::store::accounts::Account;
use crate::store::competitions::Competition;
use crate::store::secrets::Kind;
use crate::store::staff::{Duty, Role};
use crate::store::{AccountId, Conn, accounts, competitions, secrets, staff};
use crate::text::{Keyword, msg};
use crate::tournament::TableRange;

fn find_by_link(conn: &mut Conn, secret: &str) -> Result<(Competition, Duty)> {
    let spent = || Error::Conflict(msg!("error-link-spent"));
    let label = secrets::label(conn, Kind::Staff, secret)?.ok_or_else(spent)?;
    let mut words = label.split(' ');
    let id = words.next().and_then(|id| id.parse().ok()).ok_or_else(spent)?;
    let role = words.next().and_then(Role::from_key).ok_or_else(spent)?;
    let tables = words.next().and_then(|tables| TableRange::parse(tables).ok());
    let competition = competitions::get(conn, id)?.ok_or_else(spent)?;
    // Otherwise a director who was removed could return by a link that they made earlier.
    if let Some(maker) = secrets::account(conn, Kind::Staff, secret)? {
        let directs = maker.administrator || staff::role(conn, id, maker.id)? == Some(Role::Director);
        if maker.disabled || !directs {
            return Err(spent());
        }
    }
    Ok((competition, Duty { role, tables }))
}

/// Uses up the link, and never lowers a role. Must run inside a write to the site.
pub(super) fn join(site: &mut Transaction, account: &Account, secret: &str) -> Result<()> {
    let (competition, duty) = find_by_link(site.conn, secret)?;
    site.within(&Actor::Operator, &competition.listing.slug, |tx, access| {
        secrets::end(tx.conn, Kind::Staff, secret)?;
        tx.account = Some(account.id);
        let held = staff::duty(tx.conn, access.id(), account.id)?;
        set_duty(tx, &access, account.id, held.filter(|held| held.role > duty.role).or(Some(duty)))
    })
}

/// Only an event's referee can have a range of tables.
fn check_duty(access: &Access, Duty { role, tables }: Duty) -> Result<()> {
    if tables.is_some() && (role != Role::Referee || access.require_kind(competitions::Kind::Event).is_err()) {
        return Err(Error::invalid("tables", msg!("error-tables-for-referees")));
    }
    Ok(())
}

fn set_duty(tx: &mut Transaction, access: &Access, account: AccountId, duty: Option<Duty>) -> Result<()> {
    let before = staff::role(tx.conn, access.id(), account)?;
    staff::set(tx.conn, access.id(), account, duty)?;
    if !staff::all(tx.conn, access.id())?.iter().any(|(_, own)| own.role == Role::Director) {
        return Err(Error::Conflict(msg!("error-last-director")));
    }
    let name = accounts::get(tx.conn, account)?.map(|account| account.name).unwrap_or_default();
    let role = Diff::new(before, duty.map(|duty| duty.role));
    tx.note(Note::Staff { account, name, role, tables: duty.and_then(|duty| duty.tables) })
}

impl App {
    pub fn staff(&self, actor: &Actor, slug: &str) -> Result<Vec<(Account, Duty)>> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Director)?;
            Ok(staff::all(conn, access.id())?)
        })
    }

    pub fn add_staff(&self, actor: &Actor, slug: &str, name: &str, duty: Duty) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            check_duty(&access, duty)?;
            let account = accounts::named(tx.conn, name)?;
            let account =
                account.ok_or_else(|| Error::invalid("username", msg!("error-no-such-account", name = name)))?;
            set_duty(tx, &access, account.id, Some(duty))
        })
    }

    pub fn remove_staff(&self, actor: &Actor, slug: &str, account: AccountId) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| set_duty(tx, &access, account, None))
    }

    /// The secret of a link that works once, and only while its maker is a director.
    pub fn invite_staff(&self, actor: &Actor, slug: &str, duty: Duty) -> Result<String> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            let secret = random::secret()?;
            check_duty(&access, duty)?;
            let tables = duty.tables.map(|tables| format!(" {tables}")).unwrap_or_default();
            let label = format!("{} {}{tables}", access.id(), duty.role.key());
            secrets::insert(tx.conn, Kind::Staff, &secret, tx.account, &label)?;
            tx.note(Note::StaffInvited(duty.role)).map(|()| secret)
        })
    }

    pub fn staff_for_link(&self, secret: &str) -> Result<(Competition, Role)> {
        self.store.read(|conn| find_by_link(conn, secret)).map(|(competition, duty)| (competition, duty.role))
    }

    pub fn join_staff(&self, actor: &Actor, secret: &str) -> Result<()> {
        let account = actor.signed_in()?;
        self.change_site(actor, |site| join(site, account, secret))
    }
}
