//! Contact details, which only directors see and which can be erased.

use std::collections::HashMap;

use serde_json::json;

use crate::app::{Actor, App, Result};
use crate::store::staff::Role;
use crate::store::{PlayerId, entries};
use crate::tournament::Contact;

impl App {
    /// Empty for anyone but a director.
    pub fn contacts(&self, actor: &Actor, slug: &str) -> Result<HashMap<PlayerId, Contact>> {
        self.view(actor, slug, |conn, access| {
            Ok(if access.is_director() { entries::contacts(conn, access.id(), None)? } else { HashMap::new() })
        })
    }

    /// One player's, or everyone's, with their answers. This works in a finished event too.
    pub fn erase_contacts(&self, actor: &Actor, slug: &str, only: Option<PlayerId>) -> Result<()> {
        self.take_part(actor, slug, |tx, access| {
            if only.is_none() || access.player != only {
                access.require(Role::Director)?;
            }
            entries::erase_contacts(tx.conn, access.id(), only)?;
            tx.log_if_public(false, "contacts-erased", (), json!({ "player_id": only }))
        })?;
        Ok(self.store.scrub()?)
    }
}
