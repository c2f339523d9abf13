//! A club as it stands now: its rules, its members and the replay of its history.

pub mod events;
mod facts;
pub mod games;
mod history;
mod history_changes;
mod import;
pub(super) mod import_plan;
pub mod member_record;
pub mod members;
mod replay;
pub mod roster;
pub mod seasons;
mod settings;
mod summary;

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{Days, NaiveDate, NaiveDateTime};

use self::replay::Replay;
use super::transaction::Transaction;
use super::{Access, Actor, App, Error, Result};
use crate::ladder::{ClubRules, LadderState, MemberId, Progress};
use crate::store::competitions::{Competition, Kind, Visibility};
use crate::store::games::Period;
use crate::store::players::StoredPlayer;
use crate::store::stages::Stage;
use crate::store::{self, Conn, PlayerId, competitions, players, stages};
use crate::text::msg;
use crate::tournament::{Details, Player};

/// The most members that one warning names.
const MOST_NAMED: usize = 10;
/// About as many as a chart is wide.
const MOST_PROGRESS_POINTS: usize = 250;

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
    pub state: LadderState,
    /// In the club's own time zone.
    pub now: NaiveDateTime,
    namesakes: HashMap<PlayerId, Player>,
    replay: Arc<Replay>,
}

/// What a replay needs to know beside the history.
struct ClubSetup<'a> {
    competition: &'a Competition,
    stage: &'a Stage<ClubRules>,
    /// In the order of their ids.
    members: &'a [StoredPlayer],
    /// In the club's own time zone.
    now: NaiveDateTime,
}

impl Club {
    fn load(
        conn: &mut Conn,
        access: Access,
        replay: impl FnOnce(&mut Conn, &ClubSetup) -> Result<Arc<Replay>>,
    ) -> Result<Self> {
        access.require_kind(Kind::Club)?;
        let now = access.competition.listing.details.local(store::now());
        let stage = stages::first(conn, access.id())?;
        let members = players::all(conn, access.id())?;
        let replay =
            replay(conn, &ClubSetup { competition: &access.competition, stage: &stage, members: &members, now })?;
        let namesakes = number_namesakes(&members);
        Ok(Self { access, stage, members, state: replay.state.clone(), now, namesakes, replay })
    }

    /// For a write that has not yet changed the club.
    pub(super) fn before(tx: &mut Transaction, access: Access) -> Result<Self> {
        Self::load(tx.conn, access, |conn, club| Replay::for_write(conn, club, &[]))
    }

    /// With the changes that the write has made so far.
    fn after(tx: &mut Transaction, access: Access) -> Result<Self> {
        Self::load(tx.conn, access, |conn, club| Replay::for_write(conn, club, &tx.changes))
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

    /// The name of `shown`.
    pub fn name_of(&self, id: MemberId) -> String {
        self.shown(id.into()).map(Player::name).unwrap_or_default()
    }

    /// The member's name without a number, for files and the API.
    pub fn plain_name_of(&self, id: MemberId) -> String {
        self.member(id).map(|stored| stored.player.name()).unwrap_or_default()
    }

    /// Refuses a player who is not a member. The refusal has their name only if it is public.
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

    /// A period that covers these local days and the day on either side, in any time zone.
    fn period_around(&self, first: NaiveDate, last: NaiveDate) -> Period {
        // No game is dated in the future, and a far date would overflow.
        let latest = self.now.date() + Days::new(2);
        let since = first.min(latest).checked_sub_days(Days::new(2)).unwrap_or(first);
        Period { since: since.into(), until: (last.min(latest) + Days::new(3)).into() }
    }

    /// The UTC time to store for something dated `day`: now if that is today, and otherwise `time` on that day.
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
fn number_namesakes(members: &[StoredPlayer]) -> HashMap<PlayerId, Player> {
    let mut by_name = HashMap::<_, Vec<_>>::new();
    members.iter().for_each(|stored| by_name.entry(stored.player.name()).or_default().push(stored));
    let numbered = |stored: &StoredPlayer| {
        let last_name = format!("{} #{}", stored.player.name(), stored.seat.player);
        (stored.seat.player, Player { last_name, first_name: String::new(), ..stored.player.clone() })
    };
    by_name.into_values().filter(|namesakes| namesakes.len() > 1).flatten().map(numbered).collect()
}

impl App {
    /// Loads the club, and runs `more` in the same read.
    pub(super) fn view_club<T>(
        &self,
        actor: &Actor,
        slug: &str,
        more: impl FnOnce(&mut Conn, &Club) -> Result<T>,
    ) -> Result<(Club, T)> {
        self.view(actor, slug, |conn, access| {
            let club = Club::load(conn, access, Replay::for_read)?;
            more(conn, &club).map(|more| (club, more))
        })
    }

    pub fn club(&self, actor: &Actor, slug: &str) -> Result<Club> {
        Ok(self.view_club(actor, slug, |_, _| Ok(()))?.0)
    }

    /// The days on which a member's rating or level changed, and today. A long list is thinned evenly.
    pub fn progress(&self, actor: &Actor, slug: &str, id: PlayerId) -> Result<Vec<Progress>> {
        let points = self.club(actor, slug)?.replay.progress(id);
        if points.len() <= MOST_PROGRESS_POINTS {
            return Ok(points);
        }
        Ok((0..MOST_PROGRESS_POINTS).map(|n| points[n * (points.len() - 1) / (MOST_PROGRESS_POINTS - 1)]).collect())
    }
}
