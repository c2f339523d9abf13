//! New ways in, for whoever has lost the password or the private link that goes with an address.

use std::collections::{BTreeMap, BTreeSet};

use crate::app::change::Note;
use crate::app::{Actor, App, Result, random};
use crate::store::competitions::Competition;
use crate::store::{Conn, PlayerId, accounts, competitions, links, mailboxes, people};

pub enum WayBack {
    Password { account: String, secret: String },
    Link { event: String, key: String },
}

/// The events that are not over, each with those of its players who gave the address.
fn entered_with(conn: &mut Conn, address: &str) -> Result<Vec<(Competition, BTreeSet<PlayerId>)>> {
    let mut entered = mailboxes::entered_with(conn, address)?;
    for mailbox in mailboxes::with_address(conn, address)? {
        entered.extend(mailboxes::players_of(conn, &mailbox)?);
    }
    let mut by_event = BTreeMap::<_, BTreeSet<_>>::new();
    for entry in people::entries(conn, &entered)?.iter().filter(|entry| !entry.is_removed) {
        by_event.entry(entry.competition).or_default().insert(entry.id);
    }
    let events = competitions::get_all(conn, &Vec::from_iter(by_event.keys().copied()))?.into_iter();
    let running = events.filter(|event| !event.listing.finalised && !event.listing.archived);
    Ok(running.filter_map(|event| by_event.remove(&event.id).map(|players| (event, players))).collect())
}

impl App {
    /// A new link holds all of an event's players who gave the address. Their old links go on working.
    pub(super) fn ways_back(&self, address: &str) -> Result<Vec<WayBack>> {
        let mut ways = Vec::new();
        for id in
            self.store.read(|conn| mailboxes::with_address(conn, address))?.iter().filter_map(|found| found.account)
        {
            if let Some(account) = self.store.read(|conn| accounts::get(conn, id))?.filter(|account| !account.disabled)
            {
                ways.push(WayBack::Password { account: account.name, secret: self.offer_reset(&Actor::Operator, id)? });
            }
        }
        for (event, players) in self.store.read(|conn| entered_with(conn, address))? {
            let key = random::secret()?;
            self.change_unchecked(&Actor::Operator, &event.listing.slug, |tx, access| {
                players.iter().try_for_each(|&id| {
                    links::add(tx.conn, access.id(), id, &key)?;
                    tx.note(Note::LinkIssued(id))
                })
            })?;
            ways.push(WayBack::Link { event: event.listing.details.name, key });
        }
        Ok(ways)
    }
}
