//! Who may see and change what.

use super::address::Address;
use super::{Error, Result};
use crate::store::accounts::Account;
use crate::store::competitions::{Competition, Kind, Listing, Visibility};
use crate::store::staff::Role;
use crate::store::{CompetitionId, Conn, PlayerId, competitions, players, staff};
use crate::text::{Message, msg};
use crate::tournament::TableRange;

#[derive(Clone, Debug)]
pub enum Actor {
    Anonymous,
    Person(Account),
    /// Whoever has a player's private link. They act for that player in that event, and nothing else.
    PrivateLink(CompetitionId, PlayerId),
    /// Whoever runs a command against the database, and so can do anything.
    Operator,
}

impl Actor {
    pub fn account(&self) -> Option<&Account> {
        match self {
            Self::Person(account) => Some(account),
            Self::Anonymous | Self::PrivateLink(..) | Self::Operator => None,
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
    /// The only tables that a referee looks after. At any other game they have no role.
    pub tables: Option<TableRange>,
    /// The player whom the actor acts as, through a claimed place or a private link.
    pub player: Option<PlayerId>,
    signed_in: bool,
}

impl Access {
    pub(super) fn open(conn: &mut Conn, actor: &Actor, address: &str) -> Result<Self> {
        let Address { slug, stage_position } = Address::parse(address)?;
        let mut competition = competitions::find(conn, slug)?.ok_or(Error::NotFound)?;
        if stage_position.is_some() && competition.kind != Kind::Event {
            return Err(Error::NotFound);
        }
        competition.stage_position = stage_position.unwrap_or_default();
        competition.names_stage = stage_position.is_some();
        let duty = match actor.account() {
            _ if actor.is_administrator() => Some(Role::Director.into()),
            Some(account) => staff::duty(conn, competition.id, account.id)?,
            None => None,
        };
        let (role, tables) = (duty.map(|duty| duty.role), duty.and_then(|duty| duty.tables));
        let player = match *actor {
            Actor::PrivateLink(own, player) => Some(player).filter(|_| own == competition.id),
            _ => actor
                .account()
                .map(|account| players::claimed_by(conn, competition.id, account.id))
                .transpose()?
                .flatten(),
        };
        if role.is_none() && player.is_none() && competition.listing.visibility == Visibility::Private {
            return Err(Error::NotFound);
        }
        Ok(Self { competition, role, tables, player, signed_in: actor.account().is_some() || player.is_some() })
    }

    /// Access with a director's rights, for guards that must see drafts and real names whoever is acting.
    pub(super) fn unrestricted(competition: Competition) -> Self {
        Self { competition, role: Some(Role::Director), tables: None, player: None, signed_in: true }
    }

    /// Drops the actor's role, for pages that staff show to everyone, such as a projector's or a printed one.
    pub(super) fn into_public(self) -> Self {
        Self { role: None, tables: None, player: None, ..self }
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

    /// Passes for staff, and for an actor who is one of `players`.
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
        self.why_closed().map_or(Ok(()), |cause| Err(Error::Conflict(cause)))
    }

    /// The refusal to give if the competition is archived or finalised.
    pub fn why_closed(&self) -> Option<Message> {
        match self.competition.listing {
            Listing { archived: true, .. } => Some(msg!("error-archived")),
            Listing { finalised: true, .. } => Some(msg!("error-finalised")),
            _ => None,
        }
    }

    /// Only staff may see prizes until the event is finalised.
    pub fn require_to_see_prizes(&self) -> Result<()> {
        if self.competition.listing.finalised { Ok(()) } else { self.require(Role::Referee) }
    }

    /// False only for a referee who has a range of tables without this one.
    pub fn looks_after(&self, table: u32) -> bool {
        self.tables.is_none_or(|tables| tables.contains(table))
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
