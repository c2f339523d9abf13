//! A club and the events that draw on it: whose games count, who may see them, and what a change to either does.

use std::collections::HashMap;

use crate::app::transaction::Transaction;
use crate::app::{Access, Actor, App, Club, Error, Result};
use crate::rules::Outcome;
use crate::store::competitions::{Competition, Kind, Listing, Visibility};
use crate::store::games::{GameFilter, StoredGame};
use crate::store::{CompetitionId, Conn, PlayerId, competitions, games, ladders, players};
use crate::text::msg;

/// An event that counts for the club, and that the club's reader may know of.
#[derive(Clone)]
pub struct ClubEvent {
    pub competition: Competition,
    /// False for a private event of a private club, whose members need not be on its staff.
    pub can_open: bool,
    pub(super) is_staff: bool,
}

/// Whether more people can read what has the visibility `own` than what has `other`.
fn is_wider(own: Visibility, other: Visibility) -> bool {
    matches!(
        (own, other),
        (Visibility::Public, Visibility::Unlisted | Visibility::Private) | (Visibility::Unlisted, Visibility::Private)
    )
}

/// `None` for an event that is more hidden than its club, unless the reader is on its staff.
pub(super) fn visible_event(
    conn: &mut Conn,
    actor: &Actor,
    club: &Club,
    event: Competition,
) -> Result<Option<ClubEvent>> {
    let access = match Access::open(conn, actor, &event.listing.slug) {
        Err(Error::NotFound) => None,
        opened => Some(opened?),
    };
    let is_staff = access.as_ref().is_some_and(|access| access.role.is_some());
    let is_shown = is_staff || !is_wider(club.access.competition.listing.visibility, event.listing.visibility);
    Ok(is_shown.then_some(ClubEvent { competition: event, can_open: access.is_some(), is_staff }))
}

pub(super) fn counting_events(conn: &mut Conn, club: &Club) -> Result<Vec<Competition>> {
    let mut events = ladders::events(conn, club.access.id())?;
    events.retain(|event| event.listing.counts_for_club);
    Ok(events)
}

/// Each of an event's players who is a member, with that member.
fn members_in(conn: &mut Conn, event: CompetitionId) -> Result<HashMap<PlayerId, PlayerId>> {
    Ok(players::all(conn, event)?.iter().filter_map(|stored| Some((stored.seat.player, stored.member?))).collect())
}

/// Whether a club's replay takes the event's game.
pub(super) fn counts_for_club(stored: &StoredGame, members: &HashMap<PlayerId, PlayerId>) -> bool {
    matches!(stored.game.outcome(), Some(Outcome::Win(..) | Outcome::Draw))
        && stored.game.players.iter().all(|player| members.contains_key(player))
}

/// Warns when an event's games start or stop counting for the club.
pub(in crate::app) fn warn_of_counting(tx: &mut Transaction, event: &Competition, will_count: bool) -> Result<()> {
    if event.listing.club.is_none() || event.listing.counts_for_club == will_count {
        return Ok(());
    }
    let members = members_in(tx.conn, event.id)?;
    let all = games::load(tx.conn, event.id, GameFilter::All)?;
    match all.iter().filter(|stored| stored.rated && counts_for_club(stored, &members)).count() {
        0 => {}
        n if will_count => tx.warn(msg!("warning-games-start-counting", n = n)),
        n => tx.warn(msg!("warning-games-stop-counting", n = n)),
    }
    Ok(())
}

/// Warns if an event would show its members' names to more people than their club does.
pub(super) fn warn_of_exposure(tx: &mut Transaction, id: CompetitionId, event: &Listing, club: &Listing) -> Result<()> {
    if is_wider(event.visibility, club.visibility) && !members_in(tx.conn, id)?.is_empty() {
        let is_listed = event.visibility == Visibility::Public;
        tx.warn(msg!("warning-names-exposed", event = event.details.name, listed = u8::from(is_listed)));
    }
    Ok(())
}

/// Warns of what a new listing does to an event's club, or to a club's events.
pub(in crate::app) fn warn_of_listing(tx: &mut Transaction, before: &Competition, after: &Listing) -> Result<()> {
    warn_of_counting(tx, before, after.counts_for_club)?;
    if before.kind == Kind::Club && is_wider(before.listing.visibility, after.visibility) {
        for event in ladders::events(tx.conn, before.id)? {
            warn_of_exposure(tx, event.id, &event.listing, after)?;
        }
    }
    if let Some(club) = after.club.filter(|_| is_wider(after.visibility, before.listing.visibility))
        && let Some(club) = competitions::get(tx.conn, club)?
    {
        warn_of_exposure(tx, before.id, after, &club.listing)?;
    }
    Ok(())
}

impl App {
    /// The events whose games count for the club, newest first.
    pub fn club_events(&self, actor: &Actor, club: &Club) -> Result<Vec<ClubEvent>> {
        self.store.read(|conn| {
            let events = counting_events(conn, club)?;
            events.into_iter().filter_map(|event| visible_event(conn, actor, club, event).transpose()).collect()
        })
    }
}
