//! What every kind of competition has: an address, a place on the front page, and staff.

use serde::Serialize;
use serde_json::json;

use super::access::Change;
use super::{Access, Actor, App, Error, Result, chance};
use crate::store::accounts::{self, Account};
use crate::store::competitions::Whose;
use crate::store::competitions::{self, Competition, Kind, Listing, Search, Visibility};
use crate::store::staff::{self, Role};
use crate::store::stages::{self, Stage};
use crate::store::{AccountId, Conn};
use crate::text::{Keyword, Message, msg, slug};

const PER_PAGE: usize = 40;

/// One page of the front page's two lists.
pub struct Found {
    pub own: Vec<Competition>,
    pub others: Vec<Competition>,
    pub more: bool,
}

pub fn check_slug(text: &str) -> std::result::Result<String, Message> {
    let wanted = text.to_lowercase();
    if slug(&wanted) == wanted || is_numbered_slug(&wanted) {
        Ok(wanted)
    } else {
        Err(msg!("error-slug", suggestion = slug(text)))
    }
}

/// The longest slugs are made longer still by the suffix that tells two of one name apart.
fn is_numbered_slug(text: &str) -> bool {
    text.rsplit_once('-')
        .is_some_and(|(stem, suffix)| [stem, suffix].iter().all(|part| !part.is_empty() && slug(part) == *part))
}

fn free_slug(conn: &mut Conn, kind: Kind, name: &str, visibility: Visibility) -> Result<String> {
    let stem = Some(slug(name)).filter(|stem| !stem.is_empty()).unwrap_or_else(|| kind.key().to_owned());
    for attempt in 1.. {
        let slug = match attempt {
            // The address is all that guards an unlisted competition, which a private one may become.
            _ if visibility != Visibility::Public || attempt > 50 => {
                format!("{stem}-{}", hex::encode(chance::bytes::<4>()?))
            }
            1 => stem.clone(),
            _ => format!("{stem}-{attempt}"),
        };
        if competitions::find(conn, &slug)?.is_none() {
            return Ok(slug);
        }
    }
    Err(Error::internal("no free slug"))
}

/// Saves a new listing, and marks the competition's settings as changed.
pub(super) fn update_listing(change: &mut Change, access: &Access, listing: &Listing) -> Result<()> {
    competitions::update(change.conn, access.id(), listing, change.revision).map_err(|error| {
        match error.is_duplicate() {
            true => Error::invalid("slug", msg!("error-slug-taken", slug = listing.slug)),
            false => error.into(),
        }
    })
}

/// Saves a competition's listing and its stage's settings together.
pub(super) fn save_settings<S: Serialize>(
    change: &mut Change,
    access: &Access,
    stage: &Stage<S>,
    listing: &Listing,
    settings: &S,
) -> Result<()> {
    update_listing(change, access, listing)?;
    stages::set_settings(change.conn, stage.id, settings)?;
    let entry = |listing, settings| json!({ "listing": listing, "settings": settings });
    change.log("settings-changed", entry(&access.competition.listing, &stage.settings), entry(listing, settings))
}

impl App {
    /// Makes a competition with the actor as its director, lets `fill` furnish it, and returns its slug.
    pub(super) fn create_competition(
        &self,
        actor: &Actor,
        kind: Kind,
        listing: Listing,
        fill: impl FnOnce(&mut Change, Access) -> Result<()>,
    ) -> Result<String> {
        let owner = actor.signed_in()?.id;
        self.change_site(actor, |site| {
            let slug = free_slug(site.conn, kind, &listing.details.name, listing.visibility)?;
            let id = competitions::insert(site.conn, kind, &Listing { slug: slug.clone(), ..listing })?;
            staff::set(site.conn, id, owner, Some(Role::Director))?;
            site.within(actor, &slug, fill)?;
            Ok(slug)
        })
    }

    pub fn access(&self, actor: &Actor, slug: &str) -> Result<Access> {
        self.view(actor, slug, |_, access| Ok(access))
    }

    /// `page` counts from 0.
    pub fn find_competitions(&self, actor: &Actor, words: &str, page: u16) -> Result<Found> {
        let viewer = actor.account().map(|account| account.id);
        let (skip, take) = (i64::from(page) * PER_PAGE as i64, PER_PAGE as i64 + 1);
        self.store.read(|conn| {
            let mut own =
                competitions::search(conn, &Search { words, viewer, whose: Whose::Own, kind: None, skip, take })?;
            let mut others =
                competitions::search(conn, &Search { words, viewer, whose: Whose::Others, kind: None, skip, take })?;
            let more = own.len().max(others.len()) > PER_PAGE;
            own.truncate(PER_PAGE);
            others.truncate(PER_PAGE);
            Ok(Found { own, others, more })
        })
    }

    /// The public ones of a kind, and the actor's own.
    pub fn list_competitions(
        &self,
        actor: &Actor,
        kind: Kind,
        words: &str,
        (skip, take): (i64, i64),
    ) -> Result<Vec<Competition>> {
        let search = Search {
            words,
            viewer: actor.account().map(|account| account.id),
            whose: Whose::Both,
            kind: Some(kind),
            skip,
            take,
        };
        Ok(self.store.read(|conn| competitions::search(conn, &search))?)
    }

    /// An archived competition can be read but not changed.
    pub fn set_archived(&self, actor: &Actor, slug: &str, archived: bool) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |change, access| {
            let before = &access.competition.listing;
            update_listing(change, &access, &Listing { archived, ..before.clone() })?;
            change.log("archived-changed", before.archived, archived)
        })
    }

    pub fn delete_competition(&self, actor: &Actor, slug: &str) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |change, access| {
            competitions::remove(change.conn, access.id())?;
            crate::store::entries::erase_contacts(change.conn, access.id(), None)?;
            change.log("competition-deleted", &access.competition.listing, ())
        })?;
        Ok(self.store.scrub()?)
    }

    pub fn staff(&self, actor: &Actor, slug: &str) -> Result<Vec<(Account, Role)>> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Director)?;
            Ok(staff::all(conn, access.id())?)
        })
    }

    pub fn add_staff(&self, actor: &Actor, slug: &str, name: &str, role: Role) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |change, access| {
            let account = accounts::named(change.conn, name)?;
            let account =
                account.ok_or_else(|| Error::invalid("username", msg!("error-no-such-account", name = name)))?;
            set_role(change, &access, account.id, Some(role))
        })
    }

    pub fn remove_staff(&self, actor: &Actor, slug: &str, account: AccountId) -> Result<()> {
        self.change_even_if_archived(actor, slug, Role::Director, |change, access| {
            set_role(change, &access, account, None)
        })
    }
}

pub(super) fn set_role(change: &mut Change, access: &Access, account: AccountId, role: Option<Role>) -> Result<()> {
    let before = staff::role(change.conn, access.id(), account)?;
    staff::set(change.conn, access.id(), account, role)?;
    if !staff::all(change.conn, access.id())?.iter().any(|&(_, role)| role == Role::Director) {
        return Err(Error::Conflict(msg!("error-last-director")));
    }
    let entry = |role| json!({ "account": account, "role": role });
    change.log_if_public(false, "staff-changed", entry(before), entry(role))
}
