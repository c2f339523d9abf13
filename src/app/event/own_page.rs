//! Private links, and what a player sees by theirs.

use std::collections::HashSet;

use super::absences::open_rounds;
use crate::app::change::Note;
use crate::app::{Access, Actor, App, Error, Event, FullGame, Result, chance};
use crate::store::competitions::{Competition, Kind};
use crate::store::games::Which;
use crate::store::players::StoredPlayer;
use crate::store::staff::Role;
use crate::store::{Conn, PlayerId, competitions, entries, games, players, rounds};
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

impl OwnEntry {
    /// Withdrawing begins with the next round, so that one must still be open.
    pub fn can_withdraw(&self) -> bool {
        self.open_rounds.contains(&(self.event.published() + 1))
    }
}

fn held(conn: &mut Conn, key: &str) -> Result<(Competition, Vec<PlayerId>)> {
    let held = entries::held_by(conn, key)?;
    let competition = competitions::get(conn, held.first().ok_or(Error::NotFound)?.0)?.ok_or(Error::NotFound)?;
    Ok((competition, held.into_iter().map(|(_, player)| player).collect()))
}

impl App {
    /// The key of a new private link. Those who shared the player's old one keep it, or with `for_all` move too.
    pub fn issue_link(&self, actor: &Actor, slug: &str, id: PlayerId, for_all: bool) -> Result<String> {
        self.change_even_if_archived(actor, slug, Role::Referee, |tx, access| {
            access.require_kind(Kind::Event)?;
            let name = players::get(tx.conn, access.id(), id)?.ok_or(Error::NotFound)?.player.name();
            if entries::has_key(tx.conn, id)? {
                tx.warn(if for_all {
                    msg!("warning-ends-shared-link", name = name)
                } else {
                    msg!("warning-ends-link", name = name)
                });
            }
            let key = chance::secret()?;
            if for_all {
                entries::replace_key(tx.conn, id, &key)?
            } else {
                entries::set_key(tx.conn, id, &key)?
            }
            tx.note(Note::LinkIssued(id)).map(|()| key)
        })
    }

    /// Those who are on one link with others, as a coach's children are.
    pub fn sharing_links(&self, actor: &Actor, slug: &str) -> Result<HashSet<PlayerId>> {
        self.view(actor, slug, |conn, access| {
            access.require(Role::Referee)?;
            Ok(entries::sharing_keys(conn, access.id())?)
        })
    }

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
                        published.contains(&game.round) && (game.game.outcome().is_none() || game.round == last)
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
}
