//! Refusing a loaded competition to those who lack a role.

use super::{Access, Circuit, Club, Event, Match, Result, Role, WholeEvent, WholeEvents};

/// For a page that only staff may open, and for a form that must not be read before the role is known.
pub trait Restricted: Sized {
    fn access(&self) -> &Access;

    fn only_for(self, role: Role) -> Result<Self> {
        self.access().require(role).map(|()| self)
    }

    fn directed(self) -> Result<Self> {
        self.only_for(Role::Director)
    }
}

impl Restricted for Access {
    fn access(&self) -> &Access {
        self
    }
}

impl Restricted for Event {
    fn access(&self) -> &Access {
        &self.access
    }
}

impl Restricted for WholeEvent {
    fn access(&self) -> &Access {
        &self.event.access
    }
}

impl Restricted for WholeEvents {
    fn access(&self) -> &Access {
        &self.first().event.access
    }
}

impl Restricted for Match {
    fn access(&self) -> &Access {
        &self.access
    }
}

impl Restricted for Club {
    fn access(&self) -> &Access {
        &self.access
    }
}

impl Restricted for Circuit {
    fn access(&self) -> &Access {
        &self.access
    }
}
