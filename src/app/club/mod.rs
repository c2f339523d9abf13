//! A club as it stands now, from the kept replay if that still holds, and else from a new one.

mod facts;
pub mod games;
mod import;
pub mod members;
pub mod roster;
mod settings;

use std::collections::HashMap;

use chrono::{NaiveDate, NaiveDateTime};

use super::transaction::Transaction;
use super::{Access, Actor, App, Error, Result};
use crate::ladder::{ClubRules, Happening, LadderKind, Member, MemberId, Played, State};
use crate::rules::Outcome;
use crate::store::competitions::{Competition, Kind, Visibility};
use crate::store::players::StoredPlayer;
use crate::store::stages::Stage;
use crate::store::{Conn, PlayerId, competitions, ladders, players, stages};
use crate::terms::HandicapTable;
use crate::text::msg;
use crate::tournament::Details;
use crate::{ladder, store};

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
        let mut club = Self { access, stage, members, state: kept.unwrap_or_default(), now };
        if !served {
            club.state = club.replay(conn, |_, _, _| {})?;
        }
        Ok((club, served))
    }

    /// As it stood before the write in hand.
    pub(super) fn before(tx: &mut Transaction, access: Access) -> Result<Self> {
        Ok(Self::load(tx.conn, access, tx.revision - 1)?.0)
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

    fn replay(&self, conn: &mut Conn, each_day: impl FnMut(NaiveDate, &ladder::LadderRules, &State)) -> Result<State> {
        let member = |stored: &StoredPlayer| Member {
            id: stored.seat.player.into(),
            rank: stored.player.rank,
            rating: stored.player.rating,
            guest: stored.player.guest,
        };
        let roster: Vec<_> = self.members.iter().map(member).collect();
        Ok(ladder::replay(&roster, &self.rules().ladder, &self.history(conn)?, self.now, each_day))
    }

    /// Oldest first, and in the order of entry within a second.
    fn history(&self, conn: &mut Conn) -> Result<Vec<(NaiveDateTime, Happening)>> {
        let id = self.access.id();
        let aliases = ladders::aliases(conn, id)?;
        let mut history = Vec::new();
        for mut stored in ladders::facts(conn, id)? {
            for member in stored.fact.members_mut() {
                *member = resolve(&aliases, (*member).into()).into();
            }
            history.push(((stored.at, stored.entered_in, stored.id), Happening::Fact(stored.id, stored.fact)));
        }
        for game in ladders::finished_games(conn, id)? {
            let players = game.players.map(|player| resolve(&aliases, player));
            let between_members =
                players[0] != players[1] && players.iter().all(|&player| self.member(player).is_some());
            if !between_members || !matches!(game.outcome, Outcome::Win(..) | Outcome::Draw) {
                continue;
            }
            // On a small board each stone stands for several ranks.
            let stones =
                (i32::from(game.handicap) * i32::from(HandicapTable::ranks_a_stone(game.size))).min(i32::from(u8::MAX));
            let (winner, players) = (game.outcome.winner(), players.map(MemberId::from));
            let event = (game.competition != id).then_some(game.competition.0);
            let played =
                Played { players, winner, black: game.black, stones, rated: game.rated, played: game.played, event };
            // Another competition's revisions say nothing about this one's.
            history.push(((game.at, event.map_or(game.entered_in, |_| i64::MAX), game.id.0), Happening::Game(played)));
        }
        history.sort_by_key(|&(order, _)| order);
        let zone = self.details().zone();
        Ok(history
            .into_iter()
            .map(|((at, ..), happening)| (at.and_utc().with_timezone(&zone).naive_local(), happening))
            .collect())
    }
}

/// A merged member points to the one who stayed, so the chain always ends.
fn resolve(aliases: &HashMap<PlayerId, PlayerId>, id: PlayerId) -> PlayerId {
    std::iter::successors(Some(id), |id| aliases.get(id).copied()).last().unwrap_or(id)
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

    /// The public events whose games count for the club.
    pub fn club_events(&self, club: &Club) -> Result<Vec<Competition>> {
        Ok(self.store.read(|conn| competitions::counting_for(conn, club.access.id()))?)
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
