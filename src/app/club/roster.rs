//! An event that draws its players from a club's roster.

use crate::app::{Access, Actor, App, Club, Error, Event, Result, WholeEvent};
use crate::store::staff::Role;
use crate::store::{Conn, PlayerId, competitions, players};
use crate::tournament::Player;

/// The slug of the club that an event draws on. Only the club's officers may tie the two together.
pub fn club_of(conn: &mut Conn, actor: &Actor, event: &Access) -> Result<Option<String>> {
    let Some(id) = event.competition.listing.club else { return Ok(None) };
    let slug = competitions::get(conn, id)?.ok_or(Error::NotFound)?.listing.slug;
    Access::open(conn, actor, &slug)?.require(Role::Director)?;
    Ok(Some(slug))
}

impl App {
    pub fn roster_for(&self, actor: &Actor, slug: &str) -> Result<(WholeEvent, Club)> {
        let whole = self.whole_event(actor, slug)?;
        whole.event.access.require(Role::Director)?;
        let club = self.store.read(|conn| club_of(conn, actor, &whole.event.access))?.ok_or(Error::NotFound)?;
        Ok((whole, self.club(actor, &club)?))
    }

    /// Enters members with the ranks and ratings that they have in the club now. Returns how many were new.
    pub fn enter_members(&self, actor: &Actor, slug: &str, ids: &[PlayerId]) -> Result<usize> {
        let (_, club) = self.roster_for(actor, slug)?;
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = Event::load(tx.conn, access)?;
            let entered: Vec<_> = players::in_stage(tx.conn, event.access.id(), event.stage.id)?
                .iter()
                .filter_map(|stored| stored.member)
                .collect();
            let chosen: Vec<_> = club
                .members
                .iter()
                .filter(|stored| ids.contains(&stored.seat.player) && !entered.contains(&stored.seat.player))
                .collect();
            let entry = |stored: &&players::StoredPlayer| {
                let standing = club.state.standing(stored.seat.player.into());
                let (rank, rating) = (Some(standing.playing_rank(&club.rules().ladder)), Some(standing.rating.whole()));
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
            Ok(seats.len())
        })
    }
}
