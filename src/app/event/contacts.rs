//! Contact details and private fields, which only directors see and which can be erased.

use std::collections::HashMap;

use crate::app::change::Note;
use crate::app::transaction::Transaction;
use crate::app::{Actor, App, Error, Result};
use crate::exchange::sheet::EntryRow;
use crate::store::staff::Role;
use crate::store::{PlayerId, entries, players};
use crate::text::msg;
use crate::tournament::Contact;

/// Stores the private fields of these rows beside their players' contact details.
pub fn keep_private_fields(tx: &mut Transaction, rows: &[(PlayerId, &EntryRow)]) -> Result<()> {
    let competition = tx.competition()?.id;
    let mut known = entries::contacts(tx.conn, competition, None)?;
    let mut changed = 0;
    for (id, row) in rows {
        let contact = known.entry(*id).or_default();
        for (label, old) in &contact.answers {
            if let Some((_, new)) = row.private.iter().find(|(own, new)| own == label && new != old) {
                tx.warn(msg!(
                    "warning-private-replaced",
                    name = row.player.name(),
                    field = label,
                    before = old,
                    after = new
                ));
            }
        }
        let after = contact.clone().with_answers(&row.private);
        if after != *contact {
            entries::put_contact(tx.conn, *id, &after)?;
            *contact = after;
            changed += 1;
        }
    }
    if changed == 0 { Ok(()) } else { tx.note(Note::PrivateFieldsKept(changed)) }
}

impl App {
    /// The players' contact details. Empty unless the actor is a director.
    pub fn contacts(&self, actor: &Actor, slug: &str) -> Result<HashMap<PlayerId, Contact>> {
        self.view(actor, slug, |conn, access| {
            Ok(if access.is_director() { entries::contacts(conn, access.id(), None)? } else { HashMap::new() })
        })
    }

    /// Sets what a player's opponents see of them in an online event. With no address, none is shared.
    pub fn share_with_opponents(
        &self,
        actor: &Actor,
        slug: &str,
        id: PlayerId,
        handle: &str,
        address: &str,
    ) -> Result<()> {
        self.change_as_participant(actor, slug, |tx, access| {
            access.require_to_act_for(&[id])?;
            let stored = players::get(tx.conn, access.id(), id)?.ok_or(Error::NotFound)?;
            let mut player = stored.player.clone();
            player.set_handle(handle);
            crate::app::players::save(tx, &stored, &player)?;
            let before = entries::contacts(tx.conn, access.id(), Some(id))?.remove(&id).unwrap_or_default();
            let after = Contact { shared: address.to_owned(), ..before.clone() };
            if after == before {
                return Ok(());
            }
            entries::put_contact(tx.conn, id, &after)?;
            tx.note(Note::ContactShared(id))
        })
    }

    /// Erases the contact details and answers of one player, or of everyone. This works in a finalised event too.
    pub fn erase_contacts(&self, actor: &Actor, slug: &str, only: Option<PlayerId>) -> Result<()> {
        self.change_as_participant(actor, slug, |tx, access| {
            if only.is_none() || access.player != only {
                access.require(Role::Director)?;
            }
            let count = entries::contacts(tx.conn, access.id(), only)?.len();
            match only.map(|id| players::get(tx.conn, access.id(), id)).transpose()?.flatten() {
                _ if count == 0 => {}
                Some(stored) => tx.warn(msg!("warning-erases-contact", name = stored.player.name())),
                None => tx.warn(msg!("warning-erases-contacts", n = count)),
            }
            entries::erase_contacts(tx.conn, access.id(), only)?;
            tx.scrub_afterwards();
            tx.note(Note::ContactsErased(only))
        })
    }
}
