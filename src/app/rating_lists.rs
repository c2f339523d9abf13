//! Rating lists: loading one, completing names from it, and refreshing an event's ratings.

use std::sync::Arc;

use super::{Actor, App, Error, Event, Result};
use crate::app::change::SiteNote;
use crate::exchange::office::Office;
use crate::exchange::rating_list::{self, Index, RatingList, Refresh};
use crate::store::players::StoredPlayer;
use crate::store::rating_lists::StoredList;
use crate::store::staff::Role;
use crate::store::{Conn, PlayerId, players, rating_lists};
use crate::text::{FileError, Message, msg};
use crate::tournament::Player;

const SUGGESTIONS: usize = 8;

fn refreshes(conn: &mut Conn, event: &Event, index: &Index) -> Result<Vec<(StoredPlayer, Refresh)>> {
    let entered = players::in_stage(conn, event.access.id(), event.stage.id)?;
    let refreshes =
        rating_list::refresh(index, &entered.iter().map(|stored| stored.player.clone()).collect::<Vec<_>>());
    Ok(entered.into_iter().zip(refreshes).collect())
}

impl App {
    fn index(&self, id: i64) -> Result<Arc<Index>> {
        self.caches.rating_lists.with(id, |cached| {
            if let Some(index) = cached {
                return Ok(index.clone());
            }
            let bytes = self.store.read(|conn| rating_lists::bytes(conn, id))?.ok_or(Error::NotFound)?;
            let list = rating_list::read(&bytes).map_err(Error::internal)?.ok_or(Error::NotFound)?;
            Ok(cached.insert(Arc::new(Index::new(list))).clone())
        })
    }

    /// The list is used in every event that the actor directs, or for an administrator in all.
    pub fn load_rating_list(&self, actor: &Actor, file_name: &str, bytes: &[u8]) -> Result<RatingList> {
        let account = actor.signed_in()?.id;
        let list =
            rating_list::read(bytes).and_then(|list| list.ok_or(FileError::whole(msg!("error-not-a-rating-list"))));
        let list = list.map_err(|error| Error::invalid("rating_list", error.in_file(file_name)))?;
        self.change_site(actor, |tx| {
            rating_lists::put(tx.conn, account, list.office, list.players.len(), bytes)?;
            tx.note(SiteNote::RatingListLoaded { office: list.office, names: list.players.len() })
        })?;
        Ok(list)
    }

    /// How many lines of a list that serves an event were left out, and the first of them.
    pub fn skipped_lines(&self, list: &StoredList) -> Result<(usize, Vec<Message>)> {
        let list = &self.index(list.id)?.list;
        Ok((list.skipped.len(), list.notes("")))
    }

    /// Removes the actor's own list of this office.
    pub fn remove_rating_list(&self, actor: &Actor, office: Office) -> Result<()> {
        let account = actor.signed_in()?.id;
        self.change_site(actor, |tx| {
            rating_lists::remove(tx.conn, account, office)?;
            tx.note(SiteNote::RatingListRemoved(office))
        })
    }

    /// The lists that an event uses. Its staff may search them, and anyone may while entry is open.
    pub fn rating_lists(&self, event: &Event) -> Result<Vec<StoredList>> {
        if event.access.role.is_none() && !event.takes_entries() {
            return Ok(Vec::new());
        }
        Ok(self.store.read(|conn| rating_lists::serving(conn, event.access.id()))?)
    }

    /// Completes a name from the rating lists, with the likeliest match first.
    pub fn complete_name(&self, actor: &Actor, slug: &str, typed: &str) -> Result<Vec<(Office, Player)>> {
        let mut found = Vec::new();
        for list in self.rating_lists(&self.event(actor, slug)?)? {
            let index = self.index(list.id)?;
            found.extend(
                index
                    .search(typed, SUGGESTIONS)
                    .into_iter()
                    .map(|(distance, listed)| (distance, list.office, listed.player(list.office))),
            );
        }
        found.sort_by_key(|found| found.0);
        Ok(found.into_iter().take(SUGGESTIONS).map(|(_, office, player)| (office, player)).collect())
    }

    fn directed_index(&self, actor: &Actor, slug: &str, office: Office) -> Result<(Event, Arc<Index>)> {
        let event = self.event(actor, slug)?;
        event.access.require(Role::Director)?;
        let list = self.rating_lists(&event)?.into_iter().find(|list| list.office == office).ok_or(Error::NotFound)?;
        Ok((event, self.index(list.id)?))
    }

    pub fn preview_refresh(&self, actor: &Actor, slug: &str, office: Office) -> Result<Vec<(StoredPlayer, Refresh)>> {
        let (event, index) = self.directed_index(actor, slug, office)?;
        self.store.read(|conn| refreshes(conn, &event, &index))
    }

    /// A player who was matched only by name is updated only if `confirmed`. Returns how many were updated.
    pub fn refresh_ratings(&self, actor: &Actor, slug: &str, office: Office, confirmed: &[PlayerId]) -> Result<usize> {
        let (event, index) = self.directed_index(actor, slug, office)?;
        self.change(actor, slug, Role::Director, |tx, _| {
            let mut changed = 0;
            for (stored, refresh) in refreshes(tx.conn, &event, &index)? {
                let player = match refresh {
                    Refresh::Changed(player) => player,
                    Refresh::Likely(player, _) if confirmed.contains(&stored.seat.player) => player,
                    _ => continue,
                };
                super::players::save(tx, &stored, &player)?;
                changed += 1;
            }
            Ok(changed)
        })
    }
}
