//! What every kind of competition has: a listing, a place on the front page, archiving and deleting.

use serde::Serialize;

use super::club::events::warn_of_counting;
use super::slugs::free_slug;
use super::transaction::Transaction;
use super::{Access, Actor, App, Error, Result};
use crate::app::change::{Change, Diff, Note};
use crate::store::competitions::{Competition, Kind, Listing};
use crate::store::search::{Search, SearchScope, search};
use crate::store::staff::Role;
use crate::store::stages::Stage;
use crate::store::{competitions, staff, stages};
use crate::text::msg;

const PER_PAGE: usize = 40;

/// One page of the front page's two lists.
pub struct CompetitionLists {
    pub own: Vec<Competition>,
    pub others: Vec<Competition>,
    pub more: bool,
}

/// Writes a listing, and marks the competition's settings as changed. The caller journals it.
pub(super) fn store_listing(tx: &mut Transaction, listing: Listing) -> Result<()> {
    let competition = tx.competition()?.clone();
    competitions::update(tx.conn, competition.id, &listing, tx.revision).map_err(|error| {
        match error.is_duplicate() {
            true => Error::invalid("slug", msg!("error-slug-taken", slug = listing.slug)),
            false => error.into(),
        }
    })?;
    tx.competition = Some(Competition { listing, version: tx.revision, ..competition });
    Ok(())
}

/// Saves the listing and the rules of a club, a match or a circuit together.
pub(super) fn save_settings<S: Clone + Serialize, N: Into<Note>>(
    tx: &mut Transaction,
    access: &Access,
    stage: &Stage<S>,
    listing: &Listing,
    rules: &S,
    note: fn(Box<Diff<S>>) -> N,
) -> Result<()> {
    tx.apply(Change::Listing(Diff::new(access.competition.listing.clone(), listing.clone()).into()))?;
    raise_version(tx)?;
    stages::set_settings(tx.conn, stage.id, rules)?;
    tx.note(note(Diff::new(stage.settings.clone(), rules.clone()).into()))
}

/// Raises the competition's version, so that a settings form that is already open is refused as stale.
pub(super) fn raise_version(tx: &mut Transaction) -> Result<()> {
    let listing = tx.competition()?.listing.clone();
    store_listing(tx, listing)
}

impl App {
    /// Creates a competition with the actor as its director, runs `fill` in the same write, and returns its slug.
    pub(super) fn create_competition(
        &self,
        actor: &Actor,
        kind: Kind,
        listing: Listing,
        fill: impl FnOnce(&mut Transaction, Access) -> Result<()>,
    ) -> Result<String> {
        let owner = actor.signed_in()?.id;
        self.change_site(actor, |site| {
            let slug = free_slug(site.conn, kind, &listing.details.name, listing.visibility)?;
            let id = competitions::insert(site.conn, kind, &Listing { slug: slug.clone(), ..listing })?;
            staff::set(site.conn, id, owner, Some(Role::Director.into()))?;
            site.within(actor, &slug, fill)?;
            Ok(slug)
        })
    }

    pub fn access(&self, actor: &Actor, slug: &str) -> Result<Access> {
        self.view(actor, slug, |_, access| Ok(access))
    }

    /// `page` counts from 0.
    pub fn find_competitions(&self, actor: &Actor, words: &str, page: u16) -> Result<CompetitionLists> {
        let viewer = actor.account().map(|account| account.id);
        let skip = i64::from(page) * PER_PAGE as i64;
        let take = PER_PAGE as i64 + 1;
        self.store.read(|conn| {
            let mut own = search(conn, &Search { words, viewer, whose: SearchScope::Own, kind: None, skip, take })?;
            let mut others =
                search(conn, &Search { words, viewer, whose: SearchScope::Others, kind: None, skip, take })?;
            let more = own.len().max(others.len()) > PER_PAGE;
            own.truncate(PER_PAGE);
            others.truncate(PER_PAGE);
            Ok(CompetitionLists { own, others, more })
        })
    }

    /// The public competitions of a kind, and the actor's own.
    pub fn list_competitions(
        &self,
        actor: &Actor,
        kind: Kind,
        words: &str,
        (skip, take): (i64, i64),
    ) -> Result<Vec<Competition>> {
        let wanted = Search {
            words,
            viewer: actor.account().map(|account| account.id),
            whose: SearchScope::Both,
            kind: Some(kind),
            skip,
            take,
        };
        Ok(self.store.read(|conn| search(conn, &wanted))?)
    }

    /// An archived competition can be read but not changed.
    pub fn set_archived(&self, actor: &Actor, slug: &str, archived: bool) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            store_listing(tx, Listing { archived, ..access.competition.listing })?;
            tx.note(Note::Archived(archived))
        })
    }

    pub fn delete_competition(&self, actor: &Actor, slug: &str) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |tx, access| {
            warn_of_counting(tx, &access.competition, false)?;
            competitions::remove(tx.conn, access.id())?;
            crate::store::entries::erase_contacts(tx.conn, access.id(), None)?;
            super::outbox::delete_webhooks(tx.conn, access.id())?;
            crate::store::photos::erase_pictures_in(tx.conn, access.id())?;
            tx.scrub_afterwards();
            tx.note(Note::Deleted)
        })
    }
}
