//! A stage as the public sees it, cached by revision, since every phone in a hall asks for the same one.

use crate::app::{Access, App, Event, Result, WholeEvent};
use crate::store::competitions::Competition;
use crate::store::rounds::StoredRound;
use crate::store::{Conn, StageId};
use crate::tournament::System;

#[derive(Clone)]
pub(in crate::app) struct PublicStage {
    pub event: Event,
    /// How many rounds it will have.
    pub planned_rounds: usize,
    /// Set for a round robin that has been drawn. While this is unchanged, so is `planned_rounds`.
    schedule: Option<ScheduleVersion>,
}

#[derive(Clone, Copy, PartialEq)]
struct ScheduleVersion {
    last_round: StoredRound,
    settings_version: i64,
}

impl ScheduleVersion {
    fn of(event: &Event) -> Option<Self> {
        let last_round = *event.rounds.last()?;
        let settings_version = event.access.competition.version;
        (event.settings().system == System::RoundRobin).then_some(Self { last_round, settings_version })
    }
}

impl PublicStage {
    fn load(conn: &mut Conn, competition: &Competition, id: StageId, previous: Option<&Self>) -> Result<Self> {
        let event = Event::of_stage(conn, Access::unrestricted(competition.clone()).into_public(), id)?;
        if !event.settings().system.has_schedule() {
            return Ok(Self { planned_rounds: event.settings().rounds, event, schedule: None });
        }
        let schedule = ScheduleVersion::of(&event);
        if let Some(previous) = previous.filter(|previous| schedule.is_some() && previous.schedule == schedule) {
            return Ok(Self { event, planned_rounds: previous.planned_rounds, schedule });
        }
        let whole = WholeEvent::around(conn, event.clone())?;
        let is_drawn = whole.players.iter().any(|stored| stored.player.number.is_some());
        Ok(Self { event, planned_rounds: whole.event.settings().rounds, schedule: schedule.filter(|_| is_drawn) })
    }
}

impl App {
    /// Only for reads. A write may be rolled back, and its revision used again.
    pub(super) fn public_stage(&self, conn: &mut Conn, competition: &Competition, id: StageId) -> Result<PublicStage> {
        self.caches.public_stages.with(id, |cached| {
            let is_current = |stage: &&PublicStage| stage.event.access.competition.revision == competition.revision;
            if let Some(stage) = cached.as_ref().filter(is_current) {
                return Ok(stage.clone());
            }
            let stage = PublicStage::load(conn, competition, id, cached.as_ref())?;
            Ok(cached.insert(stage).clone())
        })
    }
}
