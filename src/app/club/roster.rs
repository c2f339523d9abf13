//! An event that draws its players from a club's roster.

use std::collections::HashMap;

use super::MOST_NAMED;
use super::events::{ClubEvent, warn_of_exposure};
use crate::app::change::Note;
use crate::app::transaction::Transaction;
use crate::app::{Access, Actor, App, Club, Error, Event, Result, WholeEvent};
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{Conn, PlayerId, competitions, players};
use crate::text::{comma_list, msg, name_words};
use crate::tournament::Player;

/// The slug of the club that an event draws on. Only the club's officers may tie the two together.
pub fn club_of(conn: &mut Conn, actor: &Actor, event: &Access) -> Result<Option<String>> {
    let Some(id) = event.competition.listing.club else { return Ok(None) };
    let slug = competitions::get(conn, id)?.ok_or(Error::NotFound)?.listing.slug;
    Access::open(conn, actor, &slug)?.require(Role::Director)?;
    Ok(Some(slug))
}

/// Each name that only one of these players has, with that player.
fn by_unique_name(players: &[StoredPlayer]) -> HashMap<Vec<String>, &StoredPlayer> {
    let mut found = HashMap::new();
    for stored in players {
        found.entry(name_words(&stored.player.name())).and_modify(|only| *only = None).or_insert(Some(stored));
    }
    found.into_iter().filter_map(|(name, only)| Some((name, only?))).collect()
}

/// For each member who is not entered as such, the one player of a stage who has their name. Namesakes match nobody.
fn matches_by_name(members: &[StoredPlayer], entered: &[StoredPlayer]) -> HashMap<PlayerId, PlayerId> {
    let members = by_unique_name(members);
    let mut found: HashMap<_, _> = by_unique_name(entered)
        .into_iter()
        .filter(|(_, stored)| stored.member.is_none())
        .filter_map(|(name, stored)| Some((members.get(&name)?.seat.player, stored.seat.player)))
        .collect();
    for member in entered.iter().filter_map(|stored| stored.member) {
        found.remove(&member);
    }
    found
}

/// Links the players whom this write has entered or changed to the club's members of the same names, and warns of those
/// whose games will not count. Nobody is linked unless the actor is an officer of the club, since its roster may be
/// private.
pub(in crate::app) fn link_members(tx: &mut Transaction, actor: &Actor, event: &Event) -> Result<()> {
    let Some(club) = event.access.competition.listing.club else { return Ok(()) };
    let members = match club_of(tx.conn, actor, &event.access) {
        Ok(_) => players::all(tx.conn, club)?,
        Err(Error::NotFound | Error::Forbidden) => Vec::new(),
        Err(error) => return Err(error),
    };
    let entered = players::in_stage(tx.conn, event.access.id(), event.stage.id)?;
    let member_of: HashMap<_, _> =
        matches_by_name(&members, &entered).into_iter().map(|(member, player)| (player, member)).collect();
    let mut matched = Vec::new();
    let mut outsiders = Vec::new();
    for stored in entered.iter().filter(|stored| stored.version == tx.revision && stored.member.is_none()) {
        match member_of.get(&stored.seat.player) {
            Some(&member) => {
                players::set_member(tx.conn, stored.seat.player, member)?;
                matched.push(stored.player.name());
            }
            None => outsiders.push(stored.player.name()),
        }
    }
    if event.access.competition.listing.counts_for_club && !matched.is_empty() {
        tx.warn(msg!("warning-taken-for-members", names = comma_list(matched, MOST_NAMED)));
    }
    let is_club_there = competitions::get(tx.conn, club)?.is_some();
    if event.access.competition.listing.counts_for_club && is_club_there && !outsiders.is_empty() {
        tx.warn(msg!("warning-not-members", names = comma_list(outsiders, MOST_NAMED)));
    }
    Ok(())
}

/// Links a player who was entered in an earlier write, and so may have games already.
fn link_late(tx: &mut Transaction, player: PlayerId, member: PlayerId) -> Result<()> {
    players::set_member(tx.conn, player, member)?;
    tx.note(Note::MemberLinked { player, member })
}

impl App {
    pub fn roster_for(&self, actor: &Actor, slug: &str) -> Result<(WholeEvent, Club)> {
        let whole = self.whole_event(actor, slug)?;
        whole.event.access.require(Role::Director)?;
        let club = self.store.read(|conn| club_of(conn, actor, &whole.event.access))?.ok_or(Error::NotFound)?;
        Ok((whole, self.club(actor, &club)?))
    }

    /// Enters members with the ranks and ratings that they have in the club now. One who is entered by name already is
    /// taken for that player. Returns how many were new.
    pub fn enter_members(&self, actor: &Actor, slug: &str, ids: &[PlayerId]) -> Result<usize> {
        let (_, club) = self.roster_for(actor, slug)?;
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            let entered = players::in_stage(tx.conn, event.access.id(), event.stage.id)?;
            let by_name = matches_by_name(&club.members, &entered);
            let mut chosen = Vec::new();
            for member in club.members.iter().filter(|member| ids.contains(&member.seat.player)) {
                let id = member.seat.player;
                if let Some(&player) = by_name.get(&id) {
                    tx.warn(msg!("warning-entered-by-name", name = member.player.name()));
                    link_late(tx, player, id)?;
                } else if !entered.iter().any(|stored| stored.member == Some(id)) {
                    chosen.push(member);
                }
            }
            let entry = |stored: &&StoredPlayer| {
                let standing = club.state.standing(stored.seat.player.into());
                let rank = Some(standing.playing_rank(&club.rules().ladder));
                let rating = Some(standing.rating.whole());
                Player { rank, rating, guest: false, joined_after: event.published(), ..stored.player.clone() }
            };
            let seats = crate::app::players::enter(
                tx,
                &event.access,
                event.stage.id,
                &chosen.iter().map(entry).collect::<Vec<_>>(),
            )?;
            for (seat, member) in seats.iter().zip(&chosen) {
                players::set_member(tx.conn, seat.player, member.seat.player)?;
            }
            crate::app::players::form_teams(tx, &event, event.settings().teams.lineup)?;
            if !seats.is_empty() {
                let own = &event.access.competition.listing;
                let clubs = &club.access.competition.listing;
                warn_of_exposure(tx, event.access.id(), own, clubs)?;
            }
            Ok(seats.len())
        })
    }

    /// The members whose names one of the club's events has among its players, unmatched: they entered themselves, say.
    /// Empty unless the actor could match them.
    pub fn unmatched_members(&self, club: &Club, event: &ClubEvent) -> Result<Vec<PlayerId>> {
        if !club.access.is_director() || !event.is_staff {
            return Ok(Vec::new());
        }
        let mut entered = self.store.read(|conn| players::all(conn, event.competition.id))?;
        entered.dedup_by_key(|stored| stored.seat.player);
        let mut members: Vec<_> = matches_by_name(&club.members, &entered).into_keys().collect();
        members.sort();
        Ok(members)
    }

    /// Links one of the event's players to a member, so that their games count for the club.
    pub fn link_member(&self, actor: &Actor, slug: &str, player: PlayerId, member: PlayerId) -> Result<()> {
        let (_, club) = self.roster_for(actor, slug)?;
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            let name = club.require_member(tx.conn, "is_member", member)?.player.name();
            let entered = players::in_stage(tx.conn, event.access.id(), event.stage.id)?;
            let stored = entered.iter().find(|stored| stored.seat.player == player).ok_or(Error::NotFound)?;
            if stored.member == Some(member) {
                return Ok(());
            }
            if stored.member.is_some() || entered.iter().any(|other| other.member == Some(member)) {
                return Err(Error::Conflict(msg!("error-member-matched", player = stored.player.name(), name = name)));
            }
            link_late(tx, player, member)
        })
    }
}
