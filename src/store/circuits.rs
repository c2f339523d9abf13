//! The events that a circuit gathers.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::connection::on_back_end;
use super::schema::circuit_events;
use super::{CompetitionId, Conn, Result, SectionId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Queryable, Selectable, Insertable)]
#[diesel(table_name = circuit_events, treat_none_as_default_value = false)]
pub struct CircuitEvent {
    pub event_id: CompetitionId,
    /// In percent.
    pub weight: i32,
    pub only_section: Option<SectionId>,
    /// Whether someone on the event's staff added it. Only then are its players' years of birth used.
    pub shares_ages: bool,
}

pub fn events(conn: &mut Conn, circuit: CompetitionId) -> Result<Vec<CircuitEvent>> {
    let own = circuit_events::table.filter(circuit_events::circuit_id.eq(circuit));
    Ok(own.select(CircuitEvent::as_select()).load(conn)?)
}

/// The circuits that an event is in, including deleted ones.
pub fn containing(conn: &mut Conn, event: CompetitionId) -> Result<Vec<CompetitionId>> {
    let own = circuit_events::table.filter(circuit_events::event_id.eq(event));
    Ok(on_back_end!(conn => own.select(circuit_events::circuit_id).load(conn))?)
}

pub fn remove(conn: &mut Conn, circuit: CompetitionId, event: CompetitionId) -> Result<()> {
    diesel::delete(circuit_events::table.find((circuit, event))).execute(conn)?;
    Ok(())
}

pub fn put(conn: &mut Conn, circuit: CompetitionId, event: CircuitEvent) -> Result<()> {
    remove(conn, circuit, event.event_id)?;
    diesel::insert_into(circuit_events::table).values((circuit_events::circuit_id.eq(circuit), event)).execute(conn)?;
    Ok(())
}
