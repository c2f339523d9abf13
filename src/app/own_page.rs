//! What a player sees and does by their private link.

use std::collections::HashSet;

use super::players::save;
use super::{Access, Actor, App, Error, Event, FullGame, Result, WholeEvent};
use crate::store::competitions::{self, Competition};
use crate::store::games::{self, Which};
use crate::store::players::{self, StoredPlayer};
use crate::store::staff::Role;
use crate::store::{self, Conn, PlayerId, entries, rounds};
use crate::text::msg;

pub struct OwnPage {
    pub access: Access,
    pub entries: Vec<OwnEntry>,
}

/// One player in one stage.
pub struct OwnEntry {
    pub event: Event,
    pub stored: StoredPlayer,
    /// Those with no result, and any of the latest round. The latest comes first, except in a league.
    pub games: Vec<FullGame>,
    pub has_bye: bool,
    /// The rounds that the player may still choose to sit out.
    pub open_rounds: Vec<usize>,
    pub has_contact: bool,
}

fn held(conn: &mut Conn, key: &str) -> Result<(Competition, Vec<PlayerId>)> {
    let held = entries::held_by(conn, key)?;
    let competition = competitions::get(conn, held.first().ok_or(Error::NotFound)?.0)?.ok_or(Error::NotFound)?;
    Ok((competition, held.into_iter().map(|(_, player)| player).collect()))
}

/// Those that are neither paired, even as a draft, nor past their cut-off. A schedule can only be left as a whole.
fn open_rounds(conn: &mut Conn, event: &Event) -> Result<Vec<usize>> {
    let paired = rounds::all(conn, event.access.id())?.iter().filter(|round| round.stage == event.stage.id).count();
    let (settings, now) = (event.settings(), event.access.competition.listing.details.local(store::now()));
    let rounds = if settings.system.has_schedule() {
        WholeEvent::around(conn, event.clone())?.event.settings().rounds
    } else {
        settings.rounds
    };
    let is_open = |&round: &usize| {
        event.access.require_open().is_ok() && settings.timetable.cut_off_at(round).is_none_or(|last| now <= last)
    };
    Ok((paired + 1..=rounds).filter(is_open).collect())
}

impl App {
    /// The actor for one of a link's players, or for the first of them, and their event.
    pub fn holder(&self, key: &str, player: Option<PlayerId>) -> Result<(Actor, Competition)> {
        let (competition, held) = self.store.read(|conn| held(conn, key))?;
        let player = held.into_iter().find(|&own| player.is_none_or(|wanted| wanted == own)).ok_or(Error::NotFound)?;
        Ok((Actor::Holder(competition.id, player), competition))
    }

    pub fn own_page(&self, key: &str) -> Result<OwnPage> {
        self.store.read(|conn| {
            let (competition, held) = held(conn, key)?;
            let access = |conn: &mut Conn, player| {
                Access::open(conn, &Actor::Holder(competition.id, player), &competition.listing.slug)
            };
            let mut entries = Vec::new();
            for &id in &held {
                let (access, mut all) = (access(conn, id)?, games::load(conn, competition.id, Which::Of(id))?);
                all.sort_by_key(|game| std::cmp::Reverse(game.id));
                let has_contact = !entries::contacts(conn, competition.id, Some(id))?.is_empty();
                for stored in players::entries_of(conn, competition.id, id)?.into_iter().rev() {
                    let event = Event::of_stage(conn, access.clone(), stored.stage)?;
                    let (published, last): (HashSet<_>, _) = (
                        event.rounds.iter().map(|round| Some(round.id)).collect(),
                        event.rounds.last().map(|round| round.id),
                    );
                    let shown = all.iter().filter(|game| {
                        published.contains(&game.round) && (game.game.outcome.is_none() || game.round == last)
                    });
                    let mut games = shown
                        .map(|game| FullGame::load(conn, access.clone(), game.id, None))
                        .collect::<Result<Vec<_>>>()?;
                    if event.settings().is_league() {
                        games.reverse();
                    }
                    let has_bye = last.map_or(Ok(false), |round| rounds::has_bye(conn, round, stored.seat.entrant))?;
                    entries.push(OwnEntry {
                        open_rounds: open_rounds(conn, &event)?,
                        event,
                        stored,
                        games,
                        has_bye,
                        has_contact,
                    });
                }
            }
            Ok(OwnPage { access: access(conn, held[0])?, entries })
        })
    }

    /// With no round, the player withdraws. A player is held to the cut-off, and a director is not.
    pub fn sit_out(&self, actor: &Actor, slug: &str, id: PlayerId, round: Option<usize>, out: bool) -> Result<()> {
        self.take_part(actor, slug, |change, access| {
            if access.player != Some(id) {
                access.require(Role::Director)?;
            }
            access.require_open()?;
            let event = Event::load(change.conn, access)?;
            let stored = players::get_in(change.conn, event.access.id(), event.stage.id, id)?.ok_or(Error::NotFound)?;
            let (mut player, next) = (stored.player.clone(), event.published() + 1);
            if event.access.role.is_none() && !open_rounds(change.conn, &event)?.contains(&round.unwrap_or(next)) {
                return Err(Error::Conflict(msg!("error-past-cut-off")));
            }
            match round {
                Some(round) if out => drop(player.sits_out.insert(round)),
                Some(round) => drop(player.sits_out.remove(&round)),
                None => player.left_after = player.left_after.or(Some(next - 1)),
            }
            save(change, if round.is_some() { "player-changed" } else { "player-withdrawn" }, &stored, &player)?;
            super::entries::fill_places(change, &event)
        })
    }
}
