//! Creating a circuit, and changing its rules and its events.

use crate::app::change::{Diff, Note};
use crate::app::competitions::save_settings;
use crate::app::transaction::Transaction;
use crate::app::versions::check_version;
use crate::app::{Access, Actor, App, Error, Event, Result, random};
use crate::season::CircuitRules;
use crate::store::circuits::{self, CircuitEvent};
use crate::store::competitions::{Kind, Listing, Visibility};
use crate::store::staff::Role;
use crate::store::{CompetitionId, stages};
use crate::text::{excerpt, msg};

/// The event's terms in the circuit, if it is in it.
fn terms_of(tx: &mut Transaction, circuit: &Access, event: CompetitionId) -> Result<Option<CircuitEvent>> {
    circuit.require_kind(Kind::Circuit)?;
    Ok(circuits::events(tx.conn, circuit.id())?.into_iter().find(|own| own.event_id == event))
}

fn save(tx: &mut Transaction, circuit: &Access, terms: Diff<Option<CircuitEvent>>) -> Result<()> {
    match (terms.before, terms.after) {
        (_, Some(after)) => circuits::put(tx.conn, circuit.id(), after)?,
        (Some(before), None) => circuits::remove(tx.conn, circuit.id(), before.event_id)?,
        (None, None) => return Ok(()),
    }
    tx.note(Note::CircuitEvent(terms))
}

fn public_event(tx: &mut Transaction, actor: &Actor, address: &str) -> Result<Event> {
    match Access::open(tx.conn, actor, address).and_then(|access| Event::load(tx.conn, access)) {
        Ok(event) if event.access.competition.listing.visibility == Visibility::Public => Ok(event),
        Ok(_) | Err(Error::NotFound) => {
            Err(Error::invalid("event", msg!("error-no-public-event", text = excerpt(address))))
        }
        Err(error) => Err(error),
    }
}

impl App {
    /// Returns its slug.
    pub fn create_circuit(&self, actor: &Actor, listing: Listing, rules: &CircuitRules) -> Result<String> {
        self.create_competition(actor, Kind::Circuit, listing, |tx, access| {
            stages::insert(tx.conn, access.id(), rules, random::number()?)?;
            tx.note(Note::Created)
        })
    }

    pub fn update_circuit(
        &self,
        actor: &Actor,
        slug: &str,
        version: i64,
        listing: &Listing,
        rules: &CircuitRules,
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            access.require_kind(Kind::Circuit)?;
            check_version(version, access.competition.version)?;
            let stage = stages::first(tx.conn, access.id())?;
            save_settings(tx, &access, &stage, listing, rules, Note::CircuitRules)
        })
    }

    /// Adds any public event, or replaces its terms. An address such as `cup.2` takes only that stage's section.
    pub fn put_circuit_event(&self, actor: &Actor, slug: &str, address: &str, weight: u16) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let event = public_event(tx, actor, address)?;
            let before = terms_of(tx, &access, event.access.id())?;
            if before.is_none() && circuits::events(tx.conn, access.id())?.len() >= CircuitRules::MOST_EVENTS {
                return Err(Error::Conflict(msg!("error-too-many-events", most = CircuitRules::MOST_EVENTS)));
            }
            let after = CircuitEvent {
                event_id: event.access.id(),
                weight: weight.into(),
                only_section: event.access.competition.names_stage.then_some(event.outline.section),
                shares_ages: event.access.role.is_some() || before.is_some_and(|before| before.shares_ages),
            };
            let name = &event.access.competition.listing.details.name;
            let sections = event.stages.iter().filter(|stage| stage.info.follows.is_none()).count();
            if before.is_some_and(|before| before.only_section != after.only_section) {
                tx.warn(msg!("warning-replaces-section", name = name));
            }
            if after.only_section.is_none() && sections > 1 && before.is_none_or(|before| before.only_section.is_some())
            {
                tx.warn(msg!("warning-every-section-counts", name = name, n = sections));
            }
            save(tx, &access, Diff::new(before, Some(after)))
        })
    }

    /// Gives one of the circuit's events another weight, or with `None` takes it out.
    pub fn weigh_circuit_event(
        &self,
        actor: &Actor,
        slug: &str,
        event: CompetitionId,
        weight: Option<u16>,
    ) -> Result<()> {
        self.change(actor, slug, Role::Director, |tx, access| {
            let before = terms_of(tx, &access, event)?.ok_or(Error::NotFound)?;
            save(
                tx,
                &access,
                Diff::new(Some(before), weight.map(|weight| CircuitEvent { weight: weight.into(), ..before })),
            )
        })
    }
}
