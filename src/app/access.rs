//! Who may see and change what, and the transaction in which every change is made.

use serde::Serialize;

use super::{App, Error, Result};
use crate::store::accounts::Account;
use crate::store::competitions::{self, Competition, Kind, Listing, Visibility};
use crate::store::journal::Remarks;
use crate::store::staff::{self, Role};
use crate::store::{AccountId, CompetitionId, Conn, PlayerId, journal, players, site};
use crate::text::msg;

#[derive(Clone, Debug)]
pub enum Actor {
    Nobody,
    Person(Account),
    /// Whoever has a player's private link. They act for that player in that event, and nothing else.
    Holder(CompetitionId, PlayerId),
    /// Whoever runs a command against the database, and so can do anything.
    Operator,
}

impl Actor {
    pub fn account(&self) -> Option<&Account> {
        match self {
            Self::Person(account) => Some(account),
            Self::Nobody | Self::Holder(..) | Self::Operator => None,
        }
    }

    pub fn signed_in(&self) -> Result<&Account> {
        self.account().ok_or(Error::SignInNeeded)
    }

    pub fn is_administrator(&self) -> bool {
        matches!(self, Self::Operator | Self::Person(Account { administrator: true, .. }))
    }

    pub fn require_administrator(&self) -> Result<()> {
        if self.is_administrator() { Ok(()) } else { self.signed_in().and(Err(Error::Forbidden)) }
    }
}

/// A competition, as one actor may see it.
#[derive(Clone, Debug)]
pub struct Access {
    pub competition: Competition,
    /// An administrator directs every competition.
    pub role: Option<Role>,
    /// The place in it that the actor has claimed.
    pub player: Option<PlayerId>,
    signed_in: bool,
}

impl Access {
    pub(super) fn open(conn: &mut Conn, actor: &Actor, slug: &str) -> Result<Self> {
        let competition = competitions::find(conn, slug)?.ok_or(Error::NotFound)?;
        let role = match actor.account() {
            _ if actor.is_administrator() => Some(Role::Director),
            Some(account) => staff::role(conn, competition.id, account.id)?,
            None => None,
        };
        let player = match *actor {
            Actor::Holder(own, player) => Some(player).filter(|_| own == competition.id),
            _ => actor
                .account()
                .map(|account| players::claimed_by(conn, competition.id, account.id))
                .transpose()?
                .flatten(),
        };
        if role.is_none() && player.is_none() && competition.listing.visibility == Visibility::Private {
            return Err(Error::NotFound);
        }
        Ok(Self { competition, role, player, signed_in: actor.account().is_some() || player.is_some() })
    }

    /// For what staff put before everyone's eyes, such as a projector or paper.
    pub(super) fn into_public(self) -> Self {
        Self { role: None, player: None, ..self }
    }

    pub fn id(&self) -> CompetitionId {
        self.competition.id
    }

    pub fn require(&self, role: Role) -> Result<()> {
        match self.role {
            own if own >= Some(role) => Ok(()),
            _ if self.signed_in => Err(Error::Forbidden),
            _ => Err(Error::SignInNeeded),
        }
    }

    pub(super) fn require_to_change(&self, role: Role) -> Result<()> {
        self.require(role).and_then(|()| self.require_open())
    }

    /// For what staff may do for anyone, and a player for themselves.
    pub fn require_to_act_for(&self, players: &[PlayerId]) -> Result<()> {
        if !self.player.is_some_and(|own| players.contains(&own)) {
            self.require(Role::Referee)?;
        }
        self.require_open()
    }

    pub(super) fn require_kind(&self, kind: Kind) -> Result<()> {
        if self.competition.kind == kind { Ok(()) } else { Err(Error::NotFound) }
    }

    pub(super) fn require_open(&self) -> Result<()> {
        match self.competition.listing {
            Listing { archived: true, .. } => Err(Error::Conflict(msg!("error-archived"))),
            Listing { finalised: true, .. } => Err(Error::Conflict(msg!("error-finalised"))),
            _ => Ok(()),
        }
    }

    pub fn is_director(&self) -> bool {
        self.role == Some(Role::Director)
    }

    pub fn can_direct(&self) -> bool {
        self.require_to_change(Role::Director).is_ok()
    }

    pub fn can_act_for(&self, players: &[PlayerId]) -> bool {
        self.require_to_act_for(players).is_ok()
    }

    /// Whether the actor may enter any game at all.
    pub fn can_play(&self) -> bool {
        self.can_act_for(self.player.as_slice())
    }

    pub fn can_referee(&self) -> bool {
        self.require_to_change(Role::Referee).is_ok()
    }
}

/// A write in progress, to one competition or to the site.
pub(super) struct Change<'a> {
    pub conn: &'a mut Conn,
    /// What this write raised the revision to, and so the version of every row that it touches.
    pub revision: i64,
    pub account: Option<AccountId>,
    pub remarks: Remarks,
    competition: Option<CompetitionId>,
    public: bool,
}

impl Change<'_> {
    pub fn log(&mut self, action: &'static str, before: impl Serialize, after: impl Serialize) -> Result<()> {
        self.log_if_public(true, action, before, after)
    }

    /// `public` is false for a change that only staff can see, such as one to a draft.
    pub fn log_if_public(
        &mut self,
        public: bool,
        action: &'static str,
        before: impl Serialize,
        after: impl Serialize,
    ) -> Result<()> {
        self.public |= public;
        let before = serde_json::to_value(before).map_err(Error::internal)?;
        let after = serde_json::to_value(after).map_err(Error::internal)?;
        let Self { competition, revision, account, .. } = *self;
        Ok(journal::append(
            self.conn,
            &journal::Entry {
                competition,
                revision,
                account,
                made_at: crate::store::now(),
                action,
                before,
                after,
                remarks: self.remarks.clone(),
            },
        )?)
    }

    /// Changes a competition inside this write, after its other writers have finished.
    pub fn within<T>(
        &mut self,
        actor: &Actor,
        slug: &str,
        work: impl FnOnce(&mut Change, Access) -> Result<T>,
    ) -> Result<T> {
        change_in(self.conn, actor, slug, work)
    }
}

fn change_in<T>(
    conn: &mut Conn,
    actor: &Actor,
    slug: &str,
    work: impl FnOnce(&mut Change, Access) -> Result<T>,
) -> Result<T> {
    if !competitions::raise_revision(conn, slug)? {
        return Err(Error::NotFound);
    }
    let access = Access::open(conn, actor, slug)?;
    let (id, account) = (access.id(), actor.account().map(|account| account.id));
    let remarks = Remarks { player_id: access.player.filter(|_| account.is_none()), ..Remarks::default() };
    let mut change =
        Change { conn, revision: access.competition.revision, account, remarks, competition: Some(id), public: false };
    let club = access.competition.listing.club;
    let done = work(&mut change, access)?;
    if change.public {
        competitions::raise_public_revision(change.conn, id)?;
        club.map_or(Ok(()), |club| competitions::raise_both_revisions(change.conn, club))?;
    }
    Ok(done)
}

impl App {
    pub(super) fn view<T>(
        &self,
        actor: &Actor,
        slug: &str,
        work: impl FnOnce(&mut Conn, Access) -> Result<T>,
    ) -> Result<T> {
        self.store.read(|conn| Access::open(conn, actor, slug).and_then(|access| work(conn, access)))
    }

    pub(super) fn change<T>(
        &self,
        actor: &Actor,
        slug: &str,
        role: Role,
        work: impl FnOnce(&mut Change, Access) -> Result<T>,
    ) -> Result<T> {
        self.change_even_if_archived(actor, slug, role, |change, access| {
            access.require_to_change(role)?;
            work(change, access)
        })
    }

    pub(super) fn change_even_if_archived<T>(
        &self,
        actor: &Actor,
        slug: &str,
        role: Role,
        work: impl FnOnce(&mut Change, Access) -> Result<T>,
    ) -> Result<T> {
        self.take_part(actor, slug, |change, access| access.require(role).and_then(|()| work(change, access)))
    }

    /// For a use case that players may call too, and that checks the actor's rights itself.
    pub(super) fn take_part<T>(
        &self,
        actor: &Actor,
        slug: &str,
        work: impl FnOnce(&mut Change, Access) -> Result<T>,
    ) -> Result<T> {
        // A stranger must not be able to hold up the writers.
        if matches!(actor, Actor::Nobody) {
            return Err(Error::SignInNeeded);
        }
        self.admit(actor, slug, work)
    }

    /// For someone who may have no account, and whose right to write has been checked in a read.
    pub(super) fn admit<T>(
        &self,
        actor: &Actor,
        slug: &str,
        work: impl FnOnce(&mut Change, Access) -> Result<T>,
    ) -> Result<T> {
        self.store.write(|conn| change_in(conn, actor, slug, work))
    }

    pub(super) fn change_site<T>(&self, actor: &Actor, work: impl FnOnce(&mut Change) -> Result<T>) -> Result<T> {
        self.store.write(|conn| {
            let (revision, account) = (site::raise_revision(conn)?, actor.account().map(|account| account.id));
            work(&mut Change { conn, revision, account, remarks: Remarks::default(), competition: None, public: false })
        })
    }
}
