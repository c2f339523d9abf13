//! The transaction in which every read and every change is made.

use serde::Serialize;

use super::{Access, Actor, App, Consequences, Error, Result};
use crate::store::journal::Remarks;
use crate::store::staff::Role;
use crate::store::{AccountId, CompetitionId, Conn, competitions, journal, site};
use crate::text::Message;

/// A write in progress, to one competition or to the site.
pub(super) struct Transaction<'a> {
    pub conn: &'a mut Conn,
    /// What this write raised the revision to, and so the version of every row that it touches.
    pub revision: i64,
    pub account: Option<AccountId>,
    pub remarks: Remarks,
    competition: Option<CompetitionId>,
    public: bool,
    consequences: Consequences,
}

impl Transaction<'_> {
    /// Notes a consequence that a page shows before it acts, and that the API reports. Word it as what will happen.
    pub fn warn(&mut self, warning: Message) {
        if !self.consequences.warnings.contains(&warning) {
            self.consequences.warnings.push(warning);
        }
    }

    /// A page then asks for one. If a script gave none, the journal says so.
    pub fn ask_for_reason(&mut self) {
        self.consequences.needs_reason = true;
    }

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
        work: impl FnOnce(&mut Transaction, Access) -> Result<T>,
    ) -> Result<T> {
        let (done, consequences) = change_in(self.conn, actor, slug, self.remarks.reason.clone(), work)?;
        self.consequences.warnings.extend(consequences.warnings);
        Ok(done)
    }
}

fn change_in<T>(
    conn: &mut Conn,
    actor: &Actor,
    slug: &str,
    reason: Option<String>,
    work: impl FnOnce(&mut Transaction, Access) -> Result<T>,
) -> Result<(T, Consequences)> {
    if !competitions::raise_revision(conn, slug)? {
        return Err(Error::NotFound);
    }
    let access = Access::open(conn, actor, slug)?;
    let (id, account) = (access.id(), actor.account().map(|account| account.id));
    let remarks = Remarks { player_id: access.player.filter(|_| account.is_none()), reason, undoes: None };
    let mut tx = Transaction {
        conn,
        revision: access.competition.revision,
        account,
        remarks,
        competition: Some(id),
        public: false,
        consequences: Consequences::default(),
    };
    let club = access.competition.listing.club;
    let done = work(&mut tx, access)?;
    if tx.public {
        competitions::raise_public_revision(tx.conn, id)?;
        club.map_or(Ok(()), |club| competitions::raise_both_revisions(tx.conn, club))?;
    }
    Ok((done, tx.consequences))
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
        work: impl FnOnce(&mut Transaction, Access) -> Result<T>,
    ) -> Result<T> {
        self.change_even_if_archived(actor, slug, role, |tx, access| {
            access.require_to_change(role)?;
            work(tx, access)
        })
    }

    pub(super) fn change_even_if_archived<T>(
        &self,
        actor: &Actor,
        slug: &str,
        role: Role,
        work: impl FnOnce(&mut Transaction, Access) -> Result<T>,
    ) -> Result<T> {
        self.take_part(actor, slug, |tx, access| access.require(role).and_then(|()| work(tx, access)))
    }

    /// For a use case that players may call too, and that checks the actor's rights itself.
    pub(super) fn take_part<T>(
        &self,
        actor: &Actor,
        slug: &str,
        work: impl FnOnce(&mut Transaction, Access) -> Result<T>,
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
        work: impl FnOnce(&mut Transaction, Access) -> Result<T>,
    ) -> Result<T> {
        self.store.write(|conn| {
            let (done, consequences) = change_in(conn, actor, slug, self.agreement.reason.clone(), work)?;
            self.agreement.check(consequences).map(|()| done)
        })
    }

    pub(super) fn change_site<T>(&self, actor: &Actor, work: impl FnOnce(&mut Transaction) -> Result<T>) -> Result<T> {
        self.store.write(|conn| {
            let (revision, account) = (site::raise_revision(conn)?, actor.account().map(|account| account.id));
            let (remarks, consequences) = Default::default();
            let mut tx =
                Transaction { conn, revision, account, remarks, competition: None, public: false, consequences };
            let done = work(&mut tx)?;
            self.agreement.check(tx.consequences).map(|()| done)
        })
    }
}
