//! The competition that an address names, as the one who asks may see it.

use super::request::Request;
use crate::app::{Access, Club, Event, Match, Result, WholeEvent};
use crate::store::staff::Role;

impl Request {
    pub fn access(&self) -> Result<Access> {
        self.app.access(&self.actor, self.slug())
    }

    pub fn event(&self) -> Result<Event> {
        self.app.event(&self.actor, self.slug())
    }

    pub fn whole_event(&self) -> Result<WholeEvent> {
        self.app.whole_event(&self.actor, self.slug())
    }

    pub fn the_match(&self) -> Result<Match> {
        self.app.the_match(&self.actor, self.slug())
    }

    pub fn club(&self) -> Result<Club> {
        self.app.club(&self.actor, self.slug())
    }
}

/// For a page that only staff may open, and for a form that must not be read before the role is known.
pub trait Subject: Sized {
    fn access(&self) -> &Access;

    fn only_for(self, role: Role) -> Result<Self> {
        self.access().require(role).map(|()| self)
    }

    fn directed(self) -> Result<Self> {
        self.only_for(Role::Director)
    }
}

impl Subject for Access {
    fn access(&self) -> &Access {
        self
    }
}

impl Subject for Event {
    fn access(&self) -> &Access {
        &self.access
    }
}

impl Subject for WholeEvent {
    fn access(&self) -> &Access {
        &self.event.access
    }
}

impl Subject for Match {
    fn access(&self) -> &Access {
        &self.access
    }
}

impl Subject for Club {
    fn access(&self) -> &Access {
        &self.access
    }
}
