//! A club as it stands now, from the kept replay if that still holds, and else from a new one.

pub mod events;
mod facts;
pub mod games;
mod history;
mod import;
pub mod members;
pub mod roster;
pub mod seasons;
mod settings;

use std::collections::HashMap;

use chrono::{NaiveDate, NaiveDateTime};

use super::transaction::Transaction;
use super::{Access, Actor, App, Error, Result};
use crate::ladder::{ClubRules, LadderKind, MemberId, State};
use crate::store::competitions::{Kind, Visibility};
use crate::store::players::StoredPlayer;
use crate::store::stages::Stage;
use crate::store::{self, Conn, PlayerId, competitions, ladders, players, stages};
use crate::text::msg;
use crate::tournament::{Details, Player};

/// Of the members in one warning.
const MOST_NAMED: usize = 10;

impl From<PlayerId> for MemberId {
    fn from(id: PlayerId) -> Self {
        Self(id.0)
    }
}

impl From<MemberId> for PlayerId {
    fn from(id: MemberId) -> Self {
        Self(id.0)
    }
}

pub struct Club {
    pub access: Access,
    pub stage: Stage<ClubRules>,
    /// In the order of their ids.
    pub members: Vec<StoredPlayer>,
    pub state: State,
    /// In the club's own time zone.
    pub now: NaiveDateTime,
    namesakes: HashMap<PlayerId, Player>,
}

/// Where a member stood at the end of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub day: NaiveDate,
    pub rating: i32,
    /// On a ladder of today's kind.
    pub level: Option<i32>,
}

impl Club {
    /// Also says whether the kept replay served. It must be that of `revision`.
    fn load(conn: &mut Conn, access: Access, revision: i64) -> Result<(Self, bool)> {
        access.require_kind(Kind::Club)?;
        let now = access.competition.listing.details.local(store::now());
        let kept = ladders::kept_state(conn, access.id(), revision)?
            .filter(|state| state.valid_until().is_none_or(|until| now < until));
        let (stage, members, served) =
            (stages::first(conn, access.id())?, players::all(conn, access.id())?, kept.is_some());
        let namesakes = tell_apart(&members);
        let mut club = Self { access, stage, members, state: kept.unwrap_or_default(), now, namesakes };
        if !served {
            club.state = club.replay(conn, |_, _, _| {})?;
        }
        Ok((club, served))
    }

    /// As it stood before the write in hand.
    pub(super) fn before(tx: &mut Transaction, access: Access) -> Result<Self> {
        Ok(Self::load(tx.conn, access, tx.revision - 1)?.0)
    }

    /// As the write in hand has left it so far. This takes a replay.
    fn after(tx: &mut Transaction, access: Access) -> Result<Self> {
        Ok(Self::load(tx.conn, access, tx.revision)?.0)
    }

    pub fn rules(&self) -> &ClubRules {
        &self.stage.settings
    }

    pub fn details(&self) -> &Details {
        &self.access.competition.listing.details
    }

    pub fn member(&self, id: impl Into<PlayerId>) -> Option<&StoredPlayer> {
        self.members.binary_search_by_key(&id.into(), |stored| stored.seat.player).ok().map(|at| &self.members[at])
    }

    /// A member as pages show them: with their number, when another has the same name.
    pub fn shown(&self, id: PlayerId) -> Option<&Player> {
        self.namesakes.get(&id).or_else(|| Some(&self.member(id)?.player))
    }

    pub fn has_namesake(&self, id: PlayerId) -> bool {
        self.namesakes.contains_key(&id)
    }

    /// As `shown`.
    pub fn name_of(&self, id: MemberId) -> String {
        self.shown(id.into()).map(Player::name).unwrap_or_default()
    }

    /// With no number, for files and scripts.
    pub fn plain_name_of(&self, id: MemberId) -> String {
        self.member(id).map(|stored| stored.player.name()).unwrap_or_default()
    }

    /// Refuses an outsider by name, if anyone may read that name.
    pub(super) fn require_member(&self, conn: &mut Conn, field: &'static str, id: PlayerId) -> Result<&StoredPlayer> {
        if let Some(member) = self.member(id) {
            return Ok(member);
        }
        let home = players::competition_of(conn, id)?.map(|home| competitions::get(conn, home)).transpose()?.flatten();
        let public = home.filter(|home| home.listing.visibility == Visibility::Public);
        let known = public.map(|home| players::get(conn, home.id, id)).transpose()?.flatten();
        let name = known.map_or_else(
            || format!("#{id}"),
            |mut stored| {
                stored.player.hide_name();
                stored.player.name()
            },
        );
        Err(Error::invalid(field, msg!("error-not-a-member", name = name, club = self.details().name)))
    }

    /// When something dated `day` happened: now if that is today, and else at `time` of it. In UTC.
    pub(super) fn moment(&self, day: Option<NaiveDate>, time: chrono::NaiveTime) -> Result<NaiveDateTime> {
        match day.filter(|&day| day != self.now.date()) {
            Some(day) if day > self.now.date() => {
                Err(Error::invalid("day", msg!("error-future-date", day = day.to_string())))
            }
            Some(day) => Ok(self.details().utc(day.and_time(time))),
            None => Ok(store::now()),
        }
    }
}

/// Each member who shares a name, with their number after it.
fn tell_apart(members: &[StoredPlayer]) -> HashMap<PlayerId, Player> {
    let mut by_name = HashMap::<_, Vec<_>>::new();
    members.iter().for_each(|stored| by_name.entry(stored.player.name()).or_default().push(stored));
    let numbered = |stored: &StoredPlayer| {
        let last_name = format!("{} #{}", stored.player.name(), stored.seat.player);
        (stored.seat.player, Player { last_name, first_name: String::new(), ..stored.player.clone() })
    };
    by_name.into_values().filter(|namesakes| namesakes.len() > 1).flatten().map(numbered).collect()
}

impl App {
    /// Reads `more` at the same moment as the club.
    pub(super) fn view_club<T>(
        &self,
        actor: &Actor,
        slug: &str,
        more: impl FnOnce(&mut Conn, &Club) -> Result<T>,
    ) -> Result<(Club, T)> {
        let (club, served, more) = self.view(actor, slug, |conn, access| {
            let revision = access.competition.revision;
            let (club, served) = Club::load(conn, access, revision)?;
            more(conn, &club).map(|more| (club, served, more))
        })?;
        if !served {
            let keep = |conn: &mut Conn| {
                ladders::keep_state(conn, club.access.id(), club.access.competition.revision, &club.state)
            };
            // The page is right without it, even on a full disk.
            self.store.write(keep).unwrap_or_else(|error| tracing::warn!(%error, "a replay could not be kept"));
        }
        Ok((club, more))
    }

    pub fn club(&self, actor: &Actor, slug: &str) -> Result<Club> {
        Ok(self.view_club(actor, slug, |_, _| Ok(()))?.0)
    }

    /// A member's course through the club's whole history, which takes a replay.
    pub fn progress(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<Vec<Progress>> {
        let trace = |conn: &mut Conn, club: &Club| {
            let (mut course, kind) = (Vec::new(), club.rules().ladder.kind);
            club.replay(conn, |day, rules, state| {
                let standing = state.standing(id.into());
                let has_level = rules.kind == kind && kind != LadderKind::Rating && state.is_on_ladder(id.into());
                let level = has_level.then(|| state.level(rules, id.into()));
                course.extend(standing.has_joined.then_some(Progress { day, rating: standing.rating.whole(), level }));
            })?;
            Ok(course)
        };
        Ok(self.view_club(actor, slug, trace)?.1)
    }
}
