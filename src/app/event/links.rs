//! Giving out private links, and ending them.

use crate::app::change::Note;
use crate::app::transaction::Transaction;
use crate::app::{Access, Actor, App, Error, LinkHolders, Result, random};
use crate::store::competitions::Kind;
use crate::store::staff::Role;
use crate::store::{PlayerId, links, players};
use crate::text::msg;

fn name_of(tx: &mut Transaction, access: &Access, id: PlayerId) -> Result<String> {
    access.require_kind(Kind::Event)?;
    Ok(players::get(tx.conn, access.id(), id)?.ok_or(Error::NotFound)?.player.name())
}

fn new_link(tx: &mut Transaction, access: &Access, holders: &[PlayerId]) -> Result<String> {
    let key = random::secret()?;
    holders.iter().try_for_each(|&id| links::add(tx.conn, access.id(), id, &key))?;
    Ok(key)
}

impl App {
    /// Gives a player one more link, and returns its key.
    pub fn add_link(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<String> {
        self.change_even_if_archived(actor, slug, Role::Referee, |tx, access| {
            name_of(tx, &access, id)?;
            tx.note(Note::LinkIssued(id))?;
            new_link(tx, &access, &[id])
        })
    }

    /// Gives each of these players one more link, for their card. The keys are in the same order.
    pub fn add_card_links(&self, actor: &Actor, slug: &str, ids: &[PlayerId]) -> Result<Vec<String>> {
        self.change_even_if_archived(actor, slug, Role::Referee, |tx, access| {
            access.require_kind(Kind::Event)?;
            let known = players::names(tx.conn, access.id())?;
            if !ids.iter().all(|id| known.contains_key(id)) {
                return Err(Error::NotFound);
            }
            tx.note(Note::CardsIssued(ids.len()))?;
            ids.iter().map(|&id| new_link(tx, &access, &[id])).collect()
        })
    }

    /// Ends all of a player's links. Others on a shared link keep it.
    pub fn end_links(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Referee, |tx, access| {
            let name = name_of(tx, &access, id)?;
            if links::end_those_of(tx.conn, id)? == 0 {
                return Ok(());
            }
            tx.warn(msg!("warning-ends-link", name = name));
            tx.note(Note::LinksEnded(id))
        })
    }

    /// Replaces all of a player's links with a new one, and returns its key. Players who shared an old link keep it, or
    /// with `for_all` move to the new one too.
    pub fn replace_links(&self, actor: &Actor, slug: &str, id: PlayerId, for_all: bool) -> Result<String> {
        self.change_even_if_archived(actor, slug, Role::Referee, |tx, access| {
            let name = name_of(tx, &access, id)?;
            let mut holders = if for_all { links::sharers(tx.conn, id)? } else { Vec::new() };
            holders.extend(holders.is_empty().then_some(id));
            let (ended, warning) = match for_all {
                true => (links::end_for_all(tx.conn, id)?, msg!("warning-ends-shared-link", name = name)),
                false => (links::end_those_of(tx.conn, id)?, msg!("warning-ends-link", name = name)),
            };
            if ended > 0 {
                tx.warn(warning);
            }
            tx.note(Note::LinkIssued(id))?;
            new_link(tx, &access, &holders)
        })
    }

    pub fn link_holders(&self, access: &Access) -> Result<LinkHolders> {
        access.require(Role::Referee)?;
        Ok(self.store.read(|conn| links::holders(conn, access.id()))?)
    }
}
