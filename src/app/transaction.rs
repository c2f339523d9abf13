//! The transaction in which every read and every change is made.

use super::address::Address;
use super::change::{Change, Note, PlacesBefore};
use super::club::seasons::ClosedSeasons;
use super::{Access, Actor, App, Consequences, Error, Event, Result, WholeEvent};
use crate::season::Decision;
use crate::store::competitions::Competition;
use crate::store::journal::{StepHeader, StepMetadata};
use crate::store::staff::Role;
use crate::store::{AccountId, Conn, PlayerId, StageId, competitions, journal, site};
use crate::text::Message;

/// A write in progress, to one competition or to the site. All that it changes is one step of the journal.
pub(super) struct Transaction<'a> {
    pub conn: &'a mut Conn,
    /// What this write raised the revision to, and so the version of every row that it touches.
    pub revision: i64,
    pub account: Option<AccountId>,
    pub remarks: StepMetadata,
    /// The competition in its current state. `None` in a write to the site.
    pub competition: Option<Competition>,
    /// The changes applied so far.
    pub changes: Vec<Change>,
    /// Whether any of them shows on a public page.
    pub is_public: bool,
    pub places_before: PlacesBefore,
    /// What is said of entries' people. It takes effect as the step ends.
    pub decisions: Vec<(PlayerId, Decision)>,
    consequences: Consequences,
    has_own_reason: bool,
    has_erased: bool,
}

impl<'a> Transaction<'a> {
    fn new(conn: &'a mut Conn, revision: i64, actor: &Actor) -> Self {
        Self {
            conn,
            revision,
            account: actor.account().map(|account| account.id),
            remarks: StepMetadata::default(),
            competition: None,
            changes: Vec::new(),
            is_public: false,
            places_before: PlacesBefore::new(),
            decisions: Vec::new(),
            consequences: Consequences::default(),
            has_own_reason: false,
            has_erased: false,
        }
    }

    pub fn competition(&self) -> Result<&Competition> {
        self.competition.as_ref().ok_or_else(|| Error::internal("a change to a competition, in a write to the site"))
    }

    /// A stage as it now stands, with its draft, whoever is acting.
    pub fn event(&mut self, stage: StageId) -> Result<Event> {
        let access = Access::unrestricted(self.competition()?.clone());
        Event::of_stage(self.conn, access, stage)
    }

    pub fn whole_event(&mut self, stage: StageId) -> Result<WholeEvent> {
        let event = self.event(stage)?;
        WholeEvent::around(self.conn, event)
    }

    /// Notes a consequence that a page shows before it acts, and that the API reports. Word it as what will happen.
    pub fn warn(&mut self, warning: Message) {
        self.consequences.warnings.push(warning);
    }

    /// Makes a page ask for a reason. If an API call gave none, the journal says so.
    pub fn ask_for_reason(&mut self) {
        self.consequences.needs_reason = true;
    }

    /// Has what this write erases cleared out of the files and the backups too, once it is committed.
    pub fn scrub_afterwards(&mut self) {
        self.has_erased = true;
    }

    /// Sets the journal's reason, for a use case that has one of its own, so that nobody is asked for a second.
    pub fn give_reason(&mut self, reason: &str) {
        self.remarks.reason = Some(reason.to_owned());
        self.has_own_reason = true;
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
        self.consequences.needs_reason |= consequences.needs_reason;
        Ok(done)
    }

    /// Checks the step as a whole, journals it, and writes what follows from it beyond its competition.
    fn finish(mut self) -> Result<Consequences> {
        self.check_step()?;
        self.warn_of_shifts()?;
        self.warn_of_shared_ids()?;
        self.consequences.shorten();
        self.consequences.needs_reason &= !self.has_own_reason;
        if self.consequences.needs_reason && self.remarks.reason.is_none() {
            self.note(Note::NoReasonGiven)?;
        }
        let heading = StepHeader {
            competition: self.competition.as_ref().map(|competition| competition.id),
            revision: self.revision,
            account: self.account,
            made_at: crate::store::now(),
            remarks: std::mem::take(&mut self.remarks),
        };
        for change in &self.changes {
            journal::append(self.conn, &heading, change.name(), change)?;
        }
        // Every write locks in this order: its competition, that one's club, people, and then circuits.
        let shown = self.competition.as_ref().filter(|_| self.is_public).map(|own| (own.id, own.listing.club));
        if let Some((id, club)) = shown {
            competitions::raise_public_revision(self.conn, id)?;
            club.map_or(Ok(()), |club| competitions::raise_both_revisions(self.conn, club))?;
        }
        let mut changed = self.link_people()?;
        changed.extend(shown.map(|(id, _)| id));
        super::circuit::follow_events(self.conn, &changed)?;
        self.fill_outbox()?;
        Ok(self.consequences)
    }
}

fn change_in<T>(
    conn: &mut Conn,
    actor: &Actor,
    address: &str,
    reason: Option<String>,
    work: impl FnOnce(&mut Transaction, Access) -> Result<T>,
) -> Result<(T, Consequences)> {
    if !competitions::raise_revision(conn, Address::parse(address)?.slug)? {
        return Err(Error::NotFound);
    }
    let access = Access::open(conn, actor, address)?;
    let mut tx = Transaction::new(conn, access.competition.revision, actor);
    tx.remarks = StepMetadata { player_id: access.player.filter(|_| tx.account.is_none()), reason, undoes: None };
    tx.competition = Some(access.competition.clone());
    let seasons = ClosedSeasons::before(&mut tx, &access)?;
    let done = work(&mut tx, access)?;
    if let Some(seasons) = seasons.filter(|_| tx.is_public) {
        seasons.warn_of_changes(&mut tx)?;
    }
    Ok((done, tx.finish()?))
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
        self.change_as_participant(actor, slug, |tx, access| access.require(role).and_then(|()| work(tx, access)))
    }

    /// Runs a write that players may make too. `work` must check the actor's rights itself.
    pub(super) fn change_as_participant<T>(
        &self,
        actor: &Actor,
        slug: &str,
        work: impl FnOnce(&mut Transaction, Access) -> Result<T>,
    ) -> Result<T> {
        // An anonymous visitor must not be able to hold up other writers.
        if matches!(actor, Actor::Anonymous) {
            return Err(Error::SignInNeeded);
        }
        self.change_unchecked(actor, slug, work)
    }

    /// Runs a write without checking the actor, who may have no account. The caller must have checked their right in a
    /// read.
    pub(super) fn change_unchecked<T>(
        &self,
        actor: &Actor,
        slug: &str,
        work: impl FnOnce(&mut Transaction, Access) -> Result<T>,
    ) -> Result<T> {
        let work = |tx: &mut Transaction, access| work(tx, access).map(|done| (done, tx.has_erased));
        let (done, has_erased) = self.write_once(|conn| {
            let (done, consequences) = change_in(conn, actor, slug, self.consent_state.reason.clone(), work)?;
            self.consent_state.check(consequences).map(|()| done)
        })?;
        if has_erased {
            self.store.scrub()?;
        }
        Ok(done)
    }

    pub(super) fn change_site<T>(&self, actor: &Actor, work: impl FnOnce(&mut Transaction) -> Result<T>) -> Result<T> {
        self.write_once(|conn| {
            let revision = site::raise_revision(conn)?;
            let mut tx = Transaction::new(conn, revision, actor);
            let done = work(&mut tx)?;
            self.consent_state.check(tx.finish()?).map(|()| done)
        })
    }
}
